/* Fingers on a keyboard whose newest key repeats. */
#include "config.h"

#include "hands.h"

#include <assert.h>
#include <string.h>

#include "cub3d/base/numbers.h"

void hands_move(Hands *hands, FingerMove move)
{
    assert(hands->count < HANDS_MAX_MOVES);
    if (hands->count > 0)
        move.at = max_int64(move.at, hands->moves[hands->count - 1].at);
    hands->moves[hands->count++] = move;
}

static void send(const Hands *hands, Controls *controls, Action action, KeyPhase phase, Time now)
{
    const KeyEvent event = {.key = 'a' + (Key)action,
                            .phase = hands->keyboard.has_releases ? phase : KEY_TYPED};
    KeyEvent late;
    controls_take_deferred_press(controls, event.key, now, &late);
    controls_key(controls, &event, action, now);
}

static void arrive(Hands *hands, Controls *controls, FingerMove move)
{
    if (move.is_down) {
        hands->repeating = move.action;
        hands->next_repeat = move.at + hands->keyboard.delay;
    } else if (hands->repeating == move.action) {
        hands->repeating = ACTION_NONE;
    }
    if (move.is_down || hands->keyboard.has_releases)
        send(hands, controls, move.action, move.is_down ? KEY_PRESSED : KEY_RELEASED, move.at);
}

void hands_deliver(Hands *hands, Controls *controls, Time now)
{
    for (;;) {
        const Time move = hands->count > 0 ? hands->moves[0].at : NEVER;
        const Time repeat = hands->repeating ? hands->next_repeat : NEVER;
        if (min_int64(move, repeat) > now)
            break;
        if (move <= repeat) {
            arrive(hands, controls, hands->moves[0]);
            memmove(hands->moves, hands->moves + 1, (size_t)--hands->count * sizeof(FingerMove));
        } else {
            send(hands, controls, hands->repeating, KEY_REPEATED, repeat);
            hands->next_repeat += hands->keyboard.interval;
        }
    }
    KeyEvent late;
    controls_take_deferred_press(controls, KEY_NONE, now, &late);
}
