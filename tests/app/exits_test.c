/* Every way out hands the terminal back clean. */
#include "config.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/program.h"
#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"

static const struct {
    const char *keys;
    int signal;
    int status;
} WAYS[] = {
    {"\033[27u\033[27;1:3u", 0, 0}, {"\003", 0, -SIGINT},
    {"\033[99;5u", 0, -SIGINT},     {"\033[1089::99;5u", 0, -SIGINT},
    {"\034", 0, -SIGQUIT},          {"\033[1089;5u", 0, -SIGINT},
    {"", SIGINT, -SIGINT},          {"", SIGTERM, -SIGTERM},
    {"", SIGQUIT, -SIGQUIT},        {"", SIGHUP, -SIGHUP},
    {"", SIGSEGV, -SIGSEGV},        {"", SIGABRT, -SIGABRT},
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
    expect_no_text(pty, "0° north");
    ck_assert(pty_wait(pty, has_answers_on_their_way, NULL));
    pty_type(pty, WAYS[_i / 2].keys);
    ck_assert_int_eq(kill(pty->child, WAYS[_i / 2].signal), 0);
    expect_clean_end(pty, WAYS[_i / 2].status);
}
END_TEST

#define FAR_ROUND_TRIP (1500 * MILLISECOND)

START_TEST(before_the_first_answer_of_a_far_terminal)
{
    static const struct {
        const char *keys;
        int signal, status;
    } ways[] = {
        {"\003", 0, -SIGINT}, {"\033\033", 0, 0}, {"", SIGTERM, -SIGTERM}, {"", SIGSEGV, -SIGSEGV}};
    fixture_write_map("room.cub", ROOM);
    Pty *pty = program_spawn(ARGS("room.cub"), (PtyOptions){.answer_delay = FAR_ROUND_TRIP});
    ck_assert(pty_wait_output(pty, "\033[c"));
    pty_type(pty, ways[_i].keys);
    ck_assert_int_eq(kill(pty->child, ways[_i].signal), 0);
    expect_clean_end(pty, ways[_i].status);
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
        expect_no_text(pty, "0° north");
    }
    pty_hang_up(pty);
    ck_assert(pty_wait_end(pty));
    ck_assert(WIFEXITED(pty->status) && WEXITSTATUS(pty->status) == 1);
    pty_destroy(pty);
}
END_TEST

static Pty *start_shell(PtyOptions options)
{
    write_busy_room();
    char variable[PATH_MAX + 8];
    snprintf(variable, sizeof variable, "GAME=%s", build_path("cub3d-tui").text);
    options.environment = ARGS(variable, "PS1=ready>");
    Pty *pty = pty_spawn(ARGS("bash", "--norc", "--noediting", "-i"), options);
    expect_text(pty, "ready>");
    return pty;
}

