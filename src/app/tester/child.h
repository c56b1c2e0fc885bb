/* A program that runs in a session of its own, with its output captured. */
#ifndef CUB3D_APP_TESTER_CHILD_H
#define CUB3D_APP_TESTER_CHILD_H

#include <stdbool.h>
#include <sys/types.h>

#define CHILD_LOG_DESCRIPTOR 3

typedef struct {
    pid_t id;   /* also of its process group */
    int output; /* what it writes to standard output and standard error; reads do not block */
    int log;    /* the same for CHILD_LOG_DESCRIPTOR */
} Child;

/*
 * `command` ends in a NULL. On failure errno says why. The descriptors that it opens are never
 * closed, so call it from a process that ends with the child.
 */
bool child_start(Child *child, const char *const *command);

/* Whether it has ended. It is not reaped, so its id stays its own. */
bool child_has_ended(const Child *child);

/* Kills it and all that it has started. Returns its status, as from waitpid. */
int child_kill(const Child *child);

#endif
