/* Gives a floor's walls, ground and ornaments the looks of its region. */
#ifndef CUB3D_SCENE_FLOORS_SCENERY_H
#define CUB3D_SCENE_FLOORS_SCENERY_H

#include "scene/floors/layout.h"
#include "scene/floors/legend.h"

typedef struct {
    FloorRegion region;
    int style;
    bool is_dark;
} RoomLook;

/* The symbol of a letter that is a wall, ground or an ornament. */
char scenery_symbol(Legend *legend, RoomLook look, char letter, bool is_path);

/* The header's lines for the whole map: its plain walls, floor, sky and light. */
void scenery_write_header(RoomLook look, Buffer *out);

/* Adds what the floor's event scatters, and then gives a symbol to every tile that has none. */
void scenery_apply(FloorLayout *layout, Legend *legend);

#endif
