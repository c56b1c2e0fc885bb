/* The real program on a pty: picture, keys, mouse, size and recordings. */
#include "config.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/program.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"

#define PRESS_LEFT "\033[D"
#define RELEASE_LEFT "\033[1;1:3D"

static const char *const PAINTERS[] = {"--painter=curses", "--painter=stream"};
static const char *const ODD_NAMES[] = {
    "a\tb\n.cub",
    "a\\x41.cub",
    "ends in a space ",
#ifndef __APPLE__ /* whose file names are always UTF-8 */
    "caf\xe9.cub",
#endif
};
static const PtyOptions KITTY = {.identity = IDENTITY_KITTY, .has_sync = true};

/* Other systems than Linux do not tell, and there silence alone counts for sleep. */
static long wakeups(pid_t process)
{
    static const char field[] = "voluntary_ctxt_switches:";
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/status", (int)process);
    if (access(path, R_OK) != 0)
        return 0;
    char *status = scratch_read(path);
    const long count = strtol(strstr(status, field) + sizeof field, NULL, 10) +
                       strtol(strstr(status, "nonvoluntary") + 3 + sizeof field, NULL, 10);
    free(status);
    return count;
}

/* Whether a stretch longer than any of the program's timers passes with no output and no waking. */
static bool is_asleep(Pty *pty, const void *unused)
{
    (void)unused;
    const long before = wakeups(pty->child);
    return !pty_pump(pty, 1200 * MILLISECOND) && wakeups(pty->child) == before;
}

static void expect_rest(Pty *pty)
{
    ck_assert_msg(pty_wait(pty, is_asleep, NULL), "it never came to rest");
}

/* From east, as the game counts; the status line counts from north. */
static int heading(Pty *pty)
{
    const char *degrees = strstr(pty_text(pty), "°");
    return degrees ? ((int)strtol(degrees - 3, NULL, 10) + 270) % 360 : -1;
}

static bool heads_under(Pty *pty, const void *limit)
{
    return heading(pty) >= 0 && heading(pty) < *(const int *)limit;
}

static void quit(Pty *pty)
{
    pty_type(pty, pty->options.identity ? "\033[27u" : "\033");
    expect_clean_end(pty, 0);
}

START_TEST(shows_the_exact_frame_at_each_size_and_then_sleeps)
{
    write_busy_room();
    Pty *pty = program_play(ARGS("room.cub", PAINTERS[_i]), (PtyOptions){0});
    expect_picture(pty, ARGS("room.cub"));
    pty_resize(pty, (Size){20, 5});
    expect_text(pty, "Window too small");
    pty_resize(pty, (Size){131, 41});
    expect_picture(pty, ARGS("room.cub"));
    pty_type(pty, "m");
    expect_picture(pty, ARGS("room.cub", "--no-minimap"));
    expect_rest(pty);
    quit(pty);
}
END_TEST

START_TEST(help_shows_the_keys_in_force_and_a_move_closes_it)
{
    fixture_write_map("room.cub", ROOM);
    Pty *pty =
        program_play(ARGS("room.cub", "--bind=up=minimap", "--bind=j=turn-left"), (PtyOptions){0});
    pty_type(pty, "?");
    expect_text(pty, "Left, Q, J  turn left");
    expect_text(pty, "Up, M       minimap");
    pty_type(pty, "\033[A");
    expect_no_text(pty, "Map");
    pty_type(pty, "j");
    ck_assert(pty_wait(pty, heads_under, &(int){265}));
    expect_no_text(pty, "turn left");
    quit(pty);
}
END_TEST

START_TEST(a_tap_turns_a_little_and_the_mouse_by_its_motion)
{
    fixture_write_map("room.cub", ROOM);
    Pty *pty = program_play(ARGS("room.cub"), (PtyOptions){0});
    pty_type(pty, "\033[<35;40;9M\033[<35;56;9M");
    expect_text(pty, "45° northeast");
    pty_type(pty, "\033OD");
    expect_rest(pty);
    ck_assert(heading(pty) >= 300 && heading(pty) <= 305);
    quit(pty);
}
END_TEST

