/* Moving and fighting at once, on a keyboard that reports no releases. */
#include "config.h"

#include <stdlib.h>

#include "campaign/sim_keyboard.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "support/suite.h"

#define TICK (SECOND / TICKS_PER_SECOND)

static const KeyboardTraits KEYBOARDS[] = {{660 * MILLISECOND, 40 * MILLISECOND, false},
                                           {500 * MILLISECOND, 30 * MILLISECOND, false},
                                           {500 * MILLISECOND, 83 * MILLISECOND, false},
                                           {250 * MILLISECOND, 16 * MILLISECOND, false}};
static const Action MOVES[] = {ACTION_FORWARD,      ACTION_BACK,      ACTION_STRAFE_LEFT,
                               ACTION_STRAFE_RIGHT, ACTION_TURN_LEFT, ACTION_TURN_RIGHT};
static const Action COMBAT[] = {ACTION_FIRE, ACTION_DASH, ACTION_WEAPON_2, ACTION_NEXT_WEAPON};

enum {
    KEYBOARD_COUNT = COUNT_OF(KEYBOARDS),
    STEP_COUNT = 4, /* the moves that are not turns */
    TAP_MS = 60,
    HOLD_MS = 1300, /* long enough to repeat on any keyboard */
};

typedef struct {
    SimKeyboard keyboard;
    Controls controls;
    Time now;
    bool has_target;
    /* Of the latest stretch of time: */
    int ticks, fired_ticks;
    int full_ticks[ACTION_COUNT]; /* at the full speed of each move */
    Command last;
} Fighter;

static Fighter fighter_at(int keyboard)
{
    Fighter fighter = {.keyboard = sim_keyboard_create(KEYBOARDS[keyboard % KEYBOARD_COUNT]),
                       .now = 10 * SECOND};
    controls_init(&fighter.controls);
    fighter.controls.loadout = (Loadout){.weapons = 1 | 2, .weapon = 1, .has_dash = true};
    return fighter;
}

static bool is_at_full_speed(Command command, Action move)
{
    const int shares[] = {command.forward / COMMAND_FULL, command.strafe / COMMAND_FULL,
                          command.turn / COMMAND_KEY_TURN};
    return sign_int(shares[action_axis(move)]) == action_sign(move);
}

static void pass(Fighter *fighter, int milliseconds)
{
    fighter->ticks = (int)(milliseconds * MILLISECOND / TICK);
    fighter->fired_ticks = 0;
    for (int i = 0; i < COUNT_OF(MOVES); i++)
        fighter->full_ticks[MOVES[i]] = 0;
    for (int tick = 0; tick < fighter->ticks; tick++) {
        fighter->now += TICK;
        sim_keyboard_deliver(&fighter->keyboard, &fighter->controls, fighter->now);
        if (fighter->has_target && controls_want_target(&fighter->controls))
            controls_note_target(&fighter->controls, fighter->now);
        fighter->last = controls_take_command(&fighter->controls, fighter->now);
        fighter->fired_ticks += fighter->last.fire;
        for (int i = 0; i < COUNT_OF(MOVES); i++)
            fighter->full_ticks[MOVES[i]] += is_at_full_speed(fighter->last, MOVES[i]);
    }
}

static void hold(Fighter *fighter, Action action, int milliseconds)
{
    sim_keyboard_queue(&fighter->keyboard, (KeyChange){fighter->now, action, true});
    pass(fighter, milliseconds);
}

static void release(Fighter *fighter, Action action)
{
    sim_keyboard_queue(&fighter->keyboard, (KeyChange){fighter->now, action, false});
}

static void tap(Fighter *fighter, Action action)
{
    hold(fighter, action, TAP_MS);
    release(fighter, action);
}

static bool went_on(const Fighter *fighter, Action move)
{
    return fighter->full_ticks[move] == fighter->ticks;
}

static bool is_shown(const Fighter *fighter, Action move)
{
    const Kept kept = fighter->controls.kept;
    return (int[]){kept.walk, kept.strafe, kept.turn}[action_axis(move)] == action_sign(move);
}

