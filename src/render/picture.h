/* Pixels to character cells. */
#ifndef CUB3D_RENDER_PICTURE_H
#define CUB3D_RENDER_PICTURE_H

#include "cub3d/image/image.h"
#include "cub3d/render/canvas.h"

/* The colours of a plain ceiling and floor. They are never dithered, since grain would show. */
typedef struct {
    Rgb above, below;
} FlatColors;

/* Draws the image, two pixel rows to a row of cells, from column `left` of the top row. */
void picture_draw(Canvas *canvas, int left, const Image *image, FlatColors flat);

/* The same in blocks, for an image with FIT_SIDE pixels each way to a cell. */
void picture_draw_blocks(Canvas *canvas, int left, const Image *image, FlatColors flat);

#endif