START_TEST(kitty_keys_stay_down_together_until_released_or_the_focus_goes)
{
    fixture_write_map("room.cub", ROOM);
    Pty *pty = program_play(ARGS("room.cub", "--record=run"), KITTY);
    pty_type(pty, "\033[122::119;129u" PRESS_LEFT); /* AZERTY, with Num Lock on */
    ck_assert(pty_wait(pty, heads_under, &(int){120}));
    pty_type(pty, _i ? "\033[O" : "\033[122::119;129:3u" RELEASE_LEFT);
    expect_rest(pty);
    ck_assert_contains(buffer_text(&pty->transcript), "\033[?2026l\033[5n");
    quit(pty);
    char *recording = scratch_read("run");
    ck_assert_contains(recording, " 100 0 -150 0\n");
    free(recording);
}
END_TEST

START_TEST(a_replay_ends_on_the_picture_that_was_played)
{
    write_busy_room();
    Pty *pty =
        program_play(ARGS("room.cub", "--record=run", PAINTERS[_i], "--bandwidth=2M"), KITTY);
    pty_type(pty, "\033[119u" PRESS_LEFT);
    ck_assert(pty_wait(pty, heads_under, &(int){200}));
    pty_type(pty, "\033[119;1:3u" RELEASE_LEFT);
    expect_rest(pty);

    /* The screen is kept as the game left it, and judged once the recording has been written. */
    Screen *last_frame = pty->screen;
    pty->screen = screen_create((Size){80, 24});
    pty_type(pty, "\033[27u");
    ck_assert(pty_wait_end(pty));
    screen_destroy(pty->screen);
    pty->screen = last_frame;
    expect_picture(pty, ARGS("--replay=run"));

    char *status = strndup(strstr(pty_text(pty), "room.cub"), 20);
    ck_assert(mkdir("elsewhere", 0700) == 0 && chdir("elsewhere") == 0);
    Pty *replay = program_play(ARGS("--replay=../run"), (PtyOptions){0});
    expect_text(replay, "End of the replay");
    expect_text(replay, status);
    quit(replay);
    free(status);
    pty_destroy(pty);
}
END_TEST

START_TEST(pastes_and_stray_answers_are_not_keys)
{
    fixture_write_map("room.cub", ROOM);
    Pty *pty = program_play(ARGS("room.cub"), (PtyOptions){0});
    pty_type(pty, "\033[200~qqq\003\033\033[201~\033[?1;2c\033P1$r0qm\033\\\033[0n\033[9;9R\033qm");
    expect_picture(pty, ARGS("room.cub", "--no-minimap"));
    quit(pty);
}
END_TEST

START_TEST(keys_are_read_while_the_terminal_takes_no_output)
{
    write_busy_room();
    Pty *pty = program_play(ARGS("room.cub", "--record=run", "--bandwidth=1G"),
                            (PtyOptions){.size = {300, 100}, .is_mute = true});
    ck_assert_int_eq(tcflow(pty->slave, TCOOFF), 0);
    pty_type(pty, "rm");
    pty_type(pty, "\003");
    ck_assert(pty_wait_end(pty));
    pty_destroy(pty);
    ck_assert_int_eq(program_run(ARGS("--replay=run")).status, 0);
}
END_TEST

START_TEST(survives_a_storm_of_resizes)
{
    fixture_write_map("room.cub", ROOM);
    Pty *pty = program_play(ARGS("room.cub", PAINTERS[_i]), (PtyOptions){0});
    Random random = {3};
    for (int i = 0; i < 60; i++) {
        Size size;
        size.cols = random_between(&random, 1, 150);
        size.rows = random_between(&random, 1, 50);
        pty_resize(pty, i % 20 == 0 ? (Size){1, 1} : size);
        pty_pump(pty, 10 * MILLISECOND * (i % 3));
    }
    pty_resize(pty, (Size){1000, 500});
    expect_picture(pty, ARGS("room.cub"));
    pty_resize(pty, (Size){80, 24});
    expect_picture(pty, ARGS("room.cub"));
    quit(pty);
}
END_TEST

