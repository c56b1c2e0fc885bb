/* How a creature walks toward its target. */
#ifndef CUB3D_GAME_AI_MOVE_H
#define CUB3D_GAME_AI_MOVE_H

#include "game/common.h"

/* Picks the next tile to walk to. Opens a door, or wakes a creature, that is in the way. */
void ai_move_choose_goal(Game *game, ThingId id);

/* Walks for one tick toward the goal. */
void ai_move_step(Game *game, ThingId id);

void ai_move_stop(Thing *thing);

/* Whether another creature stands on `tile`, which is next to this one's, or is heading for it. */
bool ai_move_is_claimed(const Game *game, ThingId id, Point tile);

#endif
