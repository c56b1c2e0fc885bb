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
#define GRACE (350 * MILLISECOND) /* time to press a silenced key again */

enum {
    REPEATS_TO_TRUST = 3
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

/* The terminal never reports whether a silenced key is still down. Assume that it is. */
static void keep_moving(const Autorepeat *keys, KeyState *state, const KeyState *newer, Time until,
                        Time now)
{
    const bool at_full_speed = is_at_full_speed(keys, state, now);
    if (!state->silenced && !at_full_speed && !may_be_down(keys, state, now))
        return;
    /* A key that has yet to repeat may have been a tap. Guess from how the player last walked. */
    const bool was_waiting =
        state->repeats == 0 && state->kept_until == 0 &&
        now - state->last < 2 * silence_timeout(keys, state) + LONGEST_INTERVAL;
    const bool seems_held = until == NEVER && !state->silenced && !keys->walks_by_taps &&
                            state->speed > 0 && now - state->last > LONGEST_INTERVAL;
    if (at_full_speed || (was_waiting && (newer->repeats > 0 || seems_held)))
        state->kept_until = state->kept_until == NEVER ? NEVER : until;
    state->silenced = true;
}

void autorepeat_key(Autorepeat *keys, Action action, bool slow, Time now)
{
    if (action != keys->latest_action)
        keys->latest = (KeyState){0};
    keys->latest_action = action;
    note_press(keys, &keys->latest, SPEED_FULL, now);

    const KeyState *newer = action_is_movement(action) ? &keys->latest : &(const KeyState){0};
    const bool steers = action_is_movement(action) || action_is_snap_turn(action);
    const Axis axis = action_is_movement(action) ? action_axis(action) : AXIS_TURN;
    /* A door takes a moment to open, and the walk should not end in it. */
    const bool lingers = newer->repeats > 0 || action == ACTION_USE;
    const Time soon = now + silence_timeout(keys, newer) + (lingers ? GRACE : 0);
    const KeyState walk = keys->axes[AXIS_WALK];
    if (action == ACTION_FORWARD && walk.speed > 0 && !walk.silenced)
        keys->walks_by_taps = walk.repeats == 0;
    if (axis != AXIS_TURN)
        note_press(keys, &keys->axes[axis], action_sign(action) * (slow ? SPEED_SLOW : SPEED_FULL),
                   now);
    if (axis != AXIS_WALK)
        keep_moving(keys, &keys->axes[AXIS_WALK], newer, steers ? NEVER : soon, now);
    if (axis == AXIS_TURN && steers)
        keep_moving(keys, &keys->axes[AXIS_STRAFE], newer, soon, now);
}

int autorepeat_latched_walk(const Autorepeat *keys)
{
    const KeyState *walk = &keys->axes[AXIS_WALK];
    return walk->kept_until == NEVER ? (walk->speed > 0) - (walk->speed < 0) : 0;
}

bool autorepeat_unlatch_walk(Autorepeat *keys)
{
    const bool was_latched = autorepeat_latched_walk(keys) != 0;
    if (was_latched)
        keys->axes[AXIS_WALK] = (KeyState){0};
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
    *keys = (Autorepeat){
        .walks_by_taps = keys->walks_by_taps, .delay = keys->delay, .interval = keys->interval};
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
