/* A program that runs in a session of its own, with its output captured. */
#include "config.h"

#include "app/tester/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/tester/process_tree.h"

enum {
    STANDARD_SIGNALS = 32,
    FAILURE_DESCRIPTOR = CHILD_LOG_DESCRIPTOR + 1,
};

/* Gives the new process its descriptors 0 to 4, closes the others, and runs the command. */
static void execute(const char *const *command, int output, int log, int failure)
{
    /* An ignored signal would stay ignored in the program. */
    for (int number = 1; number < STANDARD_SIGNALS; number++)
        signal(number, SIG_DFL);
    /* Each is first copied out of the way of the others. */
    int sources[] = {open("/dev/null", O_RDONLY), output, output, log, failure};
    for (int i = 0; i <= FAILURE_DESCRIPTOR; i++)
        sources[i] = fcntl(sources[i], F_DUPFD, FAILURE_DESCRIPTOR + 1);
    for (int i = 0; i <= FAILURE_DESCRIPTOR; i++)
        dup2(sources[i], i);
    for (int i = FAILURE_DESCRIPTOR + 1; i < FD_SETSIZE; i++)
        close(i);
    if (fcntl(FAILURE_DESCRIPTOR, F_SETFD, FD_CLOEXEC) == 0 && setsid() >= 0 &&
        setrlimit(RLIMIT_CORE, &(const struct rlimit){0, 0}) == 0)
        execvp(command[0], (char *const *)command);
    const int cause = errno;
    _exit(write(FAILURE_DESCRIPTOR, &cause, sizeof cause) < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}

/* Into a pipe, printf would hold back all that a program prints before it hangs or crashes. */
static bool open_pseudo_terminal(int ends[2])
{
    ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
    const char *const name =
        ends[0] >= 0 && grantpt(ends[0]) == 0 && unlockpt(ends[0]) == 0 ? ptsname(ends[0]) : NULL;
    ends[1] = name ? open(name, O_RDWR | O_NOCTTY) : -1;
    return ends[1] >= 0;
}

bool child_start(Child *child, const char *const *command)
{
    int output[2];
    int log[2];
    int failure[2];
    if (!open_pseudo_terminal(output) || pipe(log) != 0 || pipe(failure) != 0 ||
        fcntl(output[0], F_SETFL, O_NONBLOCK) != 0 || fcntl(log[0], F_SETFL, O_NONBLOCK) != 0)
        return false;
    process_tree_adopt_orphans();
    *child = (Child){fork(), output[0], log[0]};
    if (child->id < 0)
        return false;
    if (child->id == 0)
        execute(command, output[1], log[1], failure[1]);
    close(failure[1]);
    int cause = 0;
    if (read(failure[0], &cause, sizeof cause) <= 0)
        return true;
    waitpid(child->id, NULL, 0);
    errno = cause;
    return false;
}

bool child_has_ended(const Child *child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

int child_kill(const Child *child)
{
    int status = 0;
    kill(-child->id, SIGKILL);
    waitpid(child->id, &status, 0);
    process_tree_kill();
    return status;
}
