/* The character-cell framebuffer: what a terminal should show, as a value. */
#include "config.h"

#include "cub3d/base/grid.h"

#include <assert.h>
#include <stdlib.h>

bool grid_resize(Grid *grid, Size size)
{
    assert(size.cols >= 1 && size.cols <= GRID_MAX_COLS);
    assert(size.rows >= 1 && size.rows <= GRID_MAX_ROWS);
    Cell *cells = calloc(size_area(size), sizeof *cells);
    if (!cells)
        return false;
    for (size_t i = 0; i < size_area(size); i++)
        cells[i].glyph = ' ';
    free(grid->cells);
    *grid = (Grid){size.cols, size.rows, cells};
    return true;
}

void grid_free(Grid *grid)
{
    free(grid->cells);
    *grid = (Grid){0};
}
