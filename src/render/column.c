/* One pixel column of a wall, a door or a sprite, filtered by the area that each pixel covers. */
#include "config.h"

#include "render/column.h"

#include <math.h>
#include <string.h>

#include "cub3d/base/numbers.h"

/*
 * A slanted wall is squeezed sideways only. So the mip level follows the column's height, and the
 * squeeze is met by averaging more texel columns into one strip, which is then stretched over the
 * pixels. Both steps weigh texels by area: close up they keep crisp edges, far off they blend.
 */

enum {
    MAX_PAIRS = 1 << TEXTURE_MAX_BITS >> 1,
    MAX_SQUEEZE = 10, /* past this many columns to a row, a coarser level is the cheaper blur */
    WHOLE = 256,      /* weights, and heights within a pixel, are in 256ths */
};

/* Negative is sharper. Further down than this, distant walls begin to shimmer. */
static const float LEVEL_BIAS = -0.5F;

typedef union {
    TexelPair pairs[MAX_PAIRS];
    Texel texels[2 * MAX_PAIRS];
} Strip;

/* Two whole texels, which a cast turns into a TexelPair with no trip through memory. */
typedef Texel TwoTexels __attribute__((vector_size(sizeof(TexelPair))));

static void add_column(Strip *strip, const Texel *texels, int side, Rows pairs, uint16_t weight)
{
    if (side == 1) {
        strip->pairs[0] += (TexelPair)(TwoTexels){texels[0], texels[0]} * weight;
        return;
    }
    for (int i = pairs.first; i < pairs.end; i++) {
        TexelPair pair;
        memcpy(&pair, &texels[(ptrdiff_t)2 * i], sizeof pair);
        strip->pairs[i] += pair * weight;
    }
}

/* Sums the texel columns under the pixel column, with weights that come to `total`. */
static void sum_columns(const Column *column, int level, Rows pairs, int total, Strip *strip)
{
    const int side = 1 << (column->texture->bits - level);
    const float footprint = (float)column->footprint * (float)side;
    const float left = (float)column->across * (float)side - footprint / 2;
    const float per_column = 1 / footprint;

    memset(&strip->pairs[pairs.first], 0, (size_t)(pairs.end - pairs.first) * sizeof(TexelPair));
    int weighed = 0;
    for (int x = (int)left - (left < 0); weighed < total; x++) {
        /* The middle weighs most: a flat average lets stripes through as moire. */
        const float passed = ((float)x + 1 - left) * per_column;
        const float share = passed < 1 ? passed * passed * (3 - 2 * passed) : 1;
        const int weight = (int)(share * (float)total + 0.5F) - weighed;
        weighed += weight;

        const int inside = column->wrap == WRAP_REPEAT ? x & (side - 1) : clamp_int(x, 0, side - 1);
        if (column->wrap != WRAP_CLEAR || inside == x)
            add_column(strip, &column->texture->levels[level][(ptrdiff_t)inside * side], side,
                       pairs, (uint16_t)weight);
    }
}

/* Fading each level into the next leaves no seam where the level changes. */
static void build_strip(const Column *column, float level, Rows pairs, Strip *strip)
{
    const int fade = (int)((level - (float)(int)level) * (float)WHOLE);
    sum_columns(column, (int)level, pairs, WHOLE - fade, strip);
    if (fade > 0) {
        Strip coarse;
        sum_columns(column, (int)level + 1, (Rows){pairs.first / 2, (pairs.end + 1) / 2}, fade,
                    &coarse);
        for (int i = pairs.first; i < pairs.end; i++)
            strip->pairs[i] += (TexelPair)(TwoTexels){coarse.texels[i], coarse.texels[i]};
    }
    for (int i = pairs.first; i < pairs.end; i++)
        strip->pairs[i] = (strip->pairs[i] + WHOLE / 2) >> 8;
}

static inline Texel illuminate(const Column *column, Texel texel)
{
    const Texel lit = light_apply(column->light, texel);
    if (column->glow == 0)
        return lit;
    return lit + texel_normalize(texel_alpha(lit) * (LIGHT_COLOR_LANES / 0xff) * column->glow);
}

static inline void draw_over(Texel *pixel, Texel texel)
{
    const unsigned clear = 255 - texel_alpha(texel);
    *pixel = clear == 0
                 ? texel
                 : texel_saturate(texel + ((*pixel * (clear + (clear >> 7))) >> 8 & TEXEL_LANES));
}

/* The texels of a strip, in the pixel rows that they fall on. */
typedef struct {
    int64_t first; /* counted from the column's top, through any repeats */
    int64_t mask;
    double height;    /* of one, in pixels */
    int64_t from, to; /* in 256ths of a pixel */
} Stretch;

