/* A grid as lines of coloured text. */
#include "config.h"

#include "cub3d/codec/ansi.h"

#include <string.h>

#include "codec/film.h"
#include "support/screen.h"
#include "support/suite.h"

START_TEST(each_colour_mode_has_its_spelling)
{
    static const struct {
        ColorMode colors;
        Ink fg, bg;
        const char *expected;
    } cases[] = {
        {COLORS_NONE, 0, 0, "a 迷\n"},
        {COLORS_16, 1U << 24, 12U << 24, "\033[31;104ma 迷\033[0m\n"},
        {COLORS_256, 16U << 24, 255U << 24, "\033[38;5;16;48;5;255ma 迷\033[0m\n"},
        {COLORS_TRUE, 0x00090a, 0x6364ff, "\033[38;2;0;9;10;48;2;99;100;255ma 迷\033[0m\n"},
    };
    const Ink fg = cases[_i].fg;
    const Ink bg = cases[_i].bg;
    Cell cells[] = {{'a', fg, bg, false},
                    {' ', bg, bg, false},
                    {L'迷', fg, bg, false},
                    {GLYPH_CONTINUED, fg, bg, false}};
    Buffer text = {0};
    ansi_print(&(Grid){4, 1, cells}, cases[_i].colors, &text);
    ck_assert_str_eq(buffer_text(&text), cases[_i].expected);
    buffer_free(&text);
}

START_TEST(a_terminal_shows_the_grid)
{
    const Size size = {40, 9};
    const ColorMode colors = (ColorMode)(_i % 4);
    Film film = film_create(size, colors, GLYPH_LOWER_HALF, _i);
    film_advance(&film);
    Buffer text = {0};
    buffer_append_text(&text, "\033[20h"); /* LF also returns the cursor, as through a tty */
    ansi_print(&film.grid, colors, &text);

    /* A byte at a time, and without the last newline, which would scroll. */
    Screen *screen = screen_create(size);
    for (size_t i = 0; i + 1 < text.length; i++)
        screen_feed(screen, text.data + i, 1);
    ck_assert(screen_looks_like(screen, &film.grid, colors, NULL));
    film_pan(&film, 3);
    ck_assert(!screen_looks_like(screen, &film.grid, colors, NULL));

    screen_destroy(screen);
    buffer_free(&text);
    film_free(&film);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_colour_mode_has_its_spelling, 0, 4);
    tcase_add_loop_test(tests, a_terminal_shows_the_grid, 0, 16);
}
