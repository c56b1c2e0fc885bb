/* The end of a solo descent: its place in the history, a winner's ending, and the report. */
#ifndef CUB3D_UI_SOLO_DESCENT_END_H
#define CUB3D_UI_SOLO_DESCENT_END_H

#include "cub3d/ui/solo_game.h"

/* For a game whose descent is over, or has been given up. */
void descent_end_open(SoloGame *game, Time now);

#endif
