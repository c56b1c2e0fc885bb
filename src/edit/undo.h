/* Changes to a document's lines, recorded so that they can be undone. */
#ifndef CUB3D_EDIT_UNDO_H
#define CUB3D_EDIT_UNDO_H

#include "cub3d/edit/document.h"

/* Call this before changing the document's form. False if out of memory. */
bool undo_open_step(Document *document);

/* These take `line` over. Call document_index_rows before reading any tile again. */
void undo_insert_line(Document *document, int index, Line line);
void undo_replace_line(Document *document, int index, Line line);
void undo_remove_line(Document *document, int index);

/* Brings `rows`, `width` and `height` up to date. */
void document_index_rows(Document *document);

/* Takes back the open step, and leaves nothing to redo. */
void undo_abandon_step(Document *document);

/* Forgets every step. */
void undo_clear(Document *document);

void line_free(Line *line);

#endif
