/* A process's share of the processor. A busy machine can only make these pass more slowly. */
#include "config.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "cub3d/term/clock.h"
#include "cub3d/term/signals.h"
#include "server/cpu_budget.h"
#include "support/suite.h"

static const CpuLimit LIMIT = {.percent = 10, .burst = 100 * MILLISECOND};

#define WORK (4 * LIMIT.burst)

static void compute(Time amount, bool checks)
{
    for (const clock_t start = clock(); (clock() - start) * SECOND / CLOCKS_PER_SEC < amount;)
        if (checks)
            cpu_budget_check();
}

/* Gives the status of a child that computes for several bursts. */
static int run_child(bool (*start)(CpuLimit), bool checks, bool is_told_to_end)
{
    const pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        signal(SIGHUP, SIG_DFL);
        if (!start(LIMIT) || !signals_install(NULL, NULL))
            _exit(1);
        if (is_told_to_end)
            raise(SIGHUP);
        compute(WORK, checks);
        _exit(0);
    }
    int status = -1;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return status;
}

START_TEST(a_busy_process_is_slowed_and_not_ended)
{
    const Time start = clock_now();
    ck_assert_int_eq(run_child(_i ? cpu_budget_start_polled : cpu_budget_start_timed, _i, false),
                     0);
    /* The first burst is free, and the work after the last check is less than another. */
    ck_assert_int_ge(clock_now() - start, (WORK - 2 * LIMIT.burst) * 100 / LIMIT.percent);
}
END_TEST

START_TEST(a_process_that_stops_checking_is_killed)
{
    const int status = run_child(cpu_budget_start_polled, false, false);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF);
}
END_TEST

START_TEST(a_process_that_computes_on_after_a_hangup_is_killed)
{
    const int status = run_child(cpu_budget_start_timed, false, true);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_busy_process_is_slowed_and_not_ended, 0, 2);
    tcase_add_test(tests, a_process_that_stops_checking_is_killed);
    tcase_add_test(tests, a_process_that_computes_on_after_a_hangup_is_killed);
}
