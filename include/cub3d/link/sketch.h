/* The lossy painter: shift what is shown, then mend the worst of it with a few pens. */
#ifndef CUB3D_LINK_SKETCH_H
#define CUB3D_LINK_SKETCH_H

#include "cub3d/link/rate.h"
#include "cub3d/link/wanted.h"
#include "cub3d/link/writer.h"

/* Scratch space for one size, and what the last frame taught. */
typedef struct Sketcher Sketcher;

/* NULL if out of memory. */
Sketcher *sketcher_create(Size size, ColorMode colors);
void sketcher_destroy(Sketcher *sketcher);

/*
 * Makes `draft` a copy of `start` that goes on to paint the picture as the goal asks. False if it
 * fell short, as its few pens will of a goal that is close to exactness.
 */
bool sketch(Sketcher *sketcher, Writer *draft, const Writer *start, const Wanted *wanted,
            Outcome goal);

#endif
