/* The character-cell framebuffer: what a terminal should show, as a value. */
#ifndef CUB3D_BASE_GRID_H
#define CUB3D_BASE_GRID_H

#include <stdbool.h>
#include <stddef.h>

#include "cub3d/base/color.h"

typedef enum {
    COLORS_NONE,
    COLORS_16,
    COLORS_256,
    COLORS_TRUE,
} ColorMode;

/*
 * A colour that the terminal can show. The low 24 bits are how it looks. With 16 or 256 colours the
 * top byte is its number in the palette; otherwise it is 0. With no colour, inks are never sent.
 */
typedef uint32_t Ink;

static inline int ink_index(Ink ink)
{
    return (int)(ink >> 24);
}

enum {
    GLYPH_CONTINUED = 0, /* the right half of the wide character before it, in the same inks */
    GLYPH_UPPER_HALF = 0x2580,
    GLYPH_LOWER_HALF = 0x2584,
    GLYPH_FULL_BLOCK = 0x2588,
};

typedef struct {
    uint32_t glyph; /* a printable code point */
    Ink fg, bg;
    bool is_picture; /* part of the 3D view, which may be sent inexactly; text never is */
} Cell;

typedef struct {
    int cols, rows;
} Size;

typedef struct {
    int x, y, cols, rows;
} Rect;

/* Starts as {0}. */
typedef struct {
    int cols, rows;
    Cell *cells; /* row by row */
} Grid;

/* No grid is larger; a larger window is used up to this size. */
enum {
    GRID_MAX_COLS = 2000,
    GRID_MAX_ROWS = 1000,
};

/* Gives the grid a size of at least 1x1 and fills it with blanks. On failure it is unchanged. */
bool grid_resize(Grid *grid, Size size);
void grid_free(Grid *grid);

static inline Size grid_size(const Grid *grid)
{
    return (Size){grid->cols, grid->rows};
}

static inline size_t size_area(Size size)
{
    return (size_t)size.cols * (size_t)size.rows;
}

static inline Cell *grid_row(const Grid *grid, int y)
{
    return grid->cells + (size_t)y * (size_t)grid->cols;
}

/* The inks of a cell's two pixels. Any other character, finer blocks too, is its background. */
static inline Ink cell_top(Cell cell)
{
    return cell.glyph == GLYPH_UPPER_HALF || cell.glyph == GLYPH_FULL_BLOCK ? cell.fg : cell.bg;
}

static inline Ink cell_bottom(Cell cell)
{
    return cell.glyph == GLYPH_LOWER_HALF || cell.glyph == GLYPH_FULL_BLOCK ? cell.fg : cell.bg;
}

static inline bool cell_equals(Cell a, Cell b)
{
    return a.glyph == b.glyph && a.fg == b.fg && a.bg == b.bg;
}

#endif
