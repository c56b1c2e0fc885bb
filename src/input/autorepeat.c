/* Held keys, inferred from a terminal that sends only presses and their automatic repeats. */
#include "config.h"

#include "cub3d/input/autorepeat.h"

#include "cub3d/base/numbers.h"

/*
 * A tap and a hold look alike until the first repeat, some half a second on. So a press moves by a
 * fixed, small step: part of it at once, and the rest as a creep that lasts until a repeat is due.
 */
#define STEP_DURATION (136 * MILLISECOND) /* as time at full speed: 0.68 tiles */
#define STEP_EASE (140 * MILLISECOND)     /* how long the first burst takes to die down */

#define USUAL_LONGEST_DELAY (660 * MILLISECOND) /* X11's */
#define SHORTEST_DELAY (150 * MILLISECOND)
#define LONGEST_DELAY (1100 * MILLISECOND)
#define LONGEST_INTERVAL (115 * MILLISECOND) /* 12 a second, and some jitter */
#define LONGEST_STALL (250 * MILLISECOND)    /* of a link, between two repeats */
#define JITTER (60 * MILLISECOND)
#define GRACE (350 * MILLISECOND)       /* time to press a silenced key again */
#define REPEAT_SLACK (25 * MILLISECOND) /* a repeat that is later than this is not coming */

#define KEPT_TURN_TIME (2 * SECOND) /* one circle, so an unwanted turn ends where it began */
#define KEPT_FIRE_TIME SECOND       /* to find the next target */

enum {
    REPEATS_OF_A_HOLD = 2, /* quick fingers can pass for one */
    REPEATS_TO_TRUST = 3,
};

/* How long a key may stay silent and yet be down. */
static Time silence_timeout(const Autorepeat *keys, const KeyState *state)
{
    if (state->repeats > 0)
        return min_int64(keys->interval * 3 / 2 + JITTER, 170 * MILLISECOND);
    return (keys->delay ? keys->delay : USUAL_LONGEST_DELAY) + JITTER;
}

static bool may_be_down(const Autorepeat *keys, const KeyState *state, Time now)
{
    return state->speed != 0 && now < state->last + silence_timeout(keys, state);
}

static bool is_at_full_speed(const Autorepeat *keys, const KeyState *state, Time now)
{
    return now < state->kept_until || (state->repeats > 0 && may_be_down(keys, state, now));
}

/* Autorepeat has a signature that fingers lack: one long gap, and then only short ones. */
static bool began_like_autorepeat(const KeyState *state)
{
    return state->first_gap >= SHORTEST_DELAY && state->first_gap <= LONGEST_DELAY;
}

static void note_repeat(Autorepeat *keys, KeyState *state, Time gap)
{
    /* A link can deliver repeats in bunches, so a short gap counts for little. */
    keys->interval = max_int64(gap, keys->interval * 7 / 8);
    state->kept_until = 0;
    state->repeats = min_int(state->repeats + 1, REPEATS_TO_TRUST);
    if (state->repeats == REPEATS_TO_TRUST && began_like_autorepeat(state))
        keys->delay = state->first_gap;
}

static void note_press(Autorepeat *keys, KeyState *state, int speed, Time now)
{
    const bool same_key = state->speed * speed > 0;
    const Time gap = now - state->last;
    if (same_key && gap <= LONGEST_INTERVAL && !state->silenced) {
        note_repeat(keys, state, gap);
    } else {
        /* Pressed again after a turn, a walk does not slow down to wait for its repeats. */
        const bool under_way = same_key && now < state->kept_until;
        const bool resumed = state->silenced;
        *state = (KeyState){.first_gap = same_key && state->repeats == 0 && !resumed ? gap : 0};
        if (under_way)
            state->kept_until = now + (resumed ? silence_timeout(keys, state) : LONGEST_INTERVAL);
    }
    state->speed = speed;
    state->last = now;
}

/* Whether the key is known to be down at this moment: it repeats, and has missed no repeat. */
static bool is_repeating(const Autorepeat *keys, const KeyState *state, Time now)
{
    return state->repeats >= REPEATS_OF_A_HOLD && !state->silenced &&
           now <= state->last + keys->interval + REPEAT_SLACK;
}

/* Whether a key that has yet to repeat was pressed about one keyboard delay before a newer one. */
static bool was_waiting(const Autorepeat *keys, const KeyState *state, Time now)
{
    return state->repeats == 0 && state->kept_until == 0 && !state->is_stop &&
           now - state->last < 2 * silence_timeout(keys, state) + LONGEST_INTERVAL;
}

static Habit *habit_of(Autorepeat *keys, Axis axis)
{
    return axis == AXIS_STRAFE          ? &keys->habits.strafe
           : keys->axes[axis].speed > 0 ? &keys->habits.forward
                                        : &keys->habits.back;
}

