/*
 * Held keys, inferred from a terminal that sends only presses and their automatic repeats.
 *
 * Only the newest key repeats, so each press silences the key before it, and nothing ever says when
 * that one comes up. What a silenced key did is kept going: for a while, or latched until stopped.
 */
#ifndef CUB3D_INPUT_AUTOREPEAT_H
#define CUB3D_INPUT_AUTOREPEAT_H

#include "cub3d/base/time.h"
#include "cub3d/input/action.h"
#include "cub3d/input/event.h"

/* Speeds are in thousandths of full speed, and signed like the axis. */
enum {
    SPEED_FULL = 1000,
    SPEED_SLOW = 400,
};

/* What is known of the key that last drove one axis. */
typedef struct {
    int speed;       /* to move at once the key is known to be held; 0 if there is no key */
    Time last;       /* its latest press or repeat */
    int repeats;     /* in a row, not counting the first, which looks like a second press */
    Time first_gap;  /* between the last two things that looked like presses */
    bool silenced;   /* another key took over the repeats while this one was under way */
    bool is_stop;    /* it was pressed to stop something, so only repeats show that it is held */
    Time kept_until; /* full speed lasts until then, even with no repeats; NEVER if latched */
} KeyState;

/* How the player last used a key. It decides a press that is silenced before it could repeat. */
typedef enum {
    HABIT_UNKNOWN,
    HABIT_TAPS,
    HABIT_HOLDS,
} Habit;

/* Starts as {0}. */
typedef struct {
    KeyState axes[AXIS_TURN]; /* walk and strafe; turns go by steps instead */
    struct {
        Habit forward, back, strafe;
    } habits;
    int kept_turn;                 /* the speed of a silenced turn key */
    Time turns_until, fires_until; /* for a silenced turn key, and a silenced fire key */
    Action latest_action;
    KeyState latest; /* of the latest key of any kind; `delay` and `interval` are learned from it */
    Time delay;      /* before this keyboard's first repeat; 0 until one is seen */
    Time interval;   /* between its repeats */
} Autorepeat;

typedef struct {
    Action action;
    bool is_slow;
    bool is_stop; /* it ends all that is kept going */
} TypedKey;

/* Call for every key, bound or not, since each one stops the repeats of the key before. */
void autorepeat_key(Autorepeat *keys, TypedKey key, Time now);

/* For walking or strafing. */
int autorepeat_speed(const Autorepeat *keys, Axis axis, Time now);

/* The speed that a silenced key still gives on any axis, or 0. */
int autorepeat_kept_speed(const Autorepeat *keys, Axis axis, Time now);

static inline bool autorepeat_keeps_firing(const Autorepeat *keys, Time now)
{
    return now < keys->fires_until;
}

/* Says that a shot would find a target. That ends a kept turn, and prolongs kept fire. */
void autorepeat_note_target(Autorepeat *keys, Time now);

/* The latched walk's sign, or 0 if there is none. */
int autorepeat_latched_walk(const Autorepeat *keys);

/* For walking or strafing. False if that was not latched. */
bool autorepeat_unlatch(Autorepeat *keys, Axis axis);

/* Lets go of every key, and keeps what was learned of the keyboard. */
void autorepeat_release(Autorepeat *keys);

/* Tells a key's repeats from fresh presses of it. Starts as {0}. */
typedef struct {
    Key key; /* the latest */
    Time last;
    bool is_pending;
    int repeats;  /* in a row, counting only confirmed ones */
    Time max_gap; /* to the next repeat, while one is pending */
} RepeatFilter;

typedef enum {
    REPEAT_NO,
    REPEAT_PENDING, /* a repeat if another follows by the deadline, and otherwise a press */
    REPEAT_YES,
} RepeatKind;

/* `keys` has what was learned of the keyboard. */
RepeatKind repeat_filter_classify(RepeatFilter *filter, const Autorepeat *keys, Key key, Time now);
Time repeat_filter_deadline(const RepeatFilter *filter);

#endif
