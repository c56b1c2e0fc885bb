/* Shrinks an image by area while its rows arrive, so that a large one is never held whole. */
#ifndef CUB3D_IMAGE_DOWNSCALER_H
#define CUB3D_IMAGE_DOWNSCALER_H

#include "cub3d/base/buffer.h"
#include "cub3d/image/image.h"

typedef struct {
    int max_cols, max_rows;
    int width, height;     /* of the image */
    int cols, rows;        /* of the result: the image's size, capped at the maximum */
    Rgba *line;            /* room for one row of the image, for a decoder to fill */
    Rgba *pixels;          /* of the result, row by row */
    struct PixelSum *sums; /* NULL for an image that fits as it is */
    bool has_transparency;
} Downscaler;

/* For a result of at most that size. It allocates nothing until downscaler_start. */
void downscaler_init(Downscaler *downscaler, int max_cols, int max_rows);

/* False, with the cause appended to `why`, if the size is empty or past the limit. */
bool downscaler_start(Downscaler *downscaler, int64_t width, int64_t height, Buffer *why);

/* Takes every `step`th pixel of row `y` from column `x` on. Each pixel comes once, in any order. */
void downscaler_add(Downscaler *downscaler, int x, int y, int step, const Rgba *pixels);

/*
 * Completes `pixels`, which are premultiplied, once all have been added. If the image has no
 * transparency, the alpha is the share that is not pure black.
 */
void downscaler_finish(Downscaler *downscaler);

void downscaler_free(Downscaler *downscaler);

#endif
