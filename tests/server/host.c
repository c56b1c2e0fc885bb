/* A real arcade on loopback, and real clients for it. */
#include "config.h"

#include "server/host.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "released/copy.h"

#define WAIT_TIMEOUT (60 * SECOND)
#define RETRY_INTERVAL (5 * MILLISECOND)
#define KEY_REPEAT (30 * MILLISECOND)
#define LAST_ANSWERS_TIMEOUT (2 * SECOND) /* how long the arcade waits for them as a visit ends */

typedef struct {
    const char *words[48];
    int count;
} CommandLine;

static void add_words(CommandLine *line, const char *const *words)
{
    for (; *words; words++) {
        ck_assert_int_lt(line->count + 1, COUNT_OF(line->words));
        line->words[line->count++] = *words;
    }
}

void host_need_client(const char *program)
{
    for (const char *rest = getenv("PATH"); rest && *rest;) {
        const size_t length = strcspn(rest, ":");
        Path path;
        snprintf(path.text, sizeof path.text, "%.*s/%s", (int)length, rest, program);
        if (access(path.text, X_OK) == 0)
            return;
        rest += length + (rest[length] == ':');
    }
    suite_skip(program);
}

static CommandLine server_command_line(const char *const *options)
{
    static Path program;
    CommandLine line = {0};
    program = build_path("cub3d-tui-arcade");
    add_words(&line, ARGS(program.text, "--listen=127.0.0.1:0", "--state=state"));
    add_words(&line, options);
    return line;
}

static void read_announcement(int output, Host *host)
{
    char text[512] = "";
    for (size_t length = 0; !strchr(text, '@');) {
        const ssize_t count = read(output, text + length, sizeof text - 1 - length);
        ck_assert_msg(count > 0, "the arcade did not open:\n%.1900s", scratch_read("log"));
        length += (size_t)count;
    }
    const char *line = strstr(text, "ssh -p ");
    ck_assert(line && sscanf(line, "ssh -p %7s", host->port) == 1);
    line = strstr(text, "SHA256:");
    ck_assert(line && sscanf(line, "%63s", host->fingerprint) == 1);
}

/* It stays in the test's process group, which Check kills if the test fails. */
Host host_start_program(const char *program, const char *const *options)
{
    CommandLine line = server_command_line(options);
    line.words[0] = program;
    int output[2];
    ck_assert_int_eq(pipe(output), 0);
    Host host = {.listener = fork()};
    ck_assert_int_ge(host.listener, 0);
    if (host.listener == 0) {
        signal(SIGTERM, SIG_DFL);
        if (dup2(output[1], STDOUT_FILENO) >= 0 && freopen("log", "a", stderr))
            execv(line.words[0], (char *const *)line.words);
        _exit(EXIT_FAILURE);
    }
    close(output[1]);
    read_announcement(output[0], &host);
    close(output[0]);
    const Processes children = host_children(host.listener);
    ck_assert_int_eq(children.count, 2);
    host.db_server = children.items[0];
    host.game_server = children.items[1];
    host_expect_children(host.game_server, 1);
    host.launcher = host_children(host.game_server).items[0];
    return host;
}

Host host_start(const char *const *options)
{
    return host_start_program(build_path("cub3d-tui-arcade").text, options);
}

Host host_start_on_fixed_date(const char *const *options)
{
    ck_assert_int_eq(setenv("LD_PRELOAD", build_path(FIXED_DATE_LIBRARY).text, 1), 0);
    const Host host = host_start(options);
    ck_assert_int_eq(unsetenv("LD_PRELOAD"), 0);
    return host;
}

/* Empty if the process is gone; valid until the next call. */
static const char *read_proc_file(pid_t process, const char *name)
{
    static char text[4096];
    const int file = open(shortf("/proc/%d/task/%d/%s", process, process, name).text, O_RDONLY);
    const ssize_t count = file < 0 ? 0 : read(file, text, sizeof text - 1);
    text[max_int64(count, 0)] = '\0';
    if (file >= 0)
        close(file);
    return text;
}

static void add_children(Processes *list, pid_t parent)
{
    char *end = NULL;
    for (const char *rest = read_proc_file(parent, "children"); strchr(rest, ' '); rest = end + 1) {
        ck_assert_int_lt(list->count, COUNT_OF(list->items));
        list->items[list->count++] = (pid_t)strtol(rest, &end, 10);
    }
}

