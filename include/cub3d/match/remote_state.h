/* A ClientState as bytes, and the copy of it that another process keeps. */
#ifndef CUB3D_MATCH_REMOTE_STATE_H
#define CUB3D_MATCH_REMOTE_STATE_H

#include "cub3d/match/client_state.h"

enum {
    /* The tiles within a square this wide around the viewer are sent. Every bundled map fits. */
    REMOTE_TILES_SIDE = 128
};

/* Appends the snapshot, the doors, and the marks of the tiles and whether they have been seen. */
void remote_state_encode(const ClientState *state, Buffer *out);

/* Starts as {0}. */
typedef struct {
    Map *map;
    World world;
    TileSet seen;
    Rect area;    /* of the tiles that came last */
    Buffer tiles; /* those tiles, so that the same ones are not applied again */
    int viewer;
    int64_t match_ticks;
} RemoteState;

/* Starts on a new map, which it takes over. False if out of memory. */
bool remote_state_set_map(RemoteState *remote, Map *map);
void remote_state_free(RemoteState *remote);

/*
 * Fills `state` from untrusted bytes. If they do not fit the map, the result is
 * false and `state` has no map.
 */
bool remote_state_decode(RemoteState *remote, Span bytes, ClientState *state);

#endif