static bool is_idle(const Fighter *fighter)
{
    return controls_are_idle(&fighter->controls, fighter->now);
}

/* Leaves the move's key down, and silenced by a tap of the fire key. */
static void fire_during(Fighter *fighter, Action move)
{
    hold(fighter, move, HOLD_MS);
    tap(fighter, ACTION_FIRE);
}

START_TEST(a_held_move_goes_on_under_a_held_combat_key_and_is_shown)
{
    const Action move = MOVES[_i / KEYBOARD_COUNT];
    for (int i = 0; i < COUNT_OF(COMBAT); i++) {
        Fighter fighter = fighter_at(_i);
        hold(&fighter, move, HOLD_MS);
        ck_assert(kept_is_empty(fighter.controls.kept));
        hold(&fighter, COMBAT[i], 5000);
        ck_assert(went_on(&fighter, move) && is_shown(&fighter, move));
        ck_assert(fighter.last.fire == (COMBAT[i] == ACTION_FIRE));
    }
}
END_TEST

START_TEST(a_held_move_goes_on_between_taps_of_combat_keys)
{
    const Action move = MOVES[_i / KEYBOARD_COUNT];
    Random random = {(uint64_t)_i};
    Fighter fighter = fighter_at(_i);
    hold(&fighter, move, HOLD_MS + random_below(&random, 100));
    for (int i = 0; i < 20; i++) {
        tap(&fighter, COMBAT[random_below(&random, COUNT_OF(COMBAT))]);
        ck_assert(went_on(&fighter, move));
        pass(&fighter, 100 + random_below(&random, 1800));
        ck_assert(went_on(&fighter, move) && is_shown(&fighter, move));
    }
}
END_TEST

START_TEST(a_move_that_was_let_go_before_the_shot_is_not_kept)
{
    const Action move = MOVES[_i / KEYBOARD_COUNT];
    Fighter fighter = fighter_at(_i);
    hold(&fighter, move, HOLD_MS);
    release(&fighter, move);
    pass(&fighter, (int)(fighter.keyboard.traits.interval / MILLISECOND) + 40);
    hold(&fighter, ACTION_FIRE, 2000);
    ck_assert(kept_is_empty(fighter.controls.kept));
    pass(&fighter, 100);
    ck_assert_int_eq(fighter.full_ticks[move], 0);
}
END_TEST

START_TEST(a_tapped_move_and_a_tapped_shot_stay_one_step)
{
    const Action move = MOVES[_i / KEYBOARD_COUNT];
    Random random = {(uint64_t)_i};
    Fighter fighter = fighter_at(_i);
    for (int i = 0; i < 20; i++) {
        tap(&fighter, move);
        pass(&fighter, 80 + random_below(&random, 600));
        tap(&fighter, ACTION_FIRE);
        pass(&fighter, 100 + random_below(&random, 600));
        ck_assert(kept_is_empty(fighter.controls.kept));
    }
}
END_TEST

/* A sidestep and the fire key are pressed within the keyboard's delay. */
START_TEST(a_step_that_has_yet_to_repeat_goes_by_the_players_habit)
{
    const Habit habit = (Habit)(_i / KEYBOARD_COUNT);
    for (int holds_fire = 0; holds_fire < 2; holds_fire++) {
        Fighter fighter = fighter_at(_i);
        if (habit != HABIT_UNKNOWN) {
            hold(&fighter, ACTION_STRAFE_LEFT, habit == HABIT_HOLDS ? HOLD_MS : TAP_MS);
            release(&fighter, ACTION_STRAFE_LEFT);
            pass(&fighter, 2000);
        }
        hold(&fighter, ACTION_STRAFE_RIGHT, 150);
        hold(&fighter, ACTION_FIRE, holds_fire ? HOLD_MS : TAP_MS);
        release(&fighter, ACTION_FIRE);
        pass(&fighter, 1000);
        ck_assert(is_shown(&fighter, ACTION_STRAFE_RIGHT) ==
                  (habit == HABIT_HOLDS || (habit == HABIT_UNKNOWN && holds_fire)));
    }
}
END_TEST

