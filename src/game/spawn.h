/* Where a player respawns when shots hit players. */
#ifndef CUB3D_GAME_SPAWN_H
#define CUB3D_GAME_SPAWN_H

#include "game/common.h"

/* Picks, from a few random floor tiles with a clear view, the furthest from the other players. */
Pose spawn_choose(Game *game, int player);

#endif
