/* Where a ray meets the upright faces of the tile that it is in. A miss is a HIT_NONE. */
#ifndef CUB3D_WORLD_FACE_H
#define CUB3D_WORLD_FACE_H

#include "cub3d/world/trace.h"

/* The side of the tile by which the ray came in. */
Hit face_entered(const Ray *ray, const TileType *type);

Hit face_of_door(const World *world, const Ray *ray, const TileType *type);

/* Gives the nearer arm first. */
void faces_of_fence(const World *world, const Ray *ray, const TileType *type, Hit arms[2]);

/* The share of a tile's image, from its foot, that has no gap in any frame. */
float face_solid_share(const TileType *type);

#endif
