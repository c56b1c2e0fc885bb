/* Each kind of creature has an answer that works, and one that does not. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/defs/creature.h"
#include "cub3d/input/controls.h"
#include "game/combat.h"
#include "support/suite.h"

#define LAG 0.4 /* seconds: a reaction and a round trip */

/* The creature stands `distance` tiles ahead of the player, in an open hall. */
static Game duel_at(Difficulty difficulty, char symbol, int distance)
{
    char rows[] = "11111111111111111111111\n"
                  "10000000000000000000001\n"
                  "10000000000000000000001\n"
                  "10000000000000000000001\n"
                  "10000000000E00000000001\n"
                  "10000000000000000000001\n"
                  "10000000000000000000001\n"
                  "10000000000000000000001\n"
                  "11111111111111111111111\n";
    strchr(rows, 'E')[distance] = symbol;
    Game game = combat_game_at(difficulty, rows);
    combat_nudge(&game);
    return game;
}

static Game duel(char symbol, int distance)
{
    return duel_at(DIFFICULTY_NORMAL, symbol, distance);
}

static Stats stats_of(const Game *game)
{
    return game->players[0].stats;
}

/* As a keyboard without releases gives them, five a second, and late. */
static void sidestep(Game *game, int taps)
{
    Controls controls = {.turn_speed = CONTROLS_USUAL_SPEED};
    combat_play(game, STILL, LAG);
    for (int tick = 0; tick < TICKS_PER_SECOND * 4 / 5; tick++) {
        const Time now = SECOND + tick * SECOND / TICKS_PER_SECOND;
        if (tick % (TICKS_PER_SECOND / 5) == 0 && taps-- > 0)
            controls_key(&controls, &(KeyEvent){.key = 'd', .phase = KEY_TYPED},
                         ACTION_STRAFE_RIGHT, now);
        game_tick(game, (Command[]){controls_take_command(&controls, now)});
    }
}

static const struct {
    char symbol;
    int distance;
    AiState cue; /* the wind-up, or for a throw from afar the spark */
} ATTACKS[] = {
    {'c', 5, AI_WINDUP},     {'c', 1, AI_WINDUP}, {'t', 6, AI_RECOVERING}, {'t', 4, AI_RECOVERING},
    {'t', 2, AI_WINDUP},     {'g', 6, AI_WINDUP}, {'g', 1, AI_WINDUP},     {'v', 7, AI_RECOVERING},
    {'v', 4, AI_RECOVERING}, {'v', 2, AI_WINDUP},
};

static int damage_from(int attack, Difficulty difficulty, int taps)
{
    Game game = duel_at(difficulty, ATTACKS[attack].symbol, ATTACKS[attack].distance);
    combat_await(&game, 0, ATTACKS[attack].cue);
    sidestep(&game, taps);
    while (game.projectile_count > 0 || combat_creature(&game, 0)->state == AI_WINDUP ||
           combat_creature(&game, 0)->state == AI_LUNGING) {
        const bool is_next = combat_creature(&game, 0)->attack_count > 0 &&
                             combat_creature(&game, 0)->state == AI_WINDUP;
        if (is_next)
            break;
        game_tick(&game, &STILL);
    }
    const int lost = stats_of(&game).damage_taken;
    fixture_free_game(&game);
    return lost;
}

START_TEST(every_attack_hits_whoever_stands_still_and_misses_after_a_late_tap)
{
    ck_assert_int_gt(damage_from(_i, DIFFICULTY_NORMAL, 0), 0);
    ck_assert_int_eq(damage_from(_i, DIFFICULTY_EASY, 1), 0);
    ck_assert_int_eq(damage_from(_i, DIFFICULTY_NORMAL, 1), 0);
    ck_assert(damage_from(_i, DIFFICULTY_HARD, 1) == 0 || damage_from(_i, DIFFICULTY_HARD, 2) == 0);
}
END_TEST

