/* A row of keys and what they do. */
#ifndef CUB3D_UI_EDITOR_BAR_H
#define CUB3D_UI_EDITOR_BAR_H

#include "ui/editor/state.h"

typedef struct {
    Key key;           /* that a click on it stands for, or KEY_NONE */
    const char *label; /* of the key; NULL ends a list */
    const char *meaning;
} BarItem;

int bar_width(const Canvas *canvas, const BarItem *items);

/* Draws those that fit, with the one for `chosen` marked. `layout`, unless NULL, gets buttons. */
void bar_draw(Canvas *canvas, Rect row, const BarItem *items, Key chosen, EditorLayout *layout);

#endif
