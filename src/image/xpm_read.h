/* An XPM file, or one in MLX42's plainer XPM42, to pixels. */
#ifndef CUB3D_IMAGE_XPM_READ_H
#define CUB3D_IMAGE_XPM_READ_H

#include <stdio.h>

#include "cub3d/image/downscaler.h"

/*
 * These start the downscaler and fill it. False, with the cause appended to `why`, if they cannot.
 */
bool xpm_decode(FILE *file, Downscaler *downscaler, Buffer *why);
bool xpm_decode_42(FILE *file, Downscaler *downscaler, Buffer *why);

#endif
