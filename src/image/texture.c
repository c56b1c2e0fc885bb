/* An image made ready for sampling: square, small, premultiplied and mipmapped. */
#include "config.h"

#include "cub3d/image/texture.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"

static bool is_power_of_two(int value)
{
    return (value & (value - 1)) == 0;
}

static int bits_for(int cols, int rows)
{
    if (!is_power_of_two(cols) || !is_power_of_two(rows))
        return TEXTURE_MAX_BITS;
    int bits = 0;
    while (1 << bits < max_int(cols, rows))
        bits++;
    return bits;
}

/* The levels follow the texture itself in one block, and are the caller's to fill. */
static Texture *allocate(int bits, size_t squares)
{
    const size_t texel_count = squares * ((((size_t)4 << 2 * bits) - 1) / 3);
    struct {
        Texture texture;
        Texel texels[];
    } *block = malloc(sizeof *block + texel_count * sizeof(Texel));
    if (!block)
        return NULL;
    block->texture = (Texture){.bits = bits};
    Texel *next = block->texels;
    for (int level = 0; level <= bits; level++) {
        block->texture.levels[level] = next;
        next += squares << 2 * (bits - level);
    }
    return &block->texture;
}

/* What a texel covers when pixels are stretched over more texels: one pixel, or parts of two. */
typedef struct {
    int first;
    unsigned next_share; /* out of 256 */
} Footprint;

static Footprint footprint_of(int texel, int pixel_count, int texel_count)
{
    const int first = texel * pixel_count / texel_count;
    const int beyond = (texel + 1) * pixel_count - (first + 1) * texel_count;
    return (Footprint){first, (unsigned)(max_int(beyond, 0) * 256 / pixel_count)};
}

/* `alpha` is added to that of each pixel. */
static inline Texel stretch_across(const Rgba *pixels, unsigned next_share, Rgba alpha)
{
    const Texel first = texel_from_rgba(pixels[0] | alpha);
    return next_share == 0 ? first
                           : texel_mix(first, texel_from_rgba(pixels[1] | alpha), next_share);
}

static void stretch(const Downscaler *downscaler, TextureUse use, int cols, int side, Texel *texels)
{
    const bool is_solid = use == TEXTURE_SOLID || use == TEXTURE_PANORAMA ||
                          (use == TEXTURE_FACADE && !downscaler->has_transparency);
    const Rgba alpha = is_solid ? RGBA_OPAQUE : 0;
    const ptrdiff_t stride = downscaler->cols;
    Footprint down[1 << TEXTURE_MAX_BITS];
    for (int y = 0; y < side; y++)
        down[y] = footprint_of(y, downscaler->rows, side);

    for (int x = 0; x < cols; x++) {
        const Footprint across = footprint_of(x, downscaler->cols, cols);
        for (int y = 0; y < side; y++) {
            const Rgba *const pixels = downscaler->pixels + down[y].first * stride + across.first;
            Texel texel = stretch_across(pixels, across.next_share, alpha);
            if (down[y].next_share > 0)
                texel = texel_mix(texel, stretch_across(pixels + stride, across.next_share, alpha),
                                  down[y].next_share);
            *texels++ = texel;
        }
    }
}

static void halve(const Texel *large, size_t cols, size_t side, Texel *small)
{
    for (size_t x = 0; x < cols; x += 2) {
        const Texel *const left = large + x * side;
        const Texel *const right = left + side;
        for (size_t y = 0; y < side; y += 2)
            *small++ = texel_normalize((left[y] + left[y + 1] + right[y] + right[y + 1]) * 64);
    }
}

static float solid_share(const Texel *texels, int side)
{
    int top = 0;
    for (int x = 0; x < side; x++)
        for (int y = top; y < side; y++)
            top = texel_alpha(texels[x * side + y]) < 255 ? y + 1 : top;
    return 1 - (float)top / (float)side;
}

static float drawn_share(const Texel *texels, int side)
{
    const int area = side * side;
    int clear = 0;
    while (clear < area / 2 && texel_alpha(texels[clear] | texels[area - 1 - clear]) == 0)
        clear++;
    const int margin = clear / side;
    return (float)max_int(side - 2 * margin, 1) / (float)side;
}

Downscaler texture_downscaler(TextureUse use)
{
    Downscaler downscaler;
    if (use == TEXTURE_PANORAMA)
        downscaler_init(&downscaler, PANORAMA_SQUARES << PANORAMA_BITS, 1 << PANORAMA_BITS);
    else
        downscaler_init(&downscaler, 1 << TEXTURE_MAX_BITS, 1 << TEXTURE_MAX_BITS);
    return downscaler;
}

Texture *texture_from_downscaler(Downscaler *downscaler, TextureUse use)
{
    const int squares = use == TEXTURE_PANORAMA ? PANORAMA_SQUARES : 1;
    const int bits =
        use == TEXTURE_PANORAMA ? PANORAMA_BITS : bits_for(downscaler->cols, downscaler->rows);
    Texture *texture = allocate(bits, (size_t)squares);
    if (!texture)
        return NULL;
    downscaler_finish(downscaler);
    stretch(downscaler, use, squares << bits, 1 << bits, texture->levels[0]);
    for (int level = 0; level < bits; level++) {
        const size_t side = (size_t)1 << (bits - level);
        halve(texture->levels[level], (size_t)squares * side, side, texture->levels[level + 1]);
    }
    texture->aspect = (float)downscaler->width / (float)downscaler->height;
    texture->solid = solid_share(texture->levels[0], 1 << bits);
    texture->drawn = drawn_share(texture->levels[0], 1 << bits);
    return texture;
}

Texture *texture_create(const Image *image, TextureUse use)
{
    Texture *texture = NULL;
    Downscaler downscaler = texture_downscaler(use);
    Buffer why = {0};
    if (downscaler_start(&downscaler, image->width, image->height, &why)) {
        for (int y = 0; y < image->height; y++)
            downscaler_add(&downscaler, 0, y, 1, image_row(image, y));
        texture = texture_from_downscaler(&downscaler, use);
    }
    buffer_free(&why);
    downscaler_free(&downscaler);
    return texture;
}

Texture *texture_cut(const Texture *whole, int cut_bits, int col, int row)
{
    assert(whole->bits >= cut_bits);
    Texture *part = allocate(whole->bits - cut_bits, 1);
    if (!part)
        return NULL;
    for (int level = 0; level <= part->bits; level++) {
        const size_t side = (size_t)1 << (part->bits - level);
        for (size_t x = 0; x < side; x++)
            memcpy(part->levels[level] + x * side,
                   whole->levels[level] +
                       ((((size_t)col * side + x) << cut_bits) + (size_t)row) * side,
                   side * sizeof(Texel));
    }
    part->aspect = whole->aspect;
    part->drawn = 1; /* `solid` stays 0: nothing reads it for a sprite sheet */
    return part;
}

void texture_destroy(Texture *texture)
{
    free(texture);
}
