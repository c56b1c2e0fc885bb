/* An encoder between a film and libvterm. */
#include "config.h"

#include "codec/rig.h"

#include <check.h>
#include <string.h>

#include "cub3d/base/numbers.h"

Rig rig_create(Size size, Dialect dialect, uint32_t half_block, int seed)
{
    Rig rig = {dialect,
               film_create(size, dialect.colors, half_block, seed),
               encoder_create(size, dialect),
               screen_create(size),
               {0},
               false};
    ck_assert_ptr_nonnull(rig.encoder);
    const char *const mess = "\033[?7l\033[7;31;42mleft over";
    if (dialect.colors != COLORS_NONE)
        screen_feed(rig.screen, mess, strlen(mess));
    screen_feed(rig.screen, mess, strlen("\033[?7l"));
    return rig;
}

Rig rig_for_case(int number)
{
    static const Size sizes[] = {{1, 1}, {2, 1}, {1, 5}, {7, 3}, {33, 9}, {64, 12}, {131, 7}};
    static const uint32_t half_blocks[] = {GLYPH_LOWER_HALF, GLYPH_UPPER_HALF, 0};
    const int blanks = number < BLANKS_CASES ? number / CASES : number / 32 % 3;
    const bool has_blocks = number >= FIRST_BLOCKS_CASE;
    const Dialect dialect = {.colors = (ColorMode)(number % 4),
                             .any_block = number & 4,
                             .can_shift = number & 8,
                             .can_erase = number & 16,
                             .shifts_fill = blanks == BLANKS_KNOWN_TO_FILL,
                             .can_repeat = has_blocks ? number % 5 < 3 : number >= BLANKS_CASES};
    Rig rig = rig_create(
        sizes[number % COUNT_OF(sizes)], dialect,
        has_blocks ? GLYPH_LOWER_HALF : half_blocks[number % COUNT_OF(half_blocks)], number);
    rig.film.has_blocks = has_blocks;
    rig.blanks_stay_default = blanks == BLANKS_STAY_DEFAULT;
    return rig;
}

void rig_free(Rig *rig)
{
    film_free(&rig->film);
    encoder_destroy(rig->encoder);
    screen_destroy(rig->screen);
    buffer_free(&rig->bytes);
}

void rig_assert_shows(Rig *rig, const Grid *grid)
{
    Point at = {0};
    const bool same = screen_looks_like(rig->screen, grid, rig->dialect.colors, &at);
    ck_assert_msg(same, "the screen differs at %d,%d", at.x, at.y);
}

/* libvterm fills blanks, unless the pen is put aside around the command. */
static void feed(Rig *rig)
{
    const char *commands = rig->dialect.can_erase ? "@P" : "@PXK";
    for (const char *at = buffer_text(&rig->bytes); *at;) {
        const size_t length = *at != '\033'  ? strcspn(at, "\033")
                              : at[1] == '[' ? 3 + strspn(at + 2, "0123456789;")
                                             : 2;
        const bool is_bare =
            rig->blanks_stay_default && *at == '\033' && strchr(commands, at[length - 1]);
        screen_feed(rig->screen, "\0337\033[m", is_bare ? 5 : 0);
        screen_feed(rig->screen, at, length);
        screen_feed(rig->screen, "\0338", is_bare ? 2 : 0);
        at += length;
    }
}

Fidelity rig_send(Rig *rig, Budget budget)
{
    buffer_clear(&rig->bytes);
    const Fidelity fidelity = encoder_encode(rig->encoder, &rig->film.grid, budget, &rig->bytes);
    feed(rig);
    return fidelity;
}

Budget rig_random_budget(Rig *rig)
{
    Random *random = &rig->film.random;
    return (Budget){.bytes = (size_t)random_below(random, 1 << random_below(random, 15)),
                    .min_psnr = random_below(random, 2) ? 0 : random_between(random, 15, 50),
                    .at_rest = random_below(random, 5) == 0};
}

void rig_assert_text_is_exact(Rig *rig)
{
    Grid expected = {0};
    ck_assert(grid_resize(&expected, grid_size(&rig->film.grid)));
    for (size_t i = 0; i < size_area(grid_size(&expected)); i++) {
        const Cell cell = rig->film.grid.cells[i];
        expected.cells[i] = cell.is_picture ? encoder_shown(rig->encoder)->cells[i] : cell;
    }
    rig_assert_shows(rig, &expected);
    grid_free(&expected);
}

Rig rig_roomy(int with)
{
    const Dialect dialect = {COLORS_TRUE, true, with & WITH_SHIFTS, true, true, with & WITH_REP};
    Rig rig = rig_create((Size){120, 30}, dialect, GLYPH_LOWER_HALF, 1);
    rig.film.has_blocks = with & WITH_BLOCKS;
    rig.film.pane_cols = rig.film.captions = 0;
    film_advance(&rig.film);
    return rig;
}

double rig_measured_psnr(Rig *rig)
{
    size_t picture_cells = 0;
    for (size_t i = 0; i < size_area(grid_size(&rig->film.grid)); i++)
        picture_cells += rig->film.grid.cells[i].is_picture;
    return screen_psnr(screen_squared_error(rig->screen, &rig->film.grid), picture_cells);
}
