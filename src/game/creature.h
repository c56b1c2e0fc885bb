/* Creatures spawning, taking damage and dying. */
#ifndef CUB3D_GAME_CREATURE_H
#define CUB3D_GAME_CREATURE_H

#include "game/common.h"

void creatures_spawn(Game *game);

/* Puts every living creature back where it spawned, asleep and with full health, and removes any
 * brood. */
void creatures_reset(Game *game);

/* Starts its dying. Unless it was spawned, `killer` gets the count, and any item that it carries.
 */
void creature_put_out(Game *game, Thing *thing, int killer);

/* Wakes the creature and damages it. False if its shield stops the hit. */
bool creature_damage(Game *game, ThingId id, Damage damage);

/*
 * Lists the creatures within `radius` of `place` that an attack may hurt; `radius` is at most a
 * tile. A creature's attack hurts only other kinds, and only where the map allows crossfire.
 */
int creatures_touched(const Game *game, Vec place, Fixed radius, Damage damage,
                      ThingId found[MAX_ADJACENT_CREATURES]);

/* Hits the first of those. False if there is none. */
bool creature_damage_near(Game *game, Vec place, Fixed radius, Damage damage);

static inline bool is_living_creature(const Thing *thing)
{
    return thing->state == THING_PRESENT && thing->kind == THING_CREATURE &&
           thing->creature.state != AI_DYING;
}

#endif
