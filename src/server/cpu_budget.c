/* A token bucket of processor time. */
#include "config.h"

#include "server/cpu_budget.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/time.h>
#include <time.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "cub3d/term/signals.h"

/* Short, so that a throttled game runs slowly and does not stutter. */
#define CHECK_INTERVAL (20 * MILLISECOND)

/* A process has one timer, and its signal handler needs this. */
static struct {
    CpuLimit limit;
    Time balance; /* negative when overdrawn */
    Time checked_at, cpu_used;
} budget;

static Time cpu_time(void)
{
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return used.tv_sec * SECOND + used.tv_nsec / 1000;
}

static bool set_timer(Time cpu)
{
    const struct itimerval timer = {
        .it_value = {(time_t)(cpu / SECOND), (suseconds_t)(cpu % SECOND)}};
    return setitimer(ITIMER_PROF, &timer, NULL) == 0;
}

/* Sleeps for as long as it takes to earn what is overdrawn. */
static void throttle(void)
{
    const Time now = clock_now();
    const Time used = cpu_time();
    const Time earned = (now - budget.checked_at) * budget.limit.percent / 100;
    budget.balance =
        min_int64(budget.balance + earned - (used - budget.cpu_used), budget.limit.burst);
    budget.checked_at = now;
    budget.cpu_used = used;
    if (budget.balance < 0)
        poll(NULL, 0, (int)(-budget.balance * 100 / budget.limit.percent / MILLISECOND));
}

static void on_timer(int number)
{
    const int saved_errno = errno;
    if (signals_fatal()) {
        signal(number, SIG_DFL);
        set_timer(budget.limit.burst);
    } else {
        throttle();
        set_timer(max_int64(budget.balance, CHECK_INTERVAL));
    }
    errno = saved_errno;
}

static bool start(CpuLimit limit, void (*handler)(int))
{
    budget.limit = limit;
    budget.balance = limit.burst;
    budget.checked_at = clock_now();
    budget.cpu_used = cpu_time();
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    return sigaction(SIGPROF, &action, NULL) == 0 && set_timer(limit.burst);
}

bool cpu_budget_start_polled(CpuLimit limit)
{
    return start(limit, SIG_DFL);
}

void cpu_budget_check(void)
{
    if (clock_now() < budget.checked_at + CHECK_INTERVAL)
        return;
    throttle();
    set_timer(budget.limit.burst);
}

bool cpu_budget_start_timed(CpuLimit limit)
{
    return start(limit, on_timer);
}
