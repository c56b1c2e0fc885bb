/* What ground and roofs mean for bodies and for lines of sight. All of it is exact, in integers. */
#ifndef CUB3D_WORLD_RELIEF_H
#define CUB3D_WORLD_RELIEF_H

#include "cub3d/world/world.h"

/* The height of the ground at a place. */
static inline Fixed relief_ground(const Scene *scene, Vec position)
{
    return height_to_fixed(scene_sector_at(scene, vec_tile(position))->ground);
}

/* The same with each step made a ramp, from the middle of one tile to that of the next. */
Fixed relief_footing(const Scene *scene, Vec position);

/*
 * Whether a tile stops a shot or a line of sight at a height. Unless the scene has relief, the
 * height is taken to be the eye's.
 */
bool relief_blocks(const World *world, Point tile, Fixed height);

/* Whether something that flies half a tile above `elevation` can touch a body at `position`. */
bool relief_is_level_with(const Scene *scene, Fixed elevation, Vec position);

#endif
