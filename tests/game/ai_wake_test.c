/* When creatures wake, how they find the player, and how a bolt finds them. */
#include "config.h"

#include "game/combat.h"
#include "support/suite.h"

static bool is_awake(const Game *game, int number)
{
    return combat_creature(game, number)->state != AI_ASLEEP;
}

START_TEST(all_sleep_until_the_first_command)
{
    Game game = combat_game("11111\n1E0c1\n11111\n");
    combat_play(&game, STILL, 60);
    ck_assert(game_is_at_rest(&game) && !is_awake(&game, 0) && game.ticks == 0);
    combat_nudge(&game);
    combat_play(&game, STILL, 0.1);
    ck_assert(is_awake(&game, 0));
    fixture_free_game(&game);
}
END_TEST

START_TEST(sight_wakes_those_within_nine_tiles_and_in_a_clear_line)
{
    Game game = combat_game("1111111111111111111111\n"
                            "1c00000000E000000000c1\n"
                            "1011111111111111111111\n"
                            "1000000000c1\n"
                            "111111111111\n");
    combat_play(&game, (Command){.turn = 1}, 0.2);
    ck_assert(is_awake(&game, 0) && !is_awake(&game, 1) && !is_awake(&game, 2));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_bolt_is_heard_round_corners_and_through_doors_for_seven_steps)
{
    Game game = combat_game("1111111111\n"
                            "1c0DE00001\n"
                            "1111111101\n"
                            "111c000c01\n"
                            "1111111111\n");
    combat_play(&game, (Command){.turn = 1}, 0.2);
    ck_assert_int_eq(game.awake_count, 0);
    game_tick(&game, &FIRE);
    ck_assert(is_awake(&game, 0) && !is_awake(&game, 1) && is_awake(&game, 2));
    fixture_free_game(&game);
}
END_TEST

/* Creatures look only every few ticks, and the game rests as soon as the door has opened. */
START_TEST(opening_a_door_wakes_what_is_behind_it_on_any_tick)
{
    Game game = combat_game("1111111\n1ED00c1\n1111111\n");
    game_run(&game, &(Command){.turn = 1}, _i);
    game_tick(&game, &USE);
    combat_play(&game, STILL, 0.5);
    ck_assert(is_awake(&game, 0));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_creature_comes_round_walls_and_opens_doors)
{
    Game game = combat_game("1111111\n"
                            "1E0p0c1\n"
                            "1011101\n"
                            "100D001\n"
                            "1111111\n");
    combat_nudge(&game);
    combat_play(&game, STILL, 6);
    ck_assert(world_has_mark(&game.world, (Point){3, 3}, MARK_OPEN));
    ck_assert_int_gt(game.players[0].stats.damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(no_creature_passes_a_lock_or_a_secret)
{
    Game game = combat_game(_i ? "1111111\n1E$p0c1\n1011101\n100=001\n1111111\n"
                               : "1111111\n1E0p0c1\n1011101\n100?001\n1111111\n");
    combat_nudge(&game);
    combat_play(&game, STILL, 20);
    ck_assert(is_awake(&game, 0));
    ck_assert(!world_has_mark(&game.world, (Point){3, 3}, MARK_OPEN));
    ck_assert_int_eq(game.players[0].stats.damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

/* The statue stands 12 tiles off and asleep, or 6 and awake. */
static bool hits_when_aimed_off(bool is_far, int degrees)
{
    Game game = combat_game(is_far ? "111111111111111\n100000000000001\n100000000000001\n"
                                     "1E00000000000s1\n100000000000001\n100000000000001\n"
                                     "111111111111111\n"
                                   : "111111111\n100000001\n1E00000s1\n100000001\n111111111\n");
    const int health = combat_creature(&game, 0)->health;
    game_tick(&game, &(Command){.turn = degrees * ANGLE_DEGREE, .fire = true});
    combat_play(&game, STILL, 2);
    const bool hits = combat_creature(&game, 0)->health < health;
    fixture_free_game(&game);
    return hits;
}

START_TEST(a_bolt_finds_a_target_within_a_tenth_of_the_view)
{
    for (int degrees = -6; degrees <= 6; degrees += 3)
        ck_assert(hits_when_aimed_off(_i, degrees));
    ck_assert(!hits_when_aimed_off(_i, 12) && !hits_when_aimed_off(_i, -12));
}
END_TEST

START_TEST(a_game_left_idle_comes_to_rest)
{
    static const char *const maps[] = {
        "11111\n1E0c1\n11111\n",      /* by a death */
        "11111\n1Epc1\n11111\n",      /* with a creature that cannot get there */
        "11111\n1E0s1\n11111\n",      /* or cannot move */
        "111111\n1cE0s1\n111111\n",   /* or both */
        "1111111\n1E0p0t1\n1111111\n" /* under fire */
    };
    for (Difficulty difficulty = DIFFICULTY_EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Game game = combat_game_at(difficulty, maps[_i]);
        combat_nudge(&game);
        ck_assert(!game_is_at_rest(&game));
        combat_play(&game, STILL, 100);
        ck_assert(game_is_at_rest(&game));
        ck_assert_int_eq(game_advance(&game, &STILL, 1000), 1000);
        fixture_free_game(&game);
    }
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, all_sleep_until_the_first_command);
    tcase_add_test(tests, sight_wakes_those_within_nine_tiles_and_in_a_clear_line);
    tcase_add_test(tests, a_bolt_is_heard_round_corners_and_through_doors_for_seven_steps);
    tcase_add_loop_test(tests, opening_a_door_wakes_what_is_behind_it_on_any_tick, 0, 6);
    tcase_add_test(tests, a_creature_comes_round_walls_and_opens_doors);
    tcase_add_loop_test(tests, no_creature_passes_a_lock_or_a_secret, 0, 2);
    tcase_add_loop_test(tests, a_bolt_finds_a_target_within_a_tenth_of_the_view, 0, 2);
    tcase_add_loop_test(tests, a_game_left_idle_comes_to_rest, 0, 5);
}
