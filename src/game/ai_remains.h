/* What a creature does as it goes out: most do nothing, some split and some burst. */
#ifndef CUB3D_GAME_AI_REMAINS_H
#define CUB3D_GAME_AI_REMAINS_H

#include "game/common.h"

/* Runs a dying creature for one tick. False once it has left the game. */
bool ai_remains_tick(Game *game, ThingId id);

/* Makes a creature go out and leave nothing, to nobody's credit. */
void ai_remains_fade(Thing *thing);

#endif
