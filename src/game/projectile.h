/* Putting projectiles into a game. flight.c moves them. */
#ifndef CUB3D_GAME_PROJECTILE_H
#define CUB3D_GAME_PROJECTILE_H

#include "game/common.h"

/*
 * Fires a volley in a fan around the heading of `from`. `target` is a creature to home in on, or
 * THING_NONE. They rise or dip to a body at `aimed_at`, unless that is NULL. Here and below, those
 * past GAME_MAX_PROJECTILES are dropped.
 */
void projectiles_fire(Game *game, Pose from, Volley volley, DamageSource source, ThingId target,
                      const Vec *aimed_at);

/* These two change the projectiles from index `first` of Game.projectiles on: those just fired. */
void projectiles_boost(Game *game, int first, Boost boost);
void projectiles_make_stray(Game *game, int first, ThingId ignored);

/* Sends a copy of a projectile on from where it is, with one bounce fewer. */
void projectile_bounce(Game *game, const Thing *thing, Angle heading, ThingId target);

/* The blast goes off when projectiles next move, so this is safe to call while dealing damage. */
void blast_at(Game *game, Vec place, Blast blast, DamageSource source);

/* Sets off the barrel on `tile`, if there is one. Its blast follows after a moment. */
void barrel_set_off(Game *game, Point tile, DamageSource source);

/* The climb that takes a projectile to the height of a body at `to` by the time it gets there. */
Fixed projectile_climb(const Scene *scene, Vec from, Fixed elevation, Vec to);

/* Ends those for which the player would be credited, with no blast. */
void projectiles_end_of(Game *game, int player);

void projectiles_clear(Game *game);

#endif
