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

/* Whether a shot can pass every tile strictly between the tiles of `from` and `to`. */
bool ray_is_clear(const World *world, Vec from, Vec to);

/* A face of a wall, a fence or a door; the top of a low wall; or the sprite on a tile. */
typedef struct {
    const TileType *type;
    Point tile;
    bool has_face;
    Compass facing;     /* the way one looks to see the face */
    Fixed distance;     /* of the face or the near edge of the top; 0 for a sprite */
    Fixed across;       /* where on the texture: 0 at its left edge, FIXED_ONE at its right */
    Fixed top_ends;     /* the distance up to which a low wall's top is seen; otherwise 0 */
    float hidden_below; /* the slope under which nearer hits hide this one */
} Hit;

enum {
    TRACE_MAX_SPRITES = 64,
    TRACE_MAX_FACES = 24,
};

/* All that shows along one ray, nearest first. A slope is a rise from the eye for each tile ahead.
 */
typedef struct {
    Hit hits[TRACE_MAX_SPRITES + TRACE_MAX_FACES];
    int count;
    Fixed reach; /* nothing from here on shows */
} Trace;

typedef struct {
    int max_steps;
    float max_slope; /* of the picture's top */
} TraceLimits;

/* Goes on past whatever is low or has gaps, for as long as anything taller might show. */
void ray_trace(const World *world, Ray ray, TraceLimits limits, Trace *trace);

static inline bool hit_is_sprite(const Hit *hit)
{
    return !hit->has_face && hit->top_ends == 0;
}

#endif
