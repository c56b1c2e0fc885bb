/* Checks that the keys and exits of a map can be reached. */
#ifndef CUB3D_SCENE_GOALS_H
#define CUB3D_SCENE_GOALS_H

#include "scene/rows.h"

/*
 * Warns of each one that no way of playing reaches. With several locks to choose from it assumes
 * the best, so it may miss a map that cannot be finished, but it never accuses one that can.
 */
void goals_check(const Scene *scene, Reporter *reporter, const MapRows *rows);

#endif
