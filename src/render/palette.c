/* The terminal's 16 or 256 fixed colours, and the best way to show any other with them. */
#include "config.h"

#include "cub3d/render/palette.h"

#include <math.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"

enum {
    PATTERN_SIZE = 16, /* pixels in the 4x4 dither pattern */
    CACHE_BITS = 5,    /* of each channel */
};

/* Oklab, where distance is close to perceived difference. */
typedef struct {
    float lightness, a, b;
} Lab;

typedef struct {
    uint8_t first, second; /* places in the palette's `inks` */
    uint8_t share;         /* how many pixels of the pattern take the second */
    bool known;
} Blend;

struct Palette {
    int count; /* 0 when there is no palette */
    float grain_cost;
    float vividness;
    Ink inks[256];
    Lab labs[256];
    Blend blends[1 << 3 * CACHE_BITS];
};

static float linear(int channel)
{
    const float value = (float)channel / 255;
    return value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
}

static Lab to_lab(Rgb color)
{
    /* With so few colours, a wrong hue is noticed before a wrong brightness. */
    const float hue_weight = 1.6F;
    const float r = linear(rgb_red(color));
    const float g = linear(rgb_green(color));
    const float b = linear(rgb_blue(color));
    const float l = cbrtf(0.4122215F * r + 0.5363325F * g + 0.0514460F * b);
    const float m = cbrtf(0.2119035F * r + 0.6806995F * g + 0.1073970F * b);
    const float s = cbrtf(0.0883025F * r + 0.2817188F * g + 0.6299787F * b);
    return (Lab){0.2104543F * l + 0.7936178F * m - 0.0040720F * s,
                 hue_weight * (1.9779985F * l - 2.4285922F * m + 0.4505937F * s),
                 hue_weight * (0.0259040F * l + 0.7827718F * m - 0.8086758F * s)};
}

static Lab minus(Lab x, Lab y)
{
    return (Lab){x.lightness - y.lightness, x.a - y.a, x.b - y.b};
}

static float dot(Lab x, Lab y)
{
    return x.lightness * y.lightness + x.a * y.a + x.b * y.b;
}

static Rgb standard_color(int index)
{
    /* Themes change the first 16; these are the VGA's, which the Linux console keeps. */
    static const Rgb basic[] = {0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa,
                                0x00aaaa, 0xaaaaaa, 0x555555, 0xff5555, 0x55ff55, 0xffff55,
                                0x5555ff, 0xff55ff, 0x55ffff, 0xffffff};
    static const int cube[] = {0, 95, 135, 175, 215, 255};
    if (index < 16)
        return basic[index];
    if (index < 232)
        return rgb_make(cube[(index - 16) / 36], cube[(index - 16) / 6 % 6],
                        cube[(index - 16) % 6]);
    const int grey = 8 + 10 * (index - 232);
    return rgb_make(grey, grey, grey);
}

Palette *palette_create(ColorMode mode)
{
    Palette *palette = calloc(1, sizeof *palette);
    if (!palette || mode == COLORS_NONE || mode == COLORS_TRUE)
        return palette;

    /* Given 256, the 16 that a theme may have changed are left alone. */
    const int first = mode == COLORS_16 ? 0 : 16;
    palette->count = mode == COLORS_16 ? 16 : 240;
    palette->vividness = mode == COLORS_16 ? 2.0F : 1.1F;
    palette->grain_cost = mode == COLORS_16 ? 0.4F : 0.45F;
    for (int i = 0; i < palette->count; i++) {
        const Rgb color = standard_color(first + i);
        palette->inks[i] = (Ink)(first + i) << 24 | color;
        palette->labs[i] = to_lab(color);
    }
    return palette;
}

void palette_destroy(Palette *palette)
{
    free(palette);
}

/* Palettes are vivid, so muted colours would all fall to grey, and walls merge with floors. */
static Lab target_for(const Palette *palette, Rgb color)
{
    const Lab lab = to_lab(color);
    return (Lab){lab.lightness, lab.a * palette->vividness, lab.b * palette->vividness};
}

/* The nearest of the colours that lie more than `*distance` away, which it updates. */
static int next_nearest(const Palette *palette, Lab target, float *distance)
{
    int best = 0;
    float best_distance = INFINITY;
    for (int i = 0; i < palette->count; i++) {
        const Lab off = minus(palette->labs[i], target);
        if (dot(off, off) > *distance && dot(off, off) < best_distance) {
            best = i;
            best_distance = dot(off, off);
        }
    }
    *distance = best_distance;
    return best;
}

Ink palette_nearest(const Palette *palette, Rgb color)
{
    if (palette->count == 0)
        return color & RGB_MASK;
    float distance = -1;
    return palette->inks[next_nearest(palette, target_for(palette, color), &distance)];
}

/* Pixels are large here, so a blend pays for its grain as well as for missing the colour. */
static Blend find_blend(const Palette *palette, Lab target)
{
    enum {
        FIRSTS_TRIED = 3
    };
    Blend best = {0};
    float best_cost = INFINITY;
    float distance = -1;
    for (int tried = 0; tried < FIRSTS_TRIED; tried++) {
        const int first = next_nearest(palette, target, &distance);
        const Lab wanted = minus(target, palette->labs[first]);
        for (int second = 0; second < palette->count; second++) {
            const Lab line = minus(palette->labs[second], palette->labs[first]);
            const float length = dot(line, line);
            const float ideal = second == first ? 0 : dot(wanted, line) / length;
            const int share = clamp_int((int)(ideal * (float)PATTERN_SIZE + 0.5F), 0, PATTERN_SIZE);
            const float part = (float)share / (float)PATTERN_SIZE;
            const float miss = distance - 2 * part * dot(wanted, line) + part * part * length;
            const float cost = miss + palette->grain_cost * part * (1 - part) * length;
            if (cost < best_cost) {
                best = (Blend){(uint8_t)first, (uint8_t)second, (uint8_t)share, true};
                best_cost = cost;
            }
        }
    }
    /* In a fixed order, two like colours put their inks on the same pixels of the pattern. */
    if (best.first > best.second)
        best = (Blend){best.second, best.first, (uint8_t)(PATTERN_SIZE - best.share), true};
    return best;
}

Ink palette_dither(Palette *palette, Rgb color, int x, int y)
{
    static const uint8_t bayer[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    if (palette->count == 0)
        return color & RGB_MASK;

    const int top = (1 << CACHE_BITS) - 1;
    const int r = (rgb_red(color) * top + 127) / 255;
    const int g = (rgb_green(color) * top + 127) / 255;
    const int b = (rgb_blue(color) * top + 127) / 255;
    Blend *blend = &palette->blends[(r << CACHE_BITS | g) << CACHE_BITS | b];
    if (!blend->known)
        *blend = find_blend(
            palette, target_for(palette, rgb_make(r * 255 / top, g * 255 / top, b * 255 / top)));
    return palette->inks[bayer[y & 3][x & 3] < blend->share ? blend->second : blend->first];
}
