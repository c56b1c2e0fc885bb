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

/* Returns the exhaustions: after three, or after enough new pairs for several. */
static int exhaust(int rarity, bool tidies)
{
    CursesPainter *painter = curses_painter_create(COLORS_TRUE);
    Screen *screen = screen_without_wrap();
    Grid grid = {0};
    Buffer bytes = {0};
    Random random = {1};
    ck_assert(painter && grid_resize(&grid, SIZE));
    int changed = churn(&grid, &random, 1, 0);
    while (curses_painter_exhaustions(painter) < 3 && changed < 60000) {
        changed = churn(&grid, &random, rarity, changed);
        paint(painter, &grid, screen, &bytes);
        if (tidies) {
            curses_painter_tidy(painter, &grid);
            paint(painter, &grid, screen, &bytes);
            ck_assert_uint_eq(bytes.length, 0);
        }
    }
    paint(painter, &grid, screen, &bytes);
    ck_assert_uint_eq(bytes.length, 0);
    const int exhaustions = curses_painter_exhaustions(painter);
    buffer_free(&bytes);
    grid_free(&grid);
    screen_destroy(screen);
    curses_painter_destroy(painter);
    return exhaustions;
}

START_TEST(stays_exact_and_never_clears_through_three_exhaustions)
{
    ck_assert_int_eq(exhaust(1 + 3 * _i, false), 3);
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

START_TEST(tidied_between_frames_it_never_runs_out_and_sends_nothing_twice)
{
    ck_assert_int_eq(exhaust(1 + 3 * _i, true), 0);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, stays_exact_and_never_clears_through_three_exhaustions, 0, 2);
    tcase_add_test(tests, draws_wide_characters_and_repaints_a_screen_that_it_forgot);
    tcase_add_loop_test(tests, tidied_between_frames_it_never_runs_out_and_sends_nothing_twice, 0,
                        2);
}
