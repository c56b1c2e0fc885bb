/* A rectangle of pixels. */
#include "config.h"

#include "cub3d/image/image.h"

#include <stdlib.h>

bool image_resize(Image *image, int width, int height)
{
    if (width < 1 || height < 1 || width > IMAGE_MAX_PIXELS / height)
        return false;
    Rgba *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    if (!pixels)
        return false;
    free(image->pixels);
    *image = (Image){width, height, pixels};
    return true;
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}
