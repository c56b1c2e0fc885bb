/* Raising and lowering a document's ground, walls and roofs. Results are as in paint.h. */
#ifndef CUB3D_EDIT_HEIGHTS_H
#define CUB3D_EDIT_HEIGHTS_H

#include "cub3d/edit/legend.h"
#include "cub3d/edit/shape.h"

enum {
    HEIGHT_NOTCH = HEIGHT_ONE / 4 /* what one key adds; a body can climb it */
};

/* Where a new roof goes over such ground. */
int heights_first_roof(int ground);

/* Moves the ground by `notches`, or the tops of the walls if the shape has no floor. */
const char *heights_raise(Document *document, TileShape shape, int notches);

/* Floor with no roof gets one. A roof that comes down to the ground is taken away. */
const char *heights_raise_roof(Document *document, TileShape shape, int notches);

/* How far the floor beyond such stairs lies below the floor before them; 0 if it does not. */
int heights_stairs_drop(const Document *document, Point from, Point to, Point ahead);

/*
 * Floor over the rectangle, which rises from `from` by a notch at each step `ahead`. Toward lower
 * floor it falls instead, until it is level with that.
 */
const char *heights_build_stairs(Document *document, Point from, Point to, Point ahead);

#endif
