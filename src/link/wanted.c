/* A frame to be painted, and what every painting stage needs to know about it. */
#include "config.h"

#include "cub3d/link/wanted.h"

#include "cub3d/link/writer.h"

enum {
    MIN_BACKDROP_COLS = 8
};

Wanted wanted_of(const Grid *grid, Dialect dialect)
{
    Wanted wanted = {.grid = grid, .backdrops = {INK_NONE, INK_NONE}};
    for (size_t i = 0; i < size_area(grid_size(grid)) && !wanted.half_block; i++) {
        const Cell cell = grid->cells[i];
        wanted.has_picture |= cell.is_picture;
        if (cell.is_picture && (cell.glyph == GLYPH_LOWER_HALF || cell.glyph == GLYPH_UPPER_HALF))
            wanted.half_block = cell.glyph;
    }
    wanted.any_block = dialect.any_block && wanted.half_block;
    return wanted;
}

/* The colour of the longest run of picture spaces, if that is long enough. */
static Ink find_backdrop(const Cell *cells, const Cell *end)
{
    Ink backdrop = INK_NONE;
    int longest = MIN_BACKDROP_COLS - 1;
    int run = 0;
    for (const Cell *cell = cells; cell < end; cell++) {
        if (cell->glyph != ' ' || !cell->is_picture)
            run = 0;
        else
            run = run > 0 && cell->bg == cell[-1].bg ? run + 1 : 1;
        if (run > longest) {
            longest = run;
            backdrop = cell->bg;
        }
    }
    return backdrop;
}

void wanted_find_backdrops(Wanted *wanted)
{
    const Grid *grid = wanted->grid;
    const Cell *horizon = grid_row(grid, grid->rows / 2);
    wanted->backdrops[0] = find_backdrop(grid->cells, horizon);
    wanted->backdrops[1] = find_backdrop(horizon, grid_row(grid, grid->rows));
}

Comparison wanted_compare(const Grid *wanted, const Grid *shown)
{
    int64_t error = 0;
    int64_t cells = 0;
    bool has_holes = false;
    bool differs = false;
    for (size_t i = 0; i < size_area(grid_size(wanted)); i++) {
        const Cell cell = wanted->cells[i];
        const Cell seen = shown->cells[i];
        cells += cell.is_picture;
        if (!cell.is_picture || cell_equals(cell, seen))
            continue;
        error += cell_squared_error(cell, seen);
        has_holes |= !cell_is_pixels(seen);
        differs |= cell_top(cell) != cell_top(seen) || cell_bottom(cell) != cell_bottom(seen);
    }
    return (Comparison){(double)error, 6 * (double)cells, has_holes, !has_holes && !differs};
}
