/* Creatures that come from others, by splitting or by a summons. */
#ifndef CUB3D_GAME_AI_BROOD_H
#define CUB3D_GAME_AI_BROOD_H

#include "game/common.h"

/* How many of the creatures that this one has summoned are alive. */
int ai_brood_count(const Game *game, ThingId summoner);

/* Places as many of the brood as there is room for, on tiles that the summoner could walk to. */
void ai_brood_summon(Game *game, ThingId summoner, Brood brood);

/* Places what it can of the parts of a dying creature. On its last tick, its own tile takes one. */
void ai_brood_split(Game *game, ThingId id);

#endif
