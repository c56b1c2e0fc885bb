/* Lists a map's relics and priced pick-ups. */
#ifndef CUB3D_SCENE_WARES_H
#define CUB3D_SCENE_WARES_H

#include "scene/grid/tiles.h"

/* Fills Scene.wares, and refuses a map that has too many. */
void wares_list(Scene *scene, const SymbolCounts *counts, Reporter *reporter, const MapRows *rows);

#endif
