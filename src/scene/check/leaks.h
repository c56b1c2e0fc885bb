/* Checks that walls surround all floor. */
#ifndef CUB3D_SCENE_LEAKS_H
#define CUB3D_SCENE_LEAKS_H

#include "scene/grid/rows.h"

/*
 * Reports each hole once, walls off those that the player could reach, and counts the tiles. Warns
 * of each separate grid that the player cannot enter.
 */
void leaks_check(Scene *scene, Reporter *reporter, const MapRows *rows);

#endif
