/* The DDA: a ray walks the grid tile by tile, in exact integer arithmetic. */
#ifndef CUB3D_WORLD_RAY_H
#define CUB3D_WORLD_RAY_H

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
void ray_step(Ray *ray);

/* The distance at which the ray entered its tile. */
Fixed ray_distance(const Ray *ray);

typedef struct {
    const TileType *type; /* NULL if there was nothing within reach */
    Point tile;
    Compass facing; /* the way one looks to see this face */
    Fixed distance;
    Fixed across; /* where on the texture: 0 at its left edge, FIXED_ONE at its right */
} Hit;

enum {
    RAY_MAX_STANDING = 64
};

/* The tiles with a sprite, a key or an exit that a ray passed, nearest first. */
typedef struct {
    Point tiles[RAY_MAX_STANDING];
    int count;
} Standing;

/* The first wall or door within `max_steps` tiles of the ray's path. `standing` may be NULL. */
Hit ray_cast(const World *world, Ray ray, int max_steps, Standing *standing);

#endif
