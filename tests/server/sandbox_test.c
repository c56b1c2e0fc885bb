/* What a sandboxed process may do, and its limits. */
#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/sockios.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/time.h"
#include "server/sandbox.h"
#include "support/scratch.h"
#include "support/suite.h"

typedef enum {
    OP_WRITE, /* the only one allowed */
    OP_OPEN,
    OP_UNLINK,
    OP_FORK,
    OP_KILL,
    OP_KILL_THREAD,
    OP_SOCKET,
    OP_OWN_BY_FCNTL,
    OP_OWN_BY_IOCTL,
    OP_COUNT,
} Operation;

static long attempt(Operation operation, int open_socket, pid_t test)
{
    switch (operation) {
    case OP_OPEN:
        return open("file", O_RDONLY);
    case OP_UNLINK:
        return unlink("file");
    case OP_FORK:
        return fork();
    case OP_KILL:
        return kill(test, 0);
    case OP_KILL_THREAD:
        return syscall(SYS_tgkill, test, test, 0);
    case OP_SOCKET:
        return socket(AF_UNIX, SOCK_STREAM, 0);
    case OP_OWN_BY_FCNTL:
        return fcntl(open_socket, F_SETOWN, test);
    case OP_OWN_BY_IOCTL:
        return ioctl(open_socket, FIOSETOWN, &test);
    default:
        return fcntl(open_socket, F_SETFL, O_NONBLOCK) == 0 ? write(open_socket, "x", 1) : -1;
    }
}

START_TEST(only_what_is_already_open_can_be_used)
{
    int sockets[2];
    int status = -1;
    const pid_t test = getpid();
    scratch_write("file", "text");
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets), 0);
    const pid_t child = fork();
    if (child == 0 && !sandbox_enter())
        _exit(ENOSYS);
    if (child == 0)
        _exit(attempt((Operation)_i, sockets[0], test) < 0 ? errno : 0);
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFEXITED(status));
    ck_assert_int_eq(WEXITSTATUS(status), _i == OP_WRITE ? 0 : EPERM);
}
END_TEST

static const struct {
    bool (*enter)(void);
    size_t memory;
    time_t burst_seconds;
} SANDBOXES[] = {{sandbox_enter, 512 << 20, 30}, {sandbox_enter_for_ssh, 32 << 20, 2}};

static bool can_map(size_t size)
{
    return mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
}

START_TEST(memory_is_limited_beyond_what_the_maps_take)
{
    const size_t allowed = SANDBOXES[_i].memory;
    int status = -1;
    const pid_t child = fork();
    if (child == 0)
        _exit(!(can_map(allowed) && SANDBOXES[_i].enter() && can_map(allowed / 16 * 15) &&
                !can_map(allowed / 8)));
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_int_eq(status, 0);
}
END_TEST

/* The child reports its timer, and then waits for the test to close `to_test`. */
static void report_timer(int to_test)
{
    struct itimerval timer = {0};
    _exit(setitimer(ITIMER_PROF, &(struct itimerval){0}, &timer) != 0 ||
          write(to_test, &timer, sizeof timer) < 0 || read(to_test, &timer, 1) != 0);
}

START_TEST(processor_time_is_limited)
{
    int sockets[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets), 0);
    const pid_t child = fork();
    if (child == 0 && (close(sockets[0]) != 0 || !SANDBOXES[_i].enter()))
        _exit(ENOSYS);
    if (child == 0)
        report_timer(sockets[1]);
    close(sockets[1]);
    struct itimerval timer;
    ck_assert_int_eq(read(sockets[0], &timer, sizeof timer), sizeof timer);
    ck_assert_int_eq(timer.it_value.tv_sec + (timer.it_value.tv_usec > 500000),
                     SANDBOXES[_i].burst_seconds);
    struct rlimit limit;
    ck_assert_int_eq(prlimit(child, RLIMIT_CPU, NULL, &limit), 0);
    ck_assert_uint_eq(limit.rlim_cur, SECONDS_PER_DAY);
    ck_assert_uint_eq(limit.rlim_max, SECONDS_PER_DAY + 30);
    close(sockets[0]);
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_what_is_already_open_can_be_used, 0, OP_COUNT);
    tcase_add_loop_test(tests, memory_is_limited_beyond_what_the_maps_take, 0, COUNT_OF(SANDBOXES));
    tcase_add_loop_test(tests, processor_time_is_limited, 0, COUNT_OF(SANDBOXES));
}
