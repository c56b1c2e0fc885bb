/* Painting strokes pen by pen, in an order that keeps the cursor's moves short. */
#ifndef CUB3D_CODEC_ROUTE_H
#define CUB3D_CODEC_ROUTE_H

#include "codec/stroke.h"
#include "codec/writer.h"

/* The strokes come row by row. `scratch` has room for as many. */
void route_paint(Writer *writer, const CostModel *model, const Pens *pens, Strokes strokes,
                 Stroke *scratch);

#endif
