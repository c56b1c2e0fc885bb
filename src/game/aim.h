/* Aim assist: the target that a player's shot would go to. */
#ifndef CUB3D_GAME_AIM_H
#define CUB3D_GAME_AIM_H

#include "game/common.h"

typedef struct {
    Angle heading; /* the player's own, if nothing is found */
    bool is_found;
    Vec place;
    ThingId creature; /* THING_NONE for a rival, who can then dodge, and for a barrel */
} Aim;

/* Finds the creature, rival or barrel that the player most nearly faces. */
Aim aim_find(const Game *game, int player);

/* The nearest waking creature in sight within `tenths` of a tile, other than those two; or none. */
ThingId aim_nearest(const Game *game, Vec from, int tenths, ThingId except, ThingId nor);

#endif