START_TEST(stats_show_on_the_status_line_and_let_it_sleep)
{
    write_busy_room();
    Pty *pty = program_play(ARGS("room.cub", "--stats", "--bandwidth=400k"), KITTY);
    pty_type(pty, PRESS_LEFT);
    expect_text(pty, " dB ");
    pty_type(pty, RELEASE_LEFT);
    expect_rest(pty);
    expect_text(pty, " ms exact ");
    quit(pty);
}
END_TEST

START_TEST(watch_follows_saves_and_keeps_the_place_and_the_last_good_scene)
{
    fixture_write_map("room.cub", ROOM);
    Pty *pty = program_play(ARGS("room.cub", "--watch", "--pose=2.5,2.5,10"), (PtyOptions){0});
    fixture_write_map("draft", "11111\n10001\n10011\n1N001\n11111\n");
    ck_assert_int_eq(rename("draft", "room.cub"), 0);
    expect_picture(pty, ARGS("room.cub", "--bind=tab=none", "--pose=2.5,2.5,10"));

    fixture_write_map("room.cub", "111\n1N\033\n111\n");
    expect_text(pty, "room.cub:8:3: error: ");
    expect_text(pty, "→");

    fixture_write_map("room.cub", ROOM);
    expect_text(pty, "Esc quit");
    ck_assert_int_eq(rename("south.png", "east.png"), 0);
    expect_text(pty, "south.png");
    fixture_write_map("other.cub", ROOM);
    expect_picture(pty, ARGS("room.cub", "--bind=tab=none", "--pose=2.5,2.5,10"));

    fixture_write_map("room.cub", "1111\n1N11\n1111\n");
    expect_picture(pty, ARGS("room.cub", "--bind=tab=none"));
    quit(pty);
}
END_TEST

START_TEST(a_kiosk_ends_when_it_is_left_alone)
{
    Pty *pty = program_spawn(ARGS("--kiosk=2"), (PtyOptions){0});
    expect_text(pty, "Still there?");
    expect_text(pty, "goodbye");
    expect_clean_end(pty, 0);
}
END_TEST

START_TEST(warnings_can_be_read_after_the_game)
{
    fixture_write_map("room.cub", "A title\n" ROOM);
    Pty *pty = program_play(ARGS("room.cub"), (PtyOptions){0});
    expect_text(pty, "1 warning");
    pty_type(pty, "\033");
    expect_text(pty, "room.cub:7:1: warning: ");
    expect_clean_end(pty, 0);
}
END_TEST

START_TEST(a_recording_finds_a_map_of_any_name_and_an_empty_run_spares_it)
{
    fixture_write_map(ODD_NAMES[_i], ROOM);
    Pty *pty = program_play(ARGS(ODD_NAMES[_i], "--lenient", "--record=run"), (PtyOptions){0});
    pty_type(pty, "q");
    expect_no_text(pty, "0° north");
    quit(pty);
    pty = program_play(ARGS("--maze=7x7", "--record=run"), (PtyOptions){0});
    pty_type(pty, "\003");
    expect_text(pty, "left as it is");
    expect_clean_end(pty, -SIGINT);
    ck_assert_contains(program_run(ARGS("--replay=run", "--lenient")).out,
                       "at pose 3.50000,3.50000,2");
}
END_TEST

