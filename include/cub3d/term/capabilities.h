/* What a terminal can do, decided from the probe. docs/terminals.md gives the grounds. */
#ifndef CUB3D_TERM_CAPABILITIES_H
#define CUB3D_TERM_CAPABILITIES_H

#include "cub3d/codec/encoder.h"
#include "cub3d/term/probe.h"

typedef enum {
    MULTIPLEXER_NONE,
    MULTIPLEXER_TMUX,
    MULTIPLEXER_SCREEN,
    MULTIPLEXER_ZELLIJ,
} Multiplexer;

/* Whether the answers to queries have crossed all that is slow between the game and the player. */
typedef enum {
    LINK_VISIBLE,            /* there is no multiplexer, or no link behind it */
    LINK_HIDDEN,             /* a multiplexer on this host answers; the link is beyond it */
    LINK_BEFORE_MULTIPLEXER, /* one answers from across ssh, most likely on the player's machine */
} LinkVisibility;

typedef struct {
    Dialect dialect;
    Multiplexer multiplexer;
    LinkVisibility link;
    SshPorts ssh;
    bool has_local_tmux;        /* a tmux on this machine, which can be asked about its client */
    bool loses_rgb, loses_utf8; /* in tmux, whose settings could fix that */
    bool unicode;
    bool mouse;
    bool takes_mode_queries; /* it answers or swallows them, and does not print their last letter */
    Time round_trip;         /* to the real terminal; 0 if not known */
} Capabilities;

Multiplexer capabilities_multiplexer(const TermProbe *probe);
Capabilities capabilities_detect(const TermProbe *probe);

#endif
