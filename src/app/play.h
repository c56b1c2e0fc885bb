/* Plays on the player's own terminal. */
#ifndef CUB3D_APP_PLAY_H
#define CUB3D_APP_PLAY_H

#include "app/startup.h"

/*
 * Returns when the player quits. If a signal ends the game, `*fatal_signal` is set to its number.
 */
ExitStatus play(const Options *options, Startup *startup, int *fatal_signal);

#endif
