/* All that stands upright in one pixel column: walls, doors, fences, sprites and billboards. */
#ifndef CUB3D_RENDER_UPRIGHT_H
#define CUB3D_RENDER_UPRIGHT_H

#include "render/lens.h"
#include "render/slice.h"

/* Once for each frame: projects and sorts the view's billboards. */
void upright_prepare(Lens *lens);

/* Distances from the camera, in tiles: from `nearest` up to, but not including, `furthest`. */
typedef struct {
    double nearest, furthest;
} Depths;

/* Draws what the ray at x met, and the billboards among it, from far to near. */
void upright_draw(Lens *lens, const Trace *trace, double x, Depths depths, Texel *column);

/* The distance of the nearest face, or INFINITY. */
double upright_nearest_face(const Trace *trace);

/* Rows that upright_draw is sure to cover with something opaque. They may be none. */
Rows upright_hidden_rows(const Lens *lens, const Trace *trace);

#endif
