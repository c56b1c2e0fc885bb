/* Picking up items. */
#ifndef CUB3D_GAME_ITEM_H
#define CUB3D_GAME_ITEM_H

#include "game/common.h"

/* Applies an item's effect to a player. `tile` and `holder` are for the event. */
void item_give(Game *game, int player, ItemKind kind, Point tile, CreatureKind holder);

/* Takes the item that lies on `tile`, if there is one and the rules allow it; or gives false. */
bool item_pick_up(Game *game, int player, Point tile);

/* Each of the player's team gets as much, so that friends need not race for it. */
void item_give_gold(Game *game, int player, int amount);

#endif
