/* A rectangle of pixels, and writing one as a PNG file. */
#ifndef CUB3D_IMAGE_IMAGE_H
#define CUB3D_IMAGE_IMAGE_H

#include <stdbool.h>
#include <stddef.h>

#include "cub3d/base/buffer.h"
#include "cub3d/base/color.h"

enum {
    IMAGE_MAX_PIXELS = 4096 * 4096
};

/* Starts as {0}. */
typedef struct {
    int width, height;
    Rgba *pixels; /* row by row, from the top left */
} Image;

/* Gives the image a new size, all transparent. Past the limit or out of memory, it is unchanged. */
bool image_resize(Image *image, int width, int height);
void image_free(Image *image);

static inline Rgba *image_row(const Image *image, int y)
{
    return image->pixels + (size_t)y * (size_t)image->width;
}

/* Appends the image as an 8-bit PNG: RGB if it is opaque, RGBA if not. False if out of memory. */
bool png_encode(const Image *image, Buffer *out);

#endif
