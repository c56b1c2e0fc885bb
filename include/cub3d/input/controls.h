/* Keys and the mouse to one command a tick. */
#ifndef CUB3D_INPUT_CONTROLS_H
#define CUB3D_INPUT_CONTROLS_H

#include "cub3d/game/command.h"
#include "cub3d/input/autorepeat.h"
#include "cub3d/input/held.h"
#include "cub3d/input/kept.h"
#include "cub3d/input/pointer.h"
#include "cub3d/input/turn_ease.h"

enum {
    CONTROLS_TURN_STEP = 10 * ANGLE_DEGREE, /* for a tap, where keys have no releases */
    CONTROLS_USUAL_SPEED = 100,
};

typedef struct {
    int turn_speed;  /* of a held key and of the mouse, in percent */
    Loadout loadout; /* the caller keeps it current */
    Time fires_until, dashes_until;
    int wanted_weapon; /* for the next command; 0 if none */
    Time wheel_rests_until;
    Held held;
    Autorepeat autorepeat;
    RepeatFilter filter;
    KeyEvent deferred; /* a press that may prove to be a first repeat; its key is 0 if none */
    Action deferred_action;
    TurnEase step_turns; /* from turn keys that have no releases */
    TurnEase snap_turns; /* snap turns; separate, so that neither changes the other's pace */
    Time turn_held;      /* how long a turn key has been repeating */
    bool has_releases;   /* the terminal reported the latest key's phase */
    bool aims_finely;    /* the latest turn was by the mouse, or with Shift */
    Pointer pointer;
    bool is_fire_button_down; /* since a press in play, and not one that closed a menu */
    bool auto_walk;
    Kept kept; /* as of the latest event or command */
    bool use_pending;
} Controls;

/* No key is down, turns have the usual speed, and the player has no weapon. */
void controls_init(Controls *controls);

/*
 * Notes a key that is bound to `action`. True if this is a fresh press, as far as can be told, and
 * so the moment for an action that happens once.
 */
bool controls_key(Controls *controls, const KeyEvent *event, Action action, Time now);

/*
 * Returns a deferred press once it is known not to be a repeat: its deadline has passed, or `next`
 * is another key. Call it before each key, and with KEY_NONE as time passes.
 */
bool controls_take_deferred_press(Controls *controls, Key next, Time now, KeyEvent *press);

static inline bool controls_has_deferred_press(const Controls *controls)
{
    return controls->deferred.key != KEY_NONE;
}

void controls_mouse(Controls *controls, MouseEvent event, Rect view, Time now);

/* Whether the player walks with no key known to be down: 1 forward, -1 back, or else 0. */
int controls_auto_walk(const Controls *controls);

/* Ends a latched walk or sidestep, as when it has come up against a wall. */
void controls_unlatch(Controls *controls);

/* Ends all that goes on with no key known to be down, auto-walk included. */
void controls_stop_kept(Controls *controls);

/* Whether controls_note_target would have any effect, since it costs time to find out. */
static inline bool controls_want_target(const Controls *controls)
{
    return controls->kept.turn != 0 || controls->kept.fire;
}

/* Says that a shot fired now would find a target. */
void controls_note_target(Controls *controls, Time now);

/* True if the last turn was in coarse steps and has finished. */
bool controls_needs_aim_assist(const Controls *controls);

/* Lets go of everything, as when the window loses the focus. */
void controls_release(Controls *controls);

/* The command for the tick at that time. */
Command controls_take_command(Controls *controls, Time now);

/* Whether every command will be idle until the next event. */
bool controls_are_idle(const Controls *controls, Time now);

#endif
