/* An area of a document that is being copied or moved. Results are as in paint.h. */
#ifndef CUB3D_EDIT_CLIPBOARD_H
#define CUB3D_EDIT_CLIPBOARD_H

#include "cub3d/edit/patch.h"

/* Starts as {0}, which holds nothing. */
typedef struct {
    Patch tiles; /* void is PATCH_KEEP, so that what lies under it stays */
    Rect source; /* to be cleared when the clipboard is put down; empty for a copy */
} Clipboard;

/* A copy leaves the start out. False if out of memory, here and below. */
bool clipboard_take(Clipboard *clipboard, const Document *document, Rect area, bool is_move);
void clipboard_free(Clipboard *clipboard);

/* A quarter turn clockwise, about the tile `pivot`. */
bool clipboard_turn(Clipboard *clipboard, Point pivot);

/* Left to right. */
void clipboard_mirror(Clipboard *clipboard);

/* Puts it down where its area lies. */
const char *clipboard_put(Clipboard *clipboard, Document *document);

/* Makes an area like the floor around it, or void if it touches the void. */
const char *clipboard_clear_area(Document *document, Rect area);

#endif
