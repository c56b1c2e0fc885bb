/* A rectangle of pixels. */
#ifndef CUB3D_IMAGE_IMAGE_H
#define CUB3D_IMAGE_IMAGE_H

#include <stdbool.h>
#include <stddef.h>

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

#endif
