/* The frame that the encoder aims at, and how far a screen is from it. */
#include "config.h"

#include "codec/target.h"

#include <math.h>

#include "cub3d/codec/ansi.h"

enum {
    BACKDROP_RARITY = 10, /* one covers at least one in this many cells of its half of the frame */
    DETAIL_STRIDE = 4,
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
    for (const Cell *cell = cells; cell < end;) {
        const bool is_plain = cell->glyph == ' ' && cell->is_picture;
        const int run = is_plain ? cells_alike(cell, (int)(end - cell)) : 1;
        if (is_plain && run > longest) {
            longest = run;
            backdrop = cell->bg;
        }
        cell += run;
    }

    ptrdiff_t area = 0;
    for (const Cell *cell = cells; cell < end && area * BACKDROP_RARITY < end - cells; cell++)
        area += cell->glyph == ' ' && cell->bg == backdrop;
    return area * BACKDROP_RARITY >= end - cells ? backdrop : INK_NONE;
}

void target_analyze(Target *target)
{
    const Grid *grid = target->grid;
    const Cell *horizon = grid_row(grid, grid->rows / 2);
    target->backdrops[0] = find_backdrop(grid->cells, horizon);
    target->backdrops[1] = find_backdrop(horizon, grid_row(grid, grid->rows));
    int count = 0;
    for (size_t i = 0; i < size_area(grid_size(grid)); i++)
        count += grid->cells[i].is_picture;
    target->picture_cells = count;
}

double target_fine_detail(const Grid *wanted)
{
    double error = 0;
    int count = 0;
    for (int y = 0; y < wanted->rows; y++) {
        for (int x = y % DETAIL_STRIDE; x < wanted->cols; x += DETAIL_STRIDE) {
            const Cell cell = grid_row(wanted, y)[x];
            count += cell.is_picture;
            if (cell.is_picture && !glyph_is_two_pixels(cell.glyph))
                error += block_squared_error(cell, block_in_halves(cell));
        }
    }
    return count > 0 ? error / count : 0;
}

double target_psnr(const Target *target, double error)
{
    return error > 0 ? 10 * log10(PEAK_CELL_ERROR * target->picture_cells / error) : INFINITY;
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
