/*
 * Notices when a map or its textures are saved. It looks files up by name ten times a second, which
 * follows an editor's rename, a symbolic link and a network file system with no special case.
 */
#ifndef CUB3D_APP_WATCH_H
#define CUB3D_APP_WATCH_H

#include "cub3d/base/buffer.h"
#include "cub3d/base/time.h"

/* Starts as {0}. */
typedef struct {
    Time next_look;
    uint64_t loaded, last_seen; /* digests of the files' sizes, times and identities */
} Watch;

/*
 * Whether to reload: the files have changed, and have since kept still. `textures` holds paths that
 * each end in a NUL. The first look always finds a change, so no save can slip in before it.
 */
bool watch_is_due(Watch *watch, const char *map, const Buffer *textures, Time now);

#endif
