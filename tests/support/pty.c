/* A program on a pseudo-terminal, with libvterm playing the terminal and answering its queries. */
#include "config.h"

#include "support/pty.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "support/must.h"

#define GIVE_UP_AFTER (60 * SECOND)

enum {
    LONGEST_MENU = 64
};
#define LOOK_AGAIN_AFTER (10 * MILLISECOND)

#ifndef __GLIBC__
extern char **environ;
#endif

static void set_environment(const PtyOptions *options)
{
    static char *empty[] = {NULL};
    char home[PATH_MAX];
    const char *path = getenv("PATH");
    must(getcwd(home, sizeof home), "getcwd");
    environ = empty;
    setenv("PATH", path ? path : "/usr/bin:/bin", 1);
    setenv("HOME", home, 1);
    setenv("ALSOFT_DRIVERS", "none", 1); /* OpenAL then finds no device */
    setenv("TERM", options->term ? options->term : "xterm-256color", 1);
    for (const char *const *entry = options->environment; entry && *entry; entry++)
        putenv((char *)*entry);
}

static void become_child(const Pty *pty, const char *const *argv)
{
    must(setsid() >= 0 && ioctl(pty->slave, TIOCSCTTY, 0) == 0, "a controlling terminal");
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        dup2(pty->slave, descriptor);
    /* make and shells start background jobs with some signals ignored. */
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    set_environment(&pty->options);
    execvp(argv[0], (char *const *)argv);
    must(false, argv[0]);
}

static void set_window(const Pty *pty, Size size)
{
    const struct winsize window = {(unsigned short)size.rows, (unsigned short)size.cols, 0, 0};
    must(ioctl(pty->master, TIOCSWINSZ, &window) == 0, "TIOCSWINSZ");
}

Pty *pty_spawn(const char *const *argv, PtyOptions options)
{
    Pty *pty = calloc(1, sizeof *pty);
    must(pty, "calloc");
    pty->options = options;
    const Size size = options.size.cols ? options.size : (Size){80, 24};
    pty->screen = screen_create(size);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
    must(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0, "a pty");
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    must(pty->slave >= 0 && tcgetattr(pty->slave, &pty->original) == 0, "the pty's far end");
    set_window(pty, size);

    pty->child = fork();
    must(pty->child >= 0, "fork");
    if (pty->child == 0)
        become_child(pty, argv);
    return pty;
}

