/* Putting strokes in an order that selects each pen once and keeps the cursor's moves short. */
#ifndef CUB3D_CODEC_ROUTE_H
#define CUB3D_CODEC_ROUTE_H

#include "codec/stroke.h"

/* Scratch space for one size. */
typedef struct Router Router;

/* NULL if out of memory. */
Router *router_create(Size size);
void router_destroy(Router *router);

/*
 * Reorders strokes that were spelled and come row by row, and gives each its `travel`. Returns
 * about how many bytes the cursor's moves will take.
 */
int route_strokes(Router *router, Strokes strokes, Point cursor);

#endif
