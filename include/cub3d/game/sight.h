/* What the player has seen, for the minimap and the share explored. */
#ifndef CUB3D_GAME_SIGHT_H
#define CUB3D_GAME_SIGHT_H

#include "cub3d/game/world.h"

/*
 * Marks what is in sight from a pose, and returns how many open tiles were new. The cone is the
 * same in every window, so that the share explored is too.
 */
int sight_reveal(World *world, Pose pose);

#endif
