/* Which ticks are due at what time. */
#ifndef CUB3D_MATCH_TICK_CLOCK_H
#define CUB3D_MATCH_TICK_CLOCK_H

#include "cub3d/base/numbers.h"
#include "cub3d/base/time.h"
#include "cub3d/game/command.h"

typedef struct {
    int rate; /* ticks a second */
    Time origin;
    int64_t ticks; /* run since the origin */
} TickClock;

/* Time before `now` does not count. */
static inline TickClock tick_clock_start(int rate, Time now)
{
    return (TickClock){rate, now, 0};
}

/* How many ticks are due and not yet run. */
static inline int64_t tick_clock_due(const TickClock *clock, Time now)
{
    return max_int64((now - clock->origin) * clock->rate / SECOND - clock->ticks, 0);
}

/* When `more` further ticks will be due. */
static inline Time tick_clock_time_after(const TickClock *clock, int64_t more)
{
    return clock->origin + ((clock->ticks + more) * SECOND + clock->rate - 1) / clock->rate;
}

/* How far through the last tick to draw, out of FIXED_ONE, so that motion is smooth. */
static inline Fixed tick_clock_lerp(const TickClock *clock, Time now)
{
    const Time into = min_int64(now - tick_clock_time_after(clock, 0), SECOND);
    return clamp_int64(into * clock->rate * FIXED_ONE / SECOND, 0, FIXED_ONE);
}

#endif