static Pty *suspend_in_a_shell(PtyOptions options, const char *keys)
{
    Pty *pty = start_shell(options);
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

START_TEST(ctrl_z_before_the_first_answer_and_ctrl_c_straight_after_fg)
{
    Pty *pty = start_shell((PtyOptions){.answer_delay = FAR_ROUND_TRIP});
    pty_type(pty, "$GAME room.cub\n");
    ck_assert(pty_wait_output(pty, "\033[c"));
    pty_type(pty, "\032");
    expect_text(pty, "Stopped");
    ck_assert_int_eq(pty->batch_count, 0);
    pty_type(pty, "fg\n");
    expect_text(pty, "Esc quit");
    pty_type(pty, "\003");
    ck_assert(pty_wait_output(pty, "\033[c\r\nready>"));
    ck_assert_int_eq(pty->batch_count, 0);
    pty_type(pty, "exit 0\n");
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

START_TEST(a_game_in_the_background_waits_to_be_brought_to_the_front)
{
    Pty *pty = _i ? start_shell((PtyOptions){0}) : suspend_in_a_shell((PtyOptions){0}, "\032");
    pty_type(pty, _i ? "$GAME room.cub & wait; bg; wait; fg; exit\n" : "bg; wait; fg; exit\n");
    expect_picture(pty, ARGS("room.cub"));
    pty_type(pty, "\033");
    expect_clean_end(pty, 0);
}
END_TEST

START_TEST(a_limit_on_file_size_costs_at_most_the_curses_painter)
{
    Pty *pty = start_shell((PtyOptions){.size = {200, 24}});
    pty_type(pty, _i ? "ulimit -f 1; $GAME room.cub --painter=curses; exit\n"
                     : "ulimit -f 1; $GAME room.cub; exit\n");
    if (_i) {
        expect_text(pty, "ulimit -f keeps too small");
    } else {
        expect_picture(pty, ARGS("room.cub"));
        pty_type(pty, "\033");
    }
    expect_clean_end(pty, _i);
}
END_TEST

/* Fills the way to the terminal, which reads nothing more until the next pump. */
static void stall(const Pty *pty)
{
    char returns[256];
    memset(returns, '\r', sizeof returns);
    for (size_t size = sizeof returns; size > 0; size /= 2)
        while (write(pty->slave, returns, size) > 0)
            continue;
}

START_TEST(a_terminal_that_has_stalled_is_restored_when_it_wakes)
{
    write_busy_room();
    Pty *pty = program_play(ARGS("room.cub"), (PtyOptions){0});
    pty_type(pty, "r");
    stall(pty);
    ck_assert_int_eq(tcflow(pty->slave, TCOOFF), 0);
    pty_type(pty, "\003");
    /* The game drops the output that is stuck, and restarts the flow. */
    Awaited output = {.descriptor = pty->slave, .for_writing = true};
    clock_wait(&output, 1, clock_now() + 60 * SECOND);
    ck_assert(output.is_ready);
    /* The terminal's answer then comes later than a mute one would be waited for. */
    pty->options.answer_delay = 4 * SECOND;
    expect_clean_end(pty, -SIGINT);
}
END_TEST

START_TEST(a_kiosk_ends_though_its_terminal_reads_nothing)
{
    Pty *pty = program_play(ARGS("--kiosk=1"), (PtyOptions){0});
    stall(pty);
    ck_assert_int_eq(waitpid(pty->child, &pty->status, 0), pty->child);
    pty->has_ended = true;
    ck_assert(WIFEXITED(pty->status) && WEXITSTATUS(pty->status) == 0);
    pty_destroy(pty);
}
END_TEST

static bool has_recovery_file(Pty *pty, const void *unused)
{
    (void)pty;
    (void)unused;
    glob_t found = {0};
    const bool exists = glob(".local/state/cub3d-tui/unsaved/*", 0, NULL, &found) == 0;
    globfree(&found);
    return exists;
}

START_TEST(unsaved_work_in_the_editor_survives_a_dropped_link_and_a_kill)
{
    Pty *pty = program_spawn(ARGS("--edit", "mine.cub"), (PtyOptions){0});
    expect_text(pty, "mine.cub new");
    pty_type(pty, "d5 ");
    expect_text(pty, "2,2  exit");
    if (_i == 0)
        pty_hang_up(pty);
    else
        ck_assert(pty_wait(pty, has_recovery_file, NULL) && kill(pty->child, SIGKILL) == 0);
    ck_assert(pty_wait_end(pty));
    pty_destroy(pty);
    pty = program_spawn(ARGS("--edit", "mine.cub"), (PtyOptions){0});
    expect_text(pty, "Unsaved work is back");
    pty_type(pty, "d");
    expect_text(pty, "2,2  exit");
    pty_type(pty, "\003");
    expect_text(pty, "your changes are not saved, but kept");
    expect_clean_end(pty, -SIGINT);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, in_full_motion_near_or_far, 0, 2 * COUNT_OF(WAYS));
    tcase_add_loop_test(tests, before_the_first_answer_of_a_far_terminal, 0, 4);
    tcase_add_test(tests, ctrl_z_before_the_first_answer_and_ctrl_c_straight_after_fg);
    tcase_add_loop_test(tests, a_dropped_connection_ends_it_even_when_hangups_are_ignored, 0, 2);
    tcase_add_loop_test(tests, ctrl_z_and_fg_with_a_resize_between, 0, 2);
    tcase_add_loop_test(tests, a_stopped_game_can_be_killed_also_from_the_background, 0, 2);
    tcase_add_loop_test(tests, a_game_in_the_background_waits_to_be_brought_to_the_front, 0, 2);
    tcase_add_loop_test(tests, a_limit_on_file_size_costs_at_most_the_curses_painter, 0, 2);
    tcase_add_test(tests, a_terminal_that_has_stalled_is_restored_when_it_wakes);
    tcase_add_loop_test(tests, unsaved_work_in_the_editor_survives_a_dropped_link_and_a_kill, 0, 2);
    tcase_add_test(tests, a_kiosk_ends_though_its_terminal_reads_nothing);
}
