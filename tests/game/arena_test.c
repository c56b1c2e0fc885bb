/* A descent's boss keeps to its arena, and is fought only there. */
#include "config.h"

#include <stdlib.h>

#include "game/combat.h"
#include "support/suite.h"

enum {
    DOOR_X = 5,
    DOOR_Y = 4,
    HOME_X = 11,
    BOSSES = 4,
};

/* The player stands in the corridor and faces the boss through the open door. */
static Game start(int boss, Ruleset rules)
{
    Buffer text = {0};
    buffer_append_text(&text, BESTIARY "CREATURE I eclipse\n1111111111111111\n");
    for (int y = 1; y < 2 * DOOR_Y; y++)
        buffer_printf(&text, y == DOOR_Y ? "1000ED00000%c0001\n" : "11111100000%c0001\n",
                      y == DOOR_Y ? "vQUI"[boss] : '0');
    buffer_append_text(&text, "1111111111111111\n");
    Game game = combat_descent(rules, 1, buffer_text(&text));
    buffer_free(&text);
    combat_play(&game, USE, 0.01);
    combat_play(&game, STILL, 0.6);
    return game;
}

static void stand_at(Game *game, double x)
{
    game_teleport(game, 0, fixture_pose(x, (double)DOOR_Y + 0.5, 0));
}

static Point boss_tile(const Game *game)
{
    return vec_tile(combat_thing(game, 0)->pose.position);
}

/* Gives the least column that the boss stands in. */
static int play_for(Game *game, Command command, int seconds)
{
    int least = boss_tile(game).x;
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) {
        combat_play_unhurt(game, command, 0);
        least = boss_tile(game).x < least ? boss_tile(game).x : least;
    }
    return least;
}

START_TEST(a_boss_goes_home_when_the_player_backs_out)
{
    Game game = start(_i, DESCENT_RULES);
    /* The Queen and the Eclipse back away from a player, and the others charge. */
    stand_at(&game, (double)HOME_X - (_i % 2 ? 0.5 : 2.5));
    while (abs(boss_tile(&game).x - HOME_X) < 2) {
        ck_assert_int_lt(game.ticks, INT64_C(20) * TICKS_PER_SECOND);
        combat_play_unhurt(&game, STILL, 0);
    }
    stand_at(&game, 1.5);
    ck_assert_int_gt(play_for(&game, STILL, 12), DOOR_X);
    ck_assert(point_equals(boss_tile(&game), (Point){HOME_X, DOOR_Y}));
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_charge_ends_at_the_door_only_in_a_descent)
{
    Game game =
        start(_i % 2 ? 2 : 0, _i < 2 ? DESCENT_RULES : (Ruleset){.difficulty = DIFFICULTY_NORMAL});
    stand_at(&game, (double)DOOR_X + 1.5);
    while (combat_creature(&game, 0)->state != AI_LUNGING)
        combat_play_unhurt(&game, STILL, 0);
    stand_at(&game, 1.5);
    const int least = play_for(&game, STILL, 2);
    ck_assert(_i < 2 ? least == DOOR_X + 1 : least < DOOR_X);
    fixture_free_game(&game);
}
END_TEST

START_TEST(no_weapon_hurts_a_boss_from_the_corridor_or_the_doorway)
{
    for (WeaponKind weapon = 0; weapon < WEAPON_KIND_COUNT; weapon++) {
        Game game = start(_i % BOSSES, DESCENT_RULES);
        Player *player = &game.players[0];
        player->weapons |= 1U << weapon;
        player->weapon = weapon;
        player->fuel = player->max_fuel;
        stand_at(&game, (double)DOOR_X + (_i < BOSSES ? -0.5 : 0.9));
        ck_assert_int_eq(combat_count_events(&game, FIRE, 8, GAME_CREATURE_HIT), 0);
        ck_assert_int_eq(combat_creature(&game, 0)->state, AI_CHASING);
        ck_assert_int_eq(combat_creature(&game, 0)->attack_count, 0);
        fixture_free_game(&game);
    }
}
END_TEST

START_TEST(a_shot_from_outside_says_to_go_in)
{
    Game game = start(0, DESCENT_RULES);
    const char *hint = NULL;
    while (!hint && game.ticks < INT64_C(5) * TICKS_PER_SECOND) {
        game_tick(&game, &FIRE);
        for (int i = 0; i < game.event_count; i++)
            if (game.events[i].kind == GAME_SHOT_BLOCKED)
                hint = event_text(&game.events[i]).hint;
    }
    ck_assert_pstr_eq(hint, "Nothing hurts it from out here: go in");
    fixture_free_game(&game);
}
END_TEST

START_TEST(an_opening_lasts_only_while_a_player_is_in_the_arena)
{
    Game game = start(0, DESCENT_RULES);
    stand_at(&game, (double)DOOR_X + 1.5);
    combat_await(&game, 0, AI_RECOVERING);
    stand_at(&game, (double)DOOR_X + 0.5 + _i);
    const int hits = combat_count_events(&game, FIRE, 0.9, GAME_CREATURE_HIT);
    ck_assert_int_eq(hits > 0, _i);
    ck_assert_int_eq(combat_creature(&game, 0)->state == AI_RECOVERING, _i);
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_eclipse_is_not_stunned_by_a_player_who_has_left)
{
    Game game = start(3, DESCENT_RULES);
    const Creature *boss = combat_creature(&game, 0);
    stand_at(&game, (double)DOOR_X + 1.5);
    while (boss->state != AI_WINDUP || creature_attack(boss)->kind != ATTACK_GLARE)
        combat_play_unhurt(&game, STILL, 0);
    game_teleport(&game, 0, fixture_pose((double)DOOR_X + 0.5 + _i, (double)DOOR_Y + 0.5, 180));
    ck_assert_int_eq(combat_count_events(&game, STILL, 2.5, GAME_BOSS_STUNNED), _i);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_boss_goes_home_when_the_player_backs_out, 0, BOSSES);
    tcase_add_loop_test(tests, a_charge_ends_at_the_door_only_in_a_descent, 0, 4);
    tcase_add_loop_test(tests, no_weapon_hurts_a_boss_from_the_corridor_or_the_doorway, 0,
                        2 * BOSSES);
    tcase_add_test(tests, a_shot_from_outside_says_to_go_in);
    tcase_add_loop_test(tests, an_opening_lasts_only_while_a_player_is_in_the_arena, 0, 2);
    tcase_add_loop_test(tests, the_eclipse_is_not_stunned_by_a_player_who_has_left, 0, 2);
}
