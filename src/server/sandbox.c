/* Resource limits and a seccomp filter, for the two processes of a connection. */
#include "config.h"

#include "server/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "server/cpu_budget.h"

enum {
    /* Address space beyond what the process has on entering, which is mostly the shared maps. */
    GAME_MEMORY = 512 << 20,
    SSH_MEMORY = 32 << 20,
    /* The kernel's own limit, for a process that an attacker has made to ignore its budget. */
    LIFETIME_CPU_SECONDS = 24 * 3600,
    EXIT_CPU_SECONDS = 30, /* from SIGXCPU to SIGKILL */
};

/* The game's burst lets it replay long saved runs at full speed. */
static const CpuLimit GAME_CPU = {.percent = 50, .burst = 30 * SECOND};
static const CpuLimit SSH_CPU = {.percent = 25, .burst = 2 * SECOND};

#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#ifdef __x86_64__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#define OLD_CALLS SYS_poll, SYS_select, SYS_alarm, SYS_pipe, SYS_time,
#else
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#define OLD_CALLS
#endif

static const unsigned ALLOWED_CALLS[] = {
    OLD_CALLS SYS_read,  SYS_write,        SYS_writev,
    SYS_sendto,          SYS_recvfrom,     SYS_sendmsg,
    SYS_pselect6,        SYS_ppoll,        SYS_ioctl,
    SYS_fcntl,           SYS_close,        SYS_pipe2,
    SYS_shutdown,        SYS_getsockopt,   SYS_mmap,
    SYS_munmap,          SYS_mremap,       SYS_brk,
    SYS_madvise,         SYS_futex,        SYS_clock_gettime,
    SYS_gettimeofday,    SYS_setitimer,    SYS_getrandom,
    SYS_getpid,          SYS_gettid,       SYS_rt_sigaction,
    SYS_rt_sigprocmask,  SYS_rt_sigreturn, SYS_sigaltstack,
    SYS_restart_syscall, SYS_exit_group,
};

/* The seccomp action for a system call that has `value` in the argument with that index. */
typedef struct {
    unsigned call, argument, value, action;
} ArgumentRule;

enum {
    RULE_LENGTH = 5,
    REFUSE = SECCOMP_RET_ERRNO | EPERM,
};

/* The value is an int, and so the first half of its argument on both architectures. */
static void write_rule(struct sock_filter *program, ArgumentRule rule)
{
    const size_t offset = offsetof(struct seccomp_data, args) + rule.argument * sizeof(__u64);
    const struct sock_filter steps[RULE_LENGTH] = {
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, rule.call, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, (unsigned)offset),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, rule.value, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, rule.action),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
    };
    memcpy(program, steps, sizeof steps);
}

/* Any other call fails, and does not kill: libraries try some that they can do without. */
static bool install_seccomp_filter(void)
{
    const ArgumentRule rules[] = {
        /* Naming another process as a descriptor's owner would have the kernel send it signals. */
        {SYS_fcntl, 1, F_SETOWN, REFUSE},
        {SYS_fcntl, 1, F_SETOWN_EX, REFUSE},
        {SYS_ioctl, 1, FIOSETOWN, REFUSE},
        {SYS_ioctl, 1, SIOCSPGRP, REFUSE},
        /* A crash ends by raising its signal again. */
        {SYS_tgkill, 0, (unsigned)getpid(), SECCOMP_RET_ALLOW},
    };
    struct sock_filter
        program[4 + RULE_LENGTH * COUNT_OF(rules) + 2 * COUNT_OF(ALLOWED_CALLS) + 1] = {
            BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, arch)),
            BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0),
            BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL),
            BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        };
    unsigned short length = 4;
    for (int i = 0; i < COUNT_OF(rules); i++, length += RULE_LENGTH)
        write_rule(program + length, rules[i]);
    for (int i = 0; i < COUNT_OF(ALLOWED_CALLS); i++) {
        program[length++] =
            (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ALLOWED_CALLS[i], 0, 1);
        program[length++] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    }
    program[length++] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, REFUSE);
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){length, program}) == 0;
}
#else
static bool install_seccomp_filter(void)
{
    return true;
}
#endif

void sandbox_keep_only(const int *descriptors, int count)
{
    int highest = STDERR_FILENO;
    for (int i = 0; i < count; i++)
        highest = max_int(highest, descriptors[i]);
    for (int descriptor = STDERR_FILENO + 1; descriptor < highest; descriptor++) {
        bool is_kept = false;
        for (int i = 0; i < count; i++)
            is_kept |= descriptors[i] == descriptor;
        if (!is_kept)
            close(descriptor);
    }
    closefrom(highest + 1);
}

/* A limit that the host has set lower stays as it is. */
static bool lower_limit(unsigned resource, rlim_t soft, rlim_t hard)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return false;
    limit.rlim_cur = soft < limit.rlim_cur ? soft : limit.rlim_cur;
    limit.rlim_max = hard < limit.rlim_max ? hard : limit.rlim_max;
    return setrlimit(resource, &limit) == 0;
}

size_t sandbox_address_space(void)
{
    char pages[32] = "";
    const int file = open("/proc/self/statm", O_RDONLY);
    if (file < 0)
        return 0;
    const bool ok = read(file, pages, sizeof pages - 1) > 0;
    close(file);
    return ok ? strtoul(pages, NULL, 10) * (size_t)getpagesize() : 0;
}

static bool limit_memory(rlim_t growth)
{
    const rlim_t in_use = sandbox_address_space();
    return in_use > 0 && lower_limit(RLIMIT_AS, in_use + growth, in_use + growth);
}

/*
 * When the service runs out of memory, the kernel should end one client and not the whole server.
 */
static void raise_oom_score(void)
{
    static const char highest[] = "1000";
    const int file = open("/proc/self/oom_score_adj", O_WRONLY);
    if (file < 0)
        return;
    /* Some containers forbid this, and the limits hold without it. */
    const ssize_t written = write(file, highest, sizeof highest - 1);
    (void)written;
    close(file);
}

static bool enter(rlim_t memory)
{
    raise_oom_score();
    signal(SIGXCPU, SIG_DFL);
    return limit_memory(memory) &&
           lower_limit(RLIMIT_CPU, LIFETIME_CPU_SECONDS, LIFETIME_CPU_SECONDS + EXIT_CPU_SECONDS) &&
           lower_limit(RLIMIT_CORE, 0, 0) && lower_limit(RLIMIT_FSIZE, 0, 0) &&
           lower_limit(RLIMIT_NPROC, 0, 0) && install_seccomp_filter();
}

bool sandbox_enter(void)
{
    return cpu_budget_start_timed(GAME_CPU) && enter(GAME_MEMORY);
}

bool sandbox_enter_for_ssh(void)
{
    return cpu_budget_start_polled(SSH_CPU) && enter(SSH_MEMORY);
}