/* Whether a new press shows that the last one on its axis was a tap. */
static bool follows_tap(const Autorepeat *keys, const KeyState *state, int speed, Time now)
{
    if (state->speed == 0 || state->repeats > 0 || state->silenced || state->is_stop)
        return false;
    const Time gap = now - state->last;
    const bool may_be_repeat =
        gap <= LONGEST_INTERVAL || gap >= silence_timeout(keys, state) - 2 * JITTER;
    return !may_be_down(keys, state, now) || (state->speed * speed > 0 && !may_be_repeat);
}

static void press_axis(Autorepeat *keys, TypedKey key, Time now)
{
    const Axis axis = action_axis(key.action);
    const int speed = action_sign(key.action) * keys->latest.speed;
    KeyState *state = &keys->axes[axis];
    if (follows_tap(keys, state, speed, now))
        *habit_of(keys, axis) = HABIT_TAPS;
    note_press(keys, state, speed, now);
    state->is_stop = key.is_stop;
    if (state->repeats >= REPEATS_OF_A_HOLD)
        *habit_of(keys, axis) = HABIT_HOLDS;
}

/* For a walk or a sidestep that is silenced by any key but a combat key. */
static void keep_moving(const Autorepeat *keys, KeyState *state, const KeyState *newer, Time until,
                        Time now)
{
    const bool at_full_speed = is_at_full_speed(keys, state, now);
    if (!state->silenced && !at_full_speed && !may_be_down(keys, state, now))
        return;
    /* A key that has yet to repeat may have been a tap. Guess from how the player last walked. */
    const bool seems_held = until == NEVER && !state->silenced &&
                            keys->habits.forward != HABIT_TAPS && state->speed > 0 &&
                            now - state->last > LONGEST_INTERVAL;
    if (at_full_speed || (was_waiting(keys, state, now) && (newer->repeats > 0 || seems_held)))
        state->kept_until = state->kept_until == NEVER ? NEVER : until;
    state->silenced = true;
}

/* Steering latches a walk. Other keys, and a turn in a sidestep, only carry the move past them. */
static void keep_moving_past(Autorepeat *keys, Action action, Time now)
{
    const KeyState *newer = action_is_movement(action) ? &keys->latest : &(const KeyState){0};
    const bool steers = action_is_movement(action) || action_is_snap_turn(action);
    const Axis axis = action_is_movement(action) ? action_axis(action) : AXIS_TURN;
    /* A door takes a moment to open, and the walk should not end in it. */
    const bool lingers = newer->repeats > 0 || action == ACTION_USE;
    const Time soon = now + silence_timeout(keys, newer) + (lingers ? GRACE : 0);
    if (axis != AXIS_WALK)
        keep_moving(keys, &keys->axes[AXIS_WALK], newer, steers ? NEVER : soon, now);
    else if (now < keys->axes[AXIS_STRAFE].kept_until)
        keys->axes[AXIS_STRAFE] = (KeyState){0};
    if (axis == AXIS_TURN && steers)
        keep_moving(keys, &keys->axes[AXIS_STRAFE], newer, soon, now);
}

/*
 * A combat key latches a walk or a sidestep that is held. A step and then a shot is common play, so
 * a key that has yet to repeat needs evidence: the player's habit, or else a held combat key.
 */
static void latch_in_combat(Autorepeat *keys, Axis axis, Time now)
{
    KeyState *state = &keys->axes[axis];
    if (!state->silenced && !may_be_down(keys, state, now))
        return;
    const Habit habit = *habit_of(keys, axis);
    const bool is_undecided = state->repeats < REPEATS_OF_A_HOLD && !state->is_stop;
    const bool seems_held = (habit == HABIT_HOLDS && is_undecided && !state->silenced) ||
                            (habit != HABIT_TAPS && keys->latest.repeats >= REPEATS_OF_A_HOLD &&
                             was_waiting(keys, state, now));
    if (now < state->kept_until || is_repeating(keys, state, now) || seems_held)
        state->kept_until = NEVER;
    state->silenced = true;
}

/* Starts to keep a turn or fire, if that is what the key that is being silenced did. */
static void silence_latest(Autorepeat *keys, Time now)
{
    const Action action = keys->latest_action;
    const bool was_held = is_repeating(keys, &keys->latest, now);
    if (was_held && action_is_movement(action) && action_axis(action) == AXIS_TURN) {
        keys->kept_turn = action_sign(action) * keys->latest.speed;
        keys->turns_until = now + KEPT_TURN_TIME;
    }
    if (was_held && action == ACTION_FIRE)
        keys->fires_until = now + KEPT_FIRE_TIME;
    keys->latest = (KeyState){0};
}

/* A kept turn cannot be aimed, so only combat keys let it go on. */
static void prolong_turn(Autorepeat *keys, Action action, Time now)
{
    const Time more =
        keys->latest.repeats > 0 ? silence_timeout(keys, &keys->latest) : KEPT_TURN_TIME;
    if (!action_is_combat(action))
        keys->turns_until = 0;
    else if (now < keys->turns_until)
        keys->turns_until = max_int64(keys->turns_until, now + more);
}

