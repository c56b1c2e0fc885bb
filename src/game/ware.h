/* Buying, and taking relics from their stands. */
#ifndef CUB3D_GAME_WARE_USE_H
#define CUB3D_GAME_WARE_USE_H

#include "cub3d/game/ware.h"
#include "game/common.h"

/* Buys or takes the ware in reach, if the player can. False if there is none. */
bool ware_use(Game *game, int player);

#endif
