/* A mender's thread, which shields and heals one other creature. */
#ifndef CUB3D_GAME_AI_MEND_H
#define CUB3D_GAME_AI_MEND_H

#include "game/common.h"

/* Keeps, moves or drops the thread. Call it whenever the mender thinks. */
void ai_mend(Game *game, ThingId id);

/* Drops the creature's thread, if it has one. */
void ai_mend_stop(Game *game, ThingId id);

#endif
