/* Keys and the mouse to one command a tick. */
#ifndef CUB3D_INPUT_CONTROLS_H
#define CUB3D_INPUT_CONTROLS_H

#include "cub3d/base/time.h"
#include "cub3d/game/command.h"
#include "cub3d/input/action.h"
#include "cub3d/input/autorepeat.h"
#include "cub3d/input/event.h"
#include "cub3d/input/pointer.h"

enum {
    HELD_MAX = 24
};

typedef struct {
    KeyEvent press;
    Action action;
    Time since, until;
} HeldKey;

/* The keys that are down, in a terminal that reports both presses and releases. */
typedef struct {
    HeldKey keys[HELD_MAX];
    bool left_shift, right_shift;
} Held;

/* Starts as {0}. */
typedef struct {
    Held held;
    Autorepeat typed;
    Echo echo;
    KeyEvent doubtful; /* a press that may prove to be a first repeat; its key is 0 if none */
    Action doubtful_action;
    Pointer pointer;
    bool auto_walk;
    bool use_pending;
} Controls;

/*
 * Notes a key that is bound to `action`. True if this is a fresh press, as far as can be told, and
 * so the moment for an action that happens once.
 */
bool controls_key(Controls *controls, const KeyEvent *event, Action action, Time now);

/*
 * Gives a press that was held back, once it is known to be no repeat: by the time, or because
 * another key is `next`. Call it before each key, and with KEY_NONE as time passes.
 */
bool controls_take_late_press(Controls *controls, Key next, Time now, KeyEvent *press);

static inline bool controls_hold_a_press(const Controls *controls)
{
    return controls->doubtful.key != KEY_NONE;
}

/* Lets go of everything, as when the window loses the focus. */
void controls_release(Controls *controls);

/* The command for the tick at that time. */
Command controls_take_command(Controls *controls, Time now);

/* Whether every command will be idle until the next event. */
bool controls_are_idle(const Controls *controls, Time now);

#endif
