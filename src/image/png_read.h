/* A PNG file to pixels. */
#ifndef CUB3D_IMAGE_PNG_READ_H
#define CUB3D_IMAGE_PNG_READ_H

#include <stdio.h>

#include "cub3d/image/downscaler.h"

/* Starts the downscaler and fills it. False, with the cause appended to `why`, if it cannot. */
bool png_decode(FILE *file, Downscaler *downscaler, Buffer *why);

#endif
