/* Textured floors and ceilings. */
#include "config.h"

#include "cub3d/render/surface.h"

#include <math.h>

#include "cub3d/base/numbers.h"
#include "cub3d/render/light.h"

SurfaceRow surface_row(const Texture *texture, int offset, double focal)
{
    /* The eye is half a cell from the floor and from the ceiling. */
    const double distance = focal / 2 / (offset + 0.5);
    const double depth = distance / (offset + 0.5);
    /* A pixel covers far more in depth than across, so two samples share the depth. */
    const double texels = fmax(distance / focal, depth / 2) * (1 << texture->bits);
    const double level = fmin(fmax(log2(texels), 0), texture->bits);
    return (SurfaceRow){
        .texture = texture,
        .near = (Fixed)((distance - depth / 4) * FIXED_ONE),
        .far = (Fixed)((distance + depth / 4) * FIXED_ONE),
        .level = (int)level,
        .fade = (unsigned)((level - (int)level) * 256),
        .sharpness = (int)(256 / fmin(texels, 1)),
        .light = light_at(distance, false),
    };
}

static unsigned blend_share(uint32_t coordinate, int sharpness)
{
    const int from_edge = (int)(coordinate & 0xff) - 128;
    return (unsigned)clamp_int(128 + (from_edge * sharpness >> 8), 0, 256);
}

static inline Texel sample_level(const SurfaceRow *row, int level, Vec spot)
{
    /* In 256ths of a texel, from the middle of the first. Overflow only wraps the pattern. */
    const int bits = row->texture->bits - level;
    const uint32_t u = ((uint32_t)spot.x >> (TEXTURE_MAX_BITS - bits)) - 128;
    const uint32_t v = ((uint32_t)spot.y >> (TEXTURE_MAX_BITS - bits)) - 128;
    const uint32_t mask = (UINT32_C(1) << bits) - 1;

    const Texel *left = row->texture->levels[level] + ((u >> 8 & mask) << bits);
    const Texel *right = row->texture->levels[level] + ((((u >> 8) + 1) & mask) << bits);
    const uint32_t upper = v >> 8 & mask;
    const uint32_t lower = (upper + 1) & mask;
    const unsigned down = blend_share(v, row->sharpness);
    return texel_mix(texel_mix(left[upper], left[lower], down),
                     texel_mix(right[upper], right[lower], down), blend_share(u, row->sharpness));
}

static Vec spot_at(Vec origin, Vec direction, Fixed distance)
{
    return (Vec){origin.x + (direction.x * distance >> FIXED_BITS),
                 origin.y + (direction.y * distance >> FIXED_BITS)};
}

Texel surface_sample(const SurfaceRow *row, Vec origin, Vec direction)
{
    const Vec near = spot_at(origin, direction, row->near);
    const Vec far = spot_at(origin, direction, row->far);
    const Texel fine = sample_level(row, row->level, near) + sample_level(row, row->level, far);
    Texel sum = fine * (128 - row->fade / 2);
    if (row->fade > 0) {
        const int next = row->level + 1;
        sum += (sample_level(row, next, near) + sample_level(row, next, far)) * (row->fade / 2);
    }
    return texel_normalize(texel_normalize(sum) * row->light);
}