START_TEST(the_key_that_stops_a_move_is_not_kept_in_its_turn)
{
    Fighter fighter = fighter_at(0);
    hold(&fighter, ACTION_BACK, HOLD_MS);
    release(&fighter, ACTION_BACK);
    fire_during(&fighter, MOVES[_i]);
    release(&fighter, MOVES[_i]);
    tap(&fighter, kept_stop_action(fighter.controls.kept));
    hold(&fighter, ACTION_FIRE, 2000);
    ck_assert(kept_is_empty(fighter.controls.kept) && !command_walks(fighter.last));
}
END_TEST

START_TEST(a_kept_step_is_taken_over_by_its_key_with_no_pause)
{
    const Action move = MOVES[_i / KEYBOARD_COUNT];
    Fighter fighter = fighter_at(_i);
    fire_during(&fighter, move);
    release(&fighter, move);
    pass(&fighter, 200);
    hold(&fighter, move, 2000);
    ck_assert(went_on(&fighter, move) && kept_is_empty(fighter.controls.kept));
    release(&fighter, move);
    pass(&fighter, 200);
    ck_assert(is_idle(&fighter));
}
END_TEST

START_TEST(a_kept_sidestep_outlasts_aiming_and_is_reversed_by_the_other_key)
{
    Fighter fighter = fighter_at(_i);
    fire_during(&fighter, ACTION_STRAFE_RIGHT);
    tap(&fighter, ACTION_TURN_LEFT);
    pass(&fighter, 3000);
    ck_assert(went_on(&fighter, ACTION_STRAFE_RIGHT));
    hold(&fighter, ACTION_STRAFE_LEFT, 100);
    hold(&fighter, ACTION_FIRE, 3000);
    ck_assert(went_on(&fighter, ACTION_STRAFE_LEFT));
}
END_TEST

START_TEST(a_kept_turn_ends_after_a_circle_on_a_target_or_at_a_turn_key)
{
    Fighter fighter = fighter_at(0);
    fire_during(&fighter, ACTION_TURN_RIGHT);
    fighter.has_target = _i == 1;
    if (_i == 2)
        tap(&fighter, ACTION_TURN_LEFT);
    pass(&fighter, 3000);
    const int circle = ANGLE_FULL / COMMAND_KEY_TURN - TAP_MS * TICKS_PER_SECOND / 1000;
    ck_assert_int_le(abs(fighter.full_ticks[ACTION_TURN_RIGHT] - (_i == 0 ? circle : 0)), 1);
    ck_assert(is_idle(&fighter));
}
END_TEST

START_TEST(held_fire_goes_on_while_the_player_dodges_or_has_a_target)
{
    Fighter fighter = fighter_at(_i);
    hold(&fighter, ACTION_FIRE, HOLD_MS);
    hold(&fighter, ACTION_STRAFE_LEFT, 4000);
    ck_assert(fighter.fired_ticks == fighter.ticks && fighter.controls.kept.fire);
    release(&fighter, ACTION_STRAFE_LEFT);
    fighter.has_target = true;
    pass(&fighter, 4000);
    ck_assert_int_eq(fighter.fired_ticks, fighter.ticks);
    fighter.has_target = false;
    hold(&fighter, ACTION_FORWARD, 4000);
    ck_assert_int_le(fighter.fired_ticks, TICKS_PER_SECOND);
}
END_TEST

START_TEST(keys_give_no_command_that_the_loadout_lacks)
{
    static const Action actions[] = {ACTION_DASH, ACTION_WEAPON_1, ACTION_WEAPON_3,
                                     ACTION_NEXT_WEAPON};
    Fighter fighter = fighter_at(0);
    fighter.controls.loadout = (Loadout){.weapons = 1, .weapon = 1};
    hold(&fighter, actions[_i], 10);
    ck_assert(command_is_idle(fighter.last));
    fighter.controls.loadout = (Loadout){.weapons = 1 | 4, .weapon = 1, .has_dash = true};
    release(&fighter, actions[_i]);
    pass(&fighter, 2000);
    hold(&fighter, actions[_i], 10);
    static const Command expected[] = {{.dash = true}, {.weapon = 1}, {.weapon = 3}, {.weapon = 3}};
    ck_assert(command_equals(fighter.last, expected[_i]));
}
END_TEST

