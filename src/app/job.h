/* Slow work in a child process, which has a copy of all memory and hands back bytes. */
#ifndef CUB3D_APP_JOB_H
#define CUB3D_APP_JOB_H

#include <sys/types.h>

#include "cub3d/ui/editor.h"

typedef enum {
    JOB_IDLE,
    JOB_WAITING, /* for the process of the job before to end */
    JOB_RUNNING,
} JobState;

/* Starts as {0}. */
typedef struct {
    JobState state;
    JobWork *work;
    void *context;
    pid_t process; /* 0 once it has been reaped */
    int output;    /* the pipe from it, while it is running */
    Buffer result;
} Job;

/* These three are as in EditorFiles, and never block. */
void job_start(Job *job, JobWork *work, void *context);
bool job_poll(Job *job, Span *result);
void job_cancel(Job *job);

void job_free(Job *job);

#endif
