/* A fallen player, whom a friend can bring back. */
#ifndef CUB3D_GAME_REVIVAL_H
#define CUB3D_GAME_REVIVAL_H

#include "game/common.h"

/* Once for each tick of a fallen player. One whom nobody can revive is finished. */
void revival_tick(Game *game, int player);

#endif
