/* Runs, ghosts and settings, from one launch to the next. */
#include "config.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/test_game.h"

#define PAUSED STATE "paused/1-gatehouse.rec"
#define GHOST STATE "ghosts/1-gatehouse.rec"
#define SMALL "11111111\n1E$D0=>1\n11111111\n"

static void play_and_quit(char *argument, const char *keys)
{
    TestGame *game = launch(argument);
    type_all(game, keys);
    quit(game);
}

START_TEST(continue_resumes_the_spot_the_doors_the_keys_and_the_clock)
{
    fixture_write_map("a \\x41\n.cub", SMALL);
    TestGame *game = launch((char *[]){"a \\x41\n.cub", "--level=gatehouse", "--daily"}[_i]);
    type_all(game, "r s");
    const Game *state = &match_of(game)->game;
    const Player player = state->players[0];
    const Team team = state->teams[0];
    const Pose pose = game_body(state, 0)->pose;
    const uint64_t world = world_digest(&state->world);
    quit(game);

    game = launch(NULL);
    ck_assert_contains(screen(game), ", 0:03 ");
    type(game, KEY_ENTER);
    state = &match_of(game)->game;
    ck_assert(pose_equals(game_body(state, 0)->pose, pose) && world_digest(&state->world) == world);
    ck_assert(state->teams[0].keys == team.keys && state->teams[0].seen.count == team.seen.count);
    /* The clock waits for the first move, and then runs. */
    ck_assert_int_eq(state->players[0].ticks, player.ticks);
    type(game, 'e');
    ck_assert_int_eq(state->players[0].ticks, player.ticks + TICKS_PER_SECOND);
    quit(game);
}
END_TEST

START_TEST(a_resumed_run_sets_a_time_leaves_a_ghost_and_is_gone)
{
    fixture_write_map("small.cub", SMALL);
    play_and_quit("small.cub", "r ");
    play_and_quit(NULL, "\rr ");
    TestGame *game = launch("small.cub");
    ck_assert_contains(screen(game), "Your ghost took 0:03.");
    ck_assert_int_eq(game->local.profile.saves.count, 0);
    quit(game);
}
END_TEST

START_TEST(a_damaged_file_is_set_aside_and_costs_nothing_else)
{
    static const char *const damage[] = {"", "cub3d-tui recording 1\nmap level 1-gatehouse\nfinger",
                                         "\033[31m"};
    TestGame *game = launch("--level=1");
    finish_level(game);
    quit(game);
    play_and_quit("--level=1", "e");
    scratch_write(_i % 2 ? GHOST : PAUSED, damage[_i / 2]);

    game = launch(NULL);
    ck_assert_contains(screen(game), _i % 2 ? "a ghost is damaged, and was set aside"
                                            : "a saved run is damaged, and was set aside");
    type(game, '2');
    ck_assert_contains(screen(game), "0:09.8");
    char *kept = scratch_read(_i % 2 ? GHOST ".damaged" : PAUSED ".damaged");
    ck_assert_str_eq(kept, damage[_i / 2]);
    free(kept);
    ck_assert(access(_i % 2 ? PAUSED : GHOST, F_OK) == 0 &&
              access(_i % 2 ? GHOST : PAUSED, F_OK) != 0);
    quit(game);
}
END_TEST

START_TEST(a_run_is_set_aside_if_its_map_has_changed_and_waits_if_that_is_gone)
{
    fixture_write_map("small.cub", SMALL);
    play_and_quit("small.cub", "eeeeeeeeeeee");
    if (_i)
        unlink("small.cub");
    else
        fixture_write_map("small.cub", "11111\n1E0>1\n11111\n");
    TestGame *game = launch(NULL);
    ck_assert_contains(screen(game), _i ? "small.cub:1:1: error" : "no longer fits its map");
    ck_assert_contains(screen(game), "> Start");
    quit(game);
    fixture_write_map("small.cub", SMALL);
    game = launch(NULL);
    ck_assert_contains(screen(game), _i ? "own map, 0:12" : "> Start");
    quit(game);
}
END_TEST

/* An author tries a map for a moment after each edit, and wants no word of those runs. */
START_TEST(a_false_start_is_dropped_if_its_map_has_changed)
{
    fixture_write_map("small.cub", SMALL);
    play_and_quit("small.cub", "r");
    fixture_write_map("small.cub", "11111\n1E0>1\n11111\n");
    TestGame *game = launch(NULL);
    ck_assert_contains(screen(game), "> Start");
    ck_assert_ptr_null(strstr(screen(game), "set aside"));
    quit(game);
    ck_assert_int_eq(rmdir(STATE "paused"), 0);
}
END_TEST

START_TEST(settings_last_and_one_that_a_flag_hides_is_still_kept)
{
    play_and_quit(NULL, "k\rjljl");
    TestGame *game = launch("--fov=100");
    ck_assert_double_eq(game->local.profile.settings.values[SETTING_FOV], 100);
    type_all(game, "k\rjljl");
    quit(game);
    char *text = scratch_read(STATE "settings");
    ck_assert_str_eq(text, "cub3d-tui settings 1\nfov 66\nturn-speed 150\n");
    free(text);
}
END_TEST

