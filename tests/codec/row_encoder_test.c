/* Frames for zellij, judged by what it would send: every row that a frame touches, whole. */
#include "config.h"

#include <string.h>

#include "codec/film.h"
#include "cub3d/base/numbers.h"
#include "cub3d/codec/row_encoder.h"
#include "support/screen.h"
#include "support/suite.h"

static const Size SIZES[] = {{1, 1}, {2, 3}, {33, 9}, {131, 7}, {80, 24}};
static const uint32_t HALF_BLOCKS[] = {GLYPH_LOWER_HALF, GLYPH_UPPER_HALF, 0};

enum {
    COLOR_MODES = COLORS_TRUE + 1,
    CASES = COUNT_OF(SIZES) * COUNT_OF(HALF_BLOCKS) * COLOR_MODES,
};

/* A fifth of a second at 256 kbit/s, less the margin; and a sixtieth. */
static const RowBudget SLOW_LINK = {.target = 420, .limit = 5440};

typedef struct {
    Film film;
    RowEncoder *encoder;
    Screen *screen;
    Buffer bytes; /* of the last frame */
} Setup;

static Setup set_up(Size size, ColorMode colors, uint32_t half_block, int seed)
{
    const Setup setup = {.film = film_create(size, colors, half_block, seed),
                         .encoder = row_encoder_create(size, colors),
                         .screen = screen_create(size)};
    ck_assert_ptr_nonnull(setup.encoder);
    screen_feed(setup.screen, "\033[?7l", strlen("\033[?7l"));
    return setup;
}

static Setup set_up_case(int number)
{
    Setup setup = set_up(SIZES[number % COUNT_OF(SIZES)], (ColorMode)(number % COLOR_MODES),
                         HALF_BLOCKS[number % COUNT_OF(HALF_BLOCKS)], number);
    setup.film.has_blocks = setup.film.half_block == GLYPH_LOWER_HALF && number % 7 < 3;
    return setup;
}

static Setup set_up_plain_picture(Size size)
{
    Setup setup = set_up(size, COLORS_TRUE, GLYPH_LOWER_HALF, 1);
    setup.film.pane_cols = setup.film.captions = 0;
    film_advance(&setup.film);
    return setup;
}

static void tear_down(Setup *setup)
{
    film_free(&setup->film);
    row_encoder_destroy(setup->encoder);
    screen_destroy(setup->screen);
    buffer_free(&setup->bytes);
}

static RowFrame send_frame(Setup *setup, RowBudget budget)
{
    buffer_clear(&setup->bytes);
    const RowFrame frame =
        row_encoder_encode(setup->encoder, &setup->film.grid, budget, &setup->bytes);
    screen_feed(setup->screen, buffer_text(&setup->bytes), setup->bytes.length);
    return frame;
}

/* Each row of the last frame starts with a cursor address, the only command that ends in H. */
static int rows_sent(const Setup *setup)
{
    int rows = 0;
    for (const char *at = buffer_text(&setup->bytes); (at = strstr(at, "\033[")); at++)
        rows += at[2 + strspn(at + 2, "0123456789")] == 'H';
    return rows;
}

START_TEST(frames_keep_to_the_limit_and_a_still_picture_becomes_exact)
{
    Setup setup = set_up_case(_i);
    const size_t limit = (size_t)random_between(&setup.film.random, 0, 4000);
    const RowBudget budget = {limit / 8, limit};
    RowFrame frame = {0};
    for (int i = 0; i < 8 || !frame.fidelity.exact; i++) {
        ck_assert_int_lt(i, 8 + 4 * setup.film.grid.rows);
        if (i < 8)
            film_advance(&setup.film);
        frame = send_frame(&setup, budget);
        ck_assert(frame.link_bytes <= limit || rows_sent(&setup) == 1);
        ck_assert_uint_ge(frame.link_bytes, setup.bytes.length);
        ck_assert_ptr_null(strstr(buffer_text(&setup.bytes), "\033M"));
    }
    ck_assert(screen_looks_like(setup.screen, &setup.film.grid, setup.film.colors, NULL));
    ck_assert_uint_eq(send_frame(&setup, budget).link_bytes, 0);
    ck_assert_uint_eq(setup.bytes.length, 0);
    tear_down(&setup);
}
END_TEST

