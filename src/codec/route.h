/* Putting strokes in an order that selects each pen once and keeps the cursor's moves short. */
#ifndef CUB3D_CODEC_ROUTE_H
#define CUB3D_CODEC_ROUTE_H

#include "codec/stroke.h"
#include "codec/writer.h"

/* Scratch space for one size. */
typedef struct Router Router;

/* NULL if out of memory. */
Router *router_create(Size size);
void router_destroy(Router *router);

/*
 * Reorders strokes that come row by row, for a writer to carry on with. A stroke gets another pen
 * where that saves more in moves than it adds in error, and so a pen may be left with none.
 */
void route_strokes(Router *router, Strokes strokes, const Writer *writer, const CostModel *model,
                   const Pens *pens);

/* Gives each stroke, once it has its glyphs, its `travel`. Returns the bytes of all the moves. */
int route_measure(Strokes strokes, const Writer *writer);

#endif