START_TEST(a_chaser_dies_before_it_arrives_if_the_player_throws_first)
{
    Game game = duel('c', 7);
    combat_play(&game, STILL, LAG);
    combat_play(&game, FIRE, 1);
    combat_play(&game, STILL, 5);
    ck_assert_int_eq(stats_of(&game).creatures, 1);
    ck_assert_int_eq(stats_of(&game).damage_taken, 0);
    ck_assert_int_eq(game.things.count, 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_thrower_keeps_its_distance_and_follows_a_step_taken_too_soon)
{
    Game game = duel('t', 8);
    combat_await(&game, 0, AI_WINDUP);
    combat_play(&game, (Command){.strafe = COMMAND_FULL}, 0.3);
    combat_play(&game, STILL, 3);
    ck_assert_int_eq(stats_of(&game).damage_taken, 1);
    combat_play(&game, STILL, 5);
    ck_assert(!vec_is_within(game_body(&game, 0)->pose.position,
                             combat_thing(&game, 0)->pose.position, 4 * FIXED_ONE));
    fixture_free_game(&game);
}
END_TEST

START_TEST(sparks_and_bolts_cross_a_low_wall)
{
    Game game = combat_game("11111111\n1E00p0t1\n11111111\n");
    combat_nudge(&game);
    combat_play(&game, STILL, 3);
    ck_assert_int_eq(stats_of(&game).damage_taken, 1);
    combat_play(&game, FIRE, 2);
    ck_assert_int_eq(stats_of(&game).creatures, 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_guard_is_never_hurt_from_the_front)
{
    Game game = duel('g', 6);
    while (stats_of(&game).deaths == 0 && game.ticks < 20 * (int64_t)TICKS_PER_SECOND) {
        game_tick(&game, &FIRE);
        ck_assert_int_eq(combat_creature(&game, 0)->health, creature_def(CREATURE_GUARD)->health);
    }
    ck_assert_int_eq(stats_of(&game).deaths, 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(one_charge_that_misses_leaves_a_guards_back_open_for_long_enough)
{
    Game game = duel('g', 6);
    combat_await(&game, 0, AI_WINDUP);
    sidestep(&game, 1);
    combat_await(&game, 0, AI_RECOVERING);
    combat_play(&game, STILL, 2 * LAG);
    combat_face(&game, 0);
    combat_play(&game, FIRE, 2);
    ck_assert_int_eq(stats_of(&game).creatures, 1);
    ck_assert_int_eq(stats_of(&game).damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_statue_stands_while_it_is_watched_and_can_be_killed_then)
{
    Game game = duel('s', 5);
    const Pose pose = combat_thing(&game, 0)->pose;
    combat_play(&game, STILL, 20);
    ck_assert(pose_equals(combat_thing(&game, 0)->pose, pose));
    combat_play(&game, FIRE, 3);
    ck_assert_int_eq(stats_of(&game).creatures, 1);
    ck_assert_int_eq(stats_of(&game).damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_statue_attacks_a_turned_back_unless_the_player_looks_round)
{
    const bool looks = _i;
    Game game = duel('s', -5);
    combat_await(&game, 0, AI_WINDUP);
    combat_play(&game, STILL, LAG + 0.25); /* and the time that a half turn takes */
    if (looks)
        combat_face(&game, 0);
    combat_play(&game, STILL, 1);
    ck_assert_int_eq(stats_of(&game).damage_taken, looks ? 0 : 2);
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_warden_is_hurt_only_just_after_it_attacks)
{
    const int whole = creature_def(CREATURE_WARDEN)->health;
    Game game = duel('v', 4);
    for (int i = 0; i < 5 * TICKS_PER_SECOND && combat_creature(&game, 0)->attack_count == 0; i++) {
        ck_assert_int_eq(combat_creature(&game, 0)->health, whole);
        game_tick(&game, i < TICKS_PER_SECOND / 2 ? &FIRE : &STILL);
    }
    ck_assert_int_eq(game.projectile_count, 5);
    combat_play(&game, STILL, LAG);
    game_tick(&game, &FIRE);
    combat_play(&game, STILL, 1);
    ck_assert_int_eq(combat_creature(&game, 0)->health, whole - 1);
    combat_await(&game, 0, AI_LUNGING);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_warden_that_cannot_lunge_goes_on_throwing_and_so_can_be_beaten)
{
    Game game = combat_game_at(DIFFICULTY_EASY, "1111111\n1E0p0v1\n1111111\n");
    combat_play(&game, FIRE, 18);
    ck_assert_int_ge(combat_creature(&game, 0)->attack_count, 4);
    ck_assert_int_le(combat_creature(&game, 0)->health, creature_def(CREATURE_WARDEN)->health - 8);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_attack_hits_whoever_stands_still_and_misses_after_a_late_tap,
                        0, COUNT_OF(ATTACKS));
    tcase_add_test(tests, a_chaser_dies_before_it_arrives_if_the_player_throws_first);
    tcase_add_test(tests, a_thrower_keeps_its_distance_and_follows_a_step_taken_too_soon);
    tcase_add_test(tests, sparks_and_bolts_cross_a_low_wall);
    tcase_add_test(tests, a_guard_is_never_hurt_from_the_front);
    tcase_add_test(tests, one_charge_that_misses_leaves_a_guards_back_open_for_long_enough);
    tcase_add_test(tests, a_statue_stands_while_it_is_watched_and_can_be_killed_then);
    tcase_add_loop_test(tests, a_statue_attacks_a_turned_back_unless_the_player_looks_round, 0, 2);
    tcase_add_test(tests, the_warden_is_hurt_only_just_after_it_attacks);
    tcase_add_test(tests, a_warden_that_cannot_lunge_goes_on_throwing_and_so_can_be_beaten);
}
