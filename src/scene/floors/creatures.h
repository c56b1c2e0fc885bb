/* Puts a floor's creatures in its rooms. */
#ifndef CUB3D_SCENE_FLOORS_CREATURES_H
#define CUB3D_SCENE_FLOORS_CREATURES_H

#include "scene/floors/layout.h"
#include "scene/floors/legend.h"

/* Those that hold a key come first, since the items then take the places that are left. */
void creatures_place_key_holders(FloorLayout *layout, Legend *legend);
void creatures_place(FloorLayout *layout, Legend *legend);

#endif
