/* The exact painter, which goes from cell to cell by the colours that they share. */
#ifndef CUB3D_LINK_EXACT_H
#define CUB3D_LINK_EXACT_H

#include "cub3d/link/wanted.h"
#include "cub3d/link/writer.h"

/* Scratch space for one size. */
typedef struct ExactPainter ExactPainter;

/* NULL if out of memory. */
ExactPainter *exact_create(Size size);
void exact_destroy(ExactPainter *painter);

/* Paints every cell that is no picture and looks wrong. */
void exact_paint_text(ExactPainter *painter, Writer *writer, const Wanted *wanted);

/*
 * Finds the picture cells that look wrong by a squared error of `min_error` or more, and returns a
 * number of bytes that painting them is sure to take.
 */
size_t exact_plan_picture(ExactPainter *painter, const Grid *shown, const Wanted *wanted,
                          int min_error);

/*
 * Paints what was just planned. False if it stopped short so as to leave at most `limit` bytes in
 * the writer. A writer that holds none gets a cell whatever the limit.
 */
bool exact_paint_plan(ExactPainter *painter, Writer *writer, size_t limit);

#endif
