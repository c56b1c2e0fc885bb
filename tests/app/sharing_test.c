/* What the real program leaves behind: saved runs, screenshots, recordings and casts. */
#include "config.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/program.h"
#include "cub3d/base/numbers.h"

#define RECORDING "tests/released/1.0.0/1-gatehouse.rec"

static const int SIGNALS[] = {0, SIGHUP, SIGTERM, SIGINT};

START_TEST(a_run_outlasts_every_way_of_leaving)
{
    Pty *pty = program_play(ARGS("--level=3"), (PtyOptions){0});
    pty_type(pty, "x");
    expect_text(pty, " 0:01 ");
    pty_type(pty, "o");
    expect_text(pty, "°");
    char *compass = strndup(strstr(pty_text(pty), "°") - 3, 11);
    if (_i == COUNT_OF(SIGNALS))
        pty_hang_up(pty);
    else if (SIGNALS[_i])
        kill(pty->child, SIGNALS[_i]);
    else
        pty_type(pty, "o\033");
    ck_assert(pty_wait_end(pty));
    pty_destroy(pty);

    pty = program_play(ARGS("--fps=30"), (PtyOptions){0});
    expect_text(pty, "level 3, 0:");
    pty_type(pty, "\r");
    expect_text(pty, "Tab menu");
    pty_type(pty, "o");
    expect_text(pty, compass);
    pty_destroy(pty);
    free(compass);
}
END_TEST

START_TEST(screenshots_say_where_they_are_and_overwrite_none)
{
    Pty *pty = program_play(ARGS("--level=1"),
                            (PtyOptions){.identity = IDENTITY_KITTY, .size = {200, 24}});
    pty_type(pty, "\033[112u");
    expect_text(pty, "/cub3d-tui/screenshots/");
    pty_type(pty, "\033[112;1:3u\033[112um");
    expect_no_text(pty, "Map");
    pty_type(pty, "\033[27u");
    expect_text(pty, "cub3d-tui: Saved ");
    expect_clean_end(pty, 0);
    glob_t found;
    ck_assert_int_eq(glob(".local/state/cub3d-tui/screenshots/*.png", 0, NULL, &found), 0);
    ck_assert_uint_eq(found.gl_pathc, 2);
    globfree(&found);
}
END_TEST

START_TEST(a_recording_of_a_bundled_level_names_no_path)
{
    const Path file = source_path("maps/3-harbor.cub");
    Pty *pty =
        program_play(ARGS(_i ? file.text : "--level=HARBOR", "--record=run"), (PtyOptions){0});
    pty_type(pty, "x");
    expect_text(pty, " 0:01 ");
    pty_type(pty, "\033");
    expect_clean_end(pty, 0);
    char *text = scratch_read("run");
    ck_assert_contains(text, "\nmap level 3-harbor\n");
    free(text);
}
END_TEST

START_TEST(the_mouse_setting_reaches_the_terminal_at_once)
{
    Pty *pty = program_play(ARGS("--fps=30"), (PtyOptions){0});
    ck_assert(pty_wait_output(pty, "\033[?1003h"));
    pty_type(pty, "k\rjjjl");
    ck_assert(pty_wait_output(pty, "\033[?1003l"));
    pty_destroy(pty);
}
END_TEST

/* Feeds one event's text to the screen, and returns its time. */
static double play_event(const char *line, Screen *screen)
{
    char *rest = NULL;
    const double seconds = strtod(line + 1, &rest);
    ck_assert(line[0] == '[' && strncmp(rest, ", \"o\", \"", 8) == 0);
    for (rest += 8; *rest != '"'; rest += *rest == '\\' ? 6 : 1) {
        ck_assert((unsigned char)*rest >= ' ' && (*rest != '\\' || rest[1] == 'u'));
        const char byte =
            (char)(*rest == '\\' ? strtol((char[]){rest[4], rest[5], 0}, NULL, 16) : *rest);
        screen_feed(screen, &byte, 1);
    }
    ck_assert_str_eq(rest, "\"]");
    return seconds;
}

