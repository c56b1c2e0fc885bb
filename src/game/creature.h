/* Creatures spawning, taking damage and dying. */
#ifndef CUB3D_GAME_CREATURE_H
#define CUB3D_GAME_CREATURE_H

#include "game/common.h"

void creatures_spawn(Game *game);

/* A sleeping creature with full health, as the rank and the depth make it. */
Creature creature_create(const Game *game, CreatureKind kind, VariantKind variant, Point home);

/* Puts every living creature back where it spawned, asleep and healed, and removes any brood. */
void creatures_reset(Game *game);

/* Kills the creature. If the map placed it, `killer` gets the credit and any item it carries. */
void creature_put_out(Game *game, Thing *thing, int killer);

/* Wakes the creature and damages it. False if its shield stops the hit. */
bool creature_damage(Game *game, ThingId id, Damage damage);

/* Once for each tick of a waking creature: deals the damage of any burn that is due. */
void creature_burn(Game *game, ThingId id);

/*
 * Lists the creatures within `radius` of `place` that an attack may hurt; `radius` is at most a
 * tile. A creature's attack hurts only other kinds, and only where the map allows crossfire.
 */
int creatures_touched(const Game *game, Vec place, Fixed radius, Damage damage,
                      ThingId found[MAX_ADJACENT_CREATURES]);

/* Hits the first of those. False if there is none. */
bool creature_damage_near(Game *game, Vec place, Fixed radius, Damage damage);

#endif
