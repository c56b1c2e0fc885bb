/* The end of a run: its record, the result that is shown, and what is played next. */
#ifndef CUB3D_UI_SOLO_RESULT_SCREEN_H
#define CUB3D_UI_SOLO_RESULT_SCREEN_H

#include "cub3d/ui/solo_game.h"

/* For a game whose match is over, and is no descent. */
void result_screen_open(SoloGame *game);

#endif
