/* What the events of a match sound like to one player. */
#ifndef CUB3D_MATCH_SOUNDS_H
#define CUB3D_MATCH_SOUNDS_H

#include "cub3d/match/client_state.h"

/* Adds the sounds of the events in the match's log, and the player's footsteps. */
void sounds_hear(ClientState *state, const Match *match, int slot);

#endif
