/* What wakes a creature. Sleeping creatures cost no time. */
#ifndef CUB3D_GAME_AI_WAKE_H
#define CUB3D_GAME_AI_WAKE_H

#include "game/common.h"

enum {
    SEARCH_TICKS = 12 * TICKS_PER_SECOND, /* a creature seeks a target out of sight this long */
};

/* Sets a sleeping creature chasing `player`, unless too many are awake. */
void ai_wake(Game *game, ThingId id, int player);

/* Wakes the creatures that see the player or, if `has_fired`, notice the shot. */
void ai_wake_near(Game *game, int player, bool has_fired);

/* Wakes the creatures of this one's kind that are near it and see it. */
void ai_wake_swarm(Game *game, const Thing *thing);

/* After a minute with no command all creatures sleep, so that every game comes to rest. */
static inline bool ai_must_sleep(const Game *game)
{
    return game->idle_ticks >= 60 * TICKS_PER_SECOND;
}

#endif