Processes host_children(pid_t parent)
{
    Processes list = {0};
    add_children(&list, parent);
    return list;
}

/* Nothing tells of a change in a process that is not our child, so it is looked at again. */
static bool wait_and_retry(Time since)
{
    clock_wait(NULL, 0, clock_now() + RETRY_INTERVAL);
    return clock_now() < since + WAIT_TIMEOUT;
}

void host_expect_children(pid_t parent, int count)
{
    for (const Time since = clock_now(); host_children(parent).count != count;)
        ck_assert_msg(wait_and_retry(since), "%d children", host_children(parent).count);
}

void host_expect_ended(pid_t process)
{
    for (const Time since = clock_now();;) {
        const char *status = read_proc_file(process, "status");
        if (!status[0] || strstr(status, "State:\tZ"))
            return;
        ck_assert_msg(wait_and_retry(since), "still running:\n%.300s", status);
    }
}

/* The file gives the call's number and then its arguments, of which the third is the timeout. */
static bool polls_without_timeout(pid_t process)
{
    char *rest = NULL;
    const long call = strtol(read_proc_file(process, "syscall"), &rest, 10);
    unsigned long timeout = 0;
    for (int i = 0; i < 3; i++)
        timeout = strtoul(rest, &rest, 16);
#ifdef SYS_poll
    return call == SYS_poll && (int)timeout < 0;
#else
    return call == SYS_ppoll && timeout == 0;
#endif
}

void host_expect_no_timer(pid_t process)
{
    for (const Time since = clock_now(); !polls_without_timeout(process);)
        ck_assert_msg(wait_and_retry(since), "in the call %s", read_proc_file(process, "syscall"));
}

Time host_cpu_of_ended_children(pid_t process)
{
    const int fields_after_name = 14; /* up to cutime, which cstime follows; see proc(5) */
    const char *field = strrchr(read_proc_file(process, "stat"), ')');
    for (int i = 0; field && i < fields_after_name; i++)
        field = strchr(field + 1, ' ');
    ck_assert_ptr_nonnull(field);
    char *next = NULL;
    const long user_ticks = strtol(field, &next, 10);
    return (user_ticks + strtol(next, NULL, 10)) * SECOND / sysconf(_SC_CLK_TCK);
}

static Processes processes_of(const Host *host)
{
    Processes all = {{host->listener}, 1};
    for (int i = 0; i < all.count; i++)
        add_children(&all, all.items[i]);
    return all;
}

void host_stop(const Host *host)
{
    const Processes all = processes_of(host);
    int status = -1;
    kill(host->listener, SIGTERM);
    ck_assert_int_eq(waitpid(host->listener, &status, 0), host->listener);
    ck_assert_msg(!read_proc_file(host->db_server, "status")[0],
                  "the database server outlived the arcade");
    char *log = scratch_read("log");
    ck_assert_msg(status == 0 && !strstr(log, "Sanitizer") && !strstr(log, "runtime error"),
                  "status %d:\n%.1900s", status, log);
    free(log);
    for (int i = 1; i < all.count; i++)
        host_expect_ended(all.items[i]);
}

void host_kill(const Host *host)
{
    const Processes all = processes_of(host);
    kill(host->db_server, SIGKILL);
    for (int i = 0; i < all.count; i++)
        kill(all.items[i], SIGKILL);
    ck_assert_int_eq(waitpid(host->listener, NULL, 0), host->listener);
    for (int i = 1; i < all.count; i++)
        host_expect_ended(all.items[i]);
}

const char *host_output(Pty *pty, int status)
{
    static Buffer output;
    ck_assert_msg(pty_wait_end(pty), "still running:\n%.1900s", pty_text(pty));
    buffer_clear(&output);
    buffer_append_text(&output, buffer_text(&pty->transcript));
    ck_assert_msg(WIFEXITED(pty->status) && WEXITSTATUS(pty->status) == status,
                  "status %#x:\n%.1900s", (unsigned)pty->status, pty_text(pty));
    pty_destroy(pty);
    return buffer_text(&output);
}

