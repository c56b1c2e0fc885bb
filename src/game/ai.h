/* What waking creatures do. */
#ifndef CUB3D_GAME_AI_H
#define CUB3D_GAME_AI_H

#include "game/common.h"

/* Runs every waking creature for one tick. */
void ai_tick(Game *game);

#endif
