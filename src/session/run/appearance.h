/* How the things of a game look to one player: as billboards, as lamps, and as damage. */
#ifndef CUB3D_SESSION_RUN_APPEARANCE_H
#define CUB3D_SESSION_RUN_APPEARANCE_H

#include "cub3d/session/run.h"

/* Adds those of `game`, which is the run's own or its ghost's, that can be seen in the run's world.
 */
void appearance_add(const Run *run, const Game *game, ThingId viewer, Fixed share, View *view);

/* Adds the lamps of the nearest missiles, and of creatures about to strike. */
void appearance_add_lamps(const Game *game, Fixed share, View *view);

DamageHud appearance_damage(const Game *game, int player);

#endif
