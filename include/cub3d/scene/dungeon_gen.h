/* The floors of an endless descent, as the text of a .cub file. */
#ifndef CUB3D_SCENE_DUNGEON_GEN_H
#define CUB3D_SCENE_DUNGEON_GEN_H

#include <stdint.h>

#include "cub3d/base/buffer.h"

/*
 * Appends the floor at `depth`, from 1; deeper ones have more and stronger creatures. Recordings
 * name floors, so the same arguments must always give the same tiles. False if out of memory.
 */
bool dungeon_generate(int depth, uint64_t seed, Buffer *out);

#endif
