/* How the things of a game look to one player: as entities, and as the light that they cast. */
#ifndef CUB3D_MATCH_ENTITIES_H
#define CUB3D_MATCH_ENTITIES_H

#include "cub3d/match/snapshot.h"

/* Adds those that the snapshot's viewer may see. */
void entities_add(Snapshot *snapshot, const Game *game, Fixed lerp);

/* Adds the player of a ghost's game, if the viewer may see that place in `world`. */
void entities_add_ghost(Snapshot *snapshot, const World *world, const Game *ghost, Fixed lerp);

#endif
