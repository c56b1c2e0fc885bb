/* Draws the ground and the roofs of a scene with sectors, in one pixel column. */
#ifndef CUB3D_RENDER_PLANES_H
#define CUB3D_RENDER_PLANES_H

#include "render/column.h"
#include "render/projection.h"

/*
 * What a pixel row has in common for every plane. Each value is for a plane one tile from the eye.
 */
typedef struct {
    float distance, depth; /* of the row's middle, and from its near edge to its far one */
    float footprint;       /* in tiles, of one of its two samples */
    float level;           /* the base 2 logarithm of that */
} PlaneRow;

typedef struct {
    uint64_t key;
    Texel texel;
} PlanePixel;

struct Planes {
    PlaneRow rows[VIEW_MAX_HEIGHT / 2]; /* counted from the horizon */
    /* Planes change slowly along a row, so the rays of one cell share the pixels that any draws. */
    PlanePixel shared[VIEW_MAX_HEIGHT];
    uint64_t cell; /* add one before each cell */
};

/* Once for each frame of a scene with sectors. */
void planes_prepare(Planes *planes, const Projection *proj);

/* The hit is a HIT_GROUND or a HIT_ROOF. */
void planes_draw(const Projection *proj, const Hit *hit, Vec direction, Texel *pixels);

#endif
