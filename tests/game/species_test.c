/* Each kind of creature has an answer that works, and one that does not. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/defs/creature.h"
#include "cub3d/input/controls.h"
#include "game/arena.h"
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
    Game game = arena_at(difficulty, rows);
    arena_stir(&game);
    return game;
}

static Game duel(char symbol, int distance)
{
    return duel_at(DIFFICULTY_NORMAL, symbol, distance);
}

static Stats tally(const Game *game)
{
    return game->players[0].stats;
}

/* As a keyboard without releases gives them, five a second, and late. */
static void sidestep(Game *game, int taps)
{
    Controls controls = {.turn_speed = CONTROLS_USUAL_SPEED};
    arena_play(game, STILL, LAG);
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
} STRIKES[] = {
    {'c', 5, AI_WINDUP},     {'c', 1, AI_WINDUP}, {'t', 6, AI_RECOVERING}, {'t', 4, AI_RECOVERING},
    {'t', 2, AI_WINDUP},     {'g', 6, AI_WINDUP}, {'g', 1, AI_WINDUP},     {'v', 7, AI_RECOVERING},
    {'v', 4, AI_RECOVERING}, {'v', 2, AI_WINDUP},
};

static int hearts_lost_to(int strike, Difficulty difficulty, int taps)
{
    Game game = duel_at(difficulty, STRIKES[strike].symbol, STRIKES[strike].distance);
    arena_await(&game, 0, STRIKES[strike].cue);
    sidestep(&game, taps);
    while (game.projectile_count > 0 || arena_creature(&game, 0)->state == AI_WINDUP ||
           arena_creature(&game, 0)->state == AI_LUNGING) {
        const bool is_next = arena_creature(&game, 0)->attack_count > 0 &&
                             arena_creature(&game, 0)->state == AI_WINDUP;
        if (is_next)
            break;
        game_tick(&game, &STILL);
    }
    const int lost = tally(&game).damage_taken;
    fixture_free_game(&game);
    return lost;
}

START_TEST(every_strike_hits_whoever_stands_still_and_misses_after_a_late_tap)
{
    ck_assert_int_gt(hearts_lost_to(_i, DIFFICULTY_NORMAL, 0), 0);
    ck_assert_int_eq(hearts_lost_to(_i, DIFFICULTY_EASY, 1), 0);
    ck_assert_int_eq(hearts_lost_to(_i, DIFFICULTY_NORMAL, 1), 0);
    ck_assert(hearts_lost_to(_i, DIFFICULTY_HARD, 1) == 0 ||
              hearts_lost_to(_i, DIFFICULTY_HARD, 2) == 0);
}
END_TEST

