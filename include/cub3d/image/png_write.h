/* Pixels to a PNG file. */
#ifndef CUB3D_IMAGE_PNG_WRITE_H
#define CUB3D_IMAGE_PNG_WRITE_H

#include "cub3d/base/buffer.h"
#include "cub3d/image/image.h"

/* Appends the image as an 8-bit PNG: RGB if it is opaque, RGBA if not. False if out of memory. */
bool png_encode(const Image *image, Buffer *out);

#endif
