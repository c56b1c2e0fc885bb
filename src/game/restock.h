/* When pick-ups and barrels are on the map. */
#ifndef CUB3D_GAME_RESTOCK_H
#define CUB3D_GAME_RESTOCK_H

#include "game/common.h"

/* In a game with no combat, takes away what only serves a fight, so that no barrel bars a way. */
void restock_start(Game *game);

/* Takes an item or a barrel off the map. Where shots hit players, it comes back after a time. */
void restock_take(Game *game, Point tile);

void restock_tick(Game *game);

#endif
