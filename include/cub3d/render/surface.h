/* Textured floors and ceilings. */
#ifndef CUB3D_RENDER_SURFACE_H
#define CUB3D_RENDER_SURFACE_H

#include "cub3d/base/fixed.h"
#include "cub3d/image/texture.h"

/* All that is the same along one pixel row of the floor or the ceiling. */
typedef struct {
    const Texture *texture;
    Fixed near, far; /* the distances of the two samples that each pixel averages */
    int level;
    unsigned fade; /* toward the next level, out of 256 */
    int sharpness; /* 256 blends over a whole texel; more keeps magnified texels crisp */
    unsigned light;
} SurfaceRow;

/* `offset` is how many rows lie between this one and the horizon. `focal` is in pixels. */
SurfaceRow surface_row(const Texture *texture, int offset, double focal);

/* The row's pixel on the ray from `origin` along `direction`. */
Texel surface_sample(const SurfaceRow *row, Vec origin, Vec direction);

#endif
