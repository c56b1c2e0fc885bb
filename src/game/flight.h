/* How projectiles fly, and what they hit. */
#ifndef CUB3D_GAME_FLIGHT_H
#define CUB3D_GAME_FLIGHT_H

#include "game/common.h"

/* Moves every projectile for one tick. */
void flight_tick(Game *game);

#endif
