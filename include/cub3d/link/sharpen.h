/* Bringing a picture to exactness a slice at a time, the worst parts first. */
#ifndef CUB3D_LINK_SHARPEN_H
#define CUB3D_LINK_SHARPEN_H

#include "cub3d/link/exact.h"
#include "cub3d/link/rate.h"

/* Scratch space for one size. */
typedef struct Sharpener Sharpener;

/* NULL if out of memory. */
Sharpener *sharpener_create(Size size);
void sharpener_destroy(Sharpener *sharpener);

/*
 * Makes picture cells exact until the goal's error is reached, and then for as long as the writer
 * stays within its bytes. A writer that holds no bytes yet gets one cell whatever the goal.
 */
void sharpen(Sharpener *sharpener, Writer *writer, const Wanted *wanted, Outcome goal);

#endif
