/* The frame that the encoder aims at, and how far a screen is from it. */
#include "config.h"

#include "codec/target.h"

#include "cub3d/codec/ansi.h"

/* A backdrop covers at least one in this many cells of its half of the frame. */
enum {
    BACKDROP_RARITY = 10
};

Target target_of(const Grid *grid, Dialect dialect)
{
    Target target = {.grid = grid, .dialect = dialect, .backdrops = {INK_NONE, INK_NONE}};
    uint32_t first = ' ';
    for (size_t i = 0; i < size_area(grid_size(grid)) && first == ' '; i++)
        if (grid->cells[i].is_picture)
            first = grid->cells[i].glyph;
    target.half_block = first == GLYPH_UPPER_HALF ? GLYPH_UPPER_HALF : GLYPH_LOWER_HALF;
    target.dialect.any_block = dialect.any_block && first != ' ';
    target.has_blocks = first != ' ';
    return target;
}

/* The colour of the longest run of picture spaces, if there is enough of it. */
static Ink find_backdrop(const Cell *cells, const Cell *end)
{
    Ink backdrop = INK_NONE;
    int longest = 0;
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

    ptrdiff_t area = 0;
    for (const Cell *cell = cells; cell < end; cell++)
        area += cell->glyph == ' ' && cell->bg == backdrop;
    return area * BACKDROP_RARITY >= end - cells ? backdrop : INK_NONE;
}

void target_survey(Target *target)
{
    const Grid *grid = target->grid;
    const Cell *horizon = grid_row(grid, grid->rows / 2);
    target->backdrops[0] = find_backdrop(grid->cells, horizon);
    target->backdrops[1] = find_backdrop(horizon, grid_row(grid, grid->rows));
    for (size_t i = 0; i < size_area(grid_size(grid)); i++)
        target->picture_cells += grid->cells[i].is_picture;
}

Comparison target_compare(const Grid *wanted, const Grid *shown)
{
    int64_t error = 0;
    bool has_holes = false;
    int wrong = 0;
    for (size_t i = 0; i < size_area(grid_size(wanted)); i++) {
        const Cell cell = wanted->cells[i];
        const Cell seen = shown->cells[i];
        if (!cell.is_picture || cell_equals(cell, seen))
            continue;
        const int cell_error = cell_squared_error(cell, seen);
        error += cell_error;
        has_holes |= !cell_is_pixels(seen);
        wrong += cell_error > 0 || !cell_is_pixels(seen) || !block_looks_like(cell, seen);
    }
    return (Comparison){(double)error, has_holes, wrong};
}
