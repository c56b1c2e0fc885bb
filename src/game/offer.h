/* Which relics a player is offered, and the choice among them. */
#ifndef CUB3D_GAME_OFFER_H
#define CUB3D_GAME_OFFER_H

#include "game/common.h"

/* Fills Player.offer if a choice is owed, and otherwise clears it. */
void offer_make(Game *game, int player);

/* Takes the relic that Command.choice names, which must be on offer. */
void offer_choose(Game *game, int player, int choice);

#endif
