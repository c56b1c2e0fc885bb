/* Lossy frames: the budget, the floor, and what the bytes are spent on. */
#include "config.h"

#include <string.h>

#include "codec/rig.h"
#include "cub3d/base/block.h"
#include "support/suite.h"

START_TEST(motion_keeps_to_a_changing_budget_from_the_first_frame)
{
    Rig rig = rig_roomy(_i);
    for (int i = 0; i < FRAMES; i++) {
        const size_t bytes = (size_t)random_between(&rig.film.random, 4000, 30000);
        rig_send(&rig, (Budget){.bytes = bytes});
        ck_assert_double_eq_tol((double)rig.bytes.length / (double)bytes, 1, 0.15);
        film_pan(&rig.film, 50);
    }
    rig_free(&rig);
}

/* The first frame, at a floor of 30 dB. */
static Fidelity send_with_peak(int with, PeakLimit peak, size_t *bytes)
{
    Rig rig = rig_roomy(with);
    const Fidelity fidelity = rig_send(&rig, (Budget){.min_psnr = 30, .peak = peak});
    rig_assert_shows(&rig, encoder_shown(rig.encoder));
    *bytes = rig.bytes.length;
    rig_free(&rig);
    return fidelity;
}

START_TEST(the_floor_gives_way_at_the_peak_limit_but_only_to_the_lower_floor)
{
    size_t whole;
    size_t bytes;
    send_with_peak(_i, (PeakLimit){0}, &whole);
    ck_assert_double_ge(send_with_peak(_i, (PeakLimit){whole, 10}, &bytes).psnr, 30);
    ck_assert_uint_eq(bytes, whole);
    ck_assert_double_lt(send_with_peak(_i, (PeakLimit){whole / 2, 10}, &bytes).psnr, 30);
    ck_assert_double_eq_tol((double)bytes / (double)whole, 0.5, 0.08);
    const double psnr = send_with_peak(_i, (PeakLimit){1, 27}, &bytes).psnr;
    ck_assert(psnr >= 27 && psnr < 28);
}

START_TEST(a_slide_is_sent_as_shifts)
{
    size_t bytes[2];
    for (int can_shift = 0; can_shift < 2; can_shift++) {
        Rig rig = rig_roomy((_i & ~WITH_SHIFTS) | can_shift * WITH_SHIFTS);
        rig_send(&rig, (Budget){.bytes = SIZE_MAX});
        film_pan(&rig.film, _i % 2 ? 7 : -7);
        rig_send(&rig, (Budget){.min_psnr = 30});
        bytes[can_shift] = rig.bytes.length;
        rig_free(&rig);
    }
    ck_assert_uint_lt(bytes[true], bytes[false] / 5);
}

