/* The one place that reads a clock, or waits on one. */
#include "config.h"

#include "cub3d/term/clock.h"

#include <assert.h>
#include <errno.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"

#define LONGEST_WAIT (SECOND * 24 * 60 * 60)

Time clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

Day clock_today(void)
{
    return (Day)(time(NULL) / SECONDS_PER_DAY);
}

void clock_stamp(char *text, size_t size)
{
    const time_t now = time(NULL);
    struct tm parts;
    if (!localtime_r(&now, &parts) || strftime(text, size, "%Y%m%d-%H%M%S", &parts) == 0)
        text[0] = '\0';
}

/* Not poll, which on macOS does not work on a terminal. */
bool clock_wait(Awaited *awaited, int count, Time deadline)
{
    fd_set sets[2];
    FD_ZERO(&sets[false]);
    FD_ZERO(&sets[true]);
    int highest = -1;
    for (int i = 0; i < count; i++) {
        assert(awaited[i].descriptor < FD_SETSIZE);
        if (awaited[i].descriptor >= 0)
            FD_SET(awaited[i].descriptor, &sets[awaited[i].for_writing]);
        highest = max_int(highest, awaited[i].descriptor);
    }
    const Time left = clamp_int64(deadline - clock_now(), 0, LONGEST_WAIT);
    struct timeval timeout = {(time_t)(left / SECOND), (suseconds_t)(left % SECOND)};
    const int ready =
        select(highest + 1, &sets[false], &sets[true], NULL, deadline < NEVER ? &timeout : NULL);
    const bool is_interrupted = ready < 0 && errno == EINTR;
    for (int i = 0; i < count; i++)
        awaited[i].is_ready =
            awaited[i].descriptor >= 0 && !is_interrupted &&
            (ready < 0 || FD_ISSET(awaited[i].descriptor, &sets[awaited[i].for_writing]));
    return !is_interrupted;
}

uint64_t clock_seed(void)
{
    return (uint64_t)clock_now() ^ (uint64_t)getpid() << 40;
}
