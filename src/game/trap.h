/* Traps: tiles that open doors, and wake what is behind them. */
#ifndef CUB3D_GAME_TRAP_H
#define CUB3D_GAME_TRAP_H

#include "game/common.h"

/* Springs the trap on `tile`, if there is one that has not been sprung. */
void trap_spring(Game *game, int player, Point tile);

#endif
