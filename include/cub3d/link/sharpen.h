/* Bringing a still picture to exactness a slice at a time, the worst parts first. */
#ifndef CUB3D_LINK_SHARPEN_H
#define CUB3D_LINK_SHARPEN_H

#include "cub3d/link/exact.h"

/* Scratch space for one size. */
typedef struct Sharpener Sharpener;

/* NULL if out of memory. */
Sharpener *sharpener_create(Size size);
void sharpener_destroy(Sharpener *sharpener);

/*
 * Makes picture cells exact for as long as the writer stays within `limit` bytes. One that holds
 * no bytes yet gets a cell whatever the limit. No cell is painted twice on the way to exactness.
 */
void sharpen(Sharpener *sharpener, Writer *writer, const Wanted *wanted, size_t limit);

#endif
