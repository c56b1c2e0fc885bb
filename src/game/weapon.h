/* Aiming and firing a player's weapon. */
#ifndef CUB3D_GAME_WEAPON_H
#define CUB3D_GAME_WEAPON_H

#include "game/common.h"

/* Fires at the target that the player most nearly faces, and starts the reload. */
void weapon_fire(Game *game, int player);

#endif
