/* Plays a level to its end with the commands that a keyboard gives. */
#ifndef TESTS_CAMPAIGN_PILOT_H
#define TESTS_CAMPAIGN_PILOT_H

#include "cub3d/game/game.h"
#include "cub3d/game/recording.h"

/*
 * Heads for the exit if it can be reached, or else the nearest key, or else the nearest lock. Adds
 * each tick to the recording. False if it runs out of goals, time or memory.
 */
bool pilot_play(Game *game, Recording *recording);

#endif
