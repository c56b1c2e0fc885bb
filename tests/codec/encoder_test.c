/* The encoder against libvterm, over seeded random frames, budgets, sizes and dialects. */
#include "config.h"

#include "cub3d/codec/encoder.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "codec/film.h"
#include "cub3d/base/block.h"
#include "cub3d/base/numbers.h"
#include "support/screen.h"
#include "support/suite.h"

enum {
    CASES = 224, /* each dialect in each colour mode at each size */
    FRAMES = 12,
};

/* What a terminal does with the blanks of ICH, DCH and ECH, and whether the encoder is told. */
enum {
    BLANKS_KNOWN_TO_FILL,
    BLANKS_FILL,
    BLANKS_STAY_DEFAULT, /* as in Konsole; but ECH fills wherever the dialect has it */
    BLANKS_CASES = 3 * CASES,
};

/* After those come the cases again with REP, and then in finer blocks, with REP and without. */
enum {
    FIRST_BLOCKS_CASE = BLANKS_CASES + CASES,
    ALL_CASES = FIRST_BLOCKS_CASE + CASES,
};

typedef struct {
    Dialect dialect;
    Film film;
    Encoder *encoder;
    Screen *screen;
    Buffer bytes; /* of the last frame */
    bool blanks_stay_default;
} Rig;

static Rig rig_create(Size size, Dialect dialect, uint32_t half_block, int seed)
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

static Rig rig_for_case(int number)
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

static void rig_free(Rig *rig)
{
    film_free(&rig->film);
    encoder_destroy(rig->encoder);
    screen_destroy(rig->screen);
    buffer_free(&rig->bytes);
}

static void assert_shows(Rig *rig, const Grid *grid)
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
        const size_t length =
            *at == '\033' ? 3 + strspn(at + 2, "0123456789;") : strcspn(at, "\033");
        const bool is_bare =
            rig->blanks_stay_default && *at == '\033' && strchr(commands, at[length - 1]);
        screen_feed(rig->screen, "\0337\033[m", is_bare ? 5 : 0);
        screen_feed(rig->screen, at, length);
        screen_feed(rig->screen, "\0338", is_bare ? 2 : 0);
        at += length;
    }
}

static Fidelity send_frame(Rig *rig, Budget budget)
{
    buffer_clear(&rig->bytes);
    const Fidelity fidelity = encoder_encode(rig->encoder, &rig->film.grid, budget, &rig->bytes);
    feed(rig);
    return fidelity;
}

START_TEST(an_unlimited_budget_gives_the_exact_frame)
{
    Rig rig = rig_for_case(_i);
    for (int i = 0; i < FRAMES; i++) {
        film_advance(&rig.film);
        const Fidelity fidelity = send_frame(&rig, (Budget){.bytes = SIZE_MAX});
        ck_assert(fidelity.exact && isinf(fidelity.psnr));
        assert_shows(&rig, &rig.film.grid);
        assert_shows(&rig, encoder_shown(rig.encoder));
    }
    rig_free(&rig);
}

static Budget random_budget(Random *random)
{
    return (Budget){.bytes = (size_t)random_below(random, 1 << random_below(random, 15)),
                    .min_psnr = random_below(random, 2) ? 0 : random_between(random, 15, 50),
                    .at_rest = random_below(random, 5) == 0};
}

/* The wanted frame's text over the encoder's own picture. */
static void assert_text_is_exact(Rig *rig)
{
    Grid expected = {0};
    ck_assert(grid_resize(&expected, grid_size(&rig->film.grid)));
    for (size_t i = 0; i < size_area(grid_size(&expected)); i++) {
        const Cell cell = rig->film.grid.cells[i];
        expected.cells[i] = cell.is_picture ? encoder_shown(rig->encoder)->cells[i] : cell;
    }
    assert_shows(rig, &expected);
    grid_free(&expected);
}

static double measured_psnr(Rig *rig)
{
    size_t picture_cells = 0;
    for (size_t i = 0; i < size_area(grid_size(&rig->film.grid)); i++)
        picture_cells += rig->film.grid.cells[i].is_picture;
    return screen_psnr(screen_squared_error(rig->screen, &rig->film.grid), picture_cells);
}

