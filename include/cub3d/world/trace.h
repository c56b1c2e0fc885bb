/* Everything that shows along one ray, which is one pixel column of the picture. */
#ifndef CUB3D_WORLD_TRACE_H
#define CUB3D_WORLD_TRACE_H

#include "cub3d/world/ray.h"

typedef enum {
    HIT_NONE,
    HIT_SPRITE,
    HIT_FACE,     /* of a wall, a fence or a door, in the tile's own image */
    HIT_RISER,    /* the side of raised ground, or plain wall around a picture */
    HIT_LINTEL,   /* the wall over a roof */
    HIT_WALL_TOP, /* from here on, each is level */
    HIT_ROOF_TOP,
    HIT_GROUND,
    HIT_ROOF,
} HitKind;

/* A slope is a rise from the eye for each tile ahead. */
typedef struct {
    float low, high;
} Slopes;

typedef struct {
    HitKind kind;
    Compass facing; /* the way one looks to see a face, or across the far edge of the ground */
    const TileType *type;
    Point tile;
    Fixed distance;    /* of a face, or of the near edge of something level; 0 for a sprite */
    Fixed far;         /* of the far edge of something level */
    Fixed across;      /* on a face's texture: 0 at its left edge, FIXED_ONE at its right */
    float bottom, top; /* heights, in tiles; they are equal for something level */
    Slopes visible;    /* outside these, nearer hits hide this one */
    bool is_over_roof; /* a face that is seen from above the roof in front of it */
    bool is_step;      /* a riser that is low enough to be part of its ground or its roof */
    bool ends_in_drop; /* ground whose far edge is a ledge or a step down */
} Hit;

enum {
    TRACE_MAX_SPRITES = 64,
    TRACE_MAX_HITS = 192,
};

/* Drawing the hits from the last to the first gives the picture. */
typedef struct {
    Hit hits[TRACE_MAX_HITS];
    int count;
    Fixed reach; /* nothing from here on shows */
    Slopes open; /* with sectors: outside these the hits hide the sky */
} Trace;

typedef struct {
    int max_steps;
    float max_slope; /* of the picture's top */
    float eye;       /* its height in tiles, which without sectors is 0.5 */
} TraceLimits;

/*
 * Goes on past whatever is low or has gaps, for as long as anything might show. In a scene without
 * sectors the floor is one plane behind everything, and is not among the hits.
 */
void ray_trace(const World *world, Ray ray, TraceLimits limits, Trace *trace);

static inline bool hit_is_face(const Hit *hit)
{
    return hit->kind == HIT_FACE || hit->kind == HIT_RISER || hit->kind == HIT_LINTEL;
}

#endif
