/* Joins the loop to the speaker. Only the game at a player's own terminal does. */
#ifndef CUB3D_APP_SOUND_H
#define CUB3D_APP_SOUND_H

#include "cub3d/audio/speaker.h"
#include "cub3d/client/loop.h"

/* Also tells the Ui whether there can be sound. Close the speaker either way. */
void sound_attach(Loop *loop, Speaker *speaker);

#endif