START_TEST(windows_terminal_is_asked_for_releases_and_they_hold_a_key)
{
    fixture_write_map("room.cub", ROOM);
    Pty *pty = program_play(ARGS("room.cub"), (PtyOptions){.identity = "\033[>0;10;1c"});
    ck_assert(pty_wait_output(pty, "\033[?9001$p"));
    pty_type(pty, "\033[?9001;2$y");
    ck_assert(pty_wait_output(pty, "\033[?9001h"));
    pty_type(pty, "\033[37;75;0;1;256;1_");
    ck_assert(pty_wait(pty, heads_under, &(int){120}));
    pty_type(pty, "\033[37;75;0;0;256;1_");
    expect_rest(pty);
    pty_type(pty, "\033[27;1;27;1;0;1_");
    expect_clean_end(pty, 0);
}
END_TEST

START_TEST(g_changes_to_finer_blocks_and_back)
{
    write_busy_room();
    Pty *pty = program_play(ARGS("room.cub", PAINTERS[_i]), (PtyOptions){0});
    expect_picture(pty, ARGS("room.cub"));
    pty_type(pty, "g");
    expect_picture(pty, ARGS("room.cub", "--glyphs=blocks"));
    pty_type(pty, "o");
    expect_text(pty, "Whole map");
    pty_type(pty, "g");
    pty_type(pty, "\033");
    expect_picture(pty, ARGS("room.cub"));
    quit(pty);
}
END_TEST

START_TEST(g_is_remembered)
{
    write_busy_room();
    Pty *pty = program_play(ARGS("room.cub"), (PtyOptions){0});
    expect_picture(pty, ARGS("room.cub"));
    pty_type(pty, "g");
    expect_picture(pty, ARGS("room.cub", "--glyphs=blocks"));
    quit(pty);
    pty = program_play(ARGS("room.cub"), (PtyOptions){0});
    expect_picture(pty, ARGS("room.cub", "--glyphs=blocks"));
    quit(pty);
}
END_TEST

START_TEST(leaving_says_that_a_run_was_saved_only_if_it_was)
{
    Pty *pty = program_play(_i ? ARGS("--level=1") : ARGS("--level=1", "--record=run.rec"),
                            (PtyOptions){0});
    expect_text(pty, "0:00");
    pty_type(pty, "r");
    expect_text(pty, "0:01");
    pty_type(pty, "\033");
    ck_assert(pty_wait_end(pty));
    ck_assert_int_eq(strstr(pty_text(pty), "Your run is saved") != NULL, _i);
    pty_destroy(pty);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, g_is_remembered);
    tcase_add_loop_test(tests, leaving_says_that_a_run_was_saved_only_if_it_was, 0, 2);
    tcase_add_loop_test(tests, shows_the_exact_frame_at_each_size_and_then_sleeps, 0,
                        COUNT_OF(PAINTERS));
    tcase_add_test(tests, help_shows_the_keys_in_force_and_a_move_closes_it);
    tcase_add_test(tests, a_tap_turns_a_little_and_the_mouse_by_its_motion);
    tcase_add_loop_test(tests, kitty_keys_stay_down_together_until_released_or_the_focus_goes, 0,
                        2);
    tcase_add_loop_test(tests, a_replay_ends_on_the_picture_that_was_played, 0, COUNT_OF(PAINTERS));
    tcase_add_test(tests, pastes_and_stray_answers_are_not_keys);
    tcase_add_test(tests, keys_are_read_while_the_terminal_takes_no_output);
    tcase_add_loop_test(tests, survives_a_storm_of_resizes, 0, COUNT_OF(PAINTERS));
    tcase_add_test(tests, stats_show_on_the_status_line_and_let_it_sleep);
    tcase_add_test(tests, watch_follows_saves_and_keeps_the_place_and_the_last_good_scene);
    tcase_add_test(tests, a_kiosk_ends_when_it_is_left_alone);
    tcase_add_test(tests, warnings_can_be_read_after_the_game);
    tcase_add_loop_test(tests, a_recording_finds_a_map_of_any_name_and_an_empty_run_spares_it, 0,
                        COUNT_OF(ODD_NAMES));
    tcase_add_test(tests, windows_terminal_is_asked_for_releases_and_they_hold_a_key);
    tcase_add_loop_test(tests, g_changes_to_finer_blocks_and_back, 0, 2);
}
