/* How each region of the descent looks. */
#ifndef CUB3D_SCENE_FLOORS_REGIONS_H
#define CUB3D_SCENE_FLOORS_REGIONS_H

#include "scene/rooms/room.h"

enum {
    ROOFED_STYLES = 3, /* the first is also that of the passages */
    STYLE_SKY = ROOFED_STYLES,
    STYLE_COUNT,
};

/* The looks of one room. Those that start with a keyword are lines for legend_symbol. */
typedef struct {
    const char *wall, *picture, *lamp, *decoration; /* lines */
    const char *secret, *floor, *roof;              /* paths */
} RoomStyle;

typedef struct {
    const char *title;
    const char *ambient, *floor_light;                         /* colours */
    const char *sky, *plain_wall, *low_roof, *high_roof;       /* paths */
    const char *path, *inlay, *steps, *pit, *hazard;           /* paths of ground */
    const char *accent, *pillar, *prop, *pool, *fence, *ledge; /* lines */
    RoomStyle styles[STYLE_COUNT];
} RegionDef;

extern const RegionDef REGIONS[REGION_COUNT];

#endif
