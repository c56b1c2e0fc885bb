/* Taking the terminal over, and handing it back. */
#include "config.h"

#include "cub3d/term/modes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "cub3d/input/decoder.h"
#include "cub3d/term/clock.h"

/* Each screen has its own stack of keyboard flags: push after entering, and pop before leaving. */
static const char ENTER[] = "\033[?1049h" /* the alternate screen */
                            "\033[?25l"   /* no cursor */
                            "\033[?7l"    /* no autowrap */
                            "\033[?1004h" /* focus reports */
                            "\033[?2004h" /* marked pastes */
                            "\033[>15u";  /* key releases and positions */

/* Drags, for terminals such as PuTTY that have no more; then all motion, in the long form. */
static const char MOUSE_ON[] = "\033[?1002h\033[?1003h\033[?1006h";

static const char LEAVE[] = "\033\\" /* ends whatever a frame left half sent */
                            "\033[?2026l"
                            "\033[<u"
                            "\033[?1006l\033[?1003l\033[?1002l\033[?2004l\033[?1004l\033[?7h"
                            "\033[m\033[H\033[2J" /* for terminals with only one screen */
                            "\033[?1049l\033[?25h"
                            "\033[c";

#define PATIENCE (2 * SECOND)
#define PATIENCE_IF_MUTE (300 * MILLISECOND)

static struct {
    volatile sig_atomic_t entered;
    struct termios settings;
    int input_flags, output_flags;
    AnswersDue due;
} saved;

static bool wait_for(int descriptor, short events, Time deadline)
{
    struct pollfd watched = {.fd = descriptor, .events = events};
    int ready = 0;
    do
        ready = poll(&watched, 1, clock_poll_timeout(deadline));
    while (ready < 0 && errno == EINTR);
    return ready > 0 && watched.revents == events && clock_now() <= deadline;
}

static bool write_text(const char *text)
{
    const Time deadline = clock_now() + PATIENCE;
    while (*text && wait_for(STDOUT_FILENO, POLLOUT, deadline)) {
        const ssize_t written = write(STDOUT_FILENO, text, strlen(text));
        if (written < 0 && errno != EAGAIN && errno != EINTR)
            break;
        text += written > 0 ? written : 0;
    }
    return *text == '\0';
}

bool modes_enter(void)
{
    if (!saved.entered) {
        /* In the background this stops the process, before it can read the shell's own settings. */
        if (tcdrain(STDIN_FILENO) != 0 || tcgetattr(STDIN_FILENO, &saved.settings) != 0)
            return false;
        saved.input_flags = fcntl(STDIN_FILENO, F_GETFL);
        saved.output_flags = fcntl(STDOUT_FILENO, F_GETFL);
    }
    /* Ctrl-C and Ctrl-Z arrive as keys, just as they do under the kitty protocol. */
    struct termios raw = saved.settings;
    cfmakeraw(&raw);
    if (tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0)
        return false;
    fcntl(STDIN_FILENO, F_SETFL, saved.input_flags | O_NONBLOCK);
    fcntl(STDOUT_FILENO, F_SETFL, saved.output_flags | O_NONBLOCK);

    const bool was_entered = saved.entered;
    saved.entered = true;
    return write_text(was_entered ? "\033\\\033[<u" : "") && write_text(ENTER);
}

void modes_enable_mouse(void)
{
    write_text(MOUSE_ON);
}

void modes_set_answers_due(AnswersDue due)
{
    saved.due = due;
}

/* Byte by byte, so that what is typed after the last answer is left for the shell. */
static void drain_answers(AnswersDue due)
{
    Time deadline = clock_now() + (due.is_mute ? PATIENCE_IF_MUTE : PATIENCE);
    Decoder decoder = {0};
    char byte = 0;
    while ((due.attributes > 0 || due.statuses > 0) && wait_for(STDIN_FILENO, POLLIN, deadline) &&
           read(STDIN_FILENO, &byte, 1) == 1) {
        Event event;
        if (!decoder_feed(&decoder, byte, 0, &event))
            continue;
        due.attributes -= event.kind == EVENT_ATTRIBUTES;
        due.statuses -= event.kind == EVENT_STATUS;
        if (due.is_mute && event_is_answer(&event)) {
            due.is_mute = false;
            deadline += PATIENCE;
        }
    }
}

void modes_leave(void)
{
    if (!saved.entered)
        return;
    saved.entered = false;
    saved.due.attributes++;
    if (write_text(LEAVE))
        drain_answers(saved.due);
    saved.due = (AnswersDue){.is_mute = saved.due.is_mute};
    fcntl(STDOUT_FILENO, F_SETFL, saved.output_flags);
    fcntl(STDIN_FILENO, F_SETFL, saved.input_flags);
    tcsetattr(STDIN_FILENO, TCSANOW, &saved.settings);
}
