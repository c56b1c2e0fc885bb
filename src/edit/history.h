/* Changes to a document's lines, recorded so that they can be undone. */
#ifndef CUB3D_EDIT_HISTORY_H
#define CUB3D_EDIT_HISTORY_H

#include "cub3d/edit/document.h"

/* Call this before changing the document's form. False if out of memory. */
bool history_open_step(Document *document);

/* These take `line` over. Call history_index_rows before reading any tile again. */
void history_insert(Document *document, int index, Line line);
void history_replace(Document *document, int index, Line line);
void history_remove(Document *document, int index);

/* Brings `rows`, `width` and `height` up to date. */
void history_index_rows(Document *document);

/* Forgets every step. */
void history_clear(Document *document);

void line_free(Line *line);

#endif