START_TEST(the_screen_is_what_the_encoder_believes)
{
    Rig rig = rig_for_case(_i);
    for (int i = 0; i < FRAMES; i++) {
        film_advance(&rig.film);
        const Budget budget = random_budget(&rig.film.random);
        const Fidelity fidelity = send_frame(&rig, budget);
        assert_shows(&rig, encoder_shown(rig.encoder));
        assert_text_is_exact(&rig);
        ck_assert(fidelity.exact ==
                  screen_looks_like(rig.screen, &rig.film.grid, rig.dialect.colors, NULL));
        ck_assert(budget.at_rest || fidelity.psnr >= budget.min_psnr);
        if (rig.dialect.colors == COLORS_TRUE && !fidelity.exact)
            ck_assert_double_eq_tol(fidelity.psnr, measured_psnr(&rig), 1e-6);
    }
    rig_free(&rig);
}

static bool is_in_dialect(const char *parameters, char name, Dialect dialect)
{
    if (name != 'm')
        return strchr("ABCDH", name) || (dialect.can_shift && strchr("@P", name)) ||
               (dialect.can_erase && strchr("KX", name)) || (dialect.can_repeat && name == 'b');
    char *rest = NULL;
    const long first = strtol(parameters, &rest, 10);
    const bool extended = first == 38 || first == 48;
    if (dialect.colors == COLORS_NONE || first == 0)
        return dialect.colors != COLORS_NONE;
    if (dialect.colors == COLORS_16)
        return !extended;
    return extended && rest[1] == (dialect.colors == COLORS_256 ? '5' : '2');
}

static void assert_in_dialect(const Rig *rig)
{
    const char *const bytes = buffer_text(&rig->bytes);
    for (const char *at = bytes; *at; at++) {
        if ((unsigned char)*at < ' ' && !strchr("\r\n\b", *at)) {
            const char name = at[2 + strspn(at + 2, "0123456789;")];
            if (strncmp(at, "\033[", 2) != 0 || !is_in_dialect(at + 2, name, rig->dialect))
                ck_abort_msg("control %d, then %.24s", *at, at + 1);
        }
    }
    const uint32_t half = rig->film.half_block;
    if (!rig->dialect.any_block || half == 0) {
        ck_assert(half == GLYPH_UPPER_HALF || !strstr(bytes, "▀"));
        ck_assert(half == GLYPH_LOWER_HALF || !strstr(bytes, "▄"));
        ck_assert(!strstr(bytes, "█"));
        ck_assert(!strstr(bytes, "▔") && !strstr(bytes, "▐") && !strstr(bytes, "▕"));
    }
    /* Some terminals forget the last character at any control. */
    for (const char *at = bytes; (at = strchr(at, '\033')); at++)
        if (at[2 + strspn(at + 2, "0123456789")] == 'b')
            ck_assert(at > bytes && (at[-1] == ' ' || (unsigned char)at[-1] >= 0x80));
}

START_TEST(a_dialect_gets_nothing_that_it_lacks)
{
    Rig rig = rig_for_case(_i);
    for (int i = 0; i < FRAMES; i++) {
        film_advance(&rig.film);
        send_frame(&rig, random_budget(&rig.film.random));
        assert_in_dialect(&rig);
    }
    rig_free(&rig);
}

START_TEST(rest_reaches_the_exact_frame_and_falls_silent)
{
    Rig rig = rig_for_case(_i);
    const size_t slice = _i % 5 == 0 ? 0 : (size_t)random_between(&rig.film.random, 56, 900);
    const Budget rest = {.bytes = slice, .at_rest = true};
    film_advance(&rig.film);
    for (bool exact = send_frame(&rig, rest).exact; !exact;) {
        exact = send_frame(&rig, rest).exact;
        ck_assert_uint_gt(rig.bytes.length, 0);
        ck_assert_uint_le(rig.bytes.length, slice > 0 ? slice : 56);
    }
    assert_shows(&rig, &rig.film.grid);
    ck_assert(send_frame(&rig, rest).exact);
    ck_assert_uint_eq(rig.bytes.length, 0);
    rig_free(&rig);
}

