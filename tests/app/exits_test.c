/* Every way out hands the terminal back clean. */
#include "config.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

#include "app/program.h"
#include "cub3d/base/numbers.h"

static const struct {
    const char *keys;
    int signal;
    int status;
} WAYS[] = {
    {"\033[27u\033[27;1:3u", 0, 0},   {"\003", 0, -SIGINT},    {"\033[99;5u", 0, -SIGINT},
    {"\033[1089::99;5u", 0, -SIGINT}, {"\034", 0, -SIGQUIT},   {"", SIGINT, -SIGINT},
    {"", SIGTERM, -SIGTERM},          {"", SIGQUIT, -SIGQUIT}, {"", SIGHUP, -SIGHUP},
    {"", SIGSEGV, -SIGSEGV},          {"", SIGABRT, -SIGABRT},
};

static bool has_answers_on_their_way(Pty *pty, const void *unused)
{
    (void)unused;
    return pty->options.answer_delay == 0 || pty->batch_count >= 2;
}

START_TEST(in_full_motion_near_or_far)
{
    write_busy_room();
    const PtyOptions kitty = {.identity = IDENTITY_KITTY,
                              .has_sync = true,
                              .answer_delay = _i % 2 ? 200 * MILLISECOND : 0};
    Pty *pty = program_play(ARGS("room.cub"), kitty);
    pty_type(pty, "\033[D");
    expect_no_text(pty, "270°");
    ck_assert(pty_wait(pty, has_answers_on_their_way, NULL));
    pty_type(pty, WAYS[_i / 2].keys);
    ck_assert_int_eq(kill(pty->child, WAYS[_i / 2].signal), 0);
    expect_clean_end(pty, WAYS[_i / 2].status);
}
END_TEST

START_TEST(a_signal_during_the_probe)
{
    fixture_write_map("room.cub", ROOM);
    Pty *pty = program_spawn(ARGS("room.cub"), (PtyOptions){.answer_delay = 200 * MILLISECOND});
    ck_assert(pty_wait_output(pty, "\033[c"));
    kill(pty->child, SIGTERM);
    expect_clean_end(pty, -SIGTERM);
}
END_TEST

START_TEST(a_dropped_connection_ends_it_even_when_hangups_are_ignored)
{
    fixture_write_map("room.cub", ROOM);
    const Path program = build_path("cub3d-tui");
    Pty *pty = pty_spawn(ARGS("sh", "-c", "trap '' HUP; exec \"$0\" room.cub", program.text),
                         (PtyOptions){0});
    expect_text(pty, "Esc quit");
    if (_i) {
        pty_type(pty, "\033[<32;80;9M");
        expect_no_text(pty, "270°");
    }
    pty_hang_up(pty);
    ck_assert(pty_wait_end(pty));
    ck_assert(WIFEXITED(pty->status) && WEXITSTATUS(pty->status) == 1);
    pty_destroy(pty);
}
END_TEST

static Pty *suspend_in_a_shell(PtyOptions options, const char *keys)
{
    write_busy_room();
    char variable[PATH_MAX + 8];
    snprintf(variable, sizeof variable, "GAME=%s", build_path("cub3d-tui").text);
    options.environment = ARGS(variable, "PS1=ready>");
    Pty *pty = pty_spawn(ARGS("bash", "--norc", "--noediting", "-i"), options);
    expect_text(pty, "ready>");
    pty_type(pty, "$GAME room.cub\n");
    expect_text(pty, "Esc quit");
    pty_type(pty, keys);
    expect_text(pty, "Stopped");
    expect_modes_off(pty);
    return pty;
}

START_TEST(ctrl_z_and_fg_with_a_resize_between)
{
    const PtyOptions far_kitty = {.identity = IDENTITY_KITTY, .answer_delay = 200 * MILLISECOND};
    Pty *pty = suspend_in_a_shell(_i ? far_kitty : (PtyOptions){0}, _i ? "\033[122;5u" : "\032");
    pty_resize(pty, (Size){100, 30});
    pty_type(pty, "fg\n");
    expect_picture(pty, ARGS("room.cub"));
    pty_type(pty, _i ? "\033[27u" : "\033");
    expect_no_text(pty, "Esc quit");
    ck_assert(pty_wait_output(pty, "\033[cready>"));
    pty_type(pty, "exit\n");
    expect_clean_end(pty, 0);
}
END_TEST

START_TEST(a_stopped_game_can_be_killed_also_from_the_background)
{
    Pty *pty = suspend_in_a_shell((PtyOptions){0}, "\032");
    pty_type(pty, _i ? "bg; wait; " : "");
    pty_type(pty, "game=$(jobs -p); kill %1; while kill -0 $game; do :; done; exit 0\n");
    expect_clean_end(pty, 0);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, in_full_motion_near_or_far, 0, 2 * COUNT_OF(WAYS));
    tcase_add_test(tests, a_signal_during_the_probe);
    tcase_add_loop_test(tests, a_dropped_connection_ends_it_even_when_hangups_are_ignored, 0, 2);
    tcase_add_loop_test(tests, ctrl_z_and_fg_with_a_resize_between, 0, 2);
    tcase_add_loop_test(tests, a_stopped_game_can_be_killed_also_from_the_background, 0, 2);
}
