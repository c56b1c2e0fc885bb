/* The terminal's 16 or 256 fixed colours, and the best way to show any other with them. */
#ifndef CUB3D_RENDER_PALETTE_H
#define CUB3D_RENDER_PALETTE_H

#include "cub3d/base/grid.h"

typedef struct Palette Palette;

/* NULL if out of memory. With 24-bit colour or none, every colour is its own match. */
Palette *palette_create(ColorMode mode);
void palette_destroy(Palette *palette);

/* The one ink that looks most like the colour. */
Ink palette_nearest(const Palette *palette, Rgb color);

/*
 * The ink for the pixel at x, y in a pattern of two inks that blend to the colour. It depends on
 * nothing but the colour and the place, so a change in one pixel never sets others crawling.
 */
Ink palette_dither(Palette *palette, Rgb color, int x, int y);

#endif
