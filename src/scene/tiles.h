/* From the rows of a map to the tiles of a scene and its start. */
#ifndef CUB3D_SCENE_TILES_H
#define CUB3D_SCENE_TILES_H

#include "scene/header.h"
#include "scene/rows.h"

/* Entries of the legend that no map character can take. */
enum {
    LEGEND_LEAK = 1,
    TILE_UNKNOWN = 2, /* in a map that will be refused: a wall, so that no leak is blamed on it */
};

/* What was learnt about the map on the way. */
typedef struct {
    bool has_start;
    bool uses[SCENE_LEGEND_SIZE];
    Point first_use[SCENE_LEGEND_SIZE];
} Survey;

/* Fills in the size, tiles, start and kinds of tile. False, after a report, if it cannot. */
bool tiles_read(Scene *scene, Survey *survey, Reporter *reporter, const Header *header,
                MapRows *rows);

#endif
