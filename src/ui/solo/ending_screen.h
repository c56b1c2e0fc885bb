/* The end of an episode: its story and its times, over a slow turn about one of its levels. */
#ifndef CUB3D_UI_SOLO_ENDING_SCREEN_H
#define CUB3D_UI_SOLO_ENDING_SCREEN_H

#include "cub3d/ui/solo_game.h"

/* For the episode of the level that the game has just finished. */
void ending_screen_open(SoloGame *game, Time now);

#endif
