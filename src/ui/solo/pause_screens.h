/* The screens that stop a solo game with nothing to choose. */
#ifndef CUB3D_UI_SOLO_PAUSE_SCREENS_H
#define CUB3D_UI_SOLO_PAUSE_SCREENS_H

#include "cub3d/ui/solo_game.h"

/* Shows how far a long save has been replayed. It closes itself at the end. */
void loading_screen_open(SoloGame *game);

/* Waits for any key. */
void away_screen_open(SoloGame *game);

/* Says what put the player out, and waits for them. */
void death_screen_open(SoloGame *game);

#endif
