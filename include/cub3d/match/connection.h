/*
 * A client's link to a match: input goes in, and state comes out. The match may be local, a replay
 * or on a server. Keys are sent and not commands, because a command is sampled at each tick, and
 * only the match has the ticks.
 */
#ifndef CUB3D_MATCH_CONNECTION_H
#define CUB3D_MATCH_CONNECTION_H

#include "cub3d/match/client_state.h"
#include "cub3d/match/match.h"

/* Each kind is a struct that begins with this. */
typedef struct Connection Connection;
struct Connection {
    void (*send)(Connection *connection, const PlayerInput *input);
    /* Makes `state` current. Returns when it may next change with no input, or NEVER. */
    Time (*refresh)(Connection *connection, Time now);
    ClientState state;
};

/* How soon to look again at a picture that is moving. */
#define CONNECTION_BUSY_WAIT (SECOND / TICKS_PER_SECOND / 2)

#endif
