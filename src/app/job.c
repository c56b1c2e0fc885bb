/* Slow work in a child process. */
#include "config.h"

#include "app/job.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CHUNK_SIZE = 16384,
    NICENESS = 10, /* so that keys come first where there is no processor to spare */
};

/* Signals stay blocked in the child, so that none of the game's handlers runs there. */
static pid_t fork_worker(const Job *job, const int ends[2])
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const pid_t process = fork();
    if (process == 0) {
        close(ends[0]);
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
        _exit(file_write_all(ends[1], job->work(job->context)) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return process;
}

/* Whether the last process has gone. Even a killed one needs a turn on a processor to end. */
static bool reap(Job *job)
{
    if (job->process > 0 && waitpid(job->process, NULL, WNOHANG) != 0)
        job->process = 0;
    return job->process == 0;
}

static void launch(Job *job)
{
    int ends[2];
    job->state = JOB_IDLE;
    if (pipe(ends) != 0)
        return;
    const pid_t process = fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 ? fork_worker(job, ends) : -1;
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return;
    }
    job->state = JOB_RUNNING;
    job->process = process;
    job->output = ends[0];
}

void job_start(Job *job, JobWork *work, void *context)
{
    job_cancel(job);
    buffer_free(&job->result);
    *job = (Job){JOB_WAITING, work, context, .process = job->process};
    if (reap(job))
        launch(job);
}

bool job_poll(Job *job, Span *result)
{
    if (job->state == JOB_WAITING && reap(job))
        launch(job);
    while (job->state == JOB_RUNNING) {
        char chunk[CHUNK_SIZE];
        const ssize_t count = read(job->output, chunk, sizeof chunk);
        if (count < 0 && (errno == EAGAIN || errno == EINTR))
            return false;
        if (count > 0) {
            buffer_append(&job->result, chunk, (size_t)count);
        } else {
            close(job->output);
            job->state = JOB_IDLE;
        }
    }
    *result = buffer_span(&job->result);
    return job->state == JOB_IDLE;
}

void job_cancel(Job *job)
{
    if (job->state == JOB_RUNNING) {
        if (!reap(job))
            kill(job->process, SIGKILL);
        close(job->output);
    }
    job->state = JOB_IDLE;
}

void job_free(Job *job)
{
    job_cancel(job);
    while (job->process > 0 && waitpid(job->process, NULL, 0) < 0 && errno == EINTR)
        continue;
    buffer_free(&job->result);
    *job = (Job){0};
}