START_TEST(it_carries_on_from_another_painter)
{
    Rig rig = rig_for_case(_i);
    film_advance(&rig.film);
    send_frame(&rig, (Budget){.bytes = 100});

    encoder_destroy(rig.encoder);
    rig.encoder = encoder_create(grid_size(&rig.film.grid), rig.dialect);
    film_advance(&rig.film);
    send_frame(&rig, random_budget(&rig.film.random));
    assert_shows(&rig, encoder_shown(rig.encoder));
    rig_free(&rig);
}

/* Or else the rig has none of these. */
enum {
    WITH_SHIFTS = 1 << 0,
    WITH_BLOCKS = 1 << 1,
    WITH_REP = 1 << 2,
    ROOMY_CASES = 1 << 3,
};

/* A window of the usual size with no text in it. */
static Rig roomy_rig(int with)
{
    const Dialect dialect = {COLORS_TRUE, true, with & WITH_SHIFTS, true, true, with & WITH_REP};
    Rig rig = rig_create((Size){120, 30}, dialect, GLYPH_LOWER_HALF, 1);
    rig.film.has_blocks = with & WITH_BLOCKS;
    rig.film.pane_cols = rig.film.captions = 0;
    film_advance(&rig.film);
    return rig;
}

START_TEST(motion_keeps_to_a_changing_budget_from_the_first_frame)
{
    Rig rig = roomy_rig(_i);
    for (int i = 0; i < FRAMES; i++) {
        const size_t bytes = (size_t)random_between(&rig.film.random, 4000, 30000);
        send_frame(&rig, (Budget){.bytes = bytes});
        ck_assert_double_eq_tol((double)rig.bytes.length / (double)bytes, 1, 0.15);
        film_pan(&rig.film, 50);
    }
    rig_free(&rig);
}

START_TEST(a_slide_is_sent_as_shifts)
{
    size_t bytes[2];
    for (int can_shift = 0; can_shift < 2; can_shift++) {
        Rig rig = roomy_rig((_i & ~WITH_SHIFTS) | can_shift * WITH_SHIFTS);
        send_frame(&rig, (Budget){.bytes = SIZE_MAX});
        film_pan(&rig.film, _i % 2 ? 7 : -7);
        send_frame(&rig, (Budget){.min_psnr = 30});
        bytes[can_shift] = rig.bytes.length;
        rig_free(&rig);
    }
    ck_assert_uint_lt(bytes[true], bytes[false] / 5);
}

START_TEST(motion_leaves_no_trail_on_the_sky)
{
    Rig rig = roomy_rig(_i);
    for (int i = 0; i < FRAMES; i++) {
        film_advance(&rig.film);
        send_frame(&rig, (Budget){.min_psnr = 27});
        const Cell *shown = screen_grid(rig.screen)->cells;
        for (size_t j = 0; j < size_area(grid_size(&rig.film.grid)); j++) {
            const Cell cell = rig.film.grid.cells[j];
            if (cell.glyph == ' ' && cell.bg == FILM_SKY)
                ck_assert(block_looks_like(shown[j], cell));
        }
    }
    rig_free(&rig);
}

/* The first cell makes a pen whose foreground is the colour of all the rest. */
START_TEST(a_plain_area_is_not_sent_in_full_blocks)
{
    Rig rig = roomy_rig(WITH_SHIFTS);
    Grid *grid = &rig.film.grid;
    for (int i = 0; i < grid->cols * 10; i++)
        grid->cells[i] = (Cell){' ', FILM_SKY, FILM_SKY, true};
    for (int i = grid->cols * 10; i < grid->cols * grid->rows; i++)
        grid->cells[i] = (Cell){GLYPH_LOWER_HALF, (Ink)i % 4, 0, true};
    grid->cells[0] = (Cell){GLYPH_LOWER_HALF, FILM_SKY, 0, true};
    send_frame(&rig, (Budget){.min_psnr = 30});
    ck_assert_ptr_null(strstr(buffer_text(&rig.bytes), "████"));
    rig_free(&rig);
}

START_TEST(slices_at_rest_add_up_to_about_one_exact_frame)
{
    Rig whole = roomy_rig(_i);
    send_frame(&whole, (Budget){.bytes = SIZE_MAX});

    Rig rig = roomy_rig(_i);
    size_t total = 0;
    for (bool exact = false; !exact; total += rig.bytes.length)
        exact = send_frame(&rig, (Budget){.bytes = 2000, .at_rest = true}).exact;
    ck_assert_uint_lt(total, whole.bytes.length * 13 / 10);
    rig_free(&rig);
    rig_free(&whole);
}

