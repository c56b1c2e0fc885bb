/* Decoding bytes in memory, and looking at the result. */
#ifndef TESTS_IMAGE_DECODED_H
#define TESTS_IMAGE_DECODED_H

#include "cub3d/base/span.h"
#include "cub3d/image/texture.h"

/* Fails the test if the bytes are refused. */
Texture *decoded_texture(Span bytes, TextureUse use);

/* Fails the test unless the bytes are refused with a cause that contains `expected`. */
void decoded_expect_refusal(Span bytes, const char *expected);

/* A texel of the largest level, as premultiplied 0xAARRGGBB. */
Rgba decoded_texel(const Texture *texture, int x, int y);

bool decoded_are_equal(const Texture *one, const Texture *other);

#endif
