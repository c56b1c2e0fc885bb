/* The libvterm screen that the other tests and the benchmarks rely on. */
#include "config.h"

#include "support/screen.h"

#include <string.h>

#include "support/suite.h"

static void feed_in_pieces(Screen *screen, const char *text, size_t piece)
{
    for (size_t left = strlen(text); left > 0;) {
        const size_t count = left < piece ? left : piece;
        screen_feed(screen, text, count);
        text += count;
        left -= count;
    }
}

START_TEST(text_and_replies_survive_any_cut)
{
    Screen *screen = screen_create((Size){7, 2});
    feed_in_pieces(screen, "a▄迷é\033]0;title\033\\\033[2;3Hz\033[5n", (size_t)_i);
    Buffer text = {0};
    screen_text(screen, &text);
    screen_take_replies(screen, &text);
    screen_take_replies(screen, &text);
    ck_assert_str_eq(buffer_text(&text), "a▄迷é  \n  z    \n\033[0n");
    buffer_free(&text);
    screen_destroy(screen);
}

START_TEST(error_is_counted_in_pixels)
{
    Screen *screen = screen_create((Size){2, 1});
    feed_in_pieces(screen, "\033[38;2;10;0;0;48;2;0;20;0m▀\033[7m▄", SIZE_MAX);
    Cell cells[] = {{GLYPH_LOWER_HALF, 0x001400, 0x0a0000, true},
                    {GLYPH_UPPER_HALF, 0x0a0000, 0x001400, true}};
    const Grid grid = {2, 1, cells};
    ck_assert(screen_looks_like(screen, &grid, COLORS_TRUE, NULL));

    cells[1].fg = 0x0d0004;
    Point difference = {0};
    ck_assert(!screen_looks_like(screen, &grid, COLORS_TRUE, &difference));
    ck_assert_int_eq(difference.x, 1);
    ck_assert_int_eq(screen_squared_error(screen, &grid), 25);
    ck_assert_double_eq_tol(screen_psnr(12, 2), 48.1308, 1e-4);
    screen_destroy(screen);
}

START_TEST(a_block_is_known_by_its_shape_and_not_its_spelling)
{
    Screen *screen = screen_create((Size){4, 1});
    feed_in_pieces(screen, "\033[38;2;0;0;8;48;2;0;0;0m▔▐▚▂", SIZE_MAX);
    Cell cells[] = {{L'▇', 0, 8, true}, {L'▌', 0, 8, true}, {L'▞', 0, 8, true}, {L'▂', 8, 0, true}};
    const Grid grid = {4, 1, cells};
    ck_assert(screen_looks_like(screen, &grid, COLORS_TRUE, NULL));

    cells[3].glyph = L'▎'; /* each has 12 parts that the other lacks */
    ck_assert(!screen_looks_like(screen, &grid, COLORS_TRUE, NULL));
    ck_assert_int_eq(screen_squared_error(screen, &grid), 24 * 8 * 8 / 32);
    screen_destroy(screen);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_block_is_known_by_its_shape_and_not_its_spelling);
    tcase_add_loop_test(tests, text_and_replies_survive_any_cut, 1, 12);
    tcase_add_test(tests, error_is_counted_in_pixels);
}