START_TEST(one_changed_cell_costs_one_cell)
{
    Rig rig = roomy_rig(WITH_SHIFTS);
    send_frame(&rig, (Budget){.bytes = SIZE_MAX});
    grid_row(&rig.film.grid, 0)[0] = (Cell){'x', 0x010203, 0x040506, false};
    ck_assert(send_frame(&rig, (Budget){.bytes = 2000, .min_psnr = 27}).exact);
    ck_assert_str_eq(buffer_text(&rig.bytes), "\033[38;2;1;2;3;48;2;4;5;6m\033[Hx");
    rig_free(&rig);
}

static void write_banner(Grid *grid, char letter)
{
    for (int x = 0; x < grid->cols; x++)
        grid_row(grid, 0)[x] = (Cell){(uint32_t)letter, 0x010203, 0x040506, false};
}

START_TEST(text_over_the_budget_goes_ahead_of_the_picture)
{
    Rig rig = roomy_rig(WITH_SHIFTS);
    const Budget budget = {.bytes = 100, .min_psnr = 27, .may_defer = true};
    write_banner(&rig.film.grid, 'x');
    ck_assert(!send_frame(&rig, budget).deferred); /* there is no older picture to leave up */

    film_pan(&rig.film, 50);
    write_banner(&rig.film.grid, 'y');
    ck_assert(send_frame(&rig, budget).deferred);
    ck_assert_uint_lt(rig.bytes.length, 200);
    assert_text_is_exact(&rig);

    const Fidelity next = send_frame(&rig, budget);
    ck_assert(!next.deferred && next.psnr >= 27);
    assert_shows(&rig, encoder_shown(rig.encoder));
    rig_free(&rig);
}

START_TEST(scattered_cells_select_each_ink_once)
{
    Rig rig = roomy_rig(WITH_SHIFTS);
    send_frame(&rig, (Budget){.bytes = SIZE_MAX});
    for (int y = 0; y < 3; y++) {
        grid_row(&rig.film.grid, y)[0] = (Cell){GLYPH_LOWER_HALF, 1, 2, true};
        grid_row(&rig.film.grid, y)[50] = (Cell){GLYPH_LOWER_HALF, y ? 1 : 3, y ? 3 : 1, true};
    }
    send_frame(&rig, (Budget){.bytes = SIZE_MAX});
    assert_shows(&rig, &rig.film.grid);
    int inks = 0;
    for (const char *at = buffer_text(&rig.bytes); (at = strstr(at, "8;2;")); at++)
        inks++;
    ck_assert_int_eq(inks, 3);
    rig_free(&rig);
}

static void fill_picture(Grid *grid, uint32_t glyph, Ink fg, Ink bg)
{
    for (size_t i = 0; i < size_area(grid_size(grid)); i++)
        grid->cells[i] = (Cell){glyph, fg, bg, true};
}

/* The grain makes the exact frame dearer than a lossy one. */
START_TEST(a_run_of_blocks_is_repeated)
{
    Rig rig = roomy_rig(WITH_REP);
    Grid *grid = &rig.film.grid;
    fill_picture(grid, L'▂', 0xc04000, 0x0040c0);
    for (size_t i = 0; _i && i < size_area(grid_size(grid)); i++)
        grid->cells[i].fg += (Ink)random_below(&rig.film.random, 4);
    ck_assert(send_frame(&rig, (Budget){.min_psnr = 35}).exact == !_i);
    ck_assert_ptr_nonnull(strstr(buffer_text(&rig.bytes), "▂\033[119b"));
    ck_assert_uint_lt(rig.bytes.length, 20 * (size_t)grid->rows);
    assert_shows(&rig, encoder_shown(rig.encoder));
    rig_free(&rig);
}

START_TEST(a_shape_is_sent_only_where_it_is_worth_its_bytes)
{
    Rig rig = roomy_rig(0);
    Grid *grid = &rig.film.grid;
    for (size_t i = 0; i < size_area(grid_size(grid)); i++) {
        const Ink grain = (Ink)random_below(&rig.film.random, 8);
        grid->cells[i] = i % 10 ? (Cell){L'▁', 0x505050 + grain, 0x404040, true}
                                : (Cell){L'▍', 0xe0e0e0 + grain, 0x404040, true};
    }
    send_frame(&rig, (Budget){.min_psnr = 30});
    ck_assert_ptr_nonnull(strstr(buffer_text(&rig.bytes), "▍"));
    ck_assert_ptr_null(strstr(buffer_text(&rig.bytes), "▁"));
    rig_free(&rig);
}

