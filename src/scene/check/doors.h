/* Checks that each door has walls to hang between. */
#ifndef CUB3D_SCENE_DOORS_H
#define CUB3D_SCENE_DOORS_H

#include "scene/grid/tiles.h"

/* Plain doors only: goals_check finds the way round a locked one, and a secret may be a pillar. */
void doors_check(const Scene *scene, const SymbolCounts *counts, Reporter *reporter,
                 const MapRows *rows);

#endif
