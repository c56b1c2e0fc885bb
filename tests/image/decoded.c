/* Decoding bytes in memory, and looking at the result. */
#include "config.h"

#include "image/decoded.h"

#include "cub3d/image/decode.h"
#include "support/scratch.h"
#include "support/suite.h"

static Texture *decode(Span bytes, TextureUse use, Buffer *why)
{
    scratch_write_bytes("image", bytes.start, bytes.length);
    FILE *file = fopen("image", "rb");
    ck_assert_ptr_nonnull(file);
    Texture *texture = decode_texture(file, use, why);
    fclose(file);
    return texture;
}

Texture *decoded_texture(Span bytes, TextureUse use)
{
    Buffer why = {0};
    Texture *texture = decode(bytes, use, &why);
    ck_assert_msg(texture != NULL, "refused: %s", buffer_text(&why));
    return texture;
}

void decoded_expect_refusal(Span bytes, const char *expected)
{
    Buffer why = {0};
    ck_assert_ptr_null(decode(bytes, TEXTURE_SOLID, &why));
    ck_assert_contains(buffer_text(&why), expected);
    buffer_free(&why);
}

Rgba decoded_texel(const Texture *texture, int x, int y)
{
    const Texel texel = texture->levels[0][(x << texture->bits) + y];
    return rgba_make(texel_rgb(texel), (int)texel_alpha(texel));
}

bool decoded_are_equal(const Texture *one, const Texture *other)
{
    return one->bits == other->bits &&
           memcmp(one->levels[0], other->levels[0], sizeof(Texel) << 2 * one->bits) == 0;
}
