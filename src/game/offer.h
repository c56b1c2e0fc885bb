/* Which relics a player is offered, and the choice among them. */
#ifndef CUB3D_GAME_OFFER_H
#define CUB3D_GAME_OFFER_H

#include "game/common.h"

/* Fills Player.offer if a choice is owed, and otherwise clears it. */
void offer_make(Game *game, int player);

/* The relic for a stand on `tile`, which is not in `excluded`. RELIC_NONE if none is left. */
RelicKind offer_draw_at(const Game *game, int player, Point tile, RelicSet excluded);

/* Takes the relic that Command.choice names, which must be on offer. */
void offer_choose(Game *game, int player, int choice);

#endif
