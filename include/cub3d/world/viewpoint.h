/* Where to put a camera so that it sees more than a patch of wall. None of it touches the rules. */
#ifndef CUB3D_WORLD_VIEWPOINT_H
#define CUB3D_WORLD_VIEWPOINT_H

#include "cub3d/world/world.h"

/*
 * Where the eye is for a body at `position`. A body comes within a quarter of a tile of a wall, but
 * the eye keeps back to nearly a half. Further from any wall than that, the two are the same.
 */
Vec viewpoint_off_walls(const World *world, Vec position, Fixed elevation);

/* The pose's heading, or if a wall is close ahead, the one with the longest view. */
Angle viewpoint_open_heading(const World *world, Pose pose);

#endif
