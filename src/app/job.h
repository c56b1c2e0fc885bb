/* Slow work in a child process, which has a copy of all memory and hands back bytes. */
#ifndef CUB3D_APP_JOB_H
#define CUB3D_APP_JOB_H

#include <sys/types.h>

#include "cub3d/ui/editor.h"

/* Starts as {0}. */
typedef struct {
    pid_t process; /* 0 once it has been waited for */
    bool is_running;
    int output; /* the pipe from it, while it is running */
    Buffer result;
} Job;

/* These three are as in EditorFiles. */
bool job_start(Job *job, JobWork *work, void *context);
bool job_poll(Job *job, Span *result);
void job_cancel(Job *job);

void job_free(Job *job);

#endif
