/* Colours, packed in 32 bits. */
#ifndef CUB3D_BASE_COLOR_H
#define CUB3D_BASE_COLOR_H

#include <stdint.h>

/* 0xRRGGBB in sRGB. The accessors ignore the top byte, so they also read an Rgba or an Ink. */
typedef uint32_t Rgb;

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t Rgba;

#define RGB_MASK UINT32_C(0x00ffffff)
#define RGBA_OPAQUE UINT32_C(0xff000000)

static inline Rgb rgb_make(int red, int green, int blue)
{
    return (Rgb)(red << 16 | green << 8 | blue);
}

static inline Rgba rgba_make(Rgb color, int alpha)
{
    return (Rgba)alpha << 24 | (color & RGB_MASK);
}

static inline int rgb_red(Rgb color)
{
    return (int)(color >> 16 & 0xff);
}

static inline int rgb_green(Rgb color)
{
    return (int)(color >> 8 & 0xff);
}

static inline int rgb_blue(Rgb color)
{
    return (int)(color & 0xff);
}

static inline int rgba_alpha(Rgba color)
{
    return (int)(color >> 24);
}

/* `share` runs from 0, all of `from`, to 256, all of `to`. */
static inline Rgb rgb_mix(Rgb from, Rgb to, int share)
{
    const int rest = 256 - share;
    return rgb_make((rgb_red(from) * rest + rgb_red(to) * share) >> 8,
                    (rgb_green(from) * rest + rgb_green(to) * share) >> 8,
                    (rgb_blue(from) * rest + rgb_blue(to) * share) >> 8);
}

/* Brightness as the eye weighs it, 0 to 255. */
static inline int rgb_luma(Rgb color)
{
    return (77 * rgb_red(color) + 150 * rgb_green(color) + 29 * rgb_blue(color)) >> 8;
}

static inline int rgb_squared_error(Rgb a, Rgb b)
{
    const int red = rgb_red(a) - rgb_red(b);
    const int green = rgb_green(a) - rgb_green(b);
    const int blue = rgb_blue(a) - rgb_blue(b);
    return red * red + green * green + blue * blue;
}

#endif
