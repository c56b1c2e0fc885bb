/* The colour pairs that ncurses draws with: their numbers, and the SGR that each stands for. */
#ifndef CUB3D_TERM_PAIRS_H
#define CUB3D_TERM_PAIRS_H

#include "cub3d/codec/ansi.h"

/* Holds the pairs of two frames of one size, so that they cannot run out. */
typedef struct Pairs Pairs;

static inline int pairs_highest(Size size)
{
    return 2 * size.cols * size.rows;
}

/* NULL if out of memory. */
Pairs *pairs_create(Size size, ColorMode colors);
void pairs_destroy(Pairs *pairs);

/*
 * Returns a pair number for each cell of the next frame, row by row. ncurses compares cells by
 * number, so a cell keeps its number exactly as long as that pair has the cell's colours.
 */
const int *pairs_assign(Pairs *pairs, const Grid *grid);

/* Appends one frame of ncurses's output to `out`, with each pair number replaced by SGR. */
void pairs_expand(const Pairs *pairs, const Buffer *output, Buffer *out);

#endif
