/* How bright things are. */
#ifndef CUB3D_RENDER_LIGHT_H
#define CUB3D_RENDER_LIGHT_H

#include "cub3d/image/texture.h"

/*
 * A factor for each channel, in a Texel's lanes: LIGHT_UNIT leaves it as it is, and 255 doubles it.
 */
typedef uint64_t Light;

enum {
    LIGHT_UNIT = 128
};

#define LIGHT_COLOR_LANES (TEXEL_LANES & ~TEXEL_OPAQUE)
#define LIGHT_PLAIN (TEXEL_LANES / 0xff * LIGHT_UNIT)

/* Lanes of up to 511 are cut to 255. */
static inline Texel texel_saturate(Texel lanes)
{
    const Texel over = lanes & UINT64_C(0x0100010001000100);
    return (lanes | (over - (over >> 8))) & TEXEL_LANES;
}

static inline Texel light_apply(Light light, Texel texel)
{
    typedef uint16_t Lanes __attribute__((vector_size(sizeof(Texel))));
    const Lanes lit = ((Lanes)texel * (Lanes)light + LIGHT_UNIT / 2) / LIGHT_UNIT;
    return texel_saturate((Texel)lit);
}

/* `share` is out of 256. The alpha's factor stays. */
static inline Light light_dim(Light light, unsigned share)
{
    return (texel_normalize(light * share) & LIGHT_COLOR_LANES) | (light & TEXEL_OPAQUE);
}

/*
 * The share, out of 256, that distance leaves. Faces seen to the east and west are in shade, so
 * that corners read. It comes in steps too small to see: neighbouring columns then often share a
 * colour, which need not be sent twice.
 */
static inline unsigned light_at(double distance, bool in_shade)
{
    const double falloff = 0.735 + 0.265 / (1 + distance * distance / 24);
    return 4 * (unsigned)(falloff * (in_shade ? 0.82 : 1) * 64 + 0.5);
}

/* For a picture in shades alone, where brightness is the only sign of depth. */
static inline unsigned light_in_monochrome(double distance, bool in_shade)
{
    const double falloff = 0.5 + 0.5 / (1 + distance * distance / 20);
    return (unsigned)(falloff * (in_shade ? 0.68 : 1) * 256);
}

#endif
