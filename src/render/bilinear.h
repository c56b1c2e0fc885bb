/* Sampling the texture of something level, such as a floor. */
#ifndef CUB3D_RENDER_BILINEAR_H
#define CUB3D_RENDER_BILINEAR_H

#include "cub3d/base/fixed.h"
#include "cub3d/base/numbers.h"
#include "cub3d/image/texture.h"

typedef struct {
    Fixed distance;
    const Texel *texels; /* one mip level */
    int bits;            /* its side is 2^bits */
} SurfaceTap;

static inline uint32_t sharpen(uint32_t share, int sharpness)
{
    return (uint32_t)clamp_int(128 + (((int)share - 128) * sharpness >> 8), 0, 256);
}

/* The four texels around the spot, with weights that come to 128. */
static inline Texel bilinear_sample(const SurfaceTap *tap, int sharpness, Vec origin, Vec direction)
{
    /* In 256ths of a texel, from the middle of the first. Overflow only wraps the pattern. */
    const int shift = TEXTURE_MAX_BITS - tap->bits;
    const uint32_t u =
        ((uint32_t)(origin.x + (direction.x * tap->distance >> FIXED_BITS)) >> shift) - 128;
    const uint32_t v =
        ((uint32_t)(origin.y + (direction.y * tap->distance >> FIXED_BITS)) >> shift) - 128;
    uint32_t east = u & 0xff;
    uint32_t south = v & 0xff;
    if (sharpness > 256) {
        east = sharpen(east, sharpness);
        south = sharpen(south, sharpness);
    }

    const uint32_t mask = (UINT32_C(1) << tap->bits) - 1;
    const Texel *left = tap->texels + ((u >> 8 & mask) << tap->bits);
    const Texel *right = tap->texels + ((((u >> 8) + 1) & mask) << tap->bits);
    const uint32_t upper = v >> 8 & mask;
    const uint32_t lower = (upper + 1) & mask;
    const uint32_t right_weight = east / 2;
    const uint32_t left_weight = 128 - right_weight;
    const uint32_t lower_left = left_weight * south >> 8;
    const uint32_t lower_right = right_weight * south >> 8;
    return left[upper] * (left_weight - lower_left) + left[lower] * lower_left +
           right[upper] * (right_weight - lower_right) + right[lower] * lower_right;
}

#endif
