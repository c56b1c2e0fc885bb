/* What a time earns against a level's par. */
#ifndef CUB3D_CAMPAIGN_MEDAL_H
#define CUB3D_CAMPAIGN_MEDAL_H

#include "cub3d/game/command.h"

typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
} Medal;

/* The longest time that earns a medal, in ticks. `par` is in seconds, and earns gold. */
static inline int64_t medal_time(int par, Medal medal)
{
    const int halves_of_par = medal == MEDAL_GOLD ? 2 : medal == MEDAL_SILVER ? 3 : 6;
    return (int64_t)par * halves_of_par / 2 * TICKS_PER_SECOND;
}

/* With no par or no time, which are 0, there is none. */
static inline Medal medal_for(int par, int64_t ticks)
{
    /* Times are shown in tenths, and one that reads the same as the target has met it. */
    const int64_t shown = ticks - ticks % (TICKS_PER_SECOND / 10);
    Medal medal = par > 0 && ticks > 0 ? MEDAL_GOLD : MEDAL_NONE;
    while (medal != MEDAL_NONE && shown > medal_time(par, medal))
        medal--;
    return medal;
}

#endif
