/* A hunter, which follows a player through the whole map. */
#ifndef CUB3D_GAME_AI_HUNT_H
#define CUB3D_GAME_AI_HUNT_H

#include "game/common.h"

/* Once for each tick: wakes the hunters whose time has come. */
void ai_hunt_wake(Game *game);

/* Sets a hunter that sees nobody on the nearest player, if any can be hunted. */
void ai_hunt_choose_target(Game *game, Thing *thing);

/* The next tile on the way to the target, from beyond its flow field. Its own if there is none. */
Point ai_hunt_next_tile(Game *game, Thing *thing);

#endif
