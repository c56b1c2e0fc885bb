/* An image file of any supported format to a texture. */
#ifndef CUB3D_IMAGE_DECODE_H
#define CUB3D_IMAGE_DECODE_H

#include <stdio.h>

#include "cub3d/base/buffer.h"
#include "cub3d/image/texture.h"

enum {
    DECODE_MAX_BYTES = 256 * 1024 * 1024 /* more than the largest image takes in any format */
};

typedef enum {
    IMAGE_FORMAT_UNKNOWN,
    IMAGE_FORMAT_PNG,
    IMAGE_FORMAT_XPM,
    IMAGE_FORMAT_XPM42,
} ImageFormat;

/* By the first bytes of a seekable file, which is left at its start. */
ImageFormat decode_format(FILE *file);

/*
 * Reads a PNG, an XPM or an XPM42 from the start of a seekable file, telling which by its content.
 * NULL on failure, with a cause that can follow a colon appended to `why`, not yet escaped.
 */
Texture *decode_texture(FILE *file, TextureUse use, Buffer *why);

/* The same for a file by name. */
Texture *decode_file(const char *path, TextureUse use, Buffer *why);

#endif
