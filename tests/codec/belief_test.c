/* The encoder's idea of the screen against libvterm's, over random frames and budgets. */
#include "config.h"

#include "codec/rig.h"
#include "support/suite.h"

START_TEST(the_screen_is_what_the_encoder_believes)
{
    Rig rig = rig_for_case(_i);
    for (int i = 0; i < FRAMES; i++) {
        film_advance(&rig.film);
        const Budget budget = rig_random_budget(&rig);
        const Fidelity fidelity = rig_send(&rig, budget);
        rig_assert_shows(&rig, encoder_shown(rig.encoder));
        rig_assert_text_is_exact(&rig);
        ck_assert(fidelity.exact ==
                  screen_looks_like(rig.screen, &rig.film.grid, rig.dialect.colors, NULL));
        ck_assert(budget.at_rest || fidelity.psnr >= budget.min_psnr);
        if (rig.dialect.colors == COLORS_TRUE && !fidelity.exact)
            ck_assert_double_eq_tol(fidelity.psnr, rig_measured_psnr(&rig), 1e-6);
    }
    rig_free(&rig);
}

START_TEST(it_carries_on_from_another_painter)
{
    Rig rig = rig_for_case(_i);
    film_advance(&rig.film);
    rig_send(&rig, (Budget){.bytes = 100});

    encoder_destroy(rig.encoder);
    rig.encoder = encoder_create(grid_size(&rig.film.grid), rig.dialect);
    film_advance(&rig.film);
    rig_send(&rig, rig_random_budget(&rig));
    rig_assert_shows(&rig, encoder_shown(rig.encoder));
    rig_free(&rig);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_screen_is_what_the_encoder_believes, 0, ALL_CASES);
    tcase_add_loop_test(tests, it_carries_on_from_another_painter, 0, ALL_CASES);
}
