/* Creatures spawning, taking damage and dying. */
#ifndef CUB3D_GAME_CREATURE_H
#define CUB3D_GAME_CREATURE_H

#include "game/common.h"

void creatures_spawn(Game *game);

/* Puts every living creature back where it spawned, asleep and with full health. */
void creatures_reset(Game *game);

/* Wakes the creature, and damages it unless its shield stops the hit. A player made the hit. */
void creature_damage(Game *game, ThingId id, Damage damage);

static inline bool is_living_creature(const Thing *thing)
{
    return thing->state == THING_PRESENT && thing->kind == THING_CREATURE &&
           thing->creature.state != AI_DYING;
}

#endif
