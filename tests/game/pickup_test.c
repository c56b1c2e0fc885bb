/* Pick-ups, and the dash. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "game/combat.h"
#include "game/random_play.h"
#include "support/suite.h"

#define DASH ((Command){.dash = true})

static const Ruleset TAG = {DIFFICULTY_HARD, .is_free_for_all = true, .is_pvp = true};

static void step_on(Game *game, int player, int x)
{
    Command commands[GAME_MAX_PLAYERS] = {0};
    commands[player].forward = 1;
    game_teleport(game, player, (Pose){point_center((Point){x, 1}), 0});
    game_tick(game, commands);
}

static bool lies_at(const Game *game, int x)
{
    return world_item(&game->world, (Point){x, 1}) != ITEM_NONE;
}

START_TEST(a_new_weapon_is_taken_up_and_a_second_is_only_fuel)
{
    Game game = combat_game(PICKUPS "111111\n1EBPB1\n111111\n");
    const Player *player = &game.players[0];
    ck_assert(!player_uses_fuel(player));
    step_on(&game, 0, 2);
    ck_assert(player->weapon == WEAPON_BELLOWS && player->fuel == FUEL_WITH_WEAPON);
    step_on(&game, 0, 3);
    step_on(&game, 0, 4);
    ck_assert(player->weapon == WEAPON_PRISM && player->fuel == 3 * FUEL_WITH_WEAPON);
    game_tick(&game, &(Command){.weapon = WEAPON_BELLOWS + 1});
    ck_assert(player->weapon == WEAPON_BELLOWS && player_uses_fuel(player));
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_sling_is_not_handed_to_one_who_is_firing)
{
    Game game = combat_game(PICKUPS "1111\n1EL1\n1111\n");
    game_tick(&game, &(Command){.fire = _i});
    step_on(&game, 0, 2);
    ck_assert(player_owns(&game.players[0], WEAPON_SLING));
    ck_assert_int_eq(game.players[0].weapon, _i ? WEAPON_LANTERN : WEAPON_SLING);
    fixture_free_game(&game);
}
END_TEST

START_TEST(fuel_stops_at_the_capacity_which_a_can_raises)
{
    Game game = combat_game(PICKUPS "111111111\n1EFFAAAA1\n111111111\n");
    Player *player = &game.players[0];
    player->fuel = FUEL_CAPACITY - 1;
    step_on(&game, 0, 2);
    step_on(&game, 0, 3);
    ck_assert(player->fuel == FUEL_CAPACITY && !lies_at(&game, 2) && lies_at(&game, 3));
    step_on(&game, 0, 4);
    ck_assert(player->fuel == 60 && player->max_fuel == 60);
    for (int x = 5; x <= 7; x++)
        step_on(&game, 0, x);
    ck_assert(player->fuel == FUEL_MAX_CAPACITY && lies_at(&game, 7));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_heart_waits_until_it_is_needed)
{
    Game game = combat_game(PICKUPS "11111\n1EHH1\n11111\n");
    Player *player = &game.players[0];
    step_on(&game, 0, 2);
    ck_assert(lies_at(&game, 2));
    player->health = 1;
    player->regen_timer = TICKS_PER_SECOND;
    step_on(&game, 0, 2);
    ck_assert_int_eq(player->health, 3);
    step_on(&game, 0, 3);
    ck_assert_int_eq(player->health, 4);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_fall_keeps_weapons_with_some_fuel_except_in_tag)
{
    Game game = combat_game(PICKUPS "11111111\n1EPZ0001\n11111111\n");
    combat_restart_for_two(&game, _i ? TAG : (Ruleset){.difficulty = DIFFICULTY_HARD},
                           game.world.scene->start);
    Player *player = &game.players[0];
    step_on(&game, 0, 2);
    step_on(&game, 0, 3);
    player->fuel = 2;
    game_respawn(&game, 0);
    ck_assert(player_owns(player, WEAPON_PRISM) == !_i && player->has_dash == !_i);
    ck_assert_int_eq(player->fuel, _i ? 0 : FUEL_WITH_WEAPON);
    fixture_free_game(&game);
}
END_TEST

START_TEST(friends_each_take_a_weapon_once_but_share_the_oil)
{
    Game game = combat_game(PICKUPS "11111\n1EPF1\n11111\n");
    combat_restart_for_two(&game, (Ruleset){.difficulty = DIFFICULTY_HARD},
                           game.world.scene->start);
    for (int i = 0; i < 8; i++)
        step_on(&game, i % 2, 2 + i / 4);
    ck_assert(lies_at(&game, 2) && !lies_at(&game, 3));
    ck_assert_int_eq(game.players[0].fuel, FUEL_WITH_WEAPON + item_def(ITEM_OIL)->amount);
    ck_assert_int_eq(game.players[1].fuel, FUEL_WITH_WEAPON);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_pickup_comes_back_on_time_and_only_in_tag)
{
    Game game = combat_game(PICKUPS "1111\n1EF1\n1111\n");
    const Command idle[2] = {{0}};
    combat_restart_for_two(&game, _i ? TAG : (Ruleset){.difficulty = DIFFICULTY_HARD},
                           game.world.scene->start);
    step_on(&game, 0, 2);
    game_run(&game, idle, ticks_of(item_def(ITEM_OIL)->return_time) - 2);
    ck_assert(!lies_at(&game, 2));
    game_tick(&game, idle);
    ck_assert(lies_at(&game, 2) == _i && game_is_at_rest(&game));
    fixture_free_game(&game);
}
END_TEST

START_TEST(none_is_lost_when_too_many_wait_to_come_back)
{
    enum {
        COUNT = GAME_MAX_RESTOCKS + 10
    };
    Buffer text = {0};
    buffer_append_text(&text, PICKUPS);
    for (int y = 0; y < 3; y++)
        for (int x = 0; x <= COUNT + 3; x++)
            buffer_append_text(&text, x == COUNT + 3                   ? "\n"
                                      : y != 1 || x % (COUNT + 2) == 0 ? "1"
                                      : x == 1                         ? "E"
                                                                       : "F");
    Game game = combat_game(buffer_text(&text));
    combat_restart_for_two(&game, TAG, game.world.scene->start);
    for (int x = 2; x < COUNT + 2; x++) {
        game.players[0].fuel = 0;
        step_on(&game, 0, x);
    }
    ck_assert_int_eq(game.restock_count, GAME_MAX_RESTOCKS);
    combat_count_events(&game, STILL, 11, GAME_BLAST);
    for (int x = 2; x < COUNT + 2; x++)
        ck_assert(lies_at(&game, x));
    buffer_free(&text);
    fixture_free_game(&game);
}
END_TEST

START_TEST(an_explorer_finds_the_boots_and_no_weapon_or_barrel)
{
    Game game = combat_game_at(DIFFICULTY_EXPLORE, PICKUPS "11111111\n1EBxZF>1\n11111111\n");
    combat_play(&game, AHEAD, 2);
    const Player *player = &game.players[0];
    ck_assert(player->finished && player->has_dash && !player_uses_fuel(player));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_dash_goes_three_tiles_the_way_of_the_walk)
{
    static const Command dashes[] = {
        {.dash = true}, {.dash = true, .forward = -50}, {.dash = true, .strafe = 100}};
    static const Point ends[] = {{8, 1}, {2, 1}, {5, 4}};
    Game game = combat_game(PICKUPS "11111111111\n1E000Z00001\n10000000001\n10000000001\n1000000000"
                                    "1\n10000000001\n11111111111\n");
    step_on(&game, 0, 5);
    game_tick(&game, &dashes[_i]);
    combat_play(&game, STILL, 2);
    ck_assert(point_equals(vec_tile(game_body(&game, 0)->pose.position), ends[_i]));
    ck_assert(game_is_at_rest(&game));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_dash_waits_for_its_cooldown_and_stops_at_a_wall)
{
    Game game = combat_game(PICKUPS "111111111\n1EZ010001\n111111111\n");
    step_on(&game, 0, 2);
    ck_assert_int_eq(combat_count_events(&game, DASH, 3, GAME_DASHED), 3);
    ck_assert_int_eq(vec_tile(game_body(&game, 0)->pose.position).x, 3);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_dash_goes_through_a_creature_that_blocks_a_walk)
{
    const bool dashes = _i;
    Game game = combat_game(PICKUPS "CREATURE G guard\n1111111111\n1EZ0G00001\n1111111111\n");
    step_on(&game, 0, 2);
    game.things.pool[game.players[0].body + 1].creature.freeze = 5 * TICKS_PER_SECOND;
    game_tick(&game, &(Command){.forward = COMMAND_FULL, .dash = dashes});
    combat_play(&game, (Command){.forward = COMMAND_FULL}, 0.5);
    ck_assert_int_eq(vec_tile(game_body(&game, 0)->pose.position).x > 4, dashes);
    fixture_free_game(&game);
}
END_TEST

/* A dash can end exactly on a creature, from where there is no direction to it. */
START_TEST(a_player_can_fight_and_walk_away_from_the_middle_of_any_creature)
{
    const CreatureKind kind = (CreatureKind)_i;
    Game game =
        combat_game(shortf("CREATURE G %s\n111111111\n100000001\n1E00G0001\n100000001\n111111111\n",
                           creature_name(kind))
                        .text);
    game.players[0].health = game.players[0].max_health = PLAYER_MAX_HEALTH;
    const Pose middle = {point_center((Point){4, 2}), 0};
    game_teleport(&game, 0, middle);
    game_tick(&game, &(Command){.fire = true});
    combat_play(&game, (Command){.forward = COMMAND_FULL}, 0.3);
    ck_assert(!vec_is_within(game_body(&game, 0)->pose.position, middle.position, FIXED_ONE / 2));
    game_teleport(&game, 0, (Pose){game.things.pool[game.players[0].body + 1].pose.position, 0});
    combat_play(&game, STILL, 3);
    ck_assert(game_is_in_play(&game, 0));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_dash_passes_a_spark_and_floor_that_hurts)
{
    Game game = combat_game(PICKUPS "HURT ~\n"
                                    "1111111111\n1EZ~~00pt1\n1111111111\n");
    step_on(&game, 0, 2);
    combat_await(&game, 0, AI_RECOVERING);
    combat_play(&game, STILL, 0.9);
    game_tick(&game, &DASH);
    combat_play(&game, STILL, 0.3);
    const Thing *spark = &game.things.pool[game.projectiles[0]];
    ck_assert(!spark->projectile.has_burst &&
              spark->pose.position.x < game_body(&game, 0)->pose.position.x);
    ck_assert_int_eq(game.players[0].stats.damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(an_edited_map_keeps_what_was_picked_up)
{
    Game old = combat_game(PICKUPS "11111\n1EPZ1\n11111\n");
    step_on(&old, 0, 2);
    step_on(&old, 0, 3);
    Game game = combat_game(PICKUPS "111111\n1EPZ01\n111111\n");
    game_migrate_state(&game, &old);
    const Player *player = &game.players[0];
    ck_assert(player->weapon == WEAPON_PRISM && player->fuel == FUEL_WITH_WEAPON &&
              player->has_dash && !lies_at(&game, 2));
    fixture_free_game(&old);
    fixture_free_game(&game);
}
END_TEST

START_TEST(random_play_keeps_fuel_in_bounds_and_is_the_same_in_bulk)
{
    Game game =
        combat_game(PICKUPS "RULE ambush crossfire\n"
                            "1111111111111\n1t00x0c0x00g1\n10F000A000H01\n1x00BZP000x01\n1c00LNB0F0"
                            "0t1\n1x00PZL000x01\n10H000F000F01\n1g00x0s0x00c1\n1111111111111\n");
    Game bulk;
    ck_assert(game_init(&bulk, game.world.scene, game.world.scene->start, game.rules));
    Random random = {(uint64_t)_i};
    const Player *player = &game.players[0];
    for (int move = 0; move < 300; move++) {
        HeldCommand held = random_play_next(&random);
        held.command.dash = random_below(&random, 4) == 0;
        held.command.weapon = random_below(&random, WEAPON_KIND_COUNT + 1);
        game_run(&bulk, &held.command, held.ticks);
        for (int64_t i = 0; i < held.ticks; i++)
            game_tick(&game, &held.command);
        ck_assert(random_play_digest(&bulk) == random_play_digest(&game) &&
                  bulk.players[0].fuel == player->fuel);
        ck_assert(player_can_fire(player, player->weapon) && player->fuel <= player->max_fuel);
        ck_assert(!world_blocks(&game.world, vec_tile(game_body(&game, 0)->pose.position)));
    }
    ck_assert(player_uses_fuel(player) && player->stats.creatures > 0);
    game_free(&bulk);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_new_weapon_is_taken_up_and_a_second_is_only_fuel);
    tcase_add_loop_test(tests, the_sling_is_not_handed_to_one_who_is_firing, 0, 2);
    tcase_add_test(tests, fuel_stops_at_the_capacity_which_a_can_raises);
    tcase_add_test(tests, a_heart_waits_until_it_is_needed);
    tcase_add_loop_test(tests, a_fall_keeps_weapons_with_some_fuel_except_in_tag, 0, 2);
    tcase_add_test(tests, friends_each_take_a_weapon_once_but_share_the_oil);
    tcase_add_loop_test(tests, a_pickup_comes_back_on_time_and_only_in_tag, 0, 2);
    tcase_add_test(tests, none_is_lost_when_too_many_wait_to_come_back);
    tcase_add_test(tests, an_explorer_finds_the_boots_and_no_weapon_or_barrel);
    tcase_add_loop_test(tests, a_dash_goes_three_tiles_the_way_of_the_walk, 0, 3);
    tcase_add_test(tests, a_dash_waits_for_its_cooldown_and_stops_at_a_wall);
    tcase_add_loop_test(tests, a_dash_goes_through_a_creature_that_blocks_a_walk, 0, 2);
    tcase_add_loop_test(tests, a_player_can_fight_and_walk_away_from_the_middle_of_any_creature,
                        CREATURE_NONE + 1, CREATURE_KIND_COUNT);
    tcase_add_test(tests, a_dash_passes_a_spark_and_floor_that_hurts);
    tcase_add_test(tests, an_edited_map_keeps_what_was_picked_up);
    tcase_add_loop_test(tests, random_play_keeps_fuel_in_bounds_and_is_the_same_in_bulk, 0, 8);
}
