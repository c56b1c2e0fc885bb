/* The floors of an endless descent, as the text of a .cub file. */
#ifndef CUB3D_SCENE_DUNGEON_GEN_H
#define CUB3D_SCENE_DUNGEON_GEN_H

#include <stdint.h>

#include "cub3d/base/buffer.h"

/*
 * Appends a floor of rooms, with more and worse creatures the deeper it lies, from 1. Recordings
 * name floors, so the same arguments give the same tiles for ever. False if out of memory.
 */
bool dungeon_generate(int depth, uint64_t seed, Buffer *out);

#endif
