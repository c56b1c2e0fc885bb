/* An image file of any supported format to a texture. */
#include "config.h"

#include "cub3d/image/decode.h"

#include "cub3d/image/png_read.h"

Texture *decode_texture(FILE *file, TextureUse use, Buffer *why)
{
    Texture *texture = NULL;
    Reducer reducer = {0};
    if (png_decode(file, &reducer, why)) {
        texture = texture_from_reducer(&reducer, use);
        if (!texture)
            buffer_append_text(why, "out of memory");
    }
    reducer_free(&reducer);
    return texture;
}
