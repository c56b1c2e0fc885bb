/* The hooks on which a player's relics act. */
#ifndef CUB3D_GAME_RELIC_H
#define CUB3D_GAME_RELIC_H

#include "game/common.h"

void relic_take(Game *game, int player, RelicKind kind);

/* Runs a hook that concerns only the player. */
void relics_on_player(Game *game, RelicHook hook, int player);

/* Runs HOOK_FIRE for a shot that is about to go along `heading`. */
Boost relics_on_fire(Game *game, int player, Angle heading);

/* Runs a hook that concerns a creature. Only a player's attack runs any. */
Boost relics_on_creature(Game *game, RelicHook hook, ThingId creature, DamageSource source);

/* Once for each tick, after the walk: runs the hooks for time, and for the tick's events so far. */
void relics_tick(Game *game, int player);

#endif
