/* Projectiles in flight. */
#ifndef CUB3D_GAME_PROJECTILE_H
#define CUB3D_GAME_PROJECTILE_H

#include "game/common.h"

/*
 * Fires a volley in a fan around the heading of `from`. `owner` is a player or NO_PLAYER, and
 * `target` is a creature to home in on or THING_NONE. They rise or dip to a body
 * at `aimed_at`, unless that is NULL. Those past GAME_MAX_PROJECTILES are dropped.
 */
void projectiles_fire(Game *game, Pose from, Volley volley, int owner, ThingId target,
                      const Vec *aimed_at);

void projectiles_tick(Game *game);
void projectiles_clear(Game *game);

#endif
