/* The block characters as shapes, and cells as patches of two colours. */
#ifndef CUB3D_BASE_BLOCK_H
#define CUB3D_BASE_BLOCK_H

#include "cub3d/base/grid.h"

/* The parts of a cell that take the foreground: bit 8 * y + x, counted from the top left. */
typedef uint64_t Shape;

enum {
    BLOCK_SIDE = 8,
    BLOCK_PARTS = BLOCK_SIDE * BLOCK_SIDE,
    PIXEL_PARTS = BLOCK_PARTS / 2,

    GLYPH_LOWER_EIGHTH = 0x2581, /* the next ones grow upward, to the full block */
    GLYPH_RIGHT_HALF = 0x2590,
    GLYPH_UPPER_EIGHTH = 0x2594,
    GLYPH_RIGHT_EIGHTH = 0x2595,
    GLYPH_LAST_QUADRANT = 0x259f,
};

/* A space, or any of U+2580 to U+259F but the shades. */
static inline bool glyph_is_block(uint32_t glyph)
{
    return glyph == ' ' || (glyph >= GLYPH_UPPER_HALF && glyph <= GLYPH_RIGHT_HALF) ||
           (glyph >= GLYPH_UPPER_EIGHTH && glyph <= GLYPH_LAST_QUADRANT);
}

/* Whether cell_top and cell_bottom say all that there is to a block. */
static inline bool glyph_is_two_pixels(uint32_t glyph)
{
    return (glyph == ' ') | (glyph == GLYPH_LOWER_HALF) | (glyph == GLYPH_UPPER_HALF) |
           (glyph == GLYPH_FULL_BLOCK);
}

/* Empty for a character that is no block. */
Shape block_shape(uint32_t glyph);

/* The block that covers just what this one leaves, or 0 if there is none. */
uint32_t block_inverse(uint32_t glyph);

/* In parts. */
int shape_area(Shape shape);

/* A lower half block in the mean colours of a cell's halves, which no palette need have. */
Cell block_in_halves(Cell cell);

/* Whether two cells, both blocks, have the same ink in every part. */
bool block_looks_like(Cell a, Cell b);

/* From squared error summed over parts to the same over pixels. What is wrong never comes to 0. */
static inline int block_error_in_pixels(int error)
{
    return (error + PIXEL_PARTS - 1) / PIXEL_PARTS;
}

/*
 * Over the three channels, by area, with a cell counting as two pixels. A character that is no
 * block counts as its background.
 */
int block_squared_error(Cell a, Cell b);

#endif