/* Kept fire burns fuel, so it lasts while the player aims and dodges, but not on the way ahead. */
static void prolong_fire(Autorepeat *keys, Action action, Time now)
{
    const bool is_fighting =
        action != ACTION_FORWARD &&
        (action_is_movement(action) || action_is_snap_turn(action) || action_is_combat(action));
    const Time more = silence_timeout(keys, &keys->latest) + GRACE;
    if (action == ACTION_FIRE)
        keys->fires_until = 0;
    else if (is_fighting && now < keys->fires_until)
        keys->fires_until = max_int64(keys->fires_until, now + more);
}

void autorepeat_key(Autorepeat *keys, TypedKey key, Time now)
{
    if (key.is_stop)
        keys->fires_until = 0;
    if (key.action != keys->latest_action)
        silence_latest(keys, now);
    keys->latest_action = key.action;
    note_press(keys, &keys->latest, key.is_slow ? SPEED_SLOW : SPEED_FULL, now);
    prolong_turn(keys, key.action, now);
    prolong_fire(keys, key.action, now);

    if (action_is_movement(key.action) && action_axis(key.action) != AXIS_TURN)
        press_axis(keys, key, now);
    if (action_is_combat(key.action)) {
        latch_in_combat(keys, AXIS_WALK, now);
        latch_in_combat(keys, AXIS_STRAFE, now);
    } else {
        keep_moving_past(keys, key.action, now);
    }
}

int autorepeat_kept_speed(const Autorepeat *keys, Axis axis, Time now)
{
    if (axis == AXIS_TURN)
        return now < keys->turns_until ? keys->kept_turn : 0;
    const KeyState *state = &keys->axes[axis];
    return state->silenced && now < state->kept_until ? state->speed : 0;
}

void autorepeat_note_target(Autorepeat *keys, Time now)
{
    keys->turns_until = 0;
    if (now < keys->fires_until)
        keys->fires_until = max_int64(keys->fires_until, now + KEPT_FIRE_TIME);
}

int autorepeat_latched_walk(const Autorepeat *keys)
{
    const KeyState *walk = &keys->axes[AXIS_WALK];
    return walk->kept_until == NEVER ? sign_int(walk->speed) : 0;
}

bool autorepeat_unlatch(Autorepeat *keys, Axis axis)
{
    const bool was_latched = keys->axes[axis].kept_until == NEVER;
    if (was_latched)
        keys->axes[axis] = (KeyState){0};
    return was_latched;
}

int autorepeat_speed(const Autorepeat *keys, Axis axis, Time now)
{
    const KeyState *state = &keys->axes[axis];
    if (is_at_full_speed(keys, state, now))
        return state->speed;
    if (!may_be_down(keys, state, now))
        return 0;

    /* The burst is a triangle on top of the creep; together their area is the step's worth. */
    const Time ease = STEP_EASE;
    const Time creep =
        state->speed * (STEP_DURATION - ease / 2) / (silence_timeout(keys, state) - ease / 2);
    const Time burst_left = clamp_int64(ease - (now - state->last), 0, ease);
    return (int)(creep + (state->speed - creep) * burst_left / ease);
}

void autorepeat_release(Autorepeat *keys)
{
    *keys = (Autorepeat){.habits = keys->habits, .delay = keys->delay, .interval = keys->interval};
}

Time repeat_filter_deadline(const RepeatFilter *filter)
{
    return filter->last + (filter->repeats > 0 ? LONGEST_STALL : filter->max_gap);
}

RepeatKind repeat_filter_classify(RepeatFilter *filter, const Autorepeat *keys, Key key, Time now)
{
    const Time gap = now - filter->last;
    const bool is_same = key == filter->key;
    if (is_same && (filter->is_pending || filter->repeats > 0) &&
        now <= repeat_filter_deadline(filter)) {
        *filter =
            (RepeatFilter){key, now, false, min_int(filter->repeats + 1, REPEATS_TO_TRUST), 0};
        return REPEAT_YES;
    }
    /* After repeats, any silence may be a link that stalled. */
    const bool is_pending =
        is_same && gap >= SHORTEST_DELAY && (gap <= LONGEST_DELAY || filter->repeats > 0);
    /* Before the keyboard's known delay this is probably a second tap, so allow a shorter gap. */
    const bool is_too_early =
        keys->delay > 0 && filter->repeats == 0 && gap < keys->delay - 2 * JITTER;
    *filter = (RepeatFilter){key, now, is_pending, 0,
                             is_too_early ? min_int64(keys->interval * 3 / 2, LONGEST_INTERVAL)
                                          : LONGEST_INTERVAL};
    return is_pending ? REPEAT_PENDING : REPEAT_NO;
}
