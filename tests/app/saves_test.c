/* No ordinary act costs a player more than about ten seconds of play, unless they said yes. */
#include "config.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "app/test_game.h"
#include "cub3d/base/numbers.h"

#define LEVEL_SAVE STATE "paused/1-gatehouse.rec"
#define DESCENT_SAVE STATE "paused/endless+normal.rec"
#define GUARDED "CREATURE c statue\n111111111111\n1E00000>1c01\n111111111111\n"
#define TURNS "eeeeeeeeeeee" /* twelve seconds of play, on the spot */

static void play_and_quit(char *argument, const char *keys)
{
    TestGame *game = launch(argument);
    type_all(game, keys);
    quit(game);
}

static int count_saves(void)
{
    struct dirent **entries = NULL;
    const int count = scandir(STATE "paused", &entries, NULL, NULL);
    int saves = 0;
    for (int i = 0; i < count; i++) {
        saves += entries[i]->d_name[0] != '.';
        free(entries[i]);
    }
    free(entries);
    return saves;
}

/* Whether Left and Right on the menu's first line come to it. */
static bool offers(TestGame *game, const char *label)
{
    for (int i = 0; i < 8 && !strstr(screen(game), label); i++)
        type(game, KEY_RIGHT);
    return strstr(screen(game), label) != NULL;
}

static void expect_offer(char *argument, const char *label)
{
    TestGame *game = launch(argument);
    ck_assert_msg(offers(game, label), "no \"%s\" in:\n%.1900s", label, screen(game));
    quit(game);
}

/* The player is moved by hand, so the save tells its depth but does not replay to it. */
static TestGame *descend_to(int depth)
{
    TestGame *game = launch_with((char *[]){"cub3d-tui", "--endless", "--seed=1", NULL});
    while (match_of(game)->map->id.depth < depth)
        step_into_exit(game);
    return game;
}

START_TEST(a_new_descent_leaves_a_deep_one_alone)
{
    quit(descend_to(4));
    TestGame *game = launch_with((char *[]){"cub3d-tui", "--endless", "--seed=2", NULL});
    type_all(game, _i ? TURNS : "w");
    quit(game);
    ck_assert_int_eq(count_saves(), 1 + _i);
    expect_offer(NULL, "floor 4");
}
END_TEST

START_TEST(starting_a_descent_again_is_asked_first)
{
    static const struct {
        const char *answer;
        int depth, saves;
    } cases[] = {
        {"\033", 3, 1}, {"jj\r", 3, 1}, {"j\r", 1, 1}, {"\r\x7f", 1, 0}, {"\x7f\x7f", 1, 0}};
    TestGame *game = descend_to(3);
    type(game, KEY_BACKSPACE);
    ck_assert_contains(screen(game), "Start again?");
    ck_assert_contains(screen(game), "reached floor 3");
    type_all(game, cases[_i].answer);
    ck_assert_int_eq(match_of(game)->map->id.depth, cases[_i].depth);
    quit(game);
    ck_assert_int_eq(count_saves(), cases[_i].saves);
    if (cases[_i].saves > 0)
        expect_offer(NULL, "floor 3");
}
END_TEST

START_TEST(only_a_false_start_is_begun_again_unasked)
{
    TestGame *game = launch("--level=1");
    type_all(game, _i ? TURNS "\x7f" : "eeeeeee\x7f");
    ck_assert_int_eq(strstr(screen(game), "Start again?") != NULL, _i);
    ck_assert_int_eq(match_of(game)->game.ticks, (int64_t)_i * 12 * TICKS_PER_SECOND);
    quit(game);
    ck_assert_int_eq(count_saves(), _i);
}
END_TEST

