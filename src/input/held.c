/* Held keys, from a terminal that reports both presses and releases. */
#include "config.h"

#include "cub3d/input/held.h"

#include "cub3d/base/numbers.h"

/* A link may deliver a tap's press and release together; it should still move the player. */
#define SHORTEST_HOLD (25 * MILLISECOND)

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

void held_key(Held *held, const KeyEvent *event, Action action, Time now)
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

int held_direction(const Held *held, Axis axis, Time now)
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
