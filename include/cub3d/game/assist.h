/* Help with steering. It changes commands and not rules, so a recording replays without it. */
#ifndef CUB3D_GAME_ASSIST_H
#define CUB3D_GAME_ASSIST_H

#include "cub3d/game/command.h"
#include "cub3d/world/world.h"

/* Adds a sidestep to a walk that is about to catch on a door frame or a corner. */
Command assist_slide(const World *world, Pose pose, Command command);

/* Straightens a walk that is nearly along a corridor, or that scrapes its wall. */
Command assist_align(const World *world, Pose pose, Command command);

#endif
