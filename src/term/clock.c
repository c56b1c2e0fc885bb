/* The one place that reads a clock. */
#include "config.h"

#include "cub3d/term/clock.h"

#include <limits.h>
#include <time.h>

#include "cub3d/base/numbers.h"

Time clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

int clock_poll_timeout(Time deadline)
{
    if (deadline >= NEVER)
        return -1;
    return (int)clamp_int64((deadline - clock_now() + MILLISECOND - 1) / MILLISECOND, 0, INT_MAX);
}