START_TEST(a_fast_link_gets_the_exact_frame_at_once)
{
    Setup setup = set_up_case(_i);
    film_advance(&setup.film);
    const size_t bytes = row_encoder_grid_bytes(&setup.film.grid, setup.film.colors);
    const RowFrame frame = send_frame(&setup, (RowBudget){bytes, bytes});
    ck_assert(frame.fidelity.exact);
    ck_assert_uint_eq(frame.link_bytes, bytes);
    ck_assert(screen_looks_like(setup.screen, &setup.film.grid, setup.film.colors, NULL));
    tear_down(&setup);
}
END_TEST

START_TEST(a_row_is_counted_as_zellij_spells_it)
{
    static const char sent[] = "\033[12;2H\033[m\033[38;2;255;215;95m\033[48;2;18;21;28m\033[59m"
                               "\033[29m\033[28m\033[27m\033[25m\033[25m\033[22m\033[24m\033[24m"
                               "\033[22m\033[23m\033]8;;\033\\a \033[48;2;1;2;3m▄";
    Cell cells[] = {{'a', 0xffd75f, 0x12151c, false},
                    {' ', 0, 0x12151c, false},
                    {GLYPH_LOWER_HALF, 0xffd75f, 0x010203, true}};
    ck_assert_uint_eq(row_encoder_grid_bytes(&(Grid){3, 1, cells}, COLORS_TRUE), strlen(sent));
}
END_TEST

START_TEST(one_changed_cell_costs_one_row)
{
    Setup setup = set_up_plain_picture((Size){80, 24});
    send_frame(&setup, (RowBudget){SIZE_MAX, SIZE_MAX});
    Cell *row = grid_row(&setup.film.grid, 12);
    row[40].bg ^= 0x010101;
    const RowFrame frame = send_frame(&setup, SLOW_LINK);
    ck_assert(frame.fidelity.exact);
    ck_assert_uint_eq(frame.link_bytes, row_encoder_grid_bytes(&(Grid){80, 1, row}, COLORS_TRUE));
    tear_down(&setup);
}
END_TEST

START_TEST(a_quarter_of_the_exact_bytes_covers_every_row)
{
    Setup setup = set_up_plain_picture((Size){78, 20});
    const size_t limit = row_encoder_grid_bytes(&setup.film.grid, COLORS_TRUE) / 4;
    const RowFrame frame = send_frame(&setup, (RowBudget){SLOW_LINK.target, limit});
    ck_assert_uint_le(frame.link_bytes, limit);
    ck_assert_int_eq(rows_sent(&setup), 20);
    const double seen = screen_psnr(screen_squared_error(setup.screen, &setup.film.grid),
                                    size_area(grid_size(&setup.film.grid)));
    ck_assert_double_eq_tol(frame.fidelity.psnr, seen, 0.01);
    ck_assert_double_gt(seen, 20);
    tear_down(&setup);
}
END_TEST

START_TEST(a_letter_is_not_starved_by_a_moving_picture)
{
    Setup setup = set_up_plain_picture((Size){200, 50});
    send_frame(&setup, (RowBudget){SIZE_MAX, SIZE_MAX});
    for (int frames = 0; grid_row(screen_grid(setup.screen), 49)->glyph != 'x'; frames++) {
        ck_assert_int_lt(frames, 5);
        film_pan(&setup.film, 9);
        *grid_row(&setup.film.grid, 49) = (Cell){'x', 0xffffff, 0, false};
        send_frame(&setup, SLOW_LINK);
    }
    tear_down(&setup);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, frames_keep_to_the_limit_and_a_still_picture_becomes_exact, 0,
                        CASES);
    tcase_add_loop_test(tests, a_fast_link_gets_the_exact_frame_at_once, 0, CASES);
    tcase_add_test(tests, a_row_is_counted_as_zellij_spells_it);
    tcase_add_test(tests, one_changed_cell_costs_one_row);
    tcase_add_test(tests, a_quarter_of_the_exact_bytes_covers_every_row);
    tcase_add_test(tests, a_letter_is_not_starved_by_a_moving_picture);
}
