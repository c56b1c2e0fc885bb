/* The player's body: a disc that slides along walls and around their corners. */
#ifndef CUB3D_GAME_BODY_H
#define CUB3D_GAME_BODY_H

#include "cub3d/game/world.h"

#define BODY_RADIUS (FIXED_ONE / 4)

/* Where the body ends up. It starts in an open tile, and `step` is shorter than its radius. */
Vec body_move(const World *world, Vec position, Vec step);

/* Whether the body reaches into a tile. */
bool body_touches(Vec position, Point tile);

#endif
