/* Taking the terminal over, and handing it back. */
#include "config.h"

#include "cub3d/term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "cub3d/term/clock.h"
#include "cub3d/term/signals.h"

/*
 * Output that was dropped may have stopped inside a sequence or a character. Only another character
 * beyond ASCII makes libvterm let go of half of one; this no-break space is soon drawn over.
 */
#define END_PARTIAL_SEQUENCE "\033\\\xc2\xa0"

/* Each screen has its own stack of keyboard flags: push after entering, and pop before leaving. */
static const char ENTER[] = "\033[?1049h" /* the alternate screen */
                            "\033[?25l"   /* no cursor */
                            "\033[?7l"    /* no autowrap */
                            "\033[?1004h" /* focus reports */
                            "\033[?2004h" /* marked pastes */
                            "\033[>15u";  /* key releases and positions */

/* Drags, for terminals such as PuTTY that have no more; then all motion, in the long form. */
#define MOUSE_ON "\033[?1002h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1002l"

static const char WIN32_KEYS_ON[] = "\033[?9001h";
static const char WIN32_KEYS_OFF[] = END_PARTIAL_SEQUENCE "\033[?9001l";

static const char LEAVE[] =
    END_PARTIAL_SEQUENCE "\033[?2026l"
                         "\033[<u" MOUSE_OFF "\033[?2004l\033[?1004l\033[?7h"
                         "\033[m\033[H\033[2J" /* for terminals with only one screen */
                         "\033[?1049l\033[?25h"
                         "\033[c";

#define WRITE_TIMEOUT (2 * SECOND)

static bool write_text(const char *text)
{
    const Time deadline = clock_now() + WRITE_TIMEOUT;
    while (*text && clock_now() < deadline) {
        const ssize_t written = write(STDOUT_FILENO, text, strlen(text));
        if (written < 0 && errno != EAGAIN && errno != EINTR)
            break;
        if (written > 0)
            text += written;
        else
            clock_wait(&(Awaited){.descriptor = STDOUT_FILENO, .for_writing = true}, 1, deadline);
    }
    return *text == '\0';
}

/*
 * In the background this stops the process, before it can read or change the shell's own settings.
 * Being continued interrupts it, whether by fg or by bg.
 */
static bool wait_for_foreground(void)
{
    while (!signals_fatal()) {
        if (tcdrain(STDIN_FILENO) == 0)
            return true;
        if (errno != EINTR)
            return false;
    }
    return false;
}

bool tty_enter(Tty *tty)
{
    if (!wait_for_foreground())
        return false;
    if (!tty->is_entered) {
        if (tcgetattr(STDIN_FILENO, &tty->settings) != 0)
            return false;
        tty->input_flags = fcntl(STDIN_FILENO, F_GETFL);
        tty->output_flags = fcntl(STDOUT_FILENO, F_GETFL);
    }
    /* Ctrl-C and Ctrl-Z arrive as keys, just as they do under the kitty protocol. */
    struct termios raw = tty->settings;
    cfmakeraw(&raw);
    if (tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0)
        return false;
    fcntl(STDIN_FILENO, F_SETFL, tty->input_flags | O_NONBLOCK);
    fcntl(STDOUT_FILENO, F_SETFL, tty->output_flags | O_NONBLOCK);
    const bool was_entered = tty->is_entered;
    tty->is_entered = true;
    return write_text(was_entered ? END_PARTIAL_SEQUENCE "\033[<u" : "") && write_text(ENTER) &&
           write_text(tty->has_win32_keys ? WIN32_KEYS_ON : "");
}

const char *tty_mouse_mode(bool is_on)
{
    return is_on ? MOUSE_ON : MOUSE_OFF;
}

const char *tty_enable_win32_keys(Tty *tty)
{
    tty->has_win32_keys = true;
    return WIN32_KEYS_ON;
}

static bool write_leave(const Tty *tty)
{
    return write_text(tty->has_win32_keys ? WIN32_KEYS_OFF : "") && write_text(LEAVE);
}

/* Once the kernel has these bytes, a stalled terminal gets them even after the game has exited. */
LeaveOutcome tty_send_leave(const Tty *tty)
{
    if (write_leave(tty))
        return LEAVE_SENT;
    tcflush(STDOUT_FILENO, TCOFLUSH);
    tcflow(STDOUT_FILENO, TCOON);
    return write_leave(tty) ? LEAVE_SENT_AFTER_DROP : LEAVE_FAILED;
}

void tty_restore(Tty *tty)
{
    tty->is_entered = false;
    fcntl(STDOUT_FILENO, F_SETFL, tty->output_flags);
    fcntl(STDIN_FILENO, F_SETFL, tty->input_flags);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty->settings);
}