START_TEST(a_second_run_on_a_level_gets_its_own_save_and_delete_forgets_one)
{
    play_and_quit("--level=1", TURNS "eee");
    play_and_quit(NULL, "1\r" TURNS);
    TestGame *game = launch(NULL);
    ck_assert_contains(screen(game), "level 1, 0:12");
    ck_assert_contains(screen(game), "Delete");
    type(game, KEY_DELETE);
    type(game, KEY_ENTER);
    ck_assert_int_eq(count_saves(), 2);
    type(game, KEY_DELETE);
    type_all(game, "j\r");
    ck_assert_int_eq(count_saves(), 1);
    ck_assert_contains(screen(game), "level 1, 0:15");
    quit(game);
}
END_TEST

START_TEST(finishing_a_level_deletes_only_that_runs_save)
{
    play_and_quit("--level=1", TURNS);
    TestGame *game = launch(NULL);
    type_all(game, "1\r");
    finish_level(game);
    quit(game);
    expect_offer(NULL, "level 1, 0:12");
}
END_TEST

START_TEST(a_run_at_another_difficulty_leaves_a_save_alone)
{
    static char *hard[] = {"cub3d-tui", "--difficulty=hard", "own.cub", NULL};
    static char *easy[] = {"cub3d-tui", "--difficulty=easy", "own.cub", NULL};
    fixture_write_map("own.cub", GUARDED);
    for (int i = 0; i < 2; i++) {
        TestGame *game = launch_with(i ? easy : hard);
        type_all(game, i ? "e" : TURNS);
        quit(game);
    }
    expect_offer(NULL, "own map, 0:12, hard");
}
END_TEST

START_TEST(levels_that_swap_names_keep_their_saves)
{
    fixture_write_map("pack/1.cub", "11111\n1E0>1\n11111\n");
    fixture_write_map("pack/2.cub", "111111\n1E00>1\n111111\n");
    play_and_quit("pack", "1\r" TURNS);
    ck_assert(rename("pack/1.cub", "x") == 0 && rename("pack/2.cub", "pack/1.cub") == 0 &&
              rename("x", "pack/2.cub") == 0);
    play_and_quit("pack", "1\reee");
    expect_offer("pack", "level 2, 0:12");
    expect_offer("pack", "level 1, 0:03");
}
END_TEST

/* The first window is left open at 0:12, and the second plays the same run on to 0:24. */
START_TEST(a_forgotten_window_overwrites_nothing)
{
    TestGame *first = launch("--level=1");
    type_all(first, TURNS "\t");
    play_and_quit(NULL, "\r" TURNS);
    type_all(first, _i ? "\r" TURNS "eee" : "\re");
    quit(first);
    ck_assert_int_eq(count_saves(), 1 + _i);
    expect_offer(NULL, "level 1, 0:24");
    if (_i)
        expect_offer(NULL, "level 1, 0:28");
}
END_TEST

START_TEST(a_menu_that_was_left_open_resumes_the_newest_revision)
{
    play_and_quit("--level=1", TURNS);
    TestGame *game = launch(NULL);
    play_and_quit(NULL, "\r" TURNS);
    type(game, KEY_ENTER);
    ck_assert_int_eq(match_of(game)->game.ticks, INT64_C(24) * TICKS_PER_SECOND);
    type(game, 'e');
    quit(game);
    ck_assert_int_eq(count_saves(), 1);
    expect_offer(NULL, "level 1, 0:25");
}
END_TEST

static int64_t saved_ticks(const char *path)
{
    char *text = scratch_read(path);
    Recording recording = {0};
    Diagnostics faults = {0};
    ck_assert(recording_parse(span_of(text), &recording, &faults));
    const int64_t ticks = recording.ticks;
    recording_free(&recording);
    free(text);
    return ticks;
}

START_TEST(a_crash_at_any_moment_loses_only_a_few_seconds)
{
    TestGame *game = launch("--level=1");
    for (int second = 1; second <= 40; second++) {
        type(game, second % 2 ? 'e' : 'q');
        if (second > 7)
            ck_assert_int_ge(saved_ticks(LEVEL_SAVE), (int64_t)(second - 7) * TICKS_PER_SECOND);
    }
    crash(game);
    expect_offer(NULL, "level 1, 0:3");
}
END_TEST

