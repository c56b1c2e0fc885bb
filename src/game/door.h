/* Opening and closing doors. game.h declares game_use_in_reach. */
#ifndef CUB3D_GAME_DOOR_H
#define CUB3D_GAME_DOOR_H

#include "game/common.h"

/* Opens, unlocks or closes the door or secret that the player faces, if one is in reach. */
void door_use(Game *game, int player);

/* What that would do, and to which tile. USE_WARE, for a door with a price, is left to ware.c. */
UseAction door_find_use(const Game *game, int player, Point *door);

/* These unlock and open, whatever the lock. The second takes every door with that symbol. */
void door_force_open(Game *game, Point door);
void door_open_all(Game *game, unsigned char symbol);

#endif
