/* The curses painter, seen through libvterm. */
#include "config.h"

#include "codec/film.h"
#include "cub3d/base/random.h"
#include "cub3d/term/curses_painter.h"
#include "support/screen.h"
#include "support/suite.h"

static const Size SIZE = {60, 20};

static Screen *screen_without_wrap(void)
{
    Screen *screen = screen_create(SIZE);
    screen_feed(screen, "\033[?7l", 5);
    return screen;
}

static void paint(CursesPainter *painter, const Grid *grid, Screen *screen, Buffer *bytes)
{
    buffer_clear(bytes);
    ck_assert(curses_painter_paint(painter, grid, bytes));
    ck_assert_ptr_null(strstr(buffer_text(bytes), "\033[2J"));
    screen_feed(screen, bytes->data, bytes->length);
    Point at;
    ck_assert_msg(screen_looks_like(screen, grid, COLORS_TRUE, &at), "at %d,%d", at.x, at.y);
}

/* One cell in `rarity` changes to colours that never repeat, and the rest must keep theirs. */
static int churn(Grid *grid, Random *random, int rarity, int changed)
{
    for (size_t i = 0; i < size_area(SIZE); i++) {
        if (random_below(random, rarity) == 0) {
            const Ink ink = (Ink)++changed;
            grid->cells[i] = (Cell){GLYPH_LOWER_HALF, ink, ink * 977 & RGB_MASK, true};
        }
    }
    return changed;
}

START_TEST(stays_exact_while_pair_numbers_are_reused_and_sends_nothing_twice)
{
    CursesPainter *painter = curses_painter_create(COLORS_TRUE);
    Screen *screen = screen_without_wrap();
    Grid grid = {0};
    Buffer bytes = {0};
    Random random = {1};
    ck_assert(painter && grid_resize(&grid, SIZE));
    for (int changed = churn(&grid, &random, 1, 0); changed < 60000;) {
        changed = churn(&grid, &random, 1 + 3 * _i, changed);
        paint(painter, &grid, screen, &bytes);
        if (random_below(&random, 2) == 0) {
            paint(painter, &grid, screen, &bytes);
            ck_assert_uint_eq(bytes.length, 0);
        }
    }
    buffer_free(&bytes);
    grid_free(&grid);
    screen_destroy(screen);
    curses_painter_destroy(painter);
}
END_TEST

START_TEST(a_moving_picture_with_text_is_exact_in_every_colour_mode)
{
    const ColorMode colors = (ColorMode)(_i % (COLORS_TRUE + 1));
    Film film = film_create(SIZE, colors, GLYPH_LOWER_HALF, _i);
    CursesPainter *painter = curses_painter_create(colors);
    Screen *screen = screen_without_wrap();
    Buffer bytes = {0};
    ck_assert_ptr_nonnull(painter);
    for (int frame = 0; frame < 20; frame++) {
        film_advance(&film);
        buffer_clear(&bytes);
        ck_assert(curses_painter_paint(painter, &film.grid, &bytes));
        ck_assert_ptr_null(strchr(buffer_text(&bytes), '\001'));
        screen_feed(screen, bytes.data, bytes.length);
        Point at;
        ck_assert_msg(screen_looks_like(screen, &film.grid, colors, &at), "at %d,%d", at.x, at.y);
    }
    buffer_free(&bytes);
    screen_destroy(screen);
    curses_painter_destroy(painter);
    film_free(&film);
}
END_TEST

START_TEST(sends_only_the_inks_that_change_and_show)
{
    CursesPainter *painter = curses_painter_create(COLORS_TRUE);
    Screen *screen = screen_without_wrap();
    Grid grid = {0};
    Buffer bytes = {0};
    ck_assert(painter && grid_resize(&grid, SIZE));
    churn(&grid, &(Random){1}, 1, 0);
    paint(painter, &grid, screen, &bytes);
    const Cell cells[] = {{'a', 0x010203, 0x040506, false},
                          {'b', 0x070809, 0x040506, false},
                          {' ', 0xffffff, 0x0a0b0c, false},
                          {'c', 0x070809, 0x0a0b0c, false}};
    memcpy(grid.cells, cells, sizeof cells);
    paint(painter, &grid, screen, &bytes);
    ck_assert_str_eq(buffer_text(&bytes),
                     "\033[38;2;1;2;3;48;2;4;5;6ma\033[38;2;7;8;9mb\033[48;2;10;11;12m c\r\033[m");
    buffer_free(&bytes);
    grid_free(&grid);
    screen_destroy(screen);
    curses_painter_destroy(painter);
}
END_TEST

START_TEST(draws_wide_characters_and_repaints_a_screen_that_it_forgot)
{
    CursesPainter *painter = curses_painter_create(COLORS_TRUE);
    Screen *screen = screen_without_wrap();
    Grid grid = {0};
    Buffer bytes = {0};
    ck_assert(painter && grid_resize(&grid, SIZE));
    Cell *row = grid_row(&grid, SIZE.rows - 1);
    row[3] = (Cell){L'迷', 0xffffff, 3, false};
    row[4] = (Cell){GLYPH_CONTINUED, 0xffffff, 3, false};
    row[5] = row[SIZE.cols - 1] = (Cell){'x', 7, 0, false};
    paint(painter, &grid, screen, &bytes);

    screen_feed(screen, "\033[5;5Hlitter", 12);
    curses_painter_invalidate(painter);
    paint(painter, &grid, screen, &bytes);
    buffer_free(&bytes);
    grid_free(&grid);
    screen_destroy(screen);
    curses_painter_destroy(painter);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, stays_exact_while_pair_numbers_are_reused_and_sends_nothing_twice, 0,
                        2);
    tcase_add_loop_test(tests, a_moving_picture_with_text_is_exact_in_every_colour_mode, 0, 16);
    tcase_add_test(tests, sends_only_the_inks_that_change_and_show);
    tcase_add_test(tests, draws_wide_characters_and_repaints_a_screen_that_it_forgot);
}
