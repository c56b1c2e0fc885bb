/* A boss's phases, and the stun during which it can be hurt. */
#ifndef CUB3D_GAME_AI_BOSS_H
#define CUB3D_GAME_AI_BOSS_H

#include "game/common.h"

/* Stuns the creature if `cause` is its opening, unless it has not attacked since the last stun. */
void ai_boss_stun(Game *game, Thing *thing, Opening cause);

/* Ends its stun, or its recovery from an attack, once every player has left its arena. */
void ai_boss_close_if_alone(Game *game, Thing *thing);

/* Moves on to the next phase if its health calls for that, which also ends a stun. */
void ai_boss_check_phase(Game *game, Thing *thing);

/* Whether it is a boss that can be hurt only while stunned, and is not stunned. */
static inline bool ai_boss_is_closed(const Creature *creature)
{
    return creature_def(creature->kind)->opening != OPENING_NONE && creature->state != AI_STUNNED;
}

#endif
