/* The four weapons: what each hits, their fuel, and choosing among them. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "game/combat.h"
#include "support/suite.h"

static const Ruleset TAG = {DIFFICULTY_HARD, .is_free_for_all = true, .is_pvp = true};

/* Returns the damage that one shot does to the first creature. */
static int damage_of_one_shot(WeaponKind weapon, const char *rows)
{
    Game game = combat_armed_game(weapon, rows);
    const int health = combat_creature(&game, 0)->health;
    game_tick(&game, &FIRE);
    combat_play(&game, STILL, 0.45);
    const int damage = health - combat_creature(&game, 0)->health;
    fixture_free_game(&game);
    return damage;
}

START_TEST(the_bellows_do_less_the_further_off_the_target)
{
    ck_assert_int_eq(damage_of_one_shot(WEAPON_BELLOWS, "1111\n1Es1\n1111\n"), 5);
    ck_assert_int_eq(damage_of_one_shot(WEAPON_BELLOWS, "111111\n1E00s1\n111111\n"), 3);
    ck_assert_int_eq(damage_of_one_shot(WEAPON_BELLOWS, "111111111\n1E00000s1\n111111111\n"), 0);
}
END_TEST

START_TEST(embers_put_out_a_spark_and_a_bolt_does_not)
{
    Game game = combat_armed_game(_i ? WEAPON_BELLOWS : WEAPON_LANTERN,
                                  "1111111111\n1E00000pt1\n1111111111\n");
    combat_nudge(&game);
    combat_await(&game, 0, AI_RECOVERING);
    combat_play(&game, STILL, 0.7);
    game_tick(&game, &FIRE);
    combat_play(&game, STILL, 1.5);
    ck_assert_int_eq(game.players[0].stats.damage_taken, !_i);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_beam_hits_all_in_line_at_once_and_each_only_once)
{
    Game game = combat_armed_game(
        WEAPON_PRISM,
        "11111111111111111111111\n1E0ss00000000000000s1s1\n11111111111111111111111\n");
    game_tick(&game, &FIRE);
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(combat_creature(&game, i)->health,
                         creature_def(CREATURE_STATUE)->health - 3);
    ck_assert_int_eq(combat_creature(&game, 3)->health, creature_def(CREATURE_STATUE)->health);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_shield_stops_a_beam)
{
    Game game = combat_armed_game(WEAPON_PRISM, "11111111\n1E00g0c1\n11111111\n");
    ck_assert_int_eq(combat_count_events(&game, FIRE, 0, GAME_SHOT_BLOCKED), 1);
    ck_assert(combat_creature(&game, 0)->health == 3 && combat_creature(&game, 1)->health == 2);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_pot_lands_where_it_was_aimed_or_else_short_of_its_range)
{
    Game game = combat_armed_game(WEAPON_SLING,
                                  _i ? "111111111111111\n1E00000000s0001\n111111111111111\n"
                                     : "1111111111111111\n1E000000000001s1\n1111111111111111\n");
    game_tick(&game, &FIRE);
    const Thing *pot = &game.things.pool[game.projectiles[0]];
    ck_assert_int_eq(combat_count_events(&game, STILL, _i ? 1.05 : 0.8, GAME_BLAST), 1);
    ck_assert_int_eq(vec_tile(pot->pose.position).x, _i ? 10 : 8);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_weapon_burns_its_cost_and_gives_way_to_the_lantern)
{
    Game game = combat_armed_game((WeaponKind)_i, "1111111111111\n1E000000001s1\n1111111111111\n");
    Player *player = &game.players[0];
    const WeaponDef *def = weapon_def((WeaponKind)_i);
    player->fuel = 3 * def->cost - 1;
    game_tick(&game, &FIRE);
    ck_assert(player->weapon == (WeaponKind)_i && player->fuel == 2 * def->cost - 1);
    ck_assert_int_eq(combat_count_events(&game, FIRE, 3, GAME_OUT_OF_FUEL), 1);
    ck_assert(player->weapon == WEAPON_LANTERN && player->fuel == def->cost - 1);
    ck_assert_int_eq(combat_count_events(&game, (Command){.weapon = _i + 1}, 0, GAME_OUT_OF_FUEL),
                     1);
    ck_assert_int_eq(player->weapon, WEAPON_LANTERN);
    fixture_free_game(&game);
}
END_TEST

