/* A program on a pseudo-terminal, with libvterm playing the terminal and answering its queries. */
#ifndef TESTS_SUPPORT_PTY_H
#define TESTS_SUPPORT_PTY_H

#include <sys/types.h>
#include <termios.h>

#include "cub3d/base/time.h"
#include "support/screen.h"

/* What some real terminals answer to the queries that libvterm would answer as itself. */
#define IDENTITY_KITTY "\033[>1;4000;26c\033P>|kitty(0.26.5)\033\\\033[?15u"
#define IDENTITY_XTERM "\033[>41;379;0c\033P>|XTerm(379)\033\\"
#define IDENTITY_SCREEN "\033[>83;40900;0c"

typedef struct {
    Size size;                      /* 80x24 if not given */
    const char *term;               /* xterm-256color if not given */
    const char *const *environment; /* NAME=VALUE up to a NULL; else only PATH is inherited */
    const char *identity;           /* answers CSI > c, if not NULL */
    bool has_sync;                  /* owns up to synchronized output */
    bool is_mute;                   /* answers nothing */
    Time answer_delay;
} PtyOptions;

enum {
    PTY_MAX_ANSWERS = 512
};

typedef struct {
    PtyOptions options;
    pid_t child;
    int master, slave;
    struct termios original;
    Screen *screen;
    Buffer transcript; /* every byte that the program wrote */
    Buffer text;
    Buffer answers; /* held back for the delay */
    struct {
        Time due;
        size_t length;
    } batches[PTY_MAX_ANSWERS];
    int batch_count;
    bool has_ended;
    int status; /* as from waitpid */
} Pty;

/* The child leads a session of its own, with the working directory as its home. */
Pty *pty_spawn(const char *const *argv, PtyOptions options);

/* Kills the child if it still runs. */
void pty_destroy(Pty *pty);

void pty_type(Pty *pty, const char *bytes);
void pty_resize(Pty *pty, Size size);

/* Drops the connection. */
void pty_hang_up(Pty *pty);

/* Shows the next output, waiting up to `timeout` for it. False if there was none. */
bool pty_pump(Pty *pty, Time timeout);

/* The screen's rows as lines; valid until the next call. */
const char *pty_text(Pty *pty);

/* These pump until their condition holds, and give up with false only after a very long wait. */
bool pty_wait(Pty *pty, bool (*condition)(Pty *, const void *), const void *argument);
bool pty_wait_text(Pty *pty, const char *text);
bool pty_wait_no_text(Pty *pty, const char *text);
bool pty_wait_output(Pty *pty, const char *bytes); /* anywhere in the transcript */
bool pty_wait_end(Pty *pty);

/* Presses Up in a menu until the line that starts with `text` is selected. False if none does. */
bool pty_select_line(Pty *pty, const char *text);

#endif
