/* Opening and closing doors. game.h declares game_use_in_reach. */
#ifndef CUB3D_GAME_DOOR_H
#define CUB3D_GAME_DOOR_H

#include "game/common.h"

/* Opens, unlocks or closes the door or secret that the player faces, if one is in reach. */
void door_use(Game *game, int player);

#endif
