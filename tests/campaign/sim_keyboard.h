/* A simulated keyboard on which the newest key repeats, and whose keys arrive after a delay. */
#ifndef TESTS_CAMPAIGN_SIM_KEYBOARD_H
#define TESTS_CAMPAIGN_SIM_KEYBOARD_H

#include "cub3d/input/controls.h"

typedef struct {
    Time delay, interval; /* of key repeat */
    bool has_releases;
} KeyboardTraits;

enum {
    SIM_KEYBOARD_MAX_CHANGES = 64
};

typedef struct {
    Time at;
    Action action;
    bool is_down;
} KeyChange;

typedef struct {
    KeyboardTraits traits;
    KeyChange changes[SIM_KEYBOARD_MAX_CHANGES]; /* still on their way, the soonest first */
    int count;
    Action repeating;
    Time next_repeat;
} SimKeyboard;

static inline SimKeyboard sim_keyboard_create(KeyboardTraits traits)
{
    return (SimKeyboard){.traits = traits};
}

/* Queues a press or a release, to arrive no sooner than the one before. */
void sim_keyboard_queue(SimKeyboard *keyboard, KeyChange change);

/* Gives the controls all that has arrived by now. */
void sim_keyboard_deliver(SimKeyboard *keyboard, Controls *controls, Time now);

#endif
