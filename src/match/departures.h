/* What those who left a descent had, so that coming back neither gains nor loses anything. */
#ifndef CUB3D_MATCH_DEPARTURES_H
#define CUB3D_MATCH_DEPARTURES_H

#include "cub3d/match/state.h"

/* For a human whose player has left play, and whose slot is about to be freed. */
void departures_note(Match *match, int slot);

/*
 * Prepares the slot with what its human had on leaving, or else as for someone new. False if they
 * must wait for the next floor, as whoever was out must.
 */
bool departures_restore(Match *match, int slot);

#endif