START_TEST(changing_weapons_does_not_cut_a_reload_short)
{
    Game game = combat_armed_game(WEAPON_PRISM, "1111111\n1E001s1\n1111111\n");
    game_tick(&game, &FIRE);
    ck_assert_int_eq(
        combat_count_events(&game, (Command){.fire = true, .weapon = 1}, 0.9, GAME_SHOT_FIRED), 0);
    ck_assert_int_eq(game.players[0].weapon, WEAPON_LANTERN);
    ck_assert_int_eq(combat_count_events(&game, FIRE, 0.2, GAME_SHOT_FIRED), 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(what_the_player_lacks_is_no_command_at_all)
{
    Game game = combat_game("111111\n1E00c1\n111111\n");
    for (int weapon = -1; weapon <= WEAPON_KIND_COUNT + 1; weapon++)
        game_tick(&game, &(Command){.weapon = weapon, .dash = true});
    ck_assert(game.ticks == 0 && game.players[0].weapon == WEAPON_LANTERN);
    fixture_free_game(&game);
}
END_TEST

START_TEST(there_is_a_target_just_when_a_shot_would_hit)
{
    int hits = 0;
    for (int tiles = 3; tiles <= 23; tiles += 5) {
        for (int degrees = 0; degrees <= 60; degrees += 60) {
            Game game =
                combat_armed_game((WeaponKind)_i, "11111111111111111111111111111\n1E000000000000000"
                                                  "0000000s0001\n11111111111111111111111111111\n");
            game_teleport(&game, 0, fixture_pose(24.5 - tiles, 1.5, degrees));
            const bool has_target = game_has_target(&game, 0);
            game_tick(&game, &FIRE);
            game_teleport(&game, 0,
                          fixture_pose(27.5, 1.5, 180)); /* from which the statue is watched */
            combat_play(&game, STILL, 1.6);
            const bool is_hit =
                combat_creature(&game, 0)->health < creature_def(CREATURE_STATUE)->health;
            ck_assert_msg(has_target == is_hit, "%d tiles, %d degrees", tiles, degrees);
            hits += is_hit;
            fixture_free_game(&game);
        }
    }
    ck_assert_int_gt(hits, 0);
}
END_TEST

START_TEST(a_rival_takes_one_hit_of_the_weapons_worth)
{
    Game game = combat_game("11111111\n1E000001\n11111111\n");
    combat_restart_for_two(&game, TAG, fixture_pose(4.5, 1.5, 0));
    game.players[0].weapon = (WeaponKind)_i;
    game.players[0].weapons |= 1U << _i;
    game.players[0].fuel = FUEL_CAPACITY;
    const int hits = combat_count_events(&game, FIRE, 0, GAME_PLAYER_HIT);
    ck_assert_int_eq(hits + combat_count_events(&game, STILL, 1, GAME_PLAYER_HIT), 1);
    ck_assert_int_eq(game.players[1].stats.damage_taken, _i == WEAPON_LANTERN ? 1 : 2);
    const DamageSource source = game.players[1].hurt_by;
    ck_assert(source.kind == SOURCE_PLAYER && source.player == 0 &&
              source.weapon == (WeaponKind)_i);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_player_keeps_what_last_hurt_them)
{
    static const char *const maps[] = {"111111\n1E00c1\n111111\n", "1111111\n1E000t1\n1111111\n",
                                       "HURT ~\n11111\n1E~01\n11111\n"};
    static const CreatureKind kinds[] = {CREATURE_CHASER, CREATURE_THROWER, CREATURE_NONE};
    Game game = combat_game(maps[_i]);
    combat_play(&game, AHEAD, 0.2);
    ck_assert_int_gt(combat_count_events(&game, STILL, 20, GAME_PLAYER_DIED), 0);
    ck_assert_int_eq(game.players[0].hurt_by.kind, kinds[_i] ? SOURCE_CREATURE : SOURCE_FLOOR);
    ck_assert_int_eq(game.players[0].hurt_by.creature, kinds[_i]);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, the_bellows_do_less_the_further_off_the_target);
    tcase_add_loop_test(tests, embers_put_out_a_spark_and_a_bolt_does_not, 0, 2);
    tcase_add_test(tests, a_beam_hits_all_in_line_at_once_and_each_only_once);
    tcase_add_test(tests, a_shield_stops_a_beam);
    tcase_add_loop_test(tests, a_pot_lands_where_it_was_aimed_or_else_short_of_its_range, 0, 2);
    tcase_add_loop_test(tests, a_weapon_burns_its_cost_and_gives_way_to_the_lantern, WEAPON_BELLOWS,
                        WEAPON_KIND_COUNT);
    tcase_add_test(tests, changing_weapons_does_not_cut_a_reload_short);
    tcase_add_test(tests, what_the_player_lacks_is_no_command_at_all);
    tcase_add_loop_test(tests, there_is_a_target_just_when_a_shot_would_hit, 0, WEAPON_KIND_COUNT);
    tcase_add_loop_test(tests, a_rival_takes_one_hit_of_the_weapons_worth, 0, WEAPON_KIND_COUNT);
    tcase_add_loop_test(tests, a_player_keeps_what_last_hurt_them, 0, 3);
}
