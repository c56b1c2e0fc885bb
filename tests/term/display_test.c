/* The display: its choice of painter, its queries, and what it holds back. Output goes to a pipe.
 */
#include "config.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "codec/film.h"
#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "cub3d/term/display.h"
#include "support/screen.h"
#include "support/suite.h"

static const Size WINDOW = {80, 24}; /* what a pipe is taken for */
static const double SLOW_RATE = 256000.0 / 8;

static const Capabilities NEAR = {.round_trip = MILLISECOND};
static const Capabilities ZELLIJ = {.multiplexer = MULTIPLEXER_ZELLIJ, .link = LINK_HIDDEN};
static const Capabilities TMUX = {.multiplexer = MULTIPLEXER_TMUX, .link = LINK_HIDDEN};

/* Check runs each test in a process of its own. */
static Terminal terminal;
static Display display;
static Film film;
static Screen *screen;
static Buffer sent; /* by the last call of receive */
static int output;

static void open_display(Capabilities capabilities, DisplaySettings settings)
{
    int ends[2];
    ck_assert(pipe(ends) == 0 && dup2(ends[1], STDOUT_FILENO) >= 0);
    ck_assert(fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 && fcntl(ends[1], F_SETFL, O_NONBLOCK) == 0);
    output = ends[0];
    terminal = (Terminal){.capabilities = capabilities,
                          .uses_passthrough = capabilities.link != LINK_VISIBLE};
    settings.fps = settings.fps ? settings.fps : 60;
    settings.largest = settings.largest.cols ? settings.largest : WINDOW;
    const Dialect dialect = {.colors = COLORS_TRUE, .can_shift = true, .can_erase = true};
    display_open(&display, &terminal, settings, dialect, clock_now());
    ck_assert_int_eq(display.failure, DISPLAY_WORKS);
    film = film_create(display.size, COLORS_TRUE, GLYPH_LOWER_HALF, 1);
    film_advance(&film);
    screen = screen_create(WINDOW);
    screen_feed(screen, "\033[?7l", strlen("\033[?7l"));
}

static const char *receive(void)
{
    buffer_clear(&sent);
    char bytes[4096];
    for (ssize_t count = 1; count > 0;) {
        terminal_flush(&terminal);
        count = read(output, bytes, sizeof bytes);
        buffer_append(&sent, bytes, (size_t)max_int64(count, 0));
    }
    screen_feed(screen, buffer_text(&sent), sent.length);
    return buffer_text(&sent);
}

static const char *paint(bool at_rest)
{
    display_paint(&display, &film.grid, at_rest, clock_now());
    ck_assert_int_eq(display.failure, DISPLAY_WORKS);
    return receive();
}

static bool screen_is_exact(void)
{
    return screen_looks_like(screen, &film.grid, COLORS_TRUE, NULL);
}

static void answer(Time now)
{
    display_handle_event(&display, &(Event){.kind = EVENT_STATUS}, now);
}

START_TEST(a_frame_is_synchronized_and_ends_in_a_query_and_a_still_one_is_free)
{
    open_display(NEAR, (DisplaySettings){.painter = PAINTER_CURSES});
    terminal.has_sync = true;
    const char *bytes = paint(false);
    ck_assert(display.is_exact && screen_is_exact());
    ck_assert_int_eq(strncmp(bytes, "\033[?2026h", strlen("\033[?2026h")), 0);
    ck_assert_str_eq(strstr(bytes, "\033[?2026l"), "\033[?2026l\033[6n\033[5n");
    ck_assert_str_eq(paint(true), "");
}
END_TEST

START_TEST(only_auto_gives_up_curses_and_only_on_a_slow_link)
{
    static const struct {
        DisplaySettings settings;
        bool keeps_curses;
    } cases[] = {
        {{.painter = PAINTER_AUTO, .fps = 1}, true},
        {{.painter = PAINTER_AUTO, .rate_limit = 32000}, false},
        {{.painter = PAINTER_CURSES, .rate_limit = 32000}, true},
    };
    open_display(NEAR, cases[_i].settings);
    ck_assert_ptr_nonnull(display.curses);
    paint(false);
    ck_assert((display.curses != NULL) == cases[_i].keeps_curses);
    ck_assert(display.is_exact == cases[_i].keeps_curses);
    ck_assert(screen_is_exact() == cases[_i].keeps_curses);
}
END_TEST

START_TEST(a_picture_at_rest_becomes_exact_and_again_after_a_reset)
{
    open_display(_i == 2 ? ZELLIJ : NEAR,
                 (DisplaySettings){.painter = _i == 1 ? PAINTER_CURSES : PAINTER_AUTO,
                                   .rate_limit = SLOW_RATE});
    for (int round = 0; round < 2; round++) {
        paint(false);
        for (int frames = 0; !display.is_exact; frames++) {
            ck_assert_int_lt(frames, 200);
            paint(true);
        }
        ck_assert(screen_is_exact());
        screen_feed(screen, "\033[9;9Hlitter", strlen("\033[9;9Hlitter"));
        display_reset(&display);
        ck_assert(!display.has_painted);
    }
}
END_TEST

START_TEST(in_zellij_no_frame_holds_the_link_for_over_a_fifth_of_a_second)
{
    open_display(ZELLIJ, (DisplaySettings){.rate_limit = SLOW_RATE});
    for (int frame = 0; frame < 40; frame++) {
        if (frame < 10)
            film_advance(&film);
        const Time now = clock_now();
        display_paint(&display, &film.grid, frame >= 10, now);
        const size_t bytes = strlen(receive());
        const Time wait = display.pacer.limit_free_at - now;
        ck_assert_int_ge(wait, time_to_send(bytes, SLOW_RATE));
        ck_assert_int_le(wait, 200 * MILLISECOND);
    }
}
END_TEST

