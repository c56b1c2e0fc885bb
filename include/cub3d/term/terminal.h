/* The terminal on standard input and output: events come in, and bytes go out without blocking. */
#ifndef CUB3D_TERM_TERMINAL_H
#define CUB3D_TERM_TERMINAL_H

#include "cub3d/base/buffer.h"
#include "cub3d/input/decoder.h"
#include "cub3d/link/pacer.h"
#include "cub3d/term/capabilities.h"
#include "cub3d/term/tty.h"

enum {
    TERMINAL_INBOX_SIZE = 4096,
    TERMINAL_EXTRA_FDS = 2,
};

/* Queries that were sent to one party, and whose answers have not been read. */
typedef struct {
    int count;
    bool has_answered; /* the party has, at some time, answered anything */
    Time give_up_at;   /* from then on, no answer is expected */
} PendingQueries;

typedef struct {
    Tty tty;
    Capabilities capabilities;
    bool has_sync; /* it can hold the screen still until a frame is complete */
    bool is_gone;  /* the connection has closed */
    bool uses_mouse;
    bool uses_passthrough;             /* queries are wrapped so as to pass a multiplexer */
    int extra_fds[TERMINAL_EXTRA_FDS]; /* descriptors whose input also ends a wait, or -1 */
    bool extra_fd_is_ready[TERMINAL_EXTRA_FDS]; /* after the last wait */
    Decoder decoder;
    char inbox[TERMINAL_INBOX_SIZE];
    size_t inbox_length, inbox_taken;
    Buffer outbox; /* append, then flush */
    size_t outbox_sent;
    bool awaits_probe;         /* the answer that ends the probe has yet to come */
    PendingQueries attributes; /* CSI c, which the nearest terminal or multiplexer answers */
    PendingQueries passed;     /* CSI 5 n, passed through a multiplexer */
} Terminal;

/* Whether standard input and output are both terminals. */
bool terminal_is_present(void);

/* The window's size now: 80x24 if it will not say. */
Size terminal_size(void);

/* Takes the terminal over, and probes it for up to 0.5 s. Leave and free it even on failure. */
bool terminal_open(Terminal *terminal, TermProbe probe);
void terminal_free(Terminal *terminal);

/*
 * Hands it back, and reads the answers still on their way, which the shell would otherwise take for
 * typing. `timeout` is the longest wait, for a terminal that has stalled. Safe in a signal handler,
 * and twice in a row.
 */
void terminal_leave(Terminal *terminal, Time timeout);

/* After a suspension. The screen is then in no known state. */
bool terminal_reenter(Terminal *terminal);

/* Has the mouse reported, if the terminal allows that, or leaves it to the terminal. */
void terminal_use_mouse(Terminal *terminal, bool is_wanted);

/* Appends a query that goes to the real terminal if it can. */
void terminal_ask(Terminal *terminal, Query query, Time now);

/* Writes as much of the outbox as the terminal takes now. */
void terminal_flush(Terminal *terminal);

static inline bool terminal_is_backed_up(const Terminal *terminal)
{
    return terminal->outbox.length > 0;
}

/*
 * Sleeps until input, a signal or the deadline, writing meanwhile as the terminal allows. False if
 * a signal is waiting.
 */
bool terminal_wait(Terminal *terminal, bool is_answer_due, Time deadline);

/* Takes the next event that terminal_wait has read. */
bool terminal_next_event(Terminal *terminal, bool is_answer_due, Time now, Event *event);

#endif
