/*
 * One run of the tested program, of which no process is left afterwards. A supervisor process
 * starts the program, watches it and ends it. The supervisor has no other children to mistake for
 * the program's, and outlives the tester long enough to clean up, even after a SIGKILL.
 */
#include "config.h"

#include "app/tester/run.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/tester/child.h"
#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "cub3d/term/signals.h"

#define EXIT_POLL (2 * MILLISECOND)
#define ACTIVITY_POLL (50 * MILLISECOND)
#define STARVED_LIMIT (60 * SECOND) /* past its time, for a program that gets no processor */

typedef struct {
    Child child;
    int tester; /* a socket, which becomes readable once the tester gives up or dies */
    bool is_cancelled;
    Transcript output, log;
} Supervisor;

static bool read_some(int descriptor, Transcript *transcript)
{
    char bytes[4096];
    const ssize_t count = read(descriptor, bytes, sizeof bytes);
    if (count > 0)
        transcript_feed(transcript, (Span){bytes, (size_t)count});
    return count > 0;
}

/* Reads the child's output until the deadline. False if it ends first, or the run is cancelled. */
static bool runs_until(Supervisor *supervisor, Time deadline)
{
    const Child *const child = &supervisor->child;
    while (!supervisor->is_cancelled && !child_has_ended(child)) {
        if (clock_now() >= deadline)
            return true;
        Awaited awaited[] = {{.descriptor = supervisor->tester},
                             {.descriptor = child->output},
                             {.descriptor = child->log}};
        clock_wait(awaited, COUNT_OF(awaited), clock_now() + EXIT_POLL);
        supervisor->is_cancelled = awaited[0].is_ready;
        read_some(child->output, &supervisor->output);
        read_some(child->log, &supervisor->log);
    }
    return false;
}

/* On a busy machine, a program that has barely had a processor has not had its time either. */
static bool has_had_its_time(Time allowed, Time elapsed, Activity activity)
{
    return elapsed >= allowed && (!activity.is_busy || activity.processor_time >= allowed / 2 ||
                                  elapsed >= allowed + STARVED_LIMIT);
}

/* A window's loop may spin or sleep as a hang does, so the plain map shows what to look for. */
static bool looks_like_window(const ProcessOutcome *run, const ProcessOutcome *reference)
{
    if (!reference)
        return true;
    if (reference->ending != ENDING_WINDOW)
        return false;
    /* Many programs open the display before they parse, but only a window keeps writing to it. */
    if (reference->activity.has_socket)
        return run->activity.has_socket && (reference->is_spinning || !run->is_spinning);
    return reference->activity.is_busy || !run->activity.is_busy;
}

/* Keeps the activity in `run` up to date. ENDING_EXIT stands for any end of the program's own. */
static ProcessEnding watch(Supervisor *supervisor, const RunPlan *plan, ProcessOutcome *run)
{
    const Time start = clock_now();
    const Time limit = RUN_HANG_WAITS * plan->wait;
    Time spin_start = 0; /* in processor time */
    while (runs_until(supervisor, clock_now() + min_int64(ACTIVITY_POLL, plan->wait))) {
        const Activity activity = process_tree_activity();
        if (child_has_ended(&supervisor->child))
            break;
        if (activity.resident_bytes > (int64_t)RUN_MAX_GIB << 30)
            return ENDING_TOO_LARGE;
        if (!activity.is_busy || activity.written_bytes != run->activity.written_bytes)
            spin_start = activity.processor_time;
        run->is_spinning = activity.processor_time - spin_start >= plan->wait / 4;
        run->activity = activity;
        const bool is_window = looks_like_window(run, plan->reference);
        const bool expects_exit = plan->expects_exit || supervisor->output.has_error_line;
        if (has_had_its_time(is_window && !expects_exit ? plan->wait : limit, clock_now() - start,
                             activity))
            return is_window ? ENDING_WINDOW : ENDING_HANG;
    }
    return ENDING_EXIT;
}

/* Valgrind looks for leaks on SIGTERM. What the program itself prints then is not judged. */
static void ask_to_end(Supervisor *supervisor, Time wait)
{
    const Transcript before = supervisor->output;
    kill(-supervisor->child.id, SIGTERM);
    runs_until(supervisor, clock_now() + wait);
    supervisor->output = before;
}

static ProcessOutcome supervise(const RunPlan *plan, int tester)
{
    Supervisor supervisor = {.tester = tester};
    if (!child_start(&supervisor.child, plan->command))
        return (ProcessOutcome){.ending = ENDING_NO_START, .code = errno};
    ProcessOutcome outcome = {0};
    outcome.ending = watch(&supervisor, plan, &outcome);
    if (outcome.ending == ENDING_WINDOW)
        ask_to_end(&supervisor, plan->wait);
    const int status = child_kill(&supervisor.child);
    if (outcome.ending == ENDING_EXIT) {
        outcome.ending = WIFSIGNALED(status) ? ENDING_SIGNAL : ENDING_EXIT;
        outcome.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
        while (read_some(supervisor.child.output, &supervisor.output))
            continue;
    }
    while (read_some(supervisor.child.log, &supervisor.log))
        continue;
    transcript_finish(&supervisor.output);
    outcome.has_error_line = supervisor.output.has_error_line;
    outcome.message = supervisor.output.message;
    outcome.memory_report = supervisor.log.memory_report.text[0] ? supervisor.log.memory_report
                                                                 : supervisor.output.memory_report;
    return outcome;
}

static void run_supervisor(const RunPlan *plan, int tester)
{
    setsid();
    signals_ignore();
    signal(SIGCHLD, SIG_DFL);
    const ProcessOutcome outcome = supervise(plan, tester);
    const bool is_sent = file_write_all(tester, (Span){(const char *)&outcome, sizeof outcome});
    _exit(is_sent ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* Returns the signals that came first, if any ends or suspends this program. */
static Signals await_outcome(int supervisor)
{
    Awaited awaited[] = {{.descriptor = supervisor}, {.descriptor = signals_descriptor()}};
    Signals signals = {0};
    while (!awaited[0].is_ready && !signals.fatal && !signals.suspend) {
        clock_wait(awaited, COUNT_OF(awaited), NEVER);
        signals = signals_take();
    }
    return signals;
}

bool run_program(const RunPlan *plan, ProcessOutcome *outcome)
{
    int ends[2] = {-1, -1};
    const pid_t supervisor = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    *outcome = (ProcessOutcome){.ending = ENDING_NO_START, .code = errno};
    if (supervisor == 0) {
        close(ends[0]);
        run_supervisor(plan, ends[1]);
    }
    close(ends[1]);
    const Signals signals = supervisor > 0 ? await_outcome(ends[0]) : (Signals){0};
    if (supervisor > 0) {
        shutdown(ends[0], SHUT_WR);
        while (waitpid(supervisor, NULL, 0) < 0 && errno == EINTR)
            continue;
        if (read(ends[0], outcome, sizeof *outcome) != (ssize_t)sizeof *outcome)
            *outcome = (ProcessOutcome){.ending = ENDING_NO_START, .code = ECHILD};
    }
    close(ends[0]);
    if (signals.suspend && !signals.fatal)
        signals_stop_job();
    return !signals.fatal && !signals.suspend;
}
