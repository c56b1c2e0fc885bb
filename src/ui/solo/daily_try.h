/*
 * The one scored try at a day's descent. The history notes it at its first move, and it lives in
 * one save, so neither a restart nor a second window gives another.
 */
#ifndef CUB3D_UI_SOLO_DAILY_TRY_H
#define CUB3D_UI_SOLO_DAILY_TRY_H

#include "cub3d/ui/solo_game.h"

/* The try if it has yet to begin, its save if it can go on, and otherwise practice. */
LoadRequest daily_try_request(const SoloGame *game, Day day);

/* Starts what that gives, by the storage as it is at this moment. */
void daily_try_play(SoloGame *game, Day day, Time now);

/*
 * Call after the match has advanced. False if another window has the try, and the run has
 * therefore been dropped for what daily_try_play starts.
 */
bool daily_try_hold(SoloGame *game, Time now);

#endif
