/* Textured floors and ceilings. */
#include "config.h"

#include "render/surface.h"

#include <math.h>

#include "cub3d/base/numbers.h"
#include "render/light.h"

static SurfaceTap tap_at(const Texture *texture, double distance, double level)
{
    const int whole_level = clamp_int((int)floor(level), 0, texture->bits);
    return (SurfaceTap){(Fixed)(distance * FIXED_ONE), texture->levels[whole_level],
                        texture->bits - whole_level};
}

SurfaceRow surface_row(const Texture *texture, int offset, double focal)
{
    /* The eye is half a tile from the floor and from the ceiling. */
    const double distance = focal / 2 / (offset + 0.5);
    const double depth = distance / (offset + 0.5);
    const double texels = fmax(distance / focal, depth / 2) * (1 << texture->bits);
    /* The two samples change level on different rows, which halves each step. */
    return (SurfaceRow){
        .taps = {tap_at(texture, distance - depth / 4, log2(texels) + 0.25),
                 tap_at(texture, distance + depth / 4, log2(texels) + 0.75)},
        .sharpness = (int)(256 / fmin(texels, 1)),
        .light = light_at(distance, false),
    };
}

static uint32_t sharpen(uint32_t share, int sharpness)
{
    return (uint32_t)clamp_int(128 + (((int)share - 128) * sharpness >> 8), 0, 256);
}

/* The four texels around the spot, with weights that come to 128. */
static inline Texel sample(const SurfaceTap *tap, int sharpness, Vec origin, Vec direction)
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

void surface_sample(const SurfaceRow *rows, int count, Vec origin, Vec direction, Texel *out)
{
    for (int i = 0; i < count; i++) {
        const SurfaceRow *row = &rows[i];
        const Texel sum = sample(&row->taps[0], row->sharpness, origin, direction) +
                          sample(&row->taps[1], row->sharpness, origin, direction);
        out[i] = texel_normalize(texel_normalize(sum) * row->light);
    }
}
