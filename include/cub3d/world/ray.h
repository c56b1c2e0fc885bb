/* The DDA: a ray walks the grid tile by tile, in exact integer arithmetic. */
#ifndef CUB3D_WORLD_RAY_H
#define CUB3D_WORLD_RAY_H

#include <inttypes.h>

#include "cub3d/world/world.h"

/*
 * Distances along a ray are multiples of its direction, which need not have length one. The
 * renderer's directions all reach one tile ahead of the camera, so their distances are
 * perpendicular to it and straight walls stay straight.
 */
typedef struct {
    Vec origin, direction;
    Point tile;     /* where the ray is now */
    Fixed entered;  /* how far the line that it last crossed lies from the origin, along its axis */
    bool crossed_x; /* that line was one of constant x */
    Vec next_line;  /* how far the next line of each kind lies from the origin */
} Ray;

/* The direction is not zero. */
Ray ray_start(Vec origin, Vec direction);

/* Moves to a tile that shares a side with this one, so no ray slips through a corner. */
static inline void ray_step(Ray *ray)
{
    /* Which line comes first? Multiplying across keeps the comparison exact. */
    ray->crossed_x = ray->next_line.x * imaxabs(ray->direction.y) <=
                     ray->next_line.y * imaxabs(ray->direction.x);
    if (ray->crossed_x) {
        ray->tile.x += ray->direction.x < 0 ? -1 : 1;
        ray->entered = ray->next_line.x;
        ray->next_line.x += FIXED_ONE;
    } else {
        ray->tile.y += ray->direction.y < 0 ? -1 : 1;
        ray->entered = ray->next_line.y;
        ray->next_line.y += FIXED_ONE;
    }
}

/* The distance at which the ray entered its tile. */
Fixed ray_distance(const Ray *ray);

/* Whether nothing between two bodies stops a shot from the eye of one to the eye of the other. */
bool ray_is_clear(const World *world, Vec from, Vec to);

#endif
