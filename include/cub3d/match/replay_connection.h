/* A connection to a match that plays a recording, and can be paused, sped up and sought. */
#ifndef CUB3D_MATCH_REPLAY_CONNECTION_H
#define CUB3D_MATCH_REPLAY_CONNECTION_H

#include "cub3d/match/connection.h"

enum {
    REPLAY_SLOWEST = TICKS_PER_SECOND / 4,
    REPLAY_FASTEST = TICKS_PER_SECOND * 8,
    REPLAY_BOOKMARKS = 16,
    /* A recording leaves out the time taken to choose a relic, so a replay waits this long. */
    REPLAY_CHOICE_TICKS = 2 * TICKS_PER_SECOND,
};

/* Where a floor of a descent began, so that a seek need not replay the floors above it. */
typedef struct {
    MapId floor;
    Descent descent;
    Playhead playhead;
} Bookmark;

typedef struct {
    Connection base;
    Match *match;
    Playhead playhead;
    TickClock clock;
    int64_t target; /* the tick to seek to before playing on */
    int64_t waited; /* ticks, for the choice that comes next */
    bool is_paused;
    Bookmark bookmarks[REPLAY_BOOKMARKS]; /* indexed by depth, modulo their number */
} ReplayConnection;

/*
 * Takes the map over. The recording matches the map, and outlives the connection. False if out of
 * memory; free it either way.
 */
bool replay_connection_init(ReplayConnection *connection, Map *map, const Recording *recording,
                            Time now);
void replay_connection_free(ReplayConnection *connection);

/* How many ticks of the clock a replay takes, with its waits. */
int64_t replay_length(const Recording *recording);

/* Plays on at `rate` ticks a second, within the limits above. Time before `now` does not count. */
void replay_connection_set_rate(ReplayConnection *connection, int rate, Time now);

/* Takes effect at the next advance, so that many seeks cost as much as one. */
void replay_connection_seek(ReplayConnection *connection, int64_t ticks);

/* Runs the ticks that are due. False as for match_play. */
bool replay_connection_advance(ReplayConnection *connection, Time now);

#endif
