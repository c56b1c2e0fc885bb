/* All that a client knows of a match, and the only source of what it draws. */
#ifndef CUB3D_MATCH_CLIENT_STATE_H
#define CUB3D_MATCH_CLIENT_STATE_H

#include "cub3d/defs/sound.h"
#include "cub3d/match/snapshot.h"
#include "cub3d/render/hud.h"

enum {
    MAX_GHOSTS = 4
};

/* The pointers are borrowed: from the match if it is local, and otherwise from a RemoteState. */
typedef struct {
    const Map *map; /* NULL until there is something to show */
    const World *world;
    const TileSet *seen;
    Point ghosts[MAX_GHOSTS]; /* their tiles, for the minimap */
    int ghost_count;
    SoundList sounds; /* not yet taken; a match on a server gives none */
    Vec last_step;    /* where the viewer's last footstep was heard */
    Snapshot snapshot;
} ClientState;

/* From a match in this process. `lerp` is as for snapshot_take. */
void client_state_capture(ClientState *state, const Match *match, int slot, Fixed lerp);

/* Adds a ghost, whose own game is `ghost`. */
void client_state_add_ghost(ClientState *state, const Game *ghost, Fixed lerp);

static inline SoundList client_state_take_sounds(ClientState *state)
{
    const SoundList sounds = state->sounds;
    state->sounds.count = 0;
    return sounds;
}

void client_state_view(const ClientState *state, double fov, View *view);

/* Whether the viewer stands on ground that hurts, and it was the last thing to do so. */
bool client_state_is_hurt_by_ground(const ClientState *state);

/* Starts a Hud with the map's name, the viewer's figures, the minimap and the scores. */
void client_state_hud(const ClientState *state, Hud *hud);

/* Every player in order of score, for the end of a match for several. */
Panel client_state_standings(const ClientState *state);

#endif
