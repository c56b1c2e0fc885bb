/* The keys that are down, in a terminal that reports both presses and releases. */
#include "config.h"

#include "cub3d/input/held.h"

#include <stddef.h>

#include "cub3d/base/numbers.h"

/* A link may deliver a tap's press and release together; it should still move the player. */
#define SHORTEST_HOLD (25 * MILLISECOND)

bool held_shift(const Held *held)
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

void held_key(Held *held, const KeyEvent *event, Action action, Time now)
{
    track_shift(held, event);
    if (key_is_special(event->key))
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

bool held_has(const Held *held, Action action, Time now)
{
    /* Places are filled in order, so the first that was never used ends the list. */
    for (const HeldKey *key = held->keys; key < held->keys + HELD_MAX && key->until != 0; key++)
        if (now < key->until && key->action == action)
            return true;
    return false;
}

int held_direction(const Held *held, Axis axis, Time now)
{
    const Action first = (Action)(ACTION_FORWARD + 2 * (int)axis);
    return action_sign(first) * (held_has(held, first, now) - held_has(held, first + 1, now));
}
