/* An image made ready for sampling: square, small, premultiplied and mipmapped. */
#ifndef CUB3D_IMAGE_TEXTURE_H
#define CUB3D_IMAGE_TEXTURE_H

#include "cub3d/image/downscaler.h"

/*
 * Premultiplied colour with each channel in the low byte of a 16-bit lane: 0x00AA00RR00GG00BB.
 * One multiplication then weighs all four, and weights that add up to 256 cannot overflow a lane.
 */
typedef uint64_t Texel;

#define TEXEL_LANES UINT64_C(0x00ff00ff00ff00ff)
#define TEXEL_OPAQUE UINT64_C(0x00ff000000000000)

/* A wall seldom spans more pixels than 2^8 in a terminal, so no texture keeps more. */
enum {
    TEXTURE_MAX_BITS = 8,
    PANORAMA_BITS = 7,
    PANORAMA_SQUARES = 8, /* side by side */
};

typedef enum {
    TEXTURE_SOLID,    /* a plain wall or a floor: every texel is opaque */
    TEXTURE_FACADE,   /* a declared wall or a door: alpha counts, so that it can have gaps */
    TEXTURE_CUTOUT,   /* a sprite or a fence: alpha counts, or pure black if the image has no
                         transparency */
    TEXTURE_PANORAMA, /* a sky: opaque, and wide instead of square */
} TextureUse;

typedef struct {
    int bits;     /* level 0 is 2^bits texels each way, and level `bits` is one texel */
    float aspect; /* the image's width over its height */
    float solid;  /* the share of its height, from the foot, that has no gap in it */
    float drawn;  /* the share of its width, about the middle, that has anything in it */
    /* Column by column, since walls are drawn that way. Each level halves the one before. */
    Texel *levels[TEXTURE_MAX_BITS + 1];
} Texture;

/*
 * Stretches the image over a square, averaging by area. A small image whose sides are no powers of
 * two gets the largest square, which keeps the edges of its pixels crisp. NULL if out of memory.
 */
Texture *texture_create(const Image *image, TextureUse use);

/* The same in two steps, for a decoder: feed the image to the downscaler, then convert that. */
Downscaler texture_downscaler(TextureUse use);
Texture *texture_from_downscaler(Downscaler *downscaler, TextureUse use);

/*
 * Copies one square of `whole`, cut into 2^`cut_bits` each way. `cut_bits` is at most its `bits`.
 */
Texture *texture_cut(const Texture *whole, int cut_bits, int col, int row);

void texture_destroy(Texture *texture);

/*
 * Whether a wall shows it once for each storey. A tall image, or a skyline, is stretched instead.
 */
static inline bool texture_repeats(const Texture *texture)
{
    return texture->solid == 1 && texture->aspect >= 1;
}

static inline Texel texel_from_rgba(Rgba premultiplied)
{
    return (Texel)rgba_alpha(premultiplied) << 48 | (Texel)rgb_red(premultiplied) << 32 |
           (Texel)rgb_green(premultiplied) << 16 | (Texel)rgb_blue(premultiplied);
}

static inline Rgb texel_rgb(Texel texel)
{
    return (Rgb)((texel >> 16 & 0xff0000) | (texel >> 8 & 0xff00) | (texel & 0xff));
}

static inline unsigned texel_alpha(Texel texel)
{
    return (unsigned)(texel >> 48);
}

/* Turns a sum of texels times weights, the weights adding up to 256 at most, into a texel. */
static inline Texel texel_normalize(Texel weighted_sum)
{
    return (weighted_sum + UINT64_C(0x0080008000800080)) >> 8 & TEXEL_LANES;
}

/* `share` runs from 0, all of `from`, to 256, all of `to`. */
static inline Texel texel_mix(Texel from, Texel to, unsigned share)
{
    return texel_normalize(from * (256 - share) + to * share);
}

#endif
