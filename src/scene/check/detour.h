/* Finds the locked doors that a player can walk around. */
#ifndef CUB3D_SCENE_DETOUR_H
#define CUB3D_SCENE_DETOUR_H

#include "scene/check/regions.h"

/* A lock that saves more steps than this is taken for a shortcut, which is worth a key. */
enum {
    DETOUR_MAX_STEPS = 40
};

/*
 * For each region, whether it is a lock with open ground on two sides or more, all of which can be
 * reached from one side without a key. Locks that touch are judged as one. A shortcut counts only
 * in a level whose exit needs no key at all.
 *
 * The caller frees the array, which is NULL if out of memory.
 */
bool *detour_find(const Regions *regions);

#endif
