/* What a terminal can do, judged from the evidence. docs/terminals.md gives the grounds. */
#ifndef CUB3D_TERM_CAPABILITIES_H
#define CUB3D_TERM_CAPABILITIES_H

#include "cub3d/codec/encoder.h"
#include "cub3d/term/evidence.h"

typedef enum {
    MULTIPLEXER_NONE,
    MULTIPLEXER_TMUX,
    MULTIPLEXER_SCREEN,
} Multiplexer;

typedef struct {
    Dialect dialect;
    Multiplexer multiplexer;
    bool unicode;
    bool mouse;
    bool takes_mode_queries; /* it answers or swallows them, and does not print their last letter */
    Time round_trip;         /* to the real terminal; 0 if not known */
} Capabilities;

Capabilities capabilities_judge(const Evidence *evidence);

#endif
