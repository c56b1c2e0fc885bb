/* A creature's attack, from its windup to its recovery. */
#ifndef CUB3D_GAME_AI_ATTACK_H
#define CUB3D_GAME_AI_ATTACK_H

#include "game/ai_state.h"

/* Starts the windup of the creature's next attack. */
void ai_attack_begin(Game *game, Thing *thing);

/* Runs for one tick a creature that is winding up, lunging or shining. */
void ai_attack_tick(Game *game, ThingId id);

#endif
