/* Checks that the keys, locks and exits of a map make a fair level. */
#ifndef CUB3D_SCENE_GOALS_H
#define CUB3D_SCENE_GOALS_H

#include "scene/grid/tiles.h"

/*
 * Warns of each key, exit, treasure, secret and checkpoint that no way of playing reaches, of each
 * lock that can waste a key which the exit needs, and of each that can be walked around.
 *
 * Everything is done on foot, as it must be with no creatures: a creature's key lies on its tile,
 * and a lock is opened from beside it.
 */
void goals_check(const Scene *scene, const SymbolCounts *counts, Reporter *reporter,
                 const MapRows *rows);

#endif
