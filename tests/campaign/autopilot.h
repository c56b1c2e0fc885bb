/* Plays a level to its end with the commands that a keyboard gives. */
#ifndef TESTS_CAMPAIGN_AUTOPILOT_H
#define TESTS_CAMPAIGN_AUTOPILOT_H

#include "cub3d/game/game.h"
#include "cub3d/game/recording.h"

/* Adds each tick to the recording. False if it runs out of goals, time or memory. */
bool autopilot_play(Game *game, Recording *recording);

#endif
