/* A texture as a flat picture among text. */
#ifndef CUB3D_RENDER_THUMBNAIL_H
#define CUB3D_RENDER_THUMBNAIL_H

#include "cub3d/image/texture.h"
#include "cub3d/render/canvas.h"

/* The mean of the texels under one pixel of a picture of `part` of the texture, over `backdrop`. */
Rgb thumbnail_sample(const Texture *texture, Rect part, Size size, int x, int y, Rgb backdrop);

/*
 * Fills the area, which lies inside the grid, with as large a picture as fits of all that is not
 * transparent. If out of memory, it draws nothing.
 */
void thumbnail_draw(Canvas *canvas, Rect area, const Texture *texture);

#endif