START_TEST(a_chaser_goes_out_before_it_arrives_if_the_player_throws_first)
{
    Game game = duel('c', 7);
    arena_play(&game, STILL, LAG);
    arena_play(&game, FIRE, 1);
    arena_play(&game, STILL, 5);
    ck_assert_int_eq(tally(&game).creatures, 1);
    ck_assert_int_eq(tally(&game).damage_taken, 0);
    ck_assert_int_eq(game.things.count, 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_thrower_keeps_its_distance_and_follows_a_step_taken_too_soon)
{
    Game game = duel('t', 8);
    arena_await(&game, 0, AI_WINDUP);
    arena_play(&game, (Command){.strafe = COMMAND_FULL}, 0.3);
    arena_play(&game, STILL, 3);
    ck_assert_int_eq(tally(&game).damage_taken, 1);
    arena_play(&game, STILL, 5);
    ck_assert(!vec_is_within(game_body(&game, 0)->pose.position,
                             arena_thing(&game, 0)->pose.position, 4 * FIXED_ONE));
    fixture_free_game(&game);
}
END_TEST

START_TEST(sparks_and_bolts_cross_a_low_wall)
{
    Game game = arena("11111111\n1E00p0t1\n11111111\n");
    arena_stir(&game);
    arena_play(&game, STILL, 3);
    ck_assert_int_eq(tally(&game).damage_taken, 1);
    arena_play(&game, FIRE, 2);
    ck_assert_int_eq(tally(&game).creatures, 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_guard_is_never_hurt_from_the_front)
{
    Game game = duel('g', 6);
    while (tally(&game).deaths == 0 && game.ticks < 20 * (int64_t)TICKS_PER_SECOND) {
        game_tick(&game, &FIRE);
        ck_assert_int_eq(arena_creature(&game, 0)->health, creature_def(CREATURE_GUARD)->health);
    }
    ck_assert_int_eq(tally(&game).deaths, 1);
    fixture_free_game(&game);
}
END_TEST

START_TEST(one_charge_that_misses_leaves_a_guards_back_open_for_long_enough)
{
    Game game = duel('g', 6);
    arena_await(&game, 0, AI_WINDUP);
    sidestep(&game, 1);
    arena_await(&game, 0, AI_RECOVERING);
    arena_play(&game, STILL, 2 * LAG);
    arena_face(&game, 0);
    arena_play(&game, FIRE, 2);
    ck_assert_int_eq(tally(&game).creatures, 1);
    ck_assert_int_eq(tally(&game).damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_statue_stands_while_it_is_watched_and_can_be_put_out_so)
{
    Game game = duel('s', 5);
    const Pose pose = arena_thing(&game, 0)->pose;
    arena_play(&game, STILL, 20);
    ck_assert(pose_equals(arena_thing(&game, 0)->pose, pose));
    arena_play(&game, FIRE, 3);
    ck_assert_int_eq(tally(&game).creatures, 1);
    ck_assert_int_eq(tally(&game).damage_taken, 0);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_statue_strikes_a_turned_back_unless_the_player_looks_round)
{
    const bool looks = _i;
    Game game = duel('s', -5);
    arena_await(&game, 0, AI_WINDUP);
    arena_play(&game, STILL, LAG + 0.25); /* and the time that a half turn takes */
    if (looks)
        arena_face(&game, 0);
    arena_play(&game, STILL, 1);
    ck_assert_int_eq(tally(&game).damage_taken, looks ? 0 : 2);
    fixture_free_game(&game);
}
END_TEST

START_TEST(the_warden_is_hurt_only_just_after_it_strikes)
{
    const int whole = creature_def(CREATURE_WARDEN)->health;
    Game game = duel('v', 4);
    for (int i = 0; i < 5 * TICKS_PER_SECOND && arena_creature(&game, 0)->attack_count == 0; i++) {
        ck_assert_int_eq(arena_creature(&game, 0)->health, whole);
        game_tick(&game, i < TICKS_PER_SECOND / 2 ? &FIRE : &STILL);
    }
    ck_assert_int_eq(game.projectile_count, 5);
    arena_play(&game, STILL, LAG);
    game_tick(&game, &FIRE);
    arena_play(&game, STILL, 1);
    ck_assert_int_eq(arena_creature(&game, 0)->health, whole - 1);
    arena_await(&game, 0, AI_LUNGING);
    fixture_free_game(&game);
}
END_TEST

START_TEST(a_warden_that_cannot_lunge_goes_on_throwing_and_so_can_be_beaten)
{
    Game game = arena_at(DIFFICULTY_EASY, "1111111\n1E0p0v1\n1111111\n");
    arena_play(&game, FIRE, 18);
    ck_assert_int_ge(arena_creature(&game, 0)->attack_count, 4);
    ck_assert_int_le(arena_creature(&game, 0)->health, creature_def(CREATURE_WARDEN)->health - 8);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_strike_hits_whoever_stands_still_and_misses_after_a_late_tap,
                        0, COUNT_OF(STRIKES));
    tcase_add_test(tests, a_chaser_goes_out_before_it_arrives_if_the_player_throws_first);
    tcase_add_test(tests, a_thrower_keeps_its_distance_and_follows_a_step_taken_too_soon);
    tcase_add_test(tests, sparks_and_bolts_cross_a_low_wall);
    tcase_add_test(tests, a_guard_is_never_hurt_from_the_front);
    tcase_add_test(tests, one_charge_that_misses_leaves_a_guards_back_open_for_long_enough);
    tcase_add_test(tests, a_statue_stands_while_it_is_watched_and_can_be_put_out_so);
    tcase_add_loop_test(tests, a_statue_strikes_a_turned_back_unless_the_player_looks_round, 0, 2);
    tcase_add_test(tests, the_warden_is_hurt_only_just_after_it_strikes);
    tcase_add_test(tests, a_warden_that_cannot_lunge_goes_on_throwing_and_so_can_be_beaten);
}