START_TEST(odd_settings_files_lose_nothing)
{
    static const char *const cases[][3] = {
        {"\xef\xbb\xbf"
         "cub3d-tui settings 1\r\n\r\n ghost\toff \r\n",
         "cub3d-tui settings 1\nfov 66\nghost off\n", "Esc"},
        {"cub3d-tui settings 1\nfov 9000\nghost off\n", "cub3d-tui settings 1\nfov 66\nghost off\n",
         "set aside"},
        {"cub3d-tui settings 3\nfog on\n", "cub3d-tui settings 3\nfog on\n", "from a newer"},
    };
    scratch_write(STATE "settings", cases[_i][0]);
    TestGame *game = launch(NULL);
    ck_assert_contains(screen(game), cases[_i][2]);
    type_all(game, "k\rjl");
    quit(game);
    char *text = scratch_read(STATE "settings");
    ck_assert_str_eq(text, cases[_i][1]);
    ck_assert((access(STATE "settings.damaged", F_OK) == 0) == (_i == 1));
    free(text);
}
END_TEST

START_TEST(a_kiosk_has_all_of_it_and_writes_nothing)
{
    TestGame *game = launch("--kiosk");
    type_all(game, "k\rjl\033"
                   "1\r");
    finish_level(game);
    type(game, KEY_BACKSPACE);
    ck_assert_contains(screen(game), "Your ghost took 0:09.8");
    type_all(game, "ep");
    ck_assert_contains(screen(game), "No screenshot can be saved here");
    quit(game);
    ck_assert_int_ne(access("state", F_OK), 0);
}
END_TEST

START_TEST(no_other_go_at_a_level_costs_its_saved_run)
{
    play_and_quit("--level=1", "eeee");
    char *before = scratch_read(PAUSED);
    Path file = source_path("maps/1-gatehouse.cub");
    char *const arguments[] = {NULL, file.text, "--pose=6.5,2.5,270", "--pose=5.5,15.5,0"};
    play_and_quit(arguments[_i], (const char *[]){"1\re\t", "w", "r", "eeeeeeeeeeee"}[_i]);
    char *after = scratch_read(PAUSED);
    ck_assert_str_eq(after, before);
    free(before);
    free(after);
}
END_TEST

START_TEST(naming_a_level_or_the_daily_maze_again_carries_on)
{
    play_and_quit(_i ? "--daily" : "--level=2", "eee");
    TestGame *game = launch(_i ? "--daily" : "--level=2");
    ck_assert_contains(screen(game), "Carrying on from 0:03. Backspace starts again.");
    ck_assert_int_eq(match_solo_player(match_of(game))->ticks, INT64_C(3) * TICKS_PER_SECOND);
    quit(game);
}
END_TEST

START_TEST(two_games_keep_each_others_settings)
{
    TestGame *first = launch(NULL);
    play_and_quit(NULL, "k\rjl");
    type_all(first, "k\rjjl");
    quit(first);
    char *text = scratch_read(STATE "settings");
    ck_assert_str_eq(text, "cub3d-tui settings 1\nfov 66\nturn-speed 125\n");
    free(text);
}
END_TEST

START_TEST(a_newer_ghost_is_left_alone)
{
    const char *newer = _i ? "cub3d-tui recording 4\n" : "cub3d-tui recording 2\nrules 3 normal\n";
    scratch_write(GHOST, newer);
    TestGame *game = launch("--level=1");
    finish_level(game);
    ck_assert_contains(screen(game), "from a newer");
    quit(game);
    char *text = scratch_read(GHOST);
    ck_assert_str_eq(text, newer);
    free(text);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, continue_resumes_the_spot_the_doors_the_keys_and_the_clock, 0, 3);
    tcase_add_test(tests, a_resumed_run_sets_a_time_leaves_a_ghost_and_is_gone);
    tcase_add_loop_test(tests, a_damaged_file_is_set_aside_and_costs_nothing_else, 0, 6);
    tcase_add_loop_test(tests, a_run_is_set_aside_if_its_map_has_changed_and_waits_if_that_is_gone,
                        0, 2);
    tcase_add_test(tests, a_false_start_is_dropped_if_its_map_has_changed);
    tcase_add_test(tests, settings_last_and_one_that_a_flag_hides_is_still_kept);
    tcase_add_loop_test(tests, odd_settings_files_lose_nothing, 0, 3);
    tcase_add_test(tests, a_kiosk_has_all_of_it_and_writes_nothing);
    tcase_add_loop_test(tests, no_other_go_at_a_level_costs_its_saved_run, 0, 4);
    tcase_add_loop_test(tests, naming_a_level_or_the_daily_maze_again_carries_on, 0, 2);
    tcase_add_test(tests, two_games_keep_each_others_settings);
    tcase_add_loop_test(tests, a_newer_ghost_is_left_alone, 0, 2);
}
