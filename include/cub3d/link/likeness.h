/* How alike two cells look, however each is spelled. */
#ifndef CUB3D_LINK_LIKENESS_H
#define CUB3D_LINK_LIKENESS_H

#include "cub3d/base/grid.h"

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

#endif
