/* The frame that the encoder aims at, and how far a screen is from it. */
#ifndef CUB3D_CODEC_TARGET_H
#define CUB3D_CODEC_TARGET_H

#include "cub3d/base/block.h"
#include "cub3d/codec/encoder.h"

enum {
    GLYPH_UNKNOWN = 1 /* in a cell of the screen that might show anything */
};

/* Makes for 0 dB: every channel of both pixels as wrong as can be. */
#define PEAK_CELL_ERROR (255.0 * 255.0 * 6)

static inline bool cell_is_pixels(Cell cell)
{
    return glyph_is_block(cell.glyph);
}

/* Two pixels are the usual case, and quicker to compare than shapes. */
static inline bool are_two_pixels(Cell a, Cell b)
{
    return glyph_is_two_pixels(a.glyph) && glyph_is_two_pixels(b.glyph);
}

static inline bool cell_looks_like(Cell a, Cell b, ColorMode colors)
{
    if (colors == COLORS_NONE)
        return a.glyph == b.glyph;
    if (are_two_pixels(a, b))
        return cell_top(a) == cell_top(b) && cell_bottom(a) == cell_bottom(b);
    return cell_is_pixels(a) && cell_is_pixels(b) ? block_looks_like(a, b) : cell_equals(a, b);
}

static inline int cell_squared_error(Cell a, Cell b)
{
    if (!are_two_pixels(a, b))
        return block_squared_error(a, b);
    return rgb_squared_error(cell_top(a), cell_top(b)) +
           rgb_squared_error(cell_bottom(a), cell_bottom(b));
}

/* How many of `count` cells, at least one, repeat the first. */
static inline int cells_alike(const Cell *cells, int count)
{
    int alike = 1;
    while (alike < count && cell_equals(cells[alike], cells[0]))
        alike++;
    return alike;
}

typedef struct {
    const Grid *grid;
    uint32_t half_block; /* the one that the picture uses */
    bool has_blocks;     /* or else it is sent in spaces alone */
    Dialect dialect;     /* the terminal's, but without any_block if the picture is all spaces */
    Ink backdrops[2];    /* a plain sky and a plain floor, or INK_NONE */
    int picture_cells;
} Target;

/* It refers to the grid. Its last two members are left for target_analyze. */
Target target_of(const Grid *grid, Dialect dialect);

/* Counts the picture's cells, and looks for a wide area of one colour in each half of it. */
void target_analyze(Target *target);

static inline bool target_is_backdrop(const Target *target, Cell cell)
{
    return cell.glyph == ' ' &&
           (cell.bg == target->backdrops[0] || cell.bg == target->backdrops[1]);
}

/* The squared error that half blocks would leave in the average picture cell, from a sample. */
double target_fine_detail(const Grid *wanted);

/* In decibels, for that squared error over an analyzed picture. INFINITY for no error. */
double target_psnr(const Target *target, double error);

/* How a screen differs from the picture cells of a frame. */
typedef struct {
    double error;   /* squared, summed over pixels and channels */
    bool has_holes; /* some of them show text, or their content is unknown */
    int wrong;      /* how many do not look as they should */
} Comparison;

Comparison target_compare(const Grid *wanted, const Grid *shown);

#endif
