/* Blasts, and the barrels that they set off. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "game/combat.h"
#include "game/projectile.h"
#include "support/suite.h"

static const Ruleset TAG = {DIFFICULTY_HARD, .is_free_for_all = true, .is_pvp = true};

static const Blast BLAST = {.radius = 25, .damage = 2, .player_damage = 1};

static void set_off(Game *game, int x, DamageSource source)
{
    blast_at(game, point_center((Point){x, 1}), BLAST, source);
    combat_count_events(game, STILL, 0, GAME_BLAST);
}

static int damage_to(const Game *game, int number)
{
    const Creature *creature = combat_creature(game, number);
    return creature_def(creature->kind)->health - creature->health;
}

START_TEST(a_blast_stops_at_its_radius_and_at_walls)
{
    Game game = combat_game("11111111111\n1E00ss001s1\n11111111111\n");
    set_off(&game, 7, (DamageSource){.kind = SOURCE_PLAYER});
    ck_assert(damage_to(&game, 0) == 0 && damage_to(&game, 1) == 2 && damage_to(&game, 2) == 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_blast_gets_round_a_shield_but_not_through_armour)
{
    Game game = combat_game("111111111\n1E0000gv1\n111111111\n");
    set_off(&game, 5, (DamageSource){.kind = SOURCE_PLAYER});
    ck_assert(damage_to(&game, 0) == 2 && damage_to(&game, 1) == 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_creatures_blast_hurts_all_but_itself)
{
    Game game = combat_game("111111\n1E0ss1\n111111\n");
    set_off(&game, 3, creature_source(&game, combat_thing(&game, 0)));
    ck_assert(damage_to(&game, 0) == 0 && damage_to(&game, 1) == 2);
    ck_assert_int_eq(game.players[0].stats.damage_taken, 1);
    ck_assert_int_eq(game.players[0].hurt_by.creature, CREATURE_STATUE);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_players_blast_hurts_them_and_a_rival_but_no_friend)
{
    Game game = combat_game("1111111\n1E001s1\n1111111\n");
    combat_restart_for_two(&game, _i ? TAG : (Ruleset){.difficulty = DIFFICULTY_HARD},
                           fixture_pose(3.5, 1.5, 0));
    game.players[0].health = 1;
    game.players[0].regen_timer = TICKS_PER_SECOND;
    set_off(&game, 2, (DamageSource){SOURCE_PLAYER, .weapon = WEAPON_SLING});
    ck_assert_int_eq(game.players[1].stats.damage_taken, _i ? 2 : 0);
    ck_assert(game_is_dead(&game, 0) && game.players[0].stats.tags == 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_barrel_bars_the_way_until_any_weapon_sets_it_off)
{
    Game game = combat_armed_game((WeaponKind)_i, PICKUPS "111111111\n1E000x0>1\n111111111\n");
    combat_play(&game, AHEAD, 2);
    ck_assert(!game.players[0].finished);
    game_teleport(&game, 0, game.world.scene->start);
    ck_assert(game_has_target(&game, 0));
    game_tick(&game, &FIRE);
    combat_play(&game, STILL, 1.5);
    ck_assert(game_is_at_rest(&game) && !game_has_target(&game, 0));
    combat_play(&game, AHEAD, 2);
    ck_assert(game.players[0].finished && game.players[0].stats.damage_taken == 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(barrels_go_off_in_turn_and_the_shooter_gets_the_credit)
{
    Game game = combat_game(
        PICKUPS "1111111111111\n1E00x0x0x00x1\n11111111p1111\n11111111c1111\n1111111111111\n");
    game_tick(&game, &FIRE);
    ck_assert_int_eq(combat_count_events(&game, STILL, 0.6, GAME_BLAST), 1);
    ck_assert_int_eq(game.players[0].stats.creatures, 0);
    ck_assert_int_eq(combat_count_events(&game, STILL, 2, GAME_BLAST), 2);
    ck_assert_int_eq(game.players[0].stats.creatures, 1);
    ck_assert(world_has_barrel(&game.world, (Point){11, 1}));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_barrel_close_by_takes_two_hearts)
{
    Game game = combat_game(PICKUPS "11111\n1E0x1\n11111\n");
    combat_play(&game, FIRE, 1);
    ck_assert_int_eq(game.players[0].stats.damage_taken, 2);
    ck_assert_int_eq(game.players[0].hurt_by.kind, SOURCE_BARREL);
    ck_assert_int_eq(game.players[0].hurt_from, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(aim_is_never_turned_on_to_a_barrel)
{
    Game game = combat_game(
        PICKUPS "1111111111111111\n1E00000000000001\n1000000000000x01\n1111111111111111\n");
    ck_assert(!game_has_target(&game, 0));
    ck_assert_int_eq(combat_count_events(&game, FIRE, 3, GAME_BLAST), 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(in_tag_a_barrel_tags_and_comes_back_once_its_tile_is_clear)
{
    Game game = combat_game(PICKUPS "111111111\n1E000x001\n111111111\n");
    const Point tile = {5, 1};
    combat_restart_for_two(&game, TAG, fixture_pose(6.5, 1.5, 0));
    game.players[1].health = 2;
    game.players[1].regen_timer = 10 * TICKS_PER_SECOND;
    ck_assert_int_eq(combat_count_events(&game, FIRE, 0.35, GAME_PLAYER_TAGGED) +
                         combat_count_events(&game, STILL, 2, GAME_PLAYER_TAGGED),
                     1);
    ck_assert_int_eq(game.players[0].stats.tags, 1);
    game_teleport(&game, 0, (Pose){point_center(tile), 0});
    game_teleport(&game, 1, game.world.scene->start);
    combat_count_events(&game, STILL, 40, GAME_BLAST);
    ck_assert(!world_has_barrel(&game.world, tile));
    combat_count_events(&game, AHEAD, 0.3, GAME_BLAST);
    ck_assert(world_has_barrel(&game.world, tile));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_field_of_barrels_goes_off_whole_and_comes_to_rest)
{
    Buffer text = {0};
    buffer_append_text(&text, PICKUPS);
    for (int y = 0; y < 22; y++)
        buffer_append_text(&text, y % 21 == 0 ? "11111111111111111111111111\n"
                                  : y == 10   ? "1E000xxxxxxxxxxxxxxxxxxxx1\n"
                                              : "10000xxxxxxxxxxxxxxxxxxxx1\n");
    Game game = combat_game(buffer_text(&text));
    game_tick(&game, &FIRE);
    ck_assert_int_eq(combat_count_events(&game, STILL, 10, GAME_BLAST), 400);
    ck_assert(game_is_at_rest(&game));
    buffer_free(&text);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_blast_stops_at_its_radius_and_at_walls);
    tcase_add_test(tests, a_blast_gets_round_a_shield_but_not_through_armour);
    tcase_add_test(tests, a_creatures_blast_hurts_all_but_itself);
    tcase_add_loop_test(tests, a_players_blast_hurts_them_and_a_rival_but_no_friend, 0, 2);
    tcase_add_loop_test(tests, a_barrel_bars_the_way_until_any_weapon_sets_it_off, 0,
                        WEAPON_KIND_COUNT);
    tcase_add_test(tests, barrels_go_off_in_turn_and_the_shooter_gets_the_credit);
    tcase_add_test(tests, a_barrel_close_by_takes_two_hearts);
    tcase_add_test(tests, aim_is_never_turned_on_to_a_barrel);
    tcase_add_test(tests, in_tag_a_barrel_tags_and_comes_back_once_its_tile_is_clear);
    tcase_add_test(tests, a_field_of_barrels_goes_off_whole_and_comes_to_rest);
}
