/* Held keys, inferred from a terminal that sends only presses and their automatic repeats. */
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
    int speed;       /* once it is known to be held; 0 if there is no such key */
    Time last;       /* its latest press or repeat */
    int repeats;     /* in a row, not counting the first, which looks like a second press */
    Time first_gap;  /* between the last two things that looked like presses */
    bool silenced;   /* another key took over the repeats while this one was under way */
    Time kept_until; /* full speed lasts this long without a word from the key */
} KeyState;

/* Starts as {0}. */
typedef struct {
    KeyState axes[AXIS_TURN]; /* of the other axes: a turn goes by steps, and not by speed */
    bool walks_by_taps;       /* the last walk key never came to repeat */
    Action latest_action;
    KeyState latest; /* of the latest key, from which any key teaches the next two */
    Time delay;      /* before this keyboard's first repeat; 0 until one is seen */
    Time interval;   /* between its repeats */
} Autorepeat;

/* Any key counts, bound or not, since each one stops the repeats of the key before. */
void autorepeat_key(Autorepeat *keys, Action action, bool slow, Time now);

/* For walking or strafing. */
int autorepeat_speed(const Autorepeat *keys, Axis axis, Time now);

/*
 * Steering silences a held walk key for good, so that walk is carried on until a walk key says
 * otherwise. Gives its sign, or 0 if there is none.
 */
int autorepeat_latched_walk(const Autorepeat *keys);

/* False if there was no such walk. */
bool autorepeat_unlatch_walk(Autorepeat *keys);

/* Lets go of every key, and keeps what was learned of the keyboard. */
void autorepeat_release(Autorepeat *keys);

/* Tells a key's repeats from fresh presses of it. Starts as {0}. */
typedef struct {
    Key key; /* the latest */
    Time last;
    bool is_pending;
    int repeats;  /* that were known for such */
    Time max_gap; /* the longest gap to a repeat, while it is doubtful */
} RepeatFilter;

typedef enum {
    REPEAT_NO,
    REPEAT_PENDING, /* a first repeat if another follows by repeat_filter_deadline, and otherwise a
                       press */
    REPEAT_YES,
} RepeatKind;

/* `keys` has what was learned of the keyboard. */
RepeatKind repeat_filter_classify(RepeatFilter *filter, const Autorepeat *keys, Key key, Time now);
Time repeat_filter_deadline(const RepeatFilter *filter);

#endif
