/* Players joining, leaving and respawning. game.h declares the public functions. */
#ifndef CUB3D_GAME_PLAYER_H
#define CUB3D_GAME_PLAYER_H

#include "game/common.h"

/* Adds the tiles that the player sees to the team's explored tiles. */
void player_reveal_map(Game *game, int player);

/* False on a map that keeps no record of what has been seen. */
bool player_reveal_whole_map(Game *game, int player);

/* The flow field that leads to the player, brought up to date. */
const FlowField *player_flow_field(Game *game, int player);

#endif