const char *host_run_options(const char *const *options, int status)
{
    const CommandLine line = server_command_line(options);
    return host_output(pty_spawn(line.words, (PtyOptions){0}), status);
}

void host_make_key(const char *key, const char *type, const char *bits)
{
    host_output(pty_spawn(ARGS("ssh-keygen", "-q", "-t", type, "-b", bits, "-N", "", "-f", key),
                          (PtyOptions){0}),
                0);
}

static void make_key(const char *key)
{
    if (access(key, F_OK) != 0)
        host_make_key(key, "ed25519", "256");
}

void host_certify(const char *public_key)
{
    make_key("authority");
    host_output(pty_spawn(ARGS("ssh-keygen", "-q", "-s", "authority", "-I", "test", "-n", "ada",
                               public_key),
                          (PtyOptions){0}),
                0);
}

const char *host_fingerprint(const char *key)
{
    static char fingerprint[64];
    make_key(key);
    const char *line = host_output(pty_spawn(ARGS("ssh-keygen", "-lf", key), (PtyOptions){0}), 0);
    ck_assert_int_eq(sscanf(line, "%*s %63s", fingerprint), 1);
    return fingerprint;
}

Pty *host_connect(const Host *host, const char *user, const char *key, const char *const *words,
                  PtyOptions options)
{
    CommandLine line = {0};
    add_words(&line, ARGS("ssh", "-F", "/dev/null", "-oStrictHostKeyChecking=no", "-e", "none",
                          "-oUserKnownHostsFile=/dev/null", "-oLogLevel=ERROR",
                          "-oKexAlgorithms=curve25519-sha256", "-p", host->port, "-l", user));
    if (key)
        make_key(key);
    add_words(&line,
              key ? ARGS("-oIdentitiesOnly=yes", "-i", key) : ARGS("-oPubkeyAuthentication=no"));
    add_words(&line, ARGS("127.0.0.1"));
    add_words(&line, words);
    return pty_spawn(line.words, options);
}

Pty *host_visit(const Host *host, const char *user, const char *command, const char *text)
{
    Pty *pty = host_connect(host, user, user, ARGS("-t", command), (PtyOptions){0});
    expect_text(pty, text);
    return pty;
}

Pty *host_visit_from(const Host *host, const char *address, const char *user, const char *key,
                     const char *text)
{
    Pty *pty = host_connect(host, user, key, ARGS("-b", address), (PtyOptions){0});
    expect_text(pty, text);
    return pty;
}

void host_quit(Pty *pty)
{
    const Time start = clock_now();
    pty_type(pty, "\003");
    ck_assert_msg(pty_wait_end(pty), "still running:\n%.1900s", pty_text(pty));
    /* On a busy machine this terminal can be the slow one whose answers are rightly left. */
    if (clock_now() - start >= LAST_ANSWERS_TIMEOUT)
        ck_assert_int_eq(tcflush(pty->slave, TCIFLUSH), 0);
    expect_clean_end(pty, 0);
}

void host_expect_sent_away(Pty *pty, const char *message)
{
    expect_text(pty, message);
    expect_modes_off(pty);
    host_output(pty, 1);
}

const char *host_exec(const Host *host, const char *command)
{
    return host_output(host_connect(host, "asker", GUEST, ARGS(command), (PtyOptions){0}), 0);
}

void host_choose(Pty *pty, int lines)
{
    for (int i = 0; i < abs(lines); i++)
        pty_type(pty, lines > 0 ? "\033[B" : "\033[A");

    pty_type(pty, "\r");
}

void host_choose_line(Pty *pty, const char *text)
{
    ck_assert_msg(pty_select_line(pty, text), "no line \"%s\" in:\n%.1900s", text, pty_text(pty));
    pty_type(pty, "\r");
}

void host_hold_until(Pty *pty, const char *key, const char *text)
{
    for (const Time since = clock_now(); !strstr(pty_text(pty), text);) {
        ck_assert_msg(clock_now() < since + WAIT_TIMEOUT, "no \"%s\" in:\n%.1900s", text,
                      pty_text(pty));
        pty_type(pty, key);
        for (const Time next = clock_now() + KEY_REPEAT; clock_now() < next;)
            pty_pump(pty, next - clock_now());
    }
}
