/* Textured floors and ceilings. */
#ifndef CUB3D_RENDER_SURFACE_H
#define CUB3D_RENDER_SURFACE_H

#include "cub3d/base/fixed.h"
#include "cub3d/image/texture.h"

typedef struct {
    Fixed distance;
    const Texel *texels; /* one mip level */
    int bits;            /* its side is 2^bits */
} SurfaceTap;

/* All that is the same along one pixel row of the floor or the ceiling. */
typedef struct {
    SurfaceTap taps[2]; /* a pixel covers far more in depth than across, so two samples share it */
    int sharpness;      /* 256 blends over a whole texel; more keeps magnified texels crisp */
    unsigned light;
} SurfaceRow;

/* `offset` is how many rows lie between this one and the horizon. `focal` is in pixels. */
SurfaceRow surface_row(const Texture *texture, int offset, double focal);

/* The pixels of `count` rows in one column, whose ray runs from `origin` along `direction`. */
void surface_sample(const SurfaceRow *rows, int count, Vec origin, Vec direction, Texel *out);

#endif
