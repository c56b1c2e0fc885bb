/* libFuzzer: any bytes, with any pauses, through the decoder and on to commands. */
#include "config.h"

#include <assert.h>
#include <stdlib.h>

#include "cub3d/base/text.h"
#include "cub3d/input/bindings.h"
#include "cub3d/input/controls.h"
#include "cub3d/input/decoder.h"
#include "fuzz/fuzz.h"

/* In the input, this byte stands for a pause. */
enum {
    PAUSE = 0xfe
};

static void handle(Controls *controls, const Bindings *bindings, const Event *event, Time now)
{
    if (event->kind == EVENT_KEY)
        controls_key(controls, &event->key, bindings_action(bindings, &event->key), now);
    else if (event->kind == EVENT_MOUSE)
        controls_mouse(controls, event->mouse, (Rect){24, 0, 56, 23}, now);
    const Command command = controls_take_command(controls, now);
    assert(abs(command.forward) <= COMMAND_FULL && abs(command.strafe) <= COMMAND_FULL);
    assert(abs(command.turn) <= COMMAND_MAX_TURN);
    assert(command.weapon == 0 || loadout_has_weapon(controls->loadout, command.weapon));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    text_use_utf8();
    Bindings bindings;
    bindings_set_defaults(&bindings);
    Decoder decoder = {0};
    Controls controls;
    controls_init(&controls);
    controls.loadout = (Loadout){.weapons = 1 | 2 | 8, .weapon = 1, .has_dash = true};
    Time now = SECOND;
    for (size_t i = 0; i < size; i++) {
        now += data[i] == PAUSE ? 90 * MILLISECOND : 0;
        Event event;
        if (now >= decoder_deadline(&decoder, false)) {
            event = decoder_expire(&decoder);
            handle(&controls, &bindings, &event, now);
        }
        if (data[i] != PAUSE && decoder_feed(&decoder, (char)data[i], now, &event))
            handle(&controls, &bindings, &event, now);
    }
    return 0;
}
