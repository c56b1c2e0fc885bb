/* The real game finds all that release 1.1.0 left in a player's home. */
#include "config.h"

#include <signal.h>
#include <stdio.h>

#include "cub3d/base/numbers.h"
#include "released/copy.h"
#include "released/menus.h"

#define MENU ((const char *const[]){NULL})

enum {
    /* The first start may convert the files, and the second then reads what that wrote. */
    STARTS = 2,
#ifdef __APPLE__
    HAS_LD_PRELOAD = false,
#else
    HAS_LD_PRELOAD = true,
#endif
};

static const SavedRun SAVED_RUNS[] = {
    {"floor 12, 0:20, normal", "Depth 12, seed 2026", " 150°", "0:20", "♥ ♥ ♥ ·"},
    {"floor 3", "Depth 3, seed 7", " 0°", "0:00", "♥ ♥ ♥"},
    {"level 10, 0:54", "The Mine", " 199°", "0:54", "♥ ♥ ♥"},
    {"level 8, 0:29, normal", "The Library", " 80°", "0:29", "♥ ♥ ♥ ·"},
    {"level 8, 0:33, easy", "The Library", " 290°", "0:33", "♥ ♥ ♥ ♥ ♥ ♥"},
    {"level 9, 0:42", "The Catacombs", " 327°", "0:42", "1 key"},
    {"level 4, 0:58", "The Temple of Two Skies", " 291°", "0:58", "2 keys"},
    {"maze 41x31, 0:33", "Maze 41x31, seed 99", " 280°", "0:33", "1 key"},
    {"own map, 0:01", "My Own", " 100°", "0:01", "1 key"},
    {"2026-12-17, 0:13", "Daily maze 2026-12-17", " 285°", "0:13", NULL},
};

static const SavedRun FOLDER_RUNS[] = {
    {"level 2, 0:04", "The Den", " 90°", "0:04", "1 key"},
    {"level 3, 0:01", "The Gate", " 100°", "0:01", "1 key"},
};

static const char *const GHOSTS[][3] = {
    {"--level=garden"},
    {"--level=abbey", "--difficulty=explore"},
    {"--level=abbey", "--difficulty=easy"},
    {"--level=abbey", "--difficulty=normal"},
    {"--level=abbey", "--difficulty=hard"},
};

static void (*const FOLDER_COPIES[])(void) = {copy_home, copy_home_with_moved_folder};

static Pty *play(const char *const *arguments)
{
    static char preload[PATH_MAX + sizeof "LD_PRELOAD="];
    static const char *const environment[] = {preload, NULL};
    snprintf(preload, sizeof preload, "LD_PRELOAD=%s", build_path(FIXED_DATE_LIBRARY).text);
    return program_spawn(arguments, (PtyOptions){.environment = environment});
}

/* On leaving, the game names any stored file that it had trouble with. */
static void quit_without_complaint(Pty *pty)
{
    pty_type(pty, "\003");
    ck_assert(pty_wait_end(pty));
    ck_assert_msg(!strstr(buffer_text(&pty->transcript), ".local/state"), "a complaint:\n%.1900s",
                  pty_text(pty));
    expect_clean_end(pty, -SIGINT);
}

static void expect_times(Pty *pty, const char *difficulty, const char *abbey, const char *library,
                         const char *depth)
{
    menu_choose(pty, "Levels");
    menu_set(pty, "Episode", "The Long Night");
    menu_set(pty, "Difficulty", difficulty);
    menu_expect_row(pty, "The Abbey", abbey);
    menu_expect_row(pty, "The Library", library);
    menu_choose(pty, "Back");
    menu_expect_row(pty, "The descent", depth);
}

