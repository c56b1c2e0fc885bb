/* The backdrop of an ending: one slow turn about a place in a level. */
#ifndef CUB3D_UI_SOLO_SLOW_TURN_H
#define CUB3D_UI_SOLO_SLOW_TURN_H

#include "ui/solo/preview.h"

typedef struct {
    MapId level;
    Pose pose;
    Time began;
    Preview preview; /* starts as {0}, and must be freed */
} SlowTurn;

/* Does nothing once it is loaded. */
void slow_turn_load(SlowTurn *turn, Ui *ui, Time now);

/* Starts the output. Until the level is loaded, the game's own match stands in. */
void slow_turn_draw(const SlowTurn *turn, SoloGame *game, ScreenOutput *output, Time now);

#endif
