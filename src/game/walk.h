/* A player's movement. */
#ifndef CUB3D_GAME_WALK_H
#define CUB3D_GAME_WALK_H

#include "game/common.h"

/* Moves the player for one tick, and triggers the checkpoint, item or exit that they reach. */
void walk_player(Game *game, int player, Command command);

/* Once for each tick, after any walk. */
void walk_follow_ground(Game *game, int player, bool has_walked);

#endif
