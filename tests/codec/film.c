/* Seeded random frames that behave like the game's. */
#include "config.h"

#include "codec/film.h"

#include <check.h>

#include "cub3d/base/numbers.h"

Film film_create(Size size, ColorMode colors, uint32_t half_block, int seed)
{
    Film film = {.random = {(uint64_t)seed},
                 .colors = colors,
                 .palette = palette_create(colors),
                 .half_block = half_block,
                 .pan = 10000};
    film.pane_cols = random_below(&film.random, 1 + size.cols / 4);
    film.captions = random_below(&film.random, 4);
    ck_assert(film.palette && grid_resize(&film.grid, size));
    return film;
}

void film_free(Film *film)
{
    grid_free(&film->grid);
    palette_destroy(film->palette);
}

static uint32_t noise(int x, int y)
{
    Random random = {(uint64_t)x << 16 | (uint64_t)y};
    return (uint32_t)random_next(&random);
}

static Ink ink_of(const Film *film, Rgb color)
{
    return film->colors == COLORS_NONE ? 0 : palette_nearest(film->palette, color & RGB_MASK);
}

/* Flat sky over a jagged wall of grainy bricks. */
static Ink scenery(const Film *film, int x, int y)
{
    if (y < (int)(noise(x / 19, 0) % (unsigned)film->grid.rows))
        return ink_of(film, FILM_SKY);
    return ink_of(film, rgb_mix(noise(x / 5, y / 3), noise(x, y), 24));
}

/* Any of those that the renderer uses. Neighbours often share one, as they do along an edge. */
static uint32_t fine_block(int x, int y)
{
    static const wchar_t blocks[] = L"▁▂▃▄▅▆▇▉▊▋▌▍▎▏▖▗▘▙▚▛▜▝▞▟";
    return (uint32_t)blocks[noise(x / 4, y + 1000) % (COUNT_OF(blocks) - 1)];
}

static Cell picture_cell(const Film *film, int x, int y)
{
    const Ink top = scenery(film, x + film->pan, 2 * y);
    const Ink bottom = scenery(film, x + film->pan, 2 * y + 1);
    if (film->colors == COLORS_NONE)
        return (Cell){.glyph = (uint32_t) "   .#"[noise((x + film->pan) / 4, y) % 5]};
    if (top == bottom || film->half_block == 0)
        return (Cell){' ', top, top, true};
    if (film->has_blocks)
        return (Cell){fine_block(x + film->pan, y), bottom, top, true};
    if (film->half_block == GLYPH_UPPER_HALF)
        return (Cell){GLYPH_UPPER_HALF, top, bottom, true};
    return (Cell){GLYPH_LOWER_HALF, bottom, top, true};
}

static Cell text_cell(const Film *film, uint32_t choice)
{
    const uint32_t block = film->half_block ? film->half_block : '#';
    const uint32_t glyphs[] = {' ', ' ', 'a', '~', L'é', L'│', L'→', block};
    return (Cell){.glyph = glyphs[choice % COUNT_OF(glyphs)],
                  .fg = ink_of(film, noise((int)(choice >> 8 & 3), 1)),
                  .bg = ink_of(film, noise((int)(choice >> 16 & 1), 1))};
}

static void draw_caption(Film *film, Cell *row)
{
    const int cols = film->grid.cols;
    const int start = random_below(&film->random, cols);
    const int end = min_int(cols, start + random_below(&film->random, 12));
    const bool has_wide = random_below(&film->random, 2);
    for (int x = start; x < end; x++) {
        row[x] = text_cell(film, (uint32_t)random_next(&film->random));
        if (has_wide && x + 1 < end && random_below(&film->random, 2)) {
            row[x + 1] = row[x];
            row[x++].glyph = random_below(&film->random, 2) ? L'迷' : 0x20000;
            row[x].glyph = GLYPH_CONTINUED;
        }
    }
}

void film_pan(Film *film, int columns)
{
    film->pan += columns;
    for (int y = 0; y < film->grid.rows; y++) {
        Cell *row = grid_row(&film->grid, y);
        for (int x = 0; x < film->grid.cols; x++)
            row[x] = x < film->pane_cols ? text_cell(film, noise(x, y)) : picture_cell(film, x, y);
        if (random_below(&film->random, film->grid.rows) < film->captions)
            draw_caption(film, row);
    }
}

void film_advance(Film *film)
{
    film_pan(film, random_between(&film->random, -9, 9));
}
