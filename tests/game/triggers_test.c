/* Coloured keys, switches, floor that hurts, signs, and a creature's facing and difficulties. */
#include "config.h"

#include "cub3d/game/sight.h"
#include "game/combat.h"
#include "support/suite.h"

#define COLORS "COLORKEY r red\nCOLORKEY b blue\nCOLORLOCK R red\nCOLORLOCK B blue\n"

/* Walks east until something stops the player, and returns what the use key would do there. */
static UseAction walk_up(Game *game)
{
    combat_play(game, AHEAD, 2);
    return game_use_in_reach(game, 0);
}

START_TEST(a_coloured_key_opens_every_lock_of_its_colour_and_no_other)
{
    Game game = combat_game(COLORS "11111111111111\n1E$r0R0R0=0B01\n11111111111111\n");
    for (int lock = 0; lock < 3; lock++) {
        ck_assert_int_eq(game_team(&game, 0)->keys, lock > 0);
        ck_assert_int_eq(walk_up(&game), USE_UNLOCK);
        game_tick(&game, &USE);
    }
    ck_assert_int_eq(walk_up(&game), USE_NEEDS_KEY);
    ck_assert_int_eq(game_lock_in_reach(&game, 0), LOCK_BLUE);
    ck_assert_uint_eq(game_team(&game, 0)->color_keys, 1U << LOCK_RED);
    fixture_free_game(&game);
}
END_TEST

START_TEST(plain_and_coloured_keys_do_not_stand_in_for_each_other)
{
    Game game = combat_game(_i ? COLORS "1111111\n1Er0=01\n1111111\n"
                               : COLORS "1111111\n1E$0R01\n1111111\n");
    ck_assert_int_eq(walk_up(&game), USE_NEEDS_KEY);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_creature_can_hold_a_coloured_key)
{
    Game game = combat_game("COLORKEY c green\n11111111\n1E0000c1\n11111111\n");
    combat_nudge(&game);
    combat_play(&game, FIRE, 3);
    ck_assert_uint_eq(game_team(&game, 0)->color_keys, 1U << LOCK_GREEN);
    ck_assert_int_eq(game_team(&game, 0)->keys, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_switch_opens_all_its_own_gates_once)
{
    Game game = combat_game("SWITCH ! G\nSWITCH ; H\n11111111111\n!$E0G0G0H0;\n11111111111\n");
    game_teleport(&game, 0, fixture_pose(1.5, 1.5, 0));
    ck_assert_int_eq(walk_up(&game), USE_NEEDS_KEY);
    ck_assert_int_eq(game_lock_in_reach(&game, 0), LOCK_GATE);
    game_teleport(&game, 0, fixture_pose(1.5, 1.5, 180));
    ck_assert_int_eq(game_use_in_reach(&game, 0), USE_SWITCH);
    game_tick(&game, &USE);
    ck_assert_int_eq(game.events[0].kind, GAME_SWITCH_THROWN);
    ck_assert_int_eq(game_use_in_reach(&game, 0), USE_NOTHING);
    game_teleport(&game, 0, fixture_pose(1.5, 1.5, 0));
    walk_up(&game);
    ck_assert_int_eq(vec_tile(game_body(&game, 0)->pose.position).x, 7);
    fixture_free_game(&game);
}
END_TEST

START_TEST(floor_hurts_each_second_until_the_player_is_back_at_the_start)
{
    Game game = combat_game("HURT x 2\n11111\n1E0x1\n11111\n");
    combat_play(&game, AHEAD, 0.5);
    ck_assert_int_eq(game.players[0].health, 2);
    combat_play(&game, STILL, 5);
    ck_assert_int_eq(game.players[0].stats.deaths, 1);
    ck_assert_int_eq(vec_tile(game_body(&game, 0)->pose.position).x, 1);
    ck_assert(game_is_at_rest(&game));
    fixture_free_game(&game);
}
END_TEST

START_TEST(nothing_hurts_an_explorer)
{
    Game game = combat_game_at(DIFFICULTY_EXPLORE, "HURT x 9\n11111\n1E0x1\n11111\n");
    combat_play(&game, AHEAD, 3);
    ck_assert(game.players[0].stats.damage_taken == 0 && game_is_in_play(&game, 0));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_sign_is_read_from_close_by_and_not_through_a_wall)
{
    Game game = combat_game("SIGN i Mind  the step.\n111111111\n1E000i101\n111111111\n");
    ck_assert_str_eq(sight_read_sign(&game.world, fixture_pose(3.5, 1.5, 0)), "Mind the step.");
    ck_assert_ptr_null(sight_read_sign(&game.world, fixture_pose(1.5, 1.5, 0)));
    ck_assert_ptr_null(sight_read_sign(&game.world, fixture_pose(4.5, 1.5, 180)));
    ck_assert_ptr_null(sight_read_sign(&game.world, fixture_pose(7.5, 1.5, 180)));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_creature_faces_the_way_that_the_map_says)
{
    Game game = combat_game("FACING g north\n111111\n1E0gc1\n111111\n");
    ck_assert_int_eq(combat_thing(&game, 0)->pose.heading, 270L * ANGLE_DEGREE);
    ck_assert_int_eq(combat_thing(&game, 1)->pose.heading, ANGLE_HALF);
    fixture_free_game(&game);
}
END_TEST

/* The key of a creature that is left out lies on its tile. */
START_TEST(a_creature_is_placed_only_on_its_difficulties)
{
    Buffer map = {0};
    buffer_printf(&map, "DIFFICULTY C %s\n11111\n1EcC1\n11111\n",
                  difficulty_def((Difficulty)_i)->name);
    for (Difficulty difficulty = DIFFICULTY_EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Game game = combat_game_at(difficulty, buffer_text(&map));
        const bool is_placed = (int)difficulty == _i;
        ck_assert_int_eq(game.creature_count, 1 + is_placed);
        ck_assert_int_eq(game.things.count, 2 + is_placed);
        ck_assert_int_eq(world_kind(&game.world, (Point){3, 1}), is_placed ? TILE_FLOOR : TILE_KEY);
        fixture_free_game(&game);
    }
    buffer_free(&map);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_coloured_key_opens_every_lock_of_its_colour_and_no_other);
    tcase_add_loop_test(tests, plain_and_coloured_keys_do_not_stand_in_for_each_other, 0, 2);
    tcase_add_test(tests, a_creature_can_hold_a_coloured_key);
    tcase_add_test(tests, a_switch_opens_all_its_own_gates_once);
    tcase_add_test(tests, floor_hurts_each_second_until_the_player_is_back_at_the_start);
    tcase_add_test(tests, nothing_hurts_an_explorer);
    tcase_add_test(tests, a_sign_is_read_from_close_by_and_not_through_a_wall);
    tcase_add_test(tests, a_creature_faces_the_way_that_the_map_says);
    tcase_add_loop_test(tests, a_creature_is_placed_only_on_its_difficulties, DIFFICULTY_EASY,
                        DIFFICULTY_COUNT);
}
