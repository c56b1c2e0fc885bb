/* A connection to a match that runs in this process, with the ghosts that race its player. */
#ifndef CUB3D_MATCH_LOCAL_CONNECTION_H
#define CUB3D_MATCH_LOCAL_CONNECTION_H

#include "cub3d/match/connection.h"
#include "cub3d/match/ghost.h"

typedef struct {
    Connection base;
    Match *match;
    TickClock clock;
    bool waits_for_input;      /* the match stands still until the player's next move */
    Ghost *ghosts[MAX_GHOSTS]; /* the player's own first; any may be NULL */
    bool shows_ghosts;
} LocalConnection;

/* With a match that has no map yet. False if out of memory, here and below; free it either way. */
bool local_connection_init(LocalConnection *connection);
void local_connection_free(LocalConnection *connection);

/* As match_start. The ghosts are dropped. */
bool local_connection_start(LocalConnection *connection, Map *map, MatchConfig config, Time now);

/* The recording must match the map. */
bool local_connection_add_ghost(LocalConnection *connection, int index, const Recording *recording);

/* Goes on after a pause, which does not count. `keys` knows which keys are still repeating. */
void local_connection_resume(LocalConnection *connection, const Controls *keys, Time now);

/* Runs the ticks that are due. */
bool local_connection_advance(LocalConnection *connection, Time now);

#endif
