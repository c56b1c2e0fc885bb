/* Slow work in a child process. */
#include "config.h"

#include "app/job.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CHUNK_SIZE = 16384
};

/* Signals stay blocked in the child, so that none of the game's handlers runs there. */
static pid_t fork_worker(JobWork *work, void *context, const int ends[2])
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const pid_t process = fork();
    if (process == 0) {
        close(ends[0]);
        _exit(file_write_all(ends[1], work(context)) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return process;
}

bool job_start(Job *job, JobWork *work, void *context)
{
    int ends[2];
    job_free(job);
    if (pipe(ends) != 0)
        return false;
    const pid_t process =
        fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 ? fork_worker(work, context, ends) : -1;
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return false;
    }
    *job = (Job){.process = process, .is_running = true, .output = ends[0]};
    return true;
}

bool job_poll(Job *job, Span *result)
{
    while (job->is_running) {
        char chunk[CHUNK_SIZE];
        const ssize_t count = read(job->output, chunk, sizeof chunk);
        if (count < 0 && (errno == EAGAIN || errno == EINTR))
            return false;
        if (count > 0) {
            buffer_append(&job->result, chunk, (size_t)count);
        } else {
            close(job->output);
            job->is_running = false;
        }
    }
    *result = buffer_span(&job->result);
    return true;
}

/* The process is waited for later, since even a killed one needs a turn on a processor to end. */
void job_cancel(Job *job)
{
    if (!job->is_running)
        return;
    if (waitpid(job->process, NULL, WNOHANG) == 0)
        kill(job->process, SIGKILL);
    else
        job->process = 0;
    close(job->output);
    job->is_running = false;
}

void job_free(Job *job)
{
    job_cancel(job);
    while (job->process > 0 && waitpid(job->process, NULL, 0) < 0 && errno == EINTR)
        continue;
    buffer_free(&job->result);
    *job = (Job){0};
}
