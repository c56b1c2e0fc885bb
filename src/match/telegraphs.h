/* The lines and rings that show what creatures are about to do. */
#ifndef CUB3D_MATCH_TELEGRAPHS_H
#define CUB3D_MATCH_TELEGRAPHS_H

#include "cub3d/match/snapshot.h"

/* Adds those near the viewer, as far as the snapshot has room. */
void telegraphs_add(Snapshot *snapshot, const Game *game);

#endif
