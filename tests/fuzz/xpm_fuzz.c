/* Any bytes as an image file. The seeds are XPM, XPM42 and PNG. */
#include "config.h"

#include <assert.h>

#include "cub3d/base/numbers.h"
#include "cub3d/image/decode.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = size > 0 ? fmemopen((void *)data, size, "rb") : NULL;
    if (!file)
        return 0;
    Buffer why = {0};
    static const TextureUse uses[] = {TEXTURE_CUTOUT, TEXTURE_SOLID, TEXTURE_FACADE,
                                      TEXTURE_PANORAMA};
    Texture *texture = decode_texture(file, uses[size % COUNT_OF(uses)], &why);
    assert((texture == NULL) == (why.length > 0));
    if (texture) {
        /* Premultiplied, no channel is brighter than its alpha. */
        const Texel mean = texture->levels[texture->bits][0];
        assert(rgb_green(texel_rgb(mean)) <= (int)texel_alpha(mean));
    }
    texture_destroy(texture);
    buffer_free(&why);
    fclose(file);
    return 0;
}
