/* Checks the steps, drops, coloured locks and switches of a map. */
#ifndef CUB3D_SCENE_OBSTACLES_H
#define CUB3D_SCENE_OBSTACLES_H

#include "scene/check/reach.h"
#include "scene/grid/tiles.h"

/* Whether the map has any. Without them, regions.h describes it exactly. */
bool obstacles_exist(const Scene *scene, const SymbolCounts *counts);

/* Why a tile that walls do not cut off cannot be reached, as a hint. */
const char *obstacles_explain(const ReachMap *reach, Point tile);

/* Warns of locks that nothing opens, of a start with no headroom, and of a drop that traps. */
void obstacles_check(const ReachMap *reach, const SymbolCounts *counts, Reporter *reporter,
                     const MapRows *rows);

#endif
