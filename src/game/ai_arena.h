/* A descent's boss keeps to its arena: the tiles from which it can walk home past no door. */
#ifndef CUB3D_GAME_AI_ARENA_H
#define CUB3D_GAME_AI_ARENA_H

#include "game/common.h"

/* Whether the creature has an arena, and `tile` is not in it. */
bool ai_arena_excludes(Game *game, const Creature *creature, Point tile);

/* Whether the creature has an arena, and no player is in it. */
bool ai_arena_is_empty(Game *game, const Creature *creature);

/* Leads to the creature's home. It holds until the next call for another creature. */
const FlowField *ai_arena_field(Game *game, const Creature *creature);

#endif