START_TEST(an_inverse_spares_a_change_of_pen)
{
    Rig rig = roomy_rig(0);
    send_frame(&rig, (Budget){.bytes = SIZE_MAX});
    const Cell cells[] = {
        {L'▃', 1, 2, true}, {L'▇', 2, 1, true}, {L'▌', 2, 1, true}, {L'▖', 2, 1, true}};
    memcpy(rig.film.grid.cells, cells, sizeof cells);
    send_frame(&rig, (Budget){.bytes = SIZE_MAX});
    ck_assert_str_eq(buffer_text(&rig.bytes), "\033[38;2;0;0;1;48;2;0;0;2m\033[H▃▔▐▜");
    rig_free(&rig);
}

START_TEST(the_floor_gives_way_to_fine_detail_alone)
{
    Rig rig = roomy_rig(0);
    ck_assert_double_eq_tol(encoder_floor(&rig.film.grid, 27), 27, 1e-9);

    /* Half blocks would be 16 out in every channel, which by itself makes 24.05 dB. */
    fill_picture(&rig.film.grid, L'▌', 0x202020, 0);
    ck_assert_double_eq_tol(encoder_floor(&rig.film.grid, 27), 22.5, 0.3);
    rig_free(&rig);
}

START_TEST(shifts_leave_holes_only_if_they_are_wrongly_trusted_to_fill)
{
    const Dialect dialect = {COLORS_TRUE, true, true, true, _i, false};
    Rig rig = rig_create((Size){120, 30}, dialect, GLYPH_LOWER_HALF, 1);
    rig.blanks_stay_default = true;
    int frames_with_holes = 0;
    for (int i = 0; i < FRAMES; i++) {
        film_advance(&rig.film);
        send_frame(&rig, (Budget){.min_psnr = 27});
        frames_with_holes +=
            !screen_looks_like(rig.screen, encoder_shown(rig.encoder), COLORS_TRUE, NULL);
    }
    ck_assert((frames_with_holes > 0) == dialect.shifts_fill);
    rig_free(&rig);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_unlimited_budget_gives_the_exact_frame, 0, ALL_CASES);
    tcase_add_loop_test(tests, the_screen_is_what_the_encoder_believes, 0, ALL_CASES);
    tcase_add_loop_test(tests, a_dialect_gets_nothing_that_it_lacks, 0, ALL_CASES);
    tcase_add_loop_test(tests, rest_reaches_the_exact_frame_and_falls_silent, 0, ALL_CASES);
    tcase_add_loop_test(tests, it_carries_on_from_another_painter, 0, ALL_CASES);
    tcase_add_loop_test(tests, motion_keeps_to_a_changing_budget_from_the_first_frame, 0,
                        ROOMY_CASES);
    tcase_add_loop_test(tests, a_slide_is_sent_as_shifts, 0, ROOMY_CASES);
    tcase_add_loop_test(tests, motion_leaves_no_trail_on_the_sky, 0, ROOMY_CASES);
    tcase_add_test(tests, a_plain_area_is_not_sent_in_full_blocks);
    tcase_add_loop_test(tests, slices_at_rest_add_up_to_about_one_exact_frame, 0, ROOMY_CASES);
    tcase_add_loop_test(tests, a_run_of_blocks_is_repeated, 0, 2);
    tcase_add_test(tests, a_shape_is_sent_only_where_it_is_worth_its_bytes);
    tcase_add_test(tests, an_inverse_spares_a_change_of_pen);
    tcase_add_test(tests, the_floor_gives_way_to_fine_detail_alone);
    tcase_add_test(tests, text_over_the_budget_goes_ahead_of_the_picture);
    tcase_add_test(tests, scattered_cells_select_each_ink_once);
    tcase_add_test(tests, one_changed_cell_costs_one_cell);
    tcase_add_loop_test(tests, shifts_leave_holes_only_if_they_are_wrongly_trusted_to_fill, 0, 2);
}
