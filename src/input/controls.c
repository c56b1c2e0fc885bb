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

static void held_key(Held *held, const KeyEvent *event, Action action, Time now)
{
    track_shift(held, event);
    HeldKey *vacant = NULL;
    for (HeldKey *key = held->keys; key < held->keys + HELD_MAX; key++) {
        if (key->until <= now)
            vacant = key;
        /* A release is paired by key alone: the modifiers, and so the action, may have changed. */
        if (key->until == NEVER && key->key == event->key) {
            if (event->phase == KEY_RELEASED)
                key->until = max_int64(now, key->since + SHORTEST_HOLD);
            return;
        }
    }
    if (vacant && event->phase != KEY_RELEASED && action_is_movement(action))
        *vacant = (HeldKey){event->key, action, now, NEVER};
}

/* 1, -1, or 0 if neither or both of the axis's directions are held. */
static int held_direction(const Held *held, Axis axis, Time now)
{
    bool positive = false;
    bool negative = false;
    for (const HeldKey *key = held->keys; key < held->keys + HELD_MAX; key++) {
        if (now < key->until && action_axis(key->action) == axis) {
            positive |= action_sign(key->action) > 0;
            negative |= action_sign(key->action) < 0;
        }
    }
    return positive - negative;
}

bool controls_key(Controls *controls, const KeyEvent *event, Action action, Time now)
{
    if (event->phase == KEY_TYPED)
        autorepeat_key(&controls->typed, action, event->shift, now);
    else
        held_key(&controls->held, event, action, now);

    const bool fresh = event->phase == KEY_TYPED ? !autorepeat_is_echo(&controls->typed)
                                                 : event->phase == KEY_PRESSED;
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
    *controls = (Controls){.typed = controls->typed};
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
