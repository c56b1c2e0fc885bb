/* A creature's beam: a straight line that hurts all on it, as far as the first wall. */
#ifndef CUB3D_GAME_AI_BEAM_H
#define CUB3D_GAME_AI_BEAM_H

#include "game/common.h"

/* Lays the line along the creature's heading, rising or dipping to its target. */
void ai_beam_aim(Game *game, Thing *thing);

/* Hurts the other creatures on the line. */
void ai_beam_hit_creatures(Game *game, ThingId id);

/* For one tick: sweeps the line after the target, and hurts the players on it. */
void ai_beam_shine(Game *game, ThingId id);

#endif
