/* Making the lines of a document. */
#ifndef CUB3D_EDIT_LINE_H
#define CUB3D_EDIT_LINE_H

#include "cub3d/edit/document.h"

/* Fills in a row's symbols from its text. */
void line_read_symbols(Line *row, bool is_spaced);

/*
 * The row with other symbols, of which the old ones have moved `shift` tiles to the right. Its odd
 * characters, its padding and any words after it are kept. Tabs become spaces.
 */
Line line_with_symbols(const Line *row, Span symbols, int shift, bool is_spaced);

/* Adds a line, and gives it the ending that the lines around it have. */
void line_insert(Document *document, int index, Line line);

#endif
