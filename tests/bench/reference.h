/* A render of 8x16 pixels a cell, against which cells of any kind can be scored. */
#ifndef TESTS_BENCH_REFERENCE_H
#define TESTS_BENCH_REFERENCE_H

#include "cub3d/render/frame.h"

enum {
    REFERENCE_COLS = 8, /* pixels to a cell */
    REFERENCE_ROWS = 16,
};

/* Draws the view that a frame shows, with its renderer. False if out of memory. */
bool reference_render(Image *reference, const Frame *frame, const View *view);

/* Squared, summed over the reference's pixels and channels. */
int64_t reference_error(const Image *reference, const Grid *grid);

#endif
