/* Gives each tile its ground and its roof. */
#ifndef CUB3D_SCENE_SECTORS_H
#define CUB3D_SCENE_SECTORS_H

#include "scene/grid/tiles.h"

/* Whether a tile's sector is that of a wall, and not of a place under the sky or a roof. */
static inline bool sectors_is_masonry(const TileType *type)
{
    return tile_type_is_full_wall(type) || type->kind == TILE_VOID;
}

/*
 * If the map needs any, allocates Scene.sectors, and sets the ground and the roof of all but full
 * walls. A tile that has none of its own takes that of the floor around it. False if out of memory.
 */
bool sectors_build(Scene *scene, const SymbolProps *symbols, const SymbolCounts *counts);

/*
 * Once the scene has its images: raises walls to the ground and the roofs beside them, and builds
 * on the roofs as high as those walls. False if out of memory.
 */
bool sectors_raise_walls(Scene *scene, const SymbolProps *symbols);

#endif
