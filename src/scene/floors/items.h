/* Places a floor's locks, prizes, wares, supplies and exits. */
#ifndef CUB3D_SCENE_FLOORS_ITEMS_H
#define CUB3D_SCENE_FLOORS_ITEMS_H

#include "scene/floors/layout.h"
#include "scene/floors/legend.h"

void items_place(FloorLayout *layout, Legend *legend);

#endif
