/* The encoder against libvterm, over seeded random frames, budgets, sizes and dialects. */
#include "config.h"

#include "cub3d/link/encoder.h"

#include <math.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "link/film.h"
#include "support/screen.h"
#include "support/suite.h"

enum {
    CASES = 256, /* each dialect in each colour mode, eight times */
    FRAMES = 12,
};

typedef struct {
    Dialect dialect;
    Film film;
    Encoder *encoder;
    Screen *screen;
    Buffer bytes; /* of the last frame */
} Rig;

static Rig rig_create(Size size, Dialect dialect, uint32_t half_block, int seed)
{
    Rig rig = {dialect,
               film_create(size, dialect.colors, half_block, seed),
               encoder_create(size, dialect),
               screen_create(size),
               {0}};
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
    const Dialect dialect = {(ColorMode)(number % 4), number & 4, number & 8, number & 16};
    return rig_create(sizes[number % COUNT_OF(sizes)], dialect,
                      half_blocks[number % COUNT_OF(half_blocks)], number);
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

static Fidelity send_frame(Rig *rig, Budget budget)
{
    buffer_clear(&rig->bytes);
    const Fidelity fidelity = encoder_encode(rig->encoder, &rig->film.grid, budget, &rig->bytes);
    screen_feed(rig->screen, rig->bytes.data, rig->bytes.length);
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

START_TEST(rest_reaches_the_exact_frame_and_falls_silent)
{
    Rig rig = rig_for_case(_i);
    const Budget rest = {.bytes = (size_t)random_below(&rig.film.random, 600), .at_rest = true};
    film_advance(&rig.film);
    while (!send_frame(&rig, rest).exact)
        ck_assert_uint_gt(rig.bytes.length, 0);
    assert_shows(&rig, &rig.film.grid);
    ck_assert(send_frame(&rig, rest).exact);
    ck_assert_uint_eq(rig.bytes.length, 0);
    rig_free(&rig);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_unlimited_budget_gives_the_exact_frame, 0, CASES);
    tcase_add_loop_test(tests, rest_reaches_the_exact_frame_and_falls_silent, 0, CASES);
}
