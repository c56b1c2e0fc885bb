/* A simulated keyboard on which the newest key repeats. */
#include "config.h"

#include "sim_keyboard.h"

#include <assert.h>
#include <string.h>

#include "cub3d/base/numbers.h"

void sim_keyboard_queue(SimKeyboard *keyboard, KeyChange change)
{
    assert(keyboard->count < SIM_KEYBOARD_MAX_CHANGES);
    if (keyboard->count > 0)
        change.at = max_int64(change.at, keyboard->changes[keyboard->count - 1].at);
    keyboard->changes[keyboard->count++] = change;
}

static void send(const SimKeyboard *keyboard, Controls *controls, Action action, KeyPhase phase,
                 Time now)
{
    const KeyEvent event = {.key = 'a' + (Key)action,
                            .phase = keyboard->traits.has_releases ? phase : KEY_TYPED};
    KeyEvent late;
    controls_take_deferred_press(controls, event.key, now, &late);
    controls_key(controls, &event, action, now);
}

static void arrive(SimKeyboard *keyboard, Controls *controls, KeyChange change)
{
    if (change.is_down) {
        keyboard->repeating = change.action;
        keyboard->next_repeat = change.at + keyboard->traits.delay;
    } else if (keyboard->repeating == change.action) {
        keyboard->repeating = ACTION_NONE;
    }
    if (change.is_down || keyboard->traits.has_releases)
        send(keyboard, controls, change.action, change.is_down ? KEY_PRESSED : KEY_RELEASED,
             change.at);
}

void sim_keyboard_deliver(SimKeyboard *keyboard, Controls *controls, Time now)
{
    for (;;) {
        const Time change = keyboard->count > 0 ? keyboard->changes[0].at : NEVER;
        const Time repeat = keyboard->repeating ? keyboard->next_repeat : NEVER;
        if (min_int64(change, repeat) > now)
            break;
        if (change <= repeat) {
            arrive(keyboard, controls, keyboard->changes[0]);
            memmove(keyboard->changes, keyboard->changes + 1,
                    (size_t)--keyboard->count * sizeof(KeyChange));
        } else {
            send(keyboard, controls, keyboard->repeating, KEY_REPEATED, repeat);
            keyboard->next_repeat += keyboard->traits.interval;
        }
    }
    KeyEvent late;
    controls_take_deferred_press(controls, KEY_NONE, now, &late);
}
