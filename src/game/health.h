/* A player's health: damage, regeneration and death. */
#ifndef CUB3D_GAME_HEALTH_H
#define CUB3D_GAME_HEALTH_H

#include "game/common.h"

/* Does nothing to a player who is out of play, dashing, or invulnerable from the last hit. */
void health_damage(Game *game, int player, Damage damage);

/*
 * Whether an attack within `radius` of `place` meets a player. It misses one who is dashing, or is
 * choosing a relic.
 */
bool health_is_touched(const Game *game, int player, Vec place, Fixed radius, Damage damage);

/* Hits the first player whom it meets. False if there is none. */
bool health_damage_near(Game *game, Vec place, Fixed radius, Damage damage);

/* Runs the player's timers for one tick. True if a dead player is due to respawn. */
bool health_tick(Game *game, int player);

/* Whether health_tick would change nothing. */
bool health_is_at_rest(const Game *game, int player);

#endif
