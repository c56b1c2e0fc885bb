/* The frame that the encoder aims at, and how far a screen is from it. */
#ifndef CUB3D_CODEC_TARGET_H
#define CUB3D_CODEC_TARGET_H

#include "cub3d/base/grid.h"
#include "cub3d/codec/encoder.h"

enum {
    GLYPH_UNKNOWN = 1 /* in a cell of the screen that might show anything */
};

/* Whether a cell is nothing but two pixels. */
static inline bool cell_is_pixels(Cell cell)
{
    return cell.glyph == ' ' || cell.glyph == GLYPH_LOWER_HALF || cell.glyph == GLYPH_UPPER_HALF ||
           cell.glyph == GLYPH_FULL_BLOCK;
}

static inline bool cell_has_pixels_of(Cell a, Cell b)
{
    return cell_top(a) == cell_top(b) && cell_bottom(a) == cell_bottom(b);
}

static inline bool cell_looks_like(Cell a, Cell b, ColorMode colors)
{
    if (colors == COLORS_NONE)
        return a.glyph == b.glyph;
    if (cell_is_pixels(a) && cell_is_pixels(b))
        return cell_has_pixels_of(a, b);
    return cell_equals(a, b);
}

static inline int cell_squared_error(Cell a, Cell b)
{
    return rgb_squared_error(cell_top(a), cell_top(b)) +
           rgb_squared_error(cell_bottom(a), cell_bottom(b));
}

typedef struct {
    const Grid *grid;
    uint32_t half_block; /* the one that the picture uses; with 0, it is sent in spaces alone */
    Dialect dialect;     /* the terminal's, but without any_block if there is no half block */
    Ink backdrops[2];    /* a plain sky and a plain floor, or INK_NONE */
    int picture_cells;
} Target;

/* It refers to the grid. Its last two members are left for target_survey. */
Target target_of(const Grid *grid, Dialect dialect);

/* Counts the picture's cells, and looks for a wide area of one colour in each half of it. */
void target_survey(Target *target);

static inline bool target_is_backdrop(const Target *target, Cell cell)
{
    return cell.glyph == ' ' &&
           (cell.bg == target->backdrops[0] || cell.bg == target->backdrops[1]);
}

/* How a screen differs from the picture cells of a frame. */
typedef struct {
    double error;   /* squared, summed over pixels and channels */
    bool has_holes; /* some of them show text, or nobody knows what */
    int wrong;      /* how many do not look as they should */
} Comparison;

Comparison target_compare(const Grid *wanted, const Grid *shown);

#endif
