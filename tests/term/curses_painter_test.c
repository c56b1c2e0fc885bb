/* The curses painter, seen through libvterm. */
#include "config.h"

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

/* A share of the cells change to colours that never repeat, and the rest must keep theirs. */
START_TEST(stays_exact_and_never_clears_through_three_exhaustions)
{
    CursesPainter *painter = curses_painter_create(COLORS_TRUE);
    Screen *screen = screen_without_wrap();
    Grid grid = {0};
    Buffer bytes = {0};
    Random random = {1};
    ck_assert(painter && grid_resize(&grid, SIZE));
    for (Ink next = 0; curses_painter_exhaustions(painter) < 3;) {
        for (size_t i = 0; i < size_area(SIZE); i++) {
            if (random_below(&random, 1 + 3 * _i) == 0) {
                next++;
                grid.cells[i] = (Cell){GLYPH_LOWER_HALF, next, next * 977 & RGB_MASK, true};
            }
        }
        paint(painter, &grid, screen, &bytes);
    }
    paint(painter, &grid, screen, &bytes);
    ck_assert_uint_eq(bytes.length, 0);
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
    curses_painter_forget(painter);
    paint(painter, &grid, screen, &bytes);
    buffer_free(&bytes);
    grid_free(&grid);
    screen_destroy(screen);
    curses_painter_destroy(painter);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, stays_exact_and_never_clears_through_three_exhaustions, 0, 2);
    tcase_add_test(tests, draws_wide_characters_and_repaints_a_screen_that_it_forgot);
}
