/* Exact frames: the cursor goes from cell to cell by the colours that they share. */
#ifndef CUB3D_CODEC_EXACT_H
#define CUB3D_CODEC_EXACT_H

#include "codec/target.h"
#include "codec/writer.h"

/* Scratch space for one size. */
typedef struct ExactCoder ExactCoder;

/* NULL if out of memory. */
ExactCoder *exact_create(Size size);
void exact_destroy(ExactCoder *coder);

/* Paints every cell that is no picture and looks wrong. */
void exact_paint_text(ExactCoder *coder, Writer *writer, const Target *target);

/* False if making the picture exact would surely leave over `limit` bytes in the writer. Quick. */
bool exact_may_fit(const Writer *writer, const Target *target, size_t limit);

/* Finds the picture cells that look wrong by a squared error of `min_error` or more. */
void exact_plan_picture(ExactCoder *coder, const Grid *shown, const Target *target, int min_error);

/*
 * Paints what was just planned. False if it stopped short so as to leave at most `limit` bytes in
 * the writer. A writer that holds none gets a cell whatever the limit.
 */
bool exact_paint_plan(ExactCoder *coder, Writer *writer, size_t limit);

#endif
