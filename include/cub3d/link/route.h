/* Painting strokes pen by pen, in an order that keeps the cursor's moves short. */
#ifndef CUB3D_LINK_ROUTE_H
#define CUB3D_LINK_ROUTE_H

#include "cub3d/link/stroke.h"
#include "cub3d/link/writer.h"

/* The strokes come row by row. `scratch` has room for as many. */
void route_paint(Writer *writer, const Brush *brush, const Pens *pens, Strokes strokes,
                 Stroke *scratch);

#endif
