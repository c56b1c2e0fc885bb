/* Draws what one ray met, and the billboards among it, into a pixel column. */
#ifndef CUB3D_RENDER_WALLS_H
#define CUB3D_RENDER_WALLS_H

#include "render/column.h"
#include "render/projection.h"

/* Distances from the camera, in tiles: from `nearest` up to, but not including, `furthest`. */
typedef struct {
    double nearest, furthest;
} DepthRange;

/* Draws what the ray at x met, and the billboards among it, from far to near. */
void walls_draw(Projection *proj, const Trace *trace, double x, DepthRange depths, Texel *pixels);

/* The rows that any of those slopes fall in. */
Rows walls_rows_of(const Projection *proj, Slopes slopes);

/* For a scene without sectors: the distance of the nearest face, or INFINITY. */
double walls_nearest_face(const Trace *trace);

/* For the same: rows that walls_draw is sure to cover with something opaque. They may be none. */
Rows walls_hidden_rows(const Projection *proj, const Trace *trace);

#endif
