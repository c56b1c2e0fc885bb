/* Painting cells just as they are wanted, in as few bytes as a glance ahead can find. */
#ifndef CUB3D_LINK_EXACT_H
#define CUB3D_LINK_EXACT_H

#include "cub3d/link/wanted.h"
#include "cub3d/link/writer.h"

/* Paints those of `count` cells in a row that look wrong. */
void exact_paint_span(Writer *writer, const Wanted *wanted, Point start, int count);

/* Paints every cell that is no picture. */
void exact_paint_text(Writer *writer, const Wanted *wanted);

/* Paints everything. False, with the job half done, once the writer holds over `limit` bytes. */
bool exact_paint_all(Writer *writer, const Wanted *wanted, size_t limit);

#endif
