/* The real program, run without a terminal or on one. Argument lists end with a NULL. */
#ifndef TESTS_APP_PROGRAM_H
#define TESTS_APP_PROGRAM_H

#include "support/fixture.h"
#include "support/pty.h"
#include "support/scratch.h"
#include "support/suite.h"

#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define ROOM "1111111\n1000001\n1000001\n100N001\n1000001\n1111111\n"

typedef struct {
    int status;            /* the exit status, or minus the signal */
    const char *out, *err; /* valid until the next run */
} BatchResult;

/* Its home is the scratch folder. */
BatchResult program_run(const char *const *arguments);

Pty *program_spawn(const char *const *arguments, PtyOptions options);

/* Also waits for the status line. */
Pty *program_play(const char *const *arguments, PtyOptions options);

/* Writes room.cub with a different colour in nearly every texel, for pictures that cost bytes. */
void write_busy_room(void);

/* Waits until the screen is just what --print gives for those arguments. */
void expect_picture(Pty *pty, const char *const *arguments);

/* Waits for the end, checks its status and that the terminal is as it was, and destroys the pty. */
void expect_clean_end(Pty *pty, int status);

/* That every mode switched on in the output so far has been switched off again. */
void expect_modes_off(const Pty *pty);

#define expect_text(pty, text)                                                                     \
    ck_assert_msg(pty_wait_text(pty, text), "no \"%s\" in:\n%.1900s", text, pty_text(pty))
#define expect_no_text(pty, text)                                                                  \
    ck_assert_msg(pty_wait_no_text(pty, text), "\"%s\" in:\n%.1900s", text, pty_text(pty))

#endif
