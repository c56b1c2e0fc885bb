/* From a fault's line and column in a map's text to the tile that is written there. */
#ifndef CUB3D_SCENE_LOCATE_H
#define CUB3D_SCENE_LOCATE_H

#include "cub3d/base/diagnostics.h"
#include "cub3d/base/fixed.h"

/* Finds the tile of each fault, in order. A fault outside the rows gets a negative y. */
void locate_faults(Span text, const Diagnostics *faults, Point tiles[static 2 * DIAGNOSTICS_CAP]);

#endif