/* Walks the edges of the texels and of the pixels together. */
static void draw_stretched(const Column *column, const Texel *texels, Stretch stretch,
                           Texel *pixels)
{
    enum {
        PRECISION = 16
    };
    const double scale = WHOLE << PRECISION;
    const int64_t step = (int64_t)(stretch.height * scale) + 1;
    int64_t exact_end = (int64_t)((column->top + (double)stretch.first * stretch.height) * scale);
    int64_t at = stretch.from;
    Texel *pixel = pixels + at / WHOLE;
    Texel sum = 0;
    for (int64_t i = stretch.first; at < stretch.to; i++) {
        exact_end += step;
        const int64_t end = clamp_int64(exact_end >> PRECISION, at, stretch.to);
        const Texel texel = texels[i & stretch.mask];
        const int64_t edge = (at | (WHOLE - 1)) + 1;
        if (edge <= end) {
            draw_over(pixel++,
                      illuminate(column, texel_normalize(sum + texel * (Texel)(edge - at))));
            sum = 0;
            at = edge;
            if (at + WHOLE <= end)
                for (const Texel lit = illuminate(column, texel); at + WHOLE <= end; at += WHOLE)
                    draw_over(pixel++, lit);
        }
        sum += texel * (Texel)(end - at);
        at = end;
    }
    if (at % WHOLE != 0)
        draw_over(pixel, illuminate(column, texel_normalize(sum)));
}

/* Leaves out the clear texels at either end, which are much of a sprite or a skyline. */
static Stretch trimmed(const Column *column, const Texel *texels, Stretch stretch, int64_t last)
{
    const int64_t first = stretch.first;
    while (stretch.first < last && texels[stretch.first & stretch.mask] == 0)
        stretch.first++;
    int64_t end = last;
    while (end > stretch.first && texels[(end - 1) & stretch.mask] == 0)
        end--;
    const double top = column->top + (double)stretch.first * stretch.height;
    const double foot = column->top + (double)end * stretch.height;
    if (stretch.first > first)
        stretch.from = max_int64(stretch.from, (int64_t)(top * (double)WHOLE));
    if (end < last)
        stretch.to = min_int64(stretch.to, (int64_t)(foot * (double)WHOLE));
    return stretch;
}

void column_draw(const Column *column, Rows rows, Texel *pixels)
{
    const double from = max_double(column->from, rows.first);
    const double to = min_double(column->to, rows.end);
    if (from >= to)
        return;
    const int bits = column->texture->bits;
    Column widened = *column;
    /* Where texels are smaller than pixels, the filter reaches into the neighbouring columns. */
    const double widening = min_double(1.25 + column->footprint * (1 << bits) / 4, 2);
    widened.footprint = min_double(column->footprint * widening, MAX_SQUEEZE);
    const double widest = max_double(1 / column->height, widened.footprint / (double)MAX_SQUEEZE);
    const double exact_level = log2f((float)widest) + (float)bits + LEVEL_BIAS;
    const float level = (float)min_double(max_double(exact_level, 0), bits);

    const int side = 1 << (bits - (int)level);
    const double texel_height = column->height / side;
    /* Rounded inward, so that the walk never takes a texel from beyond the column's ends. */
    const Stretch stretch = {(int64_t)((from - column->top) / texel_height), side - 1, texel_height,
                             (int64_t)ceil(from * (double)WHOLE), (int64_t)(to * (double)WHOLE)};
    /* Only the texels that are on the screen are worked out. */
    const int64_t last = (int64_t)((to - column->top) / texel_height) + 1;
    const bool repeats = column->to - column->top > column->height * 1.000001;
    const Rows pairs = {repeats ? 0 : (int)stretch.first / 2,
                        ((int)min_int64(last, side - 1) + 2) / 2};
    Strip strip;
    build_strip(&widened, level, pairs, &strip);
    const Stretch drawn =
        trimmed(column, strip.texels, stretch, repeats ? last : min_int64(last, side));
    if (drawn.from < drawn.to)
        draw_stretched(&widened, strip.texels, drawn, pixels);
}

void column_fill(const Column *column, Texel *pixels)
{
    const Texel lit = illuminate(column, *column->texture->levels[column->texture->bits]);
    const int64_t to = (int64_t)(column->to * (double)WHOLE);
    for (int64_t at = (int64_t)(column->from * (double)WHOLE), end; at < to; at = end) {
        end = min_int64((at | (WHOLE - 1)) + 1, to);
        draw_over(pixels + at / WHOLE, texel_normalize(lit * (Texel)(end - at)));
    }
}