START_TEST(a_save_that_is_cut_anywhere_in_its_last_part_resumes_from_the_one_before)
{
    play_and_quit("--level=1", TURNS "eqeq");
    char *text = scratch_read(LEVEL_SAVE);
    const size_t length = strlen(text);
    size_t whole = 0;
    for (const char *end = text; (end = strstr(end, "\nend ")) && strchr(end + 1, '\n')[1]; end++)
        whole = (size_t)(strchr(end + 1, '\n') + 1 - text);
    ck_assert_uint_gt(whole, 0);
    scratch_write_bytes(LEVEL_SAVE, text, whole);
    const int64_t earlier = saved_ticks(LEVEL_SAVE);
    for (size_t cut = whole; cut < length; cut++) {
        scratch_write_bytes(LEVEL_SAVE, text, cut);
        ck_assert_int_eq(saved_ticks(LEVEL_SAVE), earlier);
    }
    play_and_quit(NULL, "\r" TURNS);
    ck_assert_int_eq(saved_ticks(LEVEL_SAVE), earlier + INT64_C(12) * TICKS_PER_SECOND);
    ck_assert_int_eq(count_saves(), 1);
    free(text);
}
END_TEST

/* Check reports through a file, so nothing may be asserted while the disk is full. */
static void set_disk_full(bool is_full)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void pass_with_full_disk(TestGame *game)
{
    set_disk_full(true);
    for (int i = 0; i < 20; i++) {
        ui_update(&game->local.ui, game->driver.now += SECOND / 4);
        ui_after_input(&game->local.ui, game->driver.now);
    }
    set_disk_full(false);
}

START_TEST(what_a_full_disk_refused_is_stored_once_there_is_space)
{
    static const char *const stored[] = {LEVEL_SAVE, STATE "settings", STATE "progress"};
    static const char *const expected[] = {"\nend ", "difficulty hard", "best 1-gatehouse"};
    TestGame *game = launch("--level=1");
    type_all(game, "eee");
    if (_i == 0)
        driver_key(&game->driver, KEY_TAB, KEY_TYPED);
    else if (_i == 1)
        profile_change_setting(&game->local.profile, SETTING_DIFFICULTY, 1);
    else
        match_of(game)->phase = MATCH_OVER, match_of(game)->is_won = true;
    pass_with_full_disk(game);
    ck_assert_contains(screen(game), "cannot store");
    ck_assert_int_ne(access(stored[_i], F_OK), 0);
    pass(game, 5 * SECOND);
    ck_assert_contains(screen(game), "Saving works again");
    char *text = scratch_read(stored[_i]);
    ck_assert_contains(text, expected[_i]);
    free(text);
    quit(game);
}
END_TEST

START_TEST(a_save_stays_until_its_finish_is_stored)
{
    TestGame *game = launch("--level=1");
    type_all(game, TURNS);
    match_of(game)->phase = MATCH_OVER;
    match_of(game)->is_won = true;
    pass_with_full_disk(game);
    ck_assert_int_eq(count_saves(), 1);
    pass(game, 5 * SECOND);
    ck_assert_int_eq(count_saves(), 0);
    quit(game);
}
END_TEST

START_TEST(an_append_that_a_full_disk_refused_is_made_later)
{
    TestGame *game = launch("--level=1");
    type_all(game, TURNS "e");
    pass_with_full_disk(game);
    type_all(game, TURNS);
    const int64_t ticks = match_of(game)->game.ticks;
    quit(game);
    ck_assert_int_eq(saved_ticks(LEVEL_SAVE), ticks);
    ck_assert_int_eq(count_saves(), 1);
}
END_TEST

