/* A player's movement. */
#ifndef CUB3D_GAME_WALK_H
#define CUB3D_GAME_WALK_H

#include "game/common.h"

/*
 * Once for each tick: walks or dashes, and triggers the checkpoint, item or exit that the player
 * reaches. False if the player stands still.
 */
bool walk_player(Game *game, int player, Command command);

/* Once for each tick, after any walk. */
void walk_follow_ground(Game *game, int player, bool has_walked);

#endif
