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
    int speed;       /* to move at once the key is known to be held; 0 if there is no key */
    Time last;       /* its latest press or repeat */
    int repeats;     /* in a row, not counting the first, which looks like a second press */
    Time first_gap;  /* between the last two things that looked like presses */
    bool silenced;   /* another key took over the repeats while this one was under way */
    Time kept_until; /* full speed lasts until then, even with no repeats */
} KeyState;

/* Starts as {0}. */
typedef struct {
    KeyState axes[AXIS_TURN]; /* walk and strafe; turns go by steps instead */
    bool walks_by_taps;       /* the last walk key was released before it repeated */
    Action latest_action;
    KeyState latest; /* of the latest key of any kind; `delay` and `interval` are learned from it */
    Time delay;      /* before this keyboard's first repeat; 0 until one is seen */
    Time interval;   /* between its repeats */
} Autorepeat;

/* Call for every key, bound or not, since each one stops the repeats of the key before. */
void autorepeat_key(Autorepeat *keys, Action action, bool slow, Time now);

/* For walking or strafing. */
int autorepeat_speed(const Autorepeat *keys, Axis axis, Time now);

/*
 * A turn key stops a held walk key's repeats for good, so the walk is latched until the next walk
 * key. Returns the latched walk's sign, or 0 if there is none.
 */
int autorepeat_latched_walk(const Autorepeat *keys);

/* False if no walk was latched. */
bool autorepeat_unlatch_walk(Autorepeat *keys);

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