/* An hour of turning to and fro. */
static void write_long_save(void)
{
    TestGame *game = launch("--level=1");
    for (int i = 0; i < 3600; i++)
        ck_assert(recording_add(&match_of(game)->recording, (Command){.turn = i % 2 ? 7 : -7},
                                TICKS_PER_SECOND));
    Buffer text = {0};
    recording_format(&match_of(game)->recording, &text);
    crash(game);
    scratch_write(LEVEL_SAVE, text.data);
    buffer_free(&text);
}

START_TEST(the_menu_replays_none_of_a_long_save_and_loading_it_can_be_left)
{
    write_long_save();
    TestGame *game = launch(NULL);
    ck_assert_contains(screen(game), "level 1, 60:00");
    ck_assert_int_eq(game->local.solo->connection.base.state.snapshot.game_ticks, 0);
    driver_key(&game->driver, KEY_ENTER, KEY_PRESSED);
    ui_after_input(&game->local.ui, game->driver.now);
    ck_assert_contains(screen(game), "Catching up");
    ck_assert_int_lt(match_of(game)->game.ticks, INT64_C(300) * TICKS_PER_SECOND);
    if (_i)
        driver_key(&game->driver, KEY_ESCAPE, KEY_PRESSED);
    pass(game, SECOND);
    ck_assert_contains(screen(game), _i ? "level 1, 60:00" : " 60:00 ");
    ck_assert_int_eq(match_of(game)->game.ticks, _i ? 0 : INT64_C(3600) * TICKS_PER_SECOND);
    quit(game);
    ck_assert_int_eq(saved_ticks(LEVEL_SAVE), INT64_C(3600) * TICKS_PER_SECOND);
}
END_TEST

START_TEST(a_save_from_a_newer_version_keeps_its_name)
{
    scratch_write(LEVEL_SAVE, "cub3d-tui recording 9\n");
    play_and_quit("--level=1", TURNS);
    char *text = scratch_read(LEVEL_SAVE);
    ck_assert_str_eq(text, "cub3d-tui recording 9\n");
    free(text);
    expect_offer(NULL, "level 1, 0:12");
}
END_TEST

START_TEST(a_descent_keeps_one_save_from_floor_to_floor)
{
    TestGame *game = descend_to(4);
    const int64_t ticks = match_of(game)->recording.ticks;
    crash(game);
    ck_assert_int_eq(count_saves(), 1);
    ck_assert_int_eq(saved_ticks(DESCENT_SAVE), ticks);
    expect_offer(NULL, "floor 4");
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_new_descent_leaves_a_deep_one_alone, 0, 2);
    tcase_add_loop_test(tests, starting_a_descent_again_is_asked_first, 0, 5);
    tcase_add_loop_test(tests, only_a_false_start_is_begun_again_unasked, 0, 2);
    tcase_add_test(tests, a_second_run_on_a_level_gets_its_own_save_and_delete_forgets_one);
    tcase_add_test(tests, finishing_a_level_deletes_only_that_runs_save);
    tcase_add_test(tests, a_run_at_another_difficulty_leaves_a_save_alone);
    tcase_add_test(tests, levels_that_swap_names_keep_their_saves);
    tcase_add_loop_test(tests, a_forgotten_window_overwrites_nothing, 0, 2);
    tcase_add_test(tests, a_menu_that_was_left_open_resumes_the_newest_revision);
    tcase_add_test(tests, a_crash_at_any_moment_loses_only_a_few_seconds);
    tcase_add_test(tests, a_save_that_is_cut_anywhere_in_its_last_part_resumes_from_the_one_before);
    tcase_add_loop_test(tests, what_a_full_disk_refused_is_stored_once_there_is_space, 0, 3);
    tcase_add_test(tests, a_save_stays_until_its_finish_is_stored);
    tcase_add_test(tests, an_append_that_a_full_disk_refused_is_made_later);
    tcase_add_loop_test(tests, the_menu_replays_none_of_a_long_save_and_loading_it_can_be_left, 0,
                        2);
    tcase_add_test(tests, a_save_from_a_newer_version_keeps_its_name);
    tcase_add_test(tests, a_descent_keeps_one_save_from_floor_to_floor);
}
