/* Fast mode: what it leaves on the screen, and when it gives way to a search. */
#include "config.h"

#include <string.h>

#include "codec/rig.h"
#include "cub3d/base/block.h"
#include "support/suite.h"

/* Every third frame is left to chance, so that each way carries on from the others. */
START_TEST(the_screen_is_what_the_encoder_believes_in_fast_mode)
{
    Rig rig = rig_for_case(_i);
    for (int i = 0; i < FRAMES; i++) {
        film_advance(&rig.film);
        const bool is_fast = i % 3 != 2;
        Budget budget = rig_random_budget(&rig);
        budget.at_rest &= !is_fast;
        budget.fast = (FastMode){is_fast ? SIZE_MAX : rig_random_budget(&rig).bytes,
                                 random_between(&rig.film.random, 0, 60)};
        const Fidelity fidelity = rig_send(&rig, budget);
        rig_assert_shows(&rig, encoder_shown(rig.encoder));
        rig_assert_text_is_exact(&rig);
        ck_assert(fidelity.exact ==
                  screen_looks_like(rig.screen, &rig.film.grid, rig.dialect.colors, NULL));
        ck_assert(budget.at_rest || fidelity.psnr >= budget.min_psnr);
        ck_assert(!is_fast || fidelity.psnr >= budget.fast.psnr);
        if (rig.dialect.colors == COLORS_TRUE && !fidelity.exact)
            ck_assert_double_eq_tol(fidelity.psnr, rig_measured_psnr(&rig), 1e-6);
    }
    rig_free(&rig);
}

START_TEST(fast_mode_takes_fewer_bytes_than_exactness)
{
    size_t bytes[2];
    for (int is_fast = 0; is_fast < 2; is_fast++) {
        Rig rig = rig_roomy(_i);
        const Budget budget = {.bytes = SIZE_MAX, .fast = {is_fast ? SIZE_MAX : 0, 27}};
        ck_assert(rig_send(&rig, budget).exact == !is_fast);
        bytes[is_fast] = rig.bytes.length;
        rig_free(&rig);
    }
    ck_assert_uint_lt(bytes[true], bytes[false]);
}

START_TEST(fast_mode_leaves_no_trail_on_the_sky)
{
    Rig rig = rig_roomy(_i);
    for (int i = 0; i < FRAMES; i++) {
        film_advance(&rig.film);
        rig_send(&rig, (Budget){.fast = {SIZE_MAX, 27}});
        const Cell *shown = screen_grid(rig.screen)->cells;
        for (size_t j = 0; j < size_area(grid_size(&rig.film.grid)); j++) {
            const Cell cell = rig.film.grid.cells[j];
            if (cell.glyph == ' ' && cell.bg == FILM_SKY)
                ck_assert(block_looks_like(shown[j], cell));
        }
    }
    rig_free(&rig);
}

START_TEST(fast_mode_changes_nothing_on_a_slow_link_or_at_rest)
{
    Rig plain = rig_roomy(WITH_SHIFTS);
    Rig fast = rig_roomy(WITH_SHIFTS);
    for (int i = 0; i < FRAMES; i++) {
        Budget budget = {.bytes = 500, .min_psnr = 27, .at_rest = _i};
        rig_send(&plain, budget);
        budget.fast = (FastMode){budget.at_rest ? SIZE_MAX : budget.bytes, 30};
        rig_send(&fast, budget);
        ck_assert(strcmp(buffer_text(&plain.bytes), buffer_text(&fast.bytes)) == 0);
        film_pan(&plain.film, 20);
        film_pan(&fast.film, 20);
    }
    rig_free(&plain);
    rig_free(&fast);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_screen_is_what_the_encoder_believes_in_fast_mode, 0, ALL_CASES);
    tcase_add_loop_test(tests, fast_mode_takes_fewer_bytes_than_exactness, 0, ROOMY_CASES);
    tcase_add_loop_test(tests, fast_mode_leaves_no_trail_on_the_sky, 0, ROOMY_CASES);
    tcase_add_loop_test(tests, fast_mode_changes_nothing_on_a_slow_link_or_at_rest, 0, 2);
}
