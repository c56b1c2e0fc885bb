/* Puts all but its creatures and scenery on a floor: locks, prizes, wares, supplies and exits. */
#ifndef CUB3D_SCENE_FLOORS_ITEMS_H
#define CUB3D_SCENE_FLOORS_ITEMS_H

#include "scene/floors/layout.h"
#include "scene/floors/legend.h"

/* The lines of the second exit that give its looks, when it leads down and when it leads out. */
#define HARSH_WAY_LIGHT "LIGHT @ 255,90,70 4"
#define WAY_OUT_LIGHT "LIGHT @ 255,240,190 6"

void items_place(Layout *layout, Legend *legend);

#endif
