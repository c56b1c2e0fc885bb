/* What lies behind everything in a pixel column: the floor, and the ceiling or the sky. */
#ifndef CUB3D_RENDER_SURFACE_H
#define CUB3D_RENDER_SURFACE_H

#include "render/bilinear.h"
#include "render/column.h"
#include "render/projection.h"

/* All that is the same along one pixel row of the floor or the ceiling. */
typedef struct {
    SurfaceTap taps[2]; /* a pixel covers far more in depth than across, so two samples share it */
    int sharpness;      /* 256 blends over a whole texel; more keeps magnified texels crisp */
    unsigned light;
    Fixed distance;
    int sky_row;           /* the upper of two in the panorama */
    unsigned sky_share;    /* of the lower, out of 256 */
    unsigned zenith_share; /* of the zenith's colour, out of 256 */
} SurfaceRow;

typedef struct {
    Surface ceiling, floor;
    const Texel *sky; /* one mip level, or NULL */
    int sky_bits;
    Texel zenith;              /* the colour above the panorama */
    double sky_turn, sky_left; /* a full turn and the picture's left edge, in its pixels */
    SurfaceRow rows[VIEW_MAX_HEIGHT];
} Surfaces;

/* Once for each frame. The sky moves by whole multiples of `step` pixels. */
void surfaces_prepare(Surfaces *surfaces, const Projection *proj, int step);

/* Fills those rows of the column at x. */
void surfaces_draw(const Surfaces *surfaces, const Projection *proj, double x, Rows rows,
                   Texel *pixels);

#endif