START_TEST(best_times_and_depths_are_kept_for_each_difficulty)
{
    copy_home();
    for (int i = 0; i < STARTS; i++) {
        Pty *pty = play(MENU);
        menu_choose(pty, "Levels");
        menu_set(pty, "Episode", "The Open Road");
        menu_expect_row(pty, "The Gatehouse", "0:09.8");
        menu_expect_row(pty, "The Rose Garden", "0:49.4");
        menu_expect_row(pty, "The Harbor", "1:00.7");
        menu_choose(pty, "Back");
        expect_times(pty, "explore", "1:06.0", " - ", "12 floors");
        expect_times(pty, "easy", "0:46.0", " - ", "12 floors");
        expect_times(pty, "normal", "0:47.9", " - ", "depth 12");
        expect_times(pty, "hard", "0:41.7", "0:57.3", "depth 3");
        quit_without_complaint(pty);
    }
}
END_TEST

START_TEST(the_time_on_a_players_own_map_is_kept)
{
    copy_home();
    Pty *pty = play(MENU);
    /* The saved run stands before the last door, and is already too slow to beat the best time. */
    menu_set(pty, "Continue", "own map");
    pty_type(pty, "\r");
    expect_text(pty, "unlock");
    pty_type(pty, " r");
    menu_expect_row(pty, "Best time", "0:01.2");
    quit_without_complaint(pty);
}
END_TEST

START_TEST(the_daily_time_streak_and_ghost_are_kept)
{
    copy_home();
    Pty *pty = play(MENU);
    menu_choose(pty, "Mazes");
    menu_expect_row(pty, "Daily maze", "0:25.6");
    menu_select(pty, "Daily maze");
    expect_text(pty, "3 days");
    pty_type(pty, "\r");
    menu_expect_ghost(pty);
    quit_without_complaint(pty);
}
END_TEST

START_TEST(settings_are_kept)
{
    copy_home();
    for (int i = 0; i < STARTS; i++) {
        Pty *pty = play(MENU);
        menu_expect_released_settings(pty);
        quit_without_complaint(pty);
    }
}
END_TEST

START_TEST(the_run_that_was_left_last_is_offered_first)
{
    copy_home();
    Pty *pty = play(MENU);
    menu_expect_row(pty, "Continue", SAVED_RUNS[0].offer);
    quit_without_complaint(pty);
}
END_TEST

START_TEST(a_saved_run_continues_where_it_was_left)
{
    copy_home();
    for (int i = 0; i < STARTS; i++) {
        Pty *pty = play(MENU);
        menu_expect_saved_run(pty, &SAVED_RUNS[_i]);
        quit_without_complaint(pty);
    }
}
END_TEST

START_TEST(a_ghost_still_races)
{
    copy_home();
    Pty *pty = play(GHOSTS[_i]);
    menu_expect_ghost(pty);
    quit_without_complaint(pty);
}
END_TEST

START_TEST(a_folder_keeps_its_times_saved_runs_and_ghosts)
{
    FOLDER_COPIES[_i]();
    for (int i = 0; i < COUNT_OF(FOLDER_RUNS); i++) {
        Pty *pty = play(ARGS("pack"));
        menu_expect_row(pty, "The Hall", "0:00.7");
        menu_expect_row(pty, "The Den", "0:04.8");
        menu_expect_saved_run(pty, &FOLDER_RUNS[i]);
        quit_without_complaint(pty);
    }
    Pty *pty = play(ARGS("pack"));
    menu_choose(pty, "2 The Den");
    menu_expect_ghost(pty);
    quit_without_complaint(pty);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, best_times_and_depths_are_kept_for_each_difficulty);
    tcase_add_test(tests, the_time_on_a_players_own_map_is_kept);
    if (HAS_LD_PRELOAD)
        tcase_add_test(tests, the_daily_time_streak_and_ghost_are_kept);
    tcase_add_test(tests, settings_are_kept);
    tcase_add_test(tests, the_run_that_was_left_last_is_offered_first);
    tcase_add_loop_test(tests, a_saved_run_continues_where_it_was_left, 0, COUNT_OF(SAVED_RUNS));
    tcase_add_loop_test(tests, a_ghost_still_races, 0, COUNT_OF(GHOSTS));
    tcase_add_loop_test(tests, a_folder_keeps_its_times_saved_runs_and_ghosts, 0,
                        COUNT_OF(FOLDER_COPIES));
}
