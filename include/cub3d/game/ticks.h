/* A number of ticks as players read it. */
#ifndef CUB3D_GAME_TICKS_H
#define CUB3D_GAME_TICKS_H

#include <inttypes.h>

#include "cub3d/base/short_string.h"
#include "cub3d/game/command.h"

/* As 1:05. */
static inline ShortString ticks_as_clock(int64_t ticks)
{
    const int64_t seconds = ticks / TICKS_PER_SECOND;
    return shortf("%" PRId64 ":%02d", seconds / 60, (int)(seconds % 60));
}

/* As 1:05.3. */
static inline ShortString ticks_as_duration(int64_t ticks)
{
    return shortf("%s.%d", ticks_as_clock(ticks).text, (int)(ticks / (TICKS_PER_SECOND / 10) % 10));
}

#endif