START_TEST(a_cast_plays_in_the_runs_own_time_and_ends_on_its_tally)
{
    const Path recording = source_path(RECORDING);
    ck_assert_int_eq(
        program_run(ARGS("--replay", recording.text, "--cast=cast", "--size=60x20", "--fps=10"))
            .status,
        0);
    char *text = scratch_read("cast");
    ck_assert_contains(strtok(text, "\n"), "{\"version\": 2, \"width\": 60, \"height\": 20,");
    Screen *screen = screen_create((Size){60, 20});
    Buffer shown = {0};
    double last = 0;
    for (const char *line; (line = strtok(NULL, "\n"));) {
        const double seconds = play_event(line, screen);
        ck_assert_double_ge(seconds, last);
        last = seconds;
        buffer_clear(&shown);
        screen_text(screen, &shown);
        char badge[32];
        snprintf(badge, sizeof badge, "Replay 0:%02d / 0:09", min_int((int)seconds, 9));
        ck_assert_contains(buffer_text(&shown), badge);
    }
    ck_assert_double_eq_tol(last, 1177 / 120.0 + 2, 0.001);
    ck_assert_contains(buffer_text(&shown), "0:09.8");
    buffer_free(&shown);
    screen_destroy(screen);
    free(text);
}
END_TEST

START_TEST(a_cast_of_a_descent_stays_on_an_offer_and_ends_on_the_report)
{
    Pty *pty = program_spawn(ARGS("--endless", "--seed=1", "--depth=2", "--record=run.rec"),
                             (PtyOptions){0});
    expect_text(pty, "═ 1 ═");
    pty_type(pty, "2");
    expect_text(pty, " gold ");
    pty_type(pty, "\003");
    expect_clean_end(pty, -SIGINT);
    ck_assert_int_eq(program_run(ARGS("--replay=run.rec", "--cast=cast", "--fps=2")).status, 0);
    char *text = scratch_read("cast");
    Screen *screen = screen_create((Size){80, 24});
    Buffer shown = {0};
    strtok(text, "\n");
    for (const char *line; (line = strtok(NULL, "\n"));) {
        const double seconds = play_event(line, screen);
        buffer_clear(&shown);
        screen_text(screen, &shown);
        if (seconds < 2)
            ck_assert_contains(buffer_text(&shown), "One relic is taken");
    }
    ck_assert_contains(buffer_text(&shown), "Stopped on floor 2");
    screen_destroy(screen);
    buffer_free(&shown);
    free(text);
}
END_TEST

START_TEST(what_cannot_be_cast_is_refused_by_name)
{
    const Path recording = source_path(RECORDING);
    ck_assert_contains(program_run(ARGS("--cast=cast")).err, "--cast needs --replay");
    ck_assert_contains(program_run(ARGS("--replay", recording.text, "--cast", recording.text)).err,
                       "will not overwrite");
    ck_assert_contains(
        program_run(ARGS("--replay", recording.text, "--cast=cast", "--size=9x9")).err,
        "at least 24x8");
    ck_assert_contains(program_run(ARGS("--level=harbour")).err, "3-harbor");
    ck_assert_int_ne(access("cast", F_OK), 0);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_run_outlasts_every_way_of_leaving, 0, COUNT_OF(SIGNALS) + 1);
    tcase_add_test(tests, screenshots_say_where_they_are_and_overwrite_none);
    tcase_add_loop_test(tests, a_recording_of_a_bundled_level_names_no_path, 0, 2);
    tcase_add_test(tests, the_mouse_setting_reaches_the_terminal_at_once);
    tcase_add_test(tests, a_cast_plays_in_the_runs_own_time_and_ends_on_its_tally);
    tcase_add_test(tests, a_cast_of_a_descent_stays_on_an_offer_and_ends_on_the_report);
    tcase_add_test(tests, what_cannot_be_cast_is_refused_by_name);
}
