/* A set of files and folders, each known by its real path, so that two spellings count once. */
#ifndef CUB3D_STORE_PATH_SET_H
#define CUB3D_STORE_PATH_SET_H

#include "cub3d/base/buffer.h"

/* Starts as {0}. Running out of memory sets `paths.failed`. */
typedef struct {
    Buffer paths; /* each ending in a NUL */
} PathSet;

/* Whether `path` was added. It is not if it leads nowhere, or is in the set already. */
bool path_set_add(PathSet *set, const char *path);

bool path_set_has(const PathSet *set, const char *path);
void path_set_free(PathSet *set);

#endif
