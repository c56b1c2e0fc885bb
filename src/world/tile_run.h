/* A ray's walk through a scene with sectors, a run of like tiles at a time. */
#ifndef CUB3D_WORLD_TILE_RUN_H
#define CUB3D_WORLD_TILE_RUN_H

#include "cub3d/world/trace.h"

#define DEEPEST (-2.0F * (float)TILE_MAX_HEIGHT) /* lower than any ground */

/* A run of like tiles, seen from the side. Heights are in tiles. */
typedef struct {
    Ray ray; /* in its first tile */
    const TileType *type;
    const Sector *sector;
    Fixed near, far;
    float per_near, per_far; /* the reciprocals of those, in tiles */
    Compass exit;            /* the way in which the ray leaves */
    float ground;            /* it is solid up to here, with any wall */
    float roof, top;         /* and between these, if it has a roof */
    float wall_top;          /* of a wall's image; DEEPEST in the open */
    bool has_roof, is_wall;
} TileRun;

typedef struct {
    const World *world;
    TraceLimits limits;
    Ray ray; /* in the first tile after the last run */
    int steps;
    bool has_met_wall;
} TileWalk;

static inline float per_distance_of(Fixed distance)
{
    return (float)FIXED_ONE / (float)(distance + 1);
}

/* Describes the run that follows `last`, and takes the ray to the tile after it. */
void tile_walk_next(TileWalk *walk, const TileRun *last, TileRun *run);

/*
 * Passes a few tiles that are wholly under `slope`, which is positive, and makes `last` stand for
 * them. False if the ray is at no such tile.
 */
bool tile_walk_skip_below(TileWalk *walk, float slope, TileRun *last);

#endif