static void press_at_random(Fighter *fighter, Random *random)
{
    bool is_down[ACTION_COUNT] = {0};
    for (int i = random_below(random, 12); i >= 0; i--) {
        const Action action = random_below(random, 3) == 0
                                  ? ACTION_FIRE
                                  : (Action)(ACTION_FORWARD + random_below(random, ACTION_MINIMAP));
        if (is_down[action])
            release(fighter, action);
        else
            hold(fighter, action, 10);
        is_down[action] = !is_down[action];
        pass(fighter, random_below(random, random_below(random, 2) ? 200 : 1500));
    }
    for (Action action = ACTION_FORWARD; action < ACTION_COUNT; action++)
        release(fighter, action);
}

START_TEST(whatever_outlasts_the_keys_is_shown_and_the_named_key_stops_it)
{
    Random random = {(uint64_t)_i};
    Fighter fighter = fighter_at(_i);
    int stops = 0;
    for (int round = 0; round < 200; round++) {
        fighter.has_target = random_below(&random, 2);
        press_at_random(&fighter, &random);
        pass(&fighter, 750);
        const Kept kept = fighter.controls.kept;
        ck_assert_int_eq(kept.walk, sign_int(fighter.last.forward));
        ck_assert_int_eq(kept.strafe, sign_int(fighter.last.strafe));
        ck_assert_int_eq(kept.turn, sign_int(fighter.last.turn));
        ck_assert(kept.fire == fighter.last.fire);
        if (!kept_is_empty(kept)) {
            stops++;
            tap(&fighter, kept_stop_action(kept));
            pass(&fighter, 750);
        }
        ck_assert(is_idle(&fighter));
    }
    ck_assert_int_gt(stops, 20);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    const int each_move = COUNT_OF(MOVES) * KEYBOARD_COUNT;
    tcase_add_loop_test(tests, a_held_move_goes_on_under_a_held_combat_key_and_is_shown, 0,
                        each_move);
    tcase_add_loop_test(tests, a_held_move_goes_on_between_taps_of_combat_keys, 0, each_move);
    tcase_add_loop_test(tests, a_move_that_was_let_go_before_the_shot_is_not_kept, 0, each_move);
    tcase_add_loop_test(tests, a_tapped_move_and_a_tapped_shot_stay_one_step, 0, each_move);
    tcase_add_loop_test(tests, a_step_that_has_yet_to_repeat_goes_by_the_players_habit, 0,
                        3 * KEYBOARD_COUNT);
    tcase_add_loop_test(tests, the_key_that_stops_a_move_is_not_kept_in_its_turn, 0,
                        COUNT_OF(MOVES));
    tcase_add_loop_test(tests, a_kept_step_is_taken_over_by_its_key_with_no_pause, 0,
                        STEP_COUNT * KEYBOARD_COUNT);
    tcase_add_loop_test(tests, a_kept_sidestep_outlasts_aiming_and_is_reversed_by_the_other_key, 0,
                        KEYBOARD_COUNT);
    tcase_add_loop_test(tests, a_kept_turn_ends_after_a_circle_on_a_target_or_at_a_turn_key, 0, 3);
    tcase_add_loop_test(tests, held_fire_goes_on_while_the_player_dodges_or_has_a_target, 0,
                        KEYBOARD_COUNT);
    tcase_add_loop_test(tests, keys_give_no_command_that_the_loadout_lacks, 0, 4);
    tcase_add_loop_test(tests, whatever_outlasts_the_keys_is_shown_and_the_named_key_stops_it, 0,
                        2 * KEYBOARD_COUNT);
}
