/* The tally at an exit, and an episode's at its end. */
#ifndef CUB3D_SESSION_RESULT_H
#define CUB3D_SESSION_RESULT_H

#include "cub3d/session/profile.h"
#include "cub3d/session/run.h"

typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
} Medal;

/* A time of `par` seconds earns gold. With no par or no time, which are 0, there is none. */
Medal result_medal(int par, int64_t ticks);

typedef struct {
    int64_t ticks;
    int64_t best_before; /* 0 if there was none */
    bool counts;         /* the time may become the best */
    bool ends_episode;
    int explored;      /* percent */
    Stats most;        /* that the map holds */
    ShortString boast; /* of a daily maze; otherwise empty */
} Result;

/* Of a run that has just ended. */
Result result_of(const Run *run, bool counts);

/* `next` is what Enter does, or NULL. */
Panel result_panel(const Result *result, const Run *run, const Profile *profile, const char *next,
                   bool may_retry);

/* A line with a level's number, title, best time and medal. */
void result_add_level(Panel *panel, MapId level, const Progress *progress, Difficulty difficulty);

Panel result_ending(const Run *last, const Profile *profile);

#endif
