/* How a creature walks toward its target. */
#ifndef CUB3D_GAME_AI_MOVE_H
#define CUB3D_GAME_AI_MOVE_H

#include "game/common.h"

/* Picks the next tile to walk to. Opens a door, or wakes a creature, that is in the way. */
void ai_move_choose_goal(Game *game, ThingId id);

/* Picks the next tile further from the target, if there is one. */
void ai_move_retreat(Game *game, ThingId id);

/* Whether a new creature could stand on `tile`, and could have stepped there from `from`. */
bool ai_move_has_room(const Game *game, Point from, Point tile);

/* Walks for one tick toward the goal. */
void ai_move_step(Game *game, ThingId id);

void ai_move_stop(Thing *thing);

/* Whether another creature stands on `tile`, which is next to this one's, or is heading for it. */
bool ai_move_is_claimed(const Game *game, ThingId id, Point tile);

#endif
