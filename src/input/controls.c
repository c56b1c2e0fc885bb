/* Keys and the mouse to one command a tick. */
#include "config.h"

#include "cub3d/input/controls.h"

#include <stddef.h>

#include "cub3d/base/numbers.h"

/* A link may deliver a tap's press and release together; it should still move the player. */
#define SHORTEST_HOLD (25 * MILLISECOND)

static bool held_shift(const Held *held)
{
    return held->left_shift || held->right_shift;
}

/* Versions of kitty differ on the modifiers of Shift's own events, so those go by their phase. */
static void track_shift(Held *held, const KeyEvent *event)
{
    const bool down = event->phase != KEY_RELEASED;
    if (event->key == KEY_LEFT_SHIFT)
        held->left_shift = down;
    else if (event->key == KEY_RIGHT_SHIFT)
        held->right_shift = down;
    else if (!event->shift)
        held->left_shift = held->right_shift = false;
    else if (!held_shift(held))
        held->left_shift = true; /* it went down while another window had the focus */
}

/*
 * A release is paired by its key alone, since the modifiers may have changed. Where Shift has, some
 * terminals give another code as well; then the newest key from before that change is meant.
 */
static HeldKey *find_down(Held *held, const KeyEvent *event)
{
    HeldKey *guess = NULL;
    for (HeldKey *key = held->keys; key < held->keys + HELD_MAX; key++) {
        if (key->until != NEVER)
            continue;
        if (key->press.key == event->key ||
            (event->position && key->press.position == event->position))
            return key;
        if (event->phase != KEY_PRESSED && key->press.shift != event->shift &&
            (!guess || key->since >= guess->since))
            guess = key;
    }
    return guess;
}

static void held_key(Held *held, const KeyEvent *event, Action action, Time now)
{
    track_shift(held, event);
    if (event->key >= KEY_FIRST_SPECIAL && event->key <= KEY_LAST_SPECIAL)
        return;
    HeldKey *down = find_down(held, event);
    if (down && event->phase == KEY_RELEASED)
        down->until = max_int64(now, down->since + SHORTEST_HOLD);
    if (down || event->phase == KEY_RELEASED)
        return;
    for (HeldKey *key = held->keys; key < held->keys + HELD_MAX; key++) {
        if (key->until <= now) {
            *key = (HeldKey){*event, action, now, NEVER};
            return;
        }
    }
}

/* 1, -1, or 0 if neither or both of the axis's directions are held. */
static int held_direction(const Held *held, Axis axis, Time now)
{
    bool positive = false;
    bool negative = false;
    for (const HeldKey *key = held->keys; key < held->keys + HELD_MAX; key++) {
        if (now < key->until && action_is_movement(key->action) &&
            action_axis(key->action) == axis) {
            positive |= action_sign(key->action) > 0;
            negative |= action_sign(key->action) < 0;
        }
    }
    return positive - negative;
}

/*
 * A toggle can act on what may be a first repeat, since the second undoes it. These cannot be
 * undone, or not in time.
 */
static bool is_final(const KeyEvent *event, Action action)
{
    return action == ACTION_USE || action == ACTION_QUIT || event->key == KEY_ENTER;
}

static bool is_fresh(Controls *controls, const KeyEvent *event, Action action, Time now)
{
    if (event->phase != KEY_TYPED)
        return event->phase == KEY_PRESSED;
    const EchoVerdict verdict = echo_judge(&controls->echo, event->key, now);
    controls->doubtful = (KeyEvent){0};
    if (!is_final(event, action))
        return verdict != ECHO_REPEAT || controls->echo.repeats < 2;
    if (verdict == ECHO_DOUBTFUL) {
        controls->doubtful = *event;
        controls->doubtful_action = action;
    }
    return verdict == ECHO_PRESS;
}

bool controls_take_late_press(Controls *controls, Key next, Time now, KeyEvent *press)
{
    const bool is_overtaken = next != KEY_NONE && next != controls->doubtful.key;
    if (!controls_hold_a_press(controls) ||
        (!is_overtaken && now <= echo_deadline(&controls->echo)))
        return false;
    *press = controls->doubtful;
    controls->doubtful = (KeyEvent){0};
    controls->use_pending |= controls->doubtful_action == ACTION_USE;
    return true;
}

bool controls_key(Controls *controls, const KeyEvent *event, Action action, Time now)
{
    if (event->phase == KEY_TYPED)
        autorepeat_key(&controls->typed, action, event->shift, now);
    else
        held_key(&controls->held, event, action, now);

    const bool fresh = is_fresh(controls, event, action, now);
    if (fresh && action == ACTION_USE)
        controls->use_pending = true;
    if (fresh && action == ACTION_AUTO_WALK)
        controls->auto_walk = !controls->auto_walk;
    if (fresh && action == ACTION_BACK)
        controls->auto_walk = false;
    return fresh;
}

void controls_release(Controls *controls)
{
    autorepeat_release(&controls->typed);
    *controls = (Controls){.typed = controls->typed, .echo = controls->echo};
}

static int speed_of(const Controls *controls, Axis axis, Time now)
{
    const bool automatic = axis == AXIS_WALK && controls->auto_walk;
    const int direction = automatic ? 1 : held_direction(&controls->held, axis, now);
    if (direction == 0)
        return autorepeat_speed(&controls->typed, axis, now);
    return direction * (held_shift(&controls->held) ? SPEED_SLOW : SPEED_FULL);
}

Command controls_take_command(Controls *controls, Time now)
{
    const Command command = {
        .forward = speed_of(controls, AXIS_WALK, now) * COMMAND_FULL / SPEED_FULL,
        .strafe = speed_of(controls, AXIS_STRAFE, now) * COMMAND_FULL / SPEED_FULL,
        .turn = speed_of(controls, AXIS_TURN, now) * COMMAND_KEY_TURN / SPEED_FULL +
                pointer_take_turn(&controls->pointer),
        .use = controls->use_pending,
    };
    controls->use_pending = false;
    return command;
}

bool controls_are_idle(const Controls *controls, Time now)
{
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        if (speed_of(controls, axis, now) != 0)
            return false;
    return !controls->use_pending && pointer_is_idle(&controls->pointer);
}
