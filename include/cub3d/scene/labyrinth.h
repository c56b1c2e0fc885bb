/* The floor plan of a generated maze. */
#ifndef CUB3D_SCENE_LABYRINTH_H
#define CUB3D_SCENE_LABYRINTH_H

#include <stdbool.h>

#include "cub3d/base/random.h"

/* The two characters that a plan uses beyond those of every map. */
enum {
    LABYRINTH_FEATURE_WALL = 'X',
    LABYRINTH_PROP = '*',
};

/*
 * Fills `cells`, row by row, with map characters. Both sides are odd and at least 7. The start, the
 * key and the exit are at odd coordinates. False if out of memory.
 */
bool labyrinth_build(char *cells, int width, int height, Random *random);

#endif
