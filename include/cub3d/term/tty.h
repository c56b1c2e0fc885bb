/* Taking the terminal over, and handing it back. A signal handler may hand it back. */
#ifndef CUB3D_TERM_TTY_H
#define CUB3D_TERM_TTY_H

#include <signal.h>
#include <stdbool.h>
#include <termios.h>

#include "cub3d/base/time.h"

/* Starts as {0}. */
typedef struct {
    volatile sig_atomic_t is_entered;
    struct termios settings; /* the shell's */
    int input_flags, output_flags;
    bool has_win32_keys;
} Tty;

/*
 * Raw input, writes that never block, the alternate screen, key and focus reports. In the
 * background it waits to be brought to the front. False on failure or a fatal signal.
 */
bool tty_enter(Tty *tty);
/* What to send to have the mouse reported, or not. */
const char *tty_mouse_mode(bool is_on);

/* Mode 9001, in which Windows Terminal reports releases. Returns what to send. */
const char *tty_enable_win32_keys(Tty *tty);

typedef enum {
    LEAVE_SENT,
    LEAVE_SENT_AFTER_DROP, /* earlier output that the terminal had not taken was dropped to make
                              room */
    LEAVE_FAILED,
} LeaveOutcome;

/* Turns those modes off, and then asks for the attributes. */
LeaveOutcome tty_send_leave(const Tty *tty);

/* Gives the shell its settings back. */
void tty_restore(Tty *tty);

#endif