void pty_hang_up(Pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

void pty_destroy(Pty *pty)
{
    if (!pty->has_ended) {
        kill(pty->child, SIGKILL);
        waitpid(pty->child, NULL, 0);
    }
    pty_hang_up(pty);
    close(pty->slave);
    screen_destroy(pty->screen);
    buffer_free(&pty->transcript);
    buffer_free(&pty->text);
    buffer_free(&pty->answers);
    free(pty);
}

static void send_bytes(const Pty *pty, const char *bytes, size_t count)
{
    while (count > 0) {
        Awaited room = {.descriptor = pty->master, .for_writing = true};
        clock_wait(&room, 1, clock_now() + GIVE_UP_AFTER);
        must(room.is_ready, "the program reads no input");
        const ssize_t written = write(pty->master, bytes, count);
        if (written < 0 && errno != EAGAIN)
            return;
        bytes += max_int64(written, 0);
        count -= (size_t)max_int64(written, 0);
    }
}

void pty_type(Pty *pty, const char *bytes)
{
    send_bytes(pty, bytes, strlen(bytes));
}

void pty_resize(Pty *pty, Size size)
{
    screen_resize(pty->screen, size);
    set_window(pty, size);
}

static void replace(Buffer *text, const char *old, const char *new)
{
    const char *found = strstr(buffer_text(text), old);
    if (!found)
        return;
    Buffer result = {0};
    buffer_append(&result, text->data, (size_t)(found - text->data));
    buffer_printf(&result, "%s%s", new, found + strlen(old));
    buffer_free(text);
    *text = result;
}

static void queue_answers(Pty *pty)
{
    Buffer fresh = {0};
    screen_take_replies(pty->screen, &fresh);
    if (pty->options.identity)
        replace(&fresh, "\033[>0;100;0c", pty->options.identity);
    if (pty->options.has_sync)
        replace(&fresh, "\033[?2026;0$y", "\033[?2026;2$y");
    if (fresh.length > 0 && !pty->options.is_mute) {
        must(pty->batch_count < PTY_MAX_ANSWERS, "too many answers held back");
        pty->batches[pty->batch_count].due = clock_now() + pty->options.answer_delay;
        pty->batches[pty->batch_count++].length = fresh.length;
        buffer_append(&pty->answers, fresh.data, fresh.length);
    }
    buffer_free(&fresh);
}

static void send_due_answers(Pty *pty)
{
    while (pty->batch_count > 0 && pty->batches[0].due <= clock_now()) {
        const size_t length = pty->batches[0].length;
        send_bytes(pty, pty->answers.data, length);
        pty->answers.length -= length;
        memmove(pty->answers.data, pty->answers.data + length, pty->answers.length);
        pty->batch_count--;
        memmove(pty->batches, pty->batches + 1, (size_t)pty->batch_count * sizeof pty->batches[0]);
    }
}

bool pty_pump(Pty *pty, Time timeout)
{
    const Time next_answer = pty->batch_count > 0 ? pty->batches[0].due : NEVER;
    clock_wait(&(Awaited){.descriptor = pty->master}, 1,
               min_int64(clock_now() + timeout, next_answer));
    char bytes[1 << 14];
    const ssize_t count = read(pty->master, bytes, sizeof bytes);
    if (count > 0) {
        buffer_append(&pty->transcript, bytes, (size_t)count);
        screen_feed(pty->screen, bytes, (size_t)count);
        queue_answers(pty);
    }
    send_due_answers(pty);
    return count > 0;
}

const char *pty_text(Pty *pty)
{
    buffer_clear(&pty->text);
    screen_text(pty->screen, &pty->text);
    return buffer_text(&pty->text);
}

bool pty_wait(Pty *pty, bool (*condition)(Pty *, const void *), const void *argument)
{
    const Time deadline = clock_now() + GIVE_UP_AFTER;
    while (!condition(pty, argument)) {
        if (clock_now() > deadline)
            return false;
        /* A large frame comes in many pieces, and looking at each would be slow. */
        const Time look_again = clock_now() + LOOK_AGAIN_AFTER;
        for (Time timeout = LOOK_AGAIN_AFTER; pty_pump(pty, timeout) && clock_now() < look_again;)
            timeout = 0;
    }
    return true;
}

static bool has_text(Pty *pty, const void *text)
{
    return strstr(pty_text(pty), text) != NULL;
}

static bool lacks_text(Pty *pty, const void *text)
{
    return !has_text(pty, text);
}

static bool has_output(Pty *pty, const void *bytes)
{
    return strstr(buffer_text(&pty->transcript), bytes) != NULL;
}

static bool has_ended(Pty *pty, const void *unused)
{
    (void)unused;
    if (!pty->has_ended && waitpid(pty->child, &pty->status, WNOHANG) == pty->child)
        pty->has_ended = true;
    return pty->has_ended && !pty_pump(pty, 0) && pty->batch_count == 0;
}

bool pty_wait_text(Pty *pty, const char *text)
{
    return pty_wait(pty, has_text, text);
}

bool pty_wait_no_text(Pty *pty, const char *text)
{
    return pty_wait(pty, lacks_text, text);
}

bool pty_wait_output(Pty *pty, const char *bytes)
{
    return pty_wait(pty, has_output, bytes);
}

bool pty_wait_end(Pty *pty)
{
    return pty_wait(pty, has_ended, NULL);
}

/* The first column of the menu's line that has the mark; empty while there is none. */
static ShortString selected_line(Pty *pty)
{
    const char *mark = strstr(pty_text(pty), "› ");
    const char *line = mark ? mark + strlen("› ") : "";
    const char *gap = strstr(line, "  ");
    return shortf("%.*s", gap ? (int)(gap - line) : 0, line);
}

static bool selects_another_line(Pty *pty, const void *old)
{
    const ShortString line = selected_line(pty);
    return line.text[0] && strcmp(line.text, old) != 0;
}

bool pty_select_line(Pty *pty, const char *text)
{
    ShortString line = {""};
    for (int i = 0; i < LONGEST_MENU && pty_wait(pty, selects_another_line, line.text); i++) {
        line = selected_line(pty);
        if (strncmp(line.text, text, strlen(text)) == 0)
            return true;
        pty_type(pty, "\033[A");
    }
    return false;
}
