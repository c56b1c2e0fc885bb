/* Finds a file as a system that ignores case in names would. */
#ifndef CUB3D_SCENE_ANY_CASE_H
#define CUB3D_SCENE_ANY_CASE_H

#include <stdbool.h>

/*
 * Changes the case of letters in `path` to that of the names on disk. False if some part of it has
 * no match, or has several and none exact.
 */
bool any_case_resolve(char *path);

#endif
