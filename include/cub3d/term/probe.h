/* What can be learned of a terminal from its name, its terminfo entry and its answers. */
#ifndef CUB3D_TERM_PROBE_H
#define CUB3D_TERM_PROBE_H

#include "cub3d/base/time.h"
#include "cub3d/input/event.h"

enum {
    NOT_ANSWERED = -1
};

/* The two ends of an ssh connection; 0 if there is none. */
typedef struct {
    int client, server;
} SshPorts;

typedef struct {
    const char *name;                               /* $TERM; never NULL */
    bool claims_truecolor;                          /* in $COLORTERM */
    bool inside_tmux, inside_screen, inside_zellij; /* by the variables that they set */
    bool has_utf8_locale; /* the program does, and the user's environment names no other charset */

    bool known; /* terminfo has an entry; the next three come from it */
    bool is_ansi;
    int colors;
    bool can_shift;

    int kind, version; /* its identity, or NOT_ANSWERED */
    bool is_modern;    /* it answered XTVERSION or the kitty keyboard query, as only new ones do */
    bool is_zellij;    /* by that answer */
    int half_block_width; /* the columns that one took, or NOT_ANSWERED */
    Time round_trip;      /* of a status query; 0 if unanswered */

    SshPorts ssh;                         /* by $SSH_CONNECTION, or tmux's newer idea of it */
    bool tmux_lacks_rgb, tmux_lacks_utf8; /* toward the terminal that is attached */
} TermProbe;

/* All that needs no query. Call it before the curses painter hides the real terminfo entry. */
TermProbe probe_from_environment(void);

/* Whether a game can be shown at all: not with TERM=dumb, nor on what predates ANSI. */
bool probe_allows_play(const TermProbe *probe);

/* What to send, on a screen that may be scribbled on. The last query is for the attributes. */
const char *probe_queries(void);

/* For a game in a tmux on this machine: runs tmux to ask about the terminal that is attached. */
void probe_ask_tmux(TermProbe *probe);

/* `elapsed` is the time since the queries were sent. */
void probe_add_answer(TermProbe *probe, const Event *event, Time elapsed);

#endif
