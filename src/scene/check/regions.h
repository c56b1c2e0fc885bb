/* A map as a graph of the regions that locked doors and exits divide it into. */
#ifndef CUB3D_SCENE_REGIONS_H
#define CUB3D_SCENE_REGIONS_H

#include "cub3d/scene/scene.h"

typedef enum {
    REGION_NONE,  /* walls, void and obstacles */
    REGION_FLOOR, /* all that can be walked without a key, through doors and secrets too */
    REGION_LOCK,  /* always one tile, since each takes a key of its own */
    REGION_EXIT,
} RegionKind;

enum {
    REGION_START = 1, /* regions and borders count from 1, so that 0 is none */
    REGIONS_MAX = 1000000,
};

typedef struct {
    RegionKind kind;
    Point tile; /* one of its own */
    int keys;
    int first_border;
} Region;

/* A link in the list of one region's neighbours. */
typedef struct {
    int neighbour;
    int next;
} Border;

/* The graph. It leaves out what walls cut off from the start. */
typedef struct {
    const Scene *scene;
    int *labels; /* laid out like the scene's tiles */
    Region *items;
    Border *borders;
    int end; /* one more than the last region */
} Regions;

typedef enum {
    REGIONS_OK,
    REGIONS_TOO_MANY,
    REGIONS_OUT_OF_MEMORY,
} RegionsStatus;

/* They are to be freed whatever the status. */
RegionsStatus regions_find(Regions *regions, const Scene *scene);
void regions_free(Regions *regions);

static inline int regions_at(const Regions *regions, Point tile)
{
    const Scene *const scene = regions->scene;
    return scene_contains(scene, tile) ? regions->labels[scene_index(scene, tile)] : 0;
}

/* Takes a neighbour off a list that began as a region's `first_border`; 0 when none is left. */
static inline int regions_next_neighbour(const Regions *regions, int *border)
{
    const Border taken = regions->borders[*border];
    *border = taken.next;
    return taken.neighbour;
}

#endif
