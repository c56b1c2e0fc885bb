/* The play loop: input in, time on, frames out. */
#ifndef CUB3D_APP_PLAY_H
#define CUB3D_APP_PLAY_H

#include "cub3d/app/launch.h"

/* Plays until the player quits. If a signal ends it, `*fatal_signal` is set to its number. */
ExitStatus play_run(Launch *launch, int *fatal_signal);

#endif