START_TEST(motion_leaves_no_trail_on_the_sky)
{
    Rig rig = rig_roomy(_i);
    for (int i = 0; i < FRAMES; i++) {
        film_advance(&rig.film);
        rig_send(&rig, (Budget){.min_psnr = 27});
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
    Rig rig = rig_roomy(WITH_SHIFTS);
    Grid *grid = &rig.film.grid;
    for (int i = 0; i < grid->cols * 10; i++)
        grid->cells[i] = (Cell){' ', FILM_SKY, FILM_SKY, true};
    for (int i = grid->cols * 10; i < grid->cols * grid->rows; i++)
        grid->cells[i] = (Cell){GLYPH_LOWER_HALF, (Ink)i % 4, 0, true};
    grid->cells[0] = (Cell){GLYPH_LOWER_HALF, FILM_SKY, 0, true};
    rig_send(&rig, (Budget){.min_psnr = 30});
    ck_assert_ptr_null(strstr(buffer_text(&rig.bytes), "████"));
    rig_free(&rig);
}

static void write_banner(Grid *grid, char letter)
{
    for (int x = 0; x < grid->cols; x++)
        grid_row(grid, 0)[x] = (Cell){(uint32_t)letter, 0x010203, 0x040506, false};
}

START_TEST(text_over_the_budget_goes_ahead_of_the_picture)
{
    Rig rig = rig_roomy(WITH_SHIFTS);
    const Budget budget = {.bytes = 100, .min_psnr = 27, .may_defer = true};
    write_banner(&rig.film.grid, 'x');
    ck_assert(!rig_send(&rig, budget).deferred); /* there is no older picture to leave up */

    film_pan(&rig.film, 50);
    write_banner(&rig.film.grid, 'y');
    ck_assert(rig_send(&rig, budget).deferred);
    ck_assert_uint_lt(rig.bytes.length, 200);
    rig_assert_text_is_exact(&rig);

    const Fidelity next = rig_send(&rig, budget);
    ck_assert(!next.deferred && next.psnr >= 27);
    rig_assert_shows(&rig, encoder_shown(rig.encoder));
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
    Rig rig = rig_roomy(WITH_REP);
    Grid *grid = &rig.film.grid;
    fill_picture(grid, L'▂', 0xc04000, 0x0040c0);
    for (size_t i = 0; _i && i < size_area(grid_size(grid)); i++)
        grid->cells[i].fg += (Ink)random_below(&rig.film.random, 4);
    ck_assert(rig_send(&rig, (Budget){.min_psnr = 35}).exact == !_i);
    ck_assert_ptr_nonnull(strstr(buffer_text(&rig.bytes), "▂\033[119b"));
    ck_assert_uint_lt(rig.bytes.length, 20 * (size_t)grid->rows);
    rig_assert_shows(&rig, encoder_shown(rig.encoder));
    rig_free(&rig);
}

START_TEST(a_shape_is_sent_only_where_it_is_worth_its_bytes)
{
    Rig rig = rig_roomy(0);
    Grid *grid = &rig.film.grid;
    for (size_t i = 0; i < size_area(grid_size(grid)); i++) {
        const Ink grain = (Ink)random_below(&rig.film.random, 8);
        grid->cells[i] = i % 10 ? (Cell){L'▁', 0x505050 + grain, 0x404040, true}
                                : (Cell){L'▍', 0xe0e0e0 + grain, 0x404040, true};
    }
    rig_send(&rig, (Budget){.min_psnr = 30});
    ck_assert_ptr_nonnull(strstr(buffer_text(&rig.bytes), "▍"));
    ck_assert_ptr_null(strstr(buffer_text(&rig.bytes), "▁"));
    rig_free(&rig);
}

START_TEST(the_floor_gives_way_to_fine_detail_alone)
{
    Rig rig = rig_roomy(0);
    ck_assert_double_eq_tol(encoder_floor(&rig.film.grid, 27), 27, 1e-9);

    /* Half blocks would be 16 out in every channel, which by itself makes 24.05 dB. */
    fill_picture(&rig.film.grid, L'▌', 0x202020, 0);
    ck_assert_double_eq_tol(encoder_floor(&rig.film.grid, 27), 22.5, 0.3);
    rig_free(&rig);
}

/* Each row slides on behind a stretch of one colour, which no pen then has to paint. */
START_TEST(gaps_open_in_the_ink_that_is_wanted_there)
{
    Rig rig = rig_roomy(WITH_SHIFTS);
    Grid *grid = &rig.film.grid;
    rig_send(&rig, (Budget){.bytes = SIZE_MAX});
    for (int frame = 0; frame < 2; frame++) {
        for (Cell *row = grid->cells; row < grid_row(grid, grid->rows); row += grid->cols) {
            memmove(row + 3, row, (size_t)(grid->cols - 3) * sizeof *row);
            row[0] = row[1] = row[2] = (Cell){' ', 0x010203, 0x010203, true};
        }
        rig_send(&rig, (Budget){.min_psnr = 35});
        rig_assert_shows(&rig, encoder_shown(rig.encoder));
    }
    ck_assert_ptr_nonnull(strchr(buffer_text(&rig.bytes), '@'));
    ck_assert_uint_lt(rig.bytes.length, 8 * (size_t)grid->rows);
    rig_free(&rig);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, motion_keeps_to_a_changing_budget_from_the_first_frame, 0,
                        ROOMY_CASES);
    tcase_add_loop_test(tests, the_floor_gives_way_at_the_peak_limit_but_only_to_the_lower_floor, 0,
                        ROOMY_CASES);
    tcase_add_loop_test(tests, a_slide_is_sent_as_shifts, 0, ROOMY_CASES);
    tcase_add_loop_test(tests, motion_leaves_no_trail_on_the_sky, 0, ROOMY_CASES);
    tcase_add_test(tests, gaps_open_in_the_ink_that_is_wanted_there);
    tcase_add_test(tests, a_plain_area_is_not_sent_in_full_blocks);
    tcase_add_test(tests, text_over_the_budget_goes_ahead_of_the_picture);
    tcase_add_loop_test(tests, a_run_of_blocks_is_repeated, 0, 2);
    tcase_add_test(tests, a_shape_is_sent_only_where_it_is_worth_its_bytes);
    tcase_add_test(tests, the_floor_gives_way_to_fine_detail_alone);
}
