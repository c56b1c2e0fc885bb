/* Choosing and firing a player's weapons. */
#ifndef CUB3D_GAME_WEAPON_H
#define CUB3D_GAME_WEAPON_H

#include "game/common.h"

/* Takes up a weapon that the player owns, unless there is too little fuel for it. */
void weapon_choose(Game *game, int player, WeaponKind kind);

/* Fires at the target that the player most nearly faces, and starts the reload. */
void weapon_fire(Game *game, int player);

#endif
