/* What a player can lose and gain: health, checkpoints, keys, treasure and secrets. */
#include "config.h"

#include "game/combat.h"
#include "support/suite.h"

static void await_health(Game *game, int health)
{
    for (int i = 0; i < 60 * TICKS_PER_SECOND && game->players[0].health != health; i++)
        game_tick(game, &STILL);
    ck_assert_int_eq(game->players[0].health, health);
}

START_TEST(health_regenerates_in_the_time_that_the_difficulty_gives)
{
    const DifficultyDef *terms = difficulty_def((Difficulty)_i);
    Game game = combat_game_at((Difficulty)_i, "11111\n1E0c1\n11111\n");
    ck_assert_int_eq(game.players[0].health, terms->health);
    combat_nudge(&game);
    await_health(&game, terms->health - 1);
    const int64_t hurt = game.ticks;
    combat_play(&game, FIRE, 1);
    await_health(&game, terms->health);
    ck_assert_int_eq(game.ticks - hurt, terms->regen_ticks);
    fixture_free_game(&game);
}
END_TEST

START_TEST(hits_that_land_together_count_once)
{
    Game game = combat_game("1111111\n1c0N0c1\n1111111\n");
    combat_nudge(&game);
    combat_await(&game, 0, AI_RECOVERING);
    combat_await(&game, 1, AI_RECOVERING);
    ck_assert_int_eq(game.players[0].stats.damage_taken, 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_death_leads_back_to_the_checkpoint_within_a_second_and_keeps_what_was_won)
{
    Game game =
        combat_game("111111111111111111111\n1EC%0+00000000000g0=1\n111111111111111111111\n");
    const Player *player = &game.players[0];
    combat_play(&game, FIRE, 1);
    combat_play(&game, AHEAD, 2);
    await_health(&game, 0);
    const int64_t fell = game.ticks;
    const Pose where = game_body(&game, 0)->pose;
    game_tick(&game, &(Command){.forward = -COMMAND_FULL, .fire = true});
    ck_assert(pose_equals(game_body(&game, 0)->pose, where) && game.projectile_count == 0);

    await_health(&game, difficulty_def(DIFFICULTY_NORMAL)->health);
    ck_assert_int_lt(game.ticks - fell, TICKS_PER_SECOND);
    ck_assert(vec_equals(game_body(&game, 0)->pose.position, point_center((Point){5, 1})));
    ck_assert(vec_equals(combat_thing(&game, 1)->pose.position, point_center((Point){17, 1})));
    ck_assert(game.teams[0].keys == 1 && player->stats.treasure == 1 && player->stats.deaths == 1);
    ck_assert_int_eq(game.things.count, 2);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_respawned_player_is_left_alone_until_the_next_command)
{
    Game game = combat_game("11111\n1E0g1\n11111\n");
    combat_nudge(&game);
    combat_play(&game, STILL, 50);
    ck_assert_int_eq(game.players[0].stats.deaths, 1);
    combat_nudge(&game);
    combat_play(&game, STILL, 50);
    ck_assert_int_eq(game.players[0].stats.deaths, 2);
    fixture_free_game(&game);
}
END_TEST

START_TEST(with_one_life_a_death_ends_the_game)
{
    Game game = combat_game("11111\n1E0g1\n11111\n");
    game.rules.has_one_life = true;
    combat_nudge(&game);
    combat_play(&game, STILL, 20);
    ck_assert(game_is_over(&game) && game_is_dead(&game, 0));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_carried_key_is_won_by_killing_the_carrier_and_not_by_taking_its_place)
{
    Game game = combat_game("11111111\n1E0000=1\n10000C01\n11111111\n");
    combat_nudge(&game);
    combat_await(&game, 0, AI_WINDUP);
    game_teleport(&game, 0, fixture_pose(5.4, 2.5, 0));
    game_tick(&game, &AHEAD);
    ck_assert_int_eq(game.teams[0].keys, 0);
    combat_face(&game, 0);
    combat_play(&game, FIRE, 2);
    ck_assert_int_eq(game.teams[0].keys, 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(exploring_has_no_creatures_and_leaves_their_keys_on_the_floor)
{
    Game game = combat_game_at(DIFFICULTY_EXPLORE, "11111111\n1EgC0=>1\n11111111\n");
    ck_assert_int_eq(game.things.count, 1);
    combat_play(&game, AHEAD, 1);
    game_tick(&game, &USE);
    combat_play(&game, AHEAD, 1);
    ck_assert(game_is_over(&game) && !game_is_dead(&game, 0));
    fixture_free_game(&game);
}
END_TEST

START_TEST(without_creatures_fire_is_no_command_at_all)
{
    Game game = _i ? combat_game("1111\n1E01\n1111\n")
                   : combat_game_at(DIFFICULTY_EXPLORE, "11111\n1E0c1\n11111\n");
    ck_assert_int_eq(game_advance(&game, &FIRE, 100), 100);
    ck_assert(game.ticks == 0 && game.things.count == 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(an_obstacle_stops_players_and_bolts)
{
    Game game = combat_game("1111111\n1E0o0t1\n1111111\n");
    const int health = combat_creature(&game, 0)->health;
    combat_play(&game, (Command){.forward = COMMAND_FULL, .fire = true}, 5);
    ck_assert_int_eq(game_body(&game, 0)->pose.position.x, 3 * FIXED_ONE - THING_RADIUS);
    ck_assert_int_eq(combat_creature(&game, 0)->health, health);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_secret_opens_once_and_its_treasure_counts_once)
{
    Game game = combat_game("111111\n1E?%01\n111111\n");
    const Stats *stats = &game.players[0].stats;
    combat_play(&game, AHEAD, 1);
    ck_assert(stats->secrets == 0 && stats->treasure == 0);
    for (int i = 0; i < 2; i++) {
        game_tick(&game, &USE);
        combat_play(&game, STILL, 0.5);
    }
    combat_play(&game, AHEAD, 1);
    combat_play(&game, (Command){.forward = -COMMAND_FULL}, 1);
    ck_assert(stats->secrets == 1 && stats->treasure == 1);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, health_regenerates_in_the_time_that_the_difficulty_gives,
                        DIFFICULTY_EASY, DIFFICULTY_COUNT);
    tcase_add_test(tests, hits_that_land_together_count_once);
    tcase_add_test(tests,
                   a_death_leads_back_to_the_checkpoint_within_a_second_and_keeps_what_was_won);
    tcase_add_test(tests, a_respawned_player_is_left_alone_until_the_next_command);
    tcase_add_test(tests, with_one_life_a_death_ends_the_game);
    tcase_add_test(tests, a_carried_key_is_won_by_killing_the_carrier_and_not_by_taking_its_place);
    tcase_add_test(tests, exploring_has_no_creatures_and_leaves_their_keys_on_the_floor);
    tcase_add_loop_test(tests, without_creatures_fire_is_no_command_at_all, 0, 2);
    tcase_add_test(tests, an_obstacle_stops_players_and_bolts);
    tcase_add_test(tests, a_secret_opens_once_and_its_treasure_counts_once);
}