START_TEST(a_window_past_the_largest_size_is_cleared_and_its_margin_left_alone)
{
    open_display(NEAR, (DisplaySettings){.painter = PAINTER_STREAM, .largest = {40, 10}});
    ck_assert(display.size.cols == 40 && display.size.rows == 10);
    ck_assert_ptr_nonnull(strstr(receive(), "\033[2J"));
    screen_feed(screen, "\033[3;60Hx", strlen("\033[3;60Hx"));
    for (int frame = 0; frame < 10; frame++) {
        film_pan(&film, 3);
        paint(false);
        ck_assert_uint_eq(grid_row(screen_grid(screen), 2)[59].glyph, 'x');
    }
}
END_TEST

START_TEST(no_frame_is_due_while_the_terminal_takes_nothing)
{
    open_display(ZELLIJ, (DisplaySettings){0});
    while (write(STDOUT_FILENO, "\r", 1) == 1)
        continue;
    display_paint(&display, &film.grid, false, clock_now());
    ck_assert(display_next_frame_time(&display, clock_now()) == NEVER);
    receive();
    ck_assert(display_next_frame_time(&display, clock_now()) != NEVER);
}
END_TEST

START_TEST(only_an_answer_through_tmux_ends_the_notice_about_passthrough)
{
    open_display(TMUX, (DisplaySettings){0});
    const Time now = clock_now();
    display_next_frame_time(&display, now);
    ck_assert_str_eq(receive(), "\033Ptmux;\033\033[5n\033\\");
    terminal.awaits_probe = true; /* so this is tmux's own answer */
    answer(now + MILLISECOND);
    ck_assert_pstr_eq(display_notice(&display).remedy, "tmux set -g allow-passthrough on");
    terminal.awaits_probe = false;
    answer(now + 50 * MILLISECOND);
    ck_assert_ptr_null(display_notice(&display).cause);
}
END_TEST

START_TEST(zellij_gets_a_notice_unless_the_bandwidth_is_given)
{
    open_display(ZELLIJ, (DisplaySettings){.rate_limit = _i ? SLOW_RATE : 0});
    ck_assert_pstr_eq(display_notice(&display).remedy, _i ? NULL : "cub3d-tui --bandwidth=2M");
}
END_TEST

START_TEST(a_multiplexer_across_ssh_is_asked_itself_if_nothing_passes_through)
{
    open_display((Capabilities){.multiplexer = MULTIPLEXER_TMUX, .link = LINK_BEFORE_MULTIPLEXER},
                 (DisplaySettings){0});
    const Time later = display.opened + DISPLAY_NOTICE_DELAY;
    display_advance(&display, later - 1);
    ck_assert(terminal.uses_passthrough);
    display_advance(&display, later);
    display_next_frame_time(&display, later);
    ck_assert_str_eq(receive(), "\033[5n");
}
END_TEST

START_TEST(a_busy_machine_lowers_the_frame_rate_until_it_recovers)
{
    static const struct {
        Time delay;
        int least_fps, most_fps;
    } steps[] = {{MILLISECOND, 30, 30}, {4 * MILLISECOND, 14, 16}, {SECOND, 6, 6}, {0, 30, 30}};
    open_display(NEAR, (DisplaySettings){.fps = 30});
    for (int i = 0; i < COUNT_OF(steps); i++) {
        for (int wakes = 0; wakes < 300; wakes++)
            display_note_delay(&display, steps[i].delay);
        ck_assert_int_ge(display.pacer.settings.fps, steps[i].least_fps);
        ck_assert_int_le(display.pacer.settings.fps, steps[i].most_fps);
    }
}
END_TEST

START_TEST(stats_are_given_only_when_asked_for)
{
    open_display(NEAR, (DisplaySettings){.shows_stats = _i});
    char text[64] = "stale";
    display_format_stats(&display, text, sizeof text);
    ck_assert_str_eq(text, _i ? "0 fps 0 kB/s 1 ms exact" : "");
}
END_TEST

static void close_display(void)
{
    display_close(&display);
    terminal_free(&terminal);
    film_free(&film);
    screen_destroy(screen);
    buffer_free(&sent);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, close_display);
    tcase_add_test(tests, a_frame_is_synchronized_and_ends_in_a_query_and_a_still_one_is_free);
    tcase_add_loop_test(tests, only_auto_gives_up_curses_and_only_on_a_slow_link, 0, 3);
    tcase_add_loop_test(tests, a_picture_at_rest_becomes_exact_and_again_after_a_reset, 0, 3);
    tcase_add_test(tests, in_zellij_no_frame_holds_the_link_for_over_a_fifth_of_a_second);
    tcase_add_test(tests, a_window_past_the_largest_size_is_cleared_and_its_margin_left_alone);
    tcase_add_test(tests, no_frame_is_due_while_the_terminal_takes_nothing);
    tcase_add_test(tests, only_an_answer_through_tmux_ends_the_notice_about_passthrough);
    tcase_add_loop_test(tests, zellij_gets_a_notice_unless_the_bandwidth_is_given, 0, 2);
    tcase_add_test(tests, a_multiplexer_across_ssh_is_asked_itself_if_nothing_passes_through);
    tcase_add_test(tests, a_busy_machine_lowers_the_frame_rate_until_it_recovers);
    tcase_add_loop_test(tests, stats_are_given_only_when_asked_for, 0, 2);
}
