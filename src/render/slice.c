/* One pixel column of a wall, a door or a sprite, filtered by the area that each pixel covers. */
#include "config.h"

#include "render/slice.h"

#include <math.h>
#include <string.h>

#include "cub3d/base/numbers.h"

/*
 * A slanted wall is squeezed sideways only. So the mip level follows the slice's height, and the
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

/* Two texels, one above the other, which the compiler weighs in a single instruction. */
typedef uint16_t TexelPair __attribute__((vector_size(2 * sizeof(Texel))));

typedef union {
    TexelPair pairs[MAX_PAIRS];
    Texel texels[2 * MAX_PAIRS];
} Strip;

/* Only the `seen` texels on each side of a column's middle are on the screen. */
static Rows pairs_around_middle(int side, int seen)
{
    return (Rows){max_int(side / 2 - seen, 0) / 2, (min_int(side / 2 + seen, side) + 1) / 2};
}

static void add_column(Strip *strip, const Texel *texels, int side, Rows pairs, uint16_t weight)
{
    if (side == 1) {
        strip->texels[1] = strip->texels[0] += texels[0] * weight;
        return;
    }
    for (int i = pairs.first; i < pairs.end; i++) {
        TexelPair pair;
        memcpy(&pair, &texels[(ptrdiff_t)2 * i], sizeof pair);
        strip->pairs[i] += pair * weight;
    }
}

/* Sums the texel columns under the slice, with weights that come to `total`. */
static void sum_columns(const Slice *slice, int level, Rows pairs, int total, Strip *strip)
{
    const int side = 1 << (slice->texture->bits - level);
    const float breadth = (float)slice->breadth * (float)side;
    const float left = (float)slice->across * (float)side - breadth / 2;
    const float per_column = 1 / breadth;

    memset(&strip->pairs[pairs.first], 0, (size_t)(pairs.end - pairs.first) * sizeof(TexelPair));
    int weighed = 0;
    for (int x = (int)left - (left < 0); weighed < total; x++) {
        /* The middle weighs most: a flat average lets stripes through as moire. */
        const float passed = ((float)x + 1 - left) * per_column;
        const float share = passed < 1 ? passed * passed * (3 - 2 * passed) : 1;
        const int weight = (int)(share * (float)total + 0.5F) - weighed;
        weighed += weight;

        const int inside =
            slice->beyond == BEYOND_ITSELF ? x & (side - 1) : clamp_int(x, 0, side - 1);
        if (slice->beyond != BEYOND_NOTHING || inside == x)
            add_column(strip, &slice->texture->levels[level][(ptrdiff_t)inside * side], side, pairs,
                       (uint16_t)weight);
    }
}

/* Fading each level into the next leaves no seam where the level changes. */
static void build_strip(const Slice *slice, float level, int seen, Strip *strip)
{
    const int side = 1 << (slice->texture->bits - (int)level);
    const int fade = (int)((level - (float)(int)level) * (float)WHOLE);
    const Rows pairs = pairs_around_middle(side, seen);
    sum_columns(slice, (int)level, pairs, WHOLE - fade, strip);
    if (fade > 0) {
        Strip coarse;
        sum_columns(slice, (int)level + 1, (Rows){pairs.first / 2, (pairs.end + 1) / 2}, fade,
                    &coarse);
        for (int y = 2 * pairs.first; y < 2 * pairs.end; y++)
            strip->texels[y] += coarse.texels[y / 2];
    }
    for (int i = pairs.first; i < pairs.end; i++)
        strip->pairs[i] = (strip->pairs[i] + WHOLE / 2) >> 8;
}

static Texel illuminate(const Slice *slice, Texel weighted_sum)
{
    const Texel texel = texel_normalize(weighted_sum);
    Texel lit = texel * slice->light;
    if (slice->glow > 0)
        lit += texel_alpha(texel) * (TEXEL_LANES / 0xff) * slice->glow;
    return (texel_normalize(lit) & ~TEXEL_OPAQUE) | (texel & TEXEL_OPAQUE);
}

/*
 * Walks the edges of the texels and of the pixels together, outward from the middle of the strip
 * and from the horizon. The way up mirrors the way down, so one walk serves both. Returns the
 * pixels written each way.
 */
static int stretch(const Slice *slice, const Texel *middle, int seen, double texel_height,
                   Texel *horizon, int half_column)
{
    enum {
        PRECISION = 16
    };
    const int64_t step = (int64_t)(texel_height * (WHOLE << PRECISION));
    const int64_t limit = (int64_t)half_column * WHOLE;
    int64_t at = 0;
    int y = 0;
    Texel up = 0;
    Texel down = 0;
    for (int i = 0; i < seen; i++) {
        const int64_t texel_end = min_int64(step * (i + 1) >> PRECISION, limit);
        for (int64_t edge = (y + INT64_C(1)) * WHOLE; edge <= texel_end; edge += WHOLE, y++) {
            horizon[-1 - y] = illuminate(slice, up + middle[-1 - i] * (Texel)(edge - at));
            horizon[y] = illuminate(slice, down + middle[i] * (Texel)(edge - at));
            up = down = 0;
            at = edge;
        }
        up += middle[-1 - i] * (Texel)(texel_end - at);
        down += middle[i] * (Texel)(texel_end - at);
        at = texel_end;
    }
    if (at % WHOLE == 0)
        return y;
    horizon[-1 - y] = illuminate(slice, up);
    horizon[y] = illuminate(slice, down);
    return y + 1;
}

Rows slice_sample(const Slice *slice, Texel *column, int column_height)
{
    const int bits = slice->texture->bits;
    Slice widened = *slice;
    /* Where texels are smaller than pixels, the filter reaches into the neighbouring columns. */
    const double widening = min_double(1.25 + slice->breadth * (1 << bits) / 4, 2);
    widened.breadth = min_double(slice->breadth * widening, MAX_SQUEEZE);

    const double footprint = max_double(1 / slice->height, widened.breadth / (double)MAX_SQUEEZE);
    const double exact_level = log2f((float)footprint) + (float)bits + LEVEL_BIAS;
    const float level = (float)min_double(max_double(exact_level, 0), bits);

    const int half = max_int(1 << (bits - (int)level) >> 1, 1);
    const int horizon = column_height / 2;
    const double texel_height = slice->height / 2 / half;
    const int seen = (int)min_double(half, horizon / texel_height + 1);

    Strip strip;
    build_strip(&widened, level, seen, &strip);
    const int reach =
        stretch(&widened, &strip.texels[half], seen, texel_height, &column[horizon], horizon);
    return (Rows){horizon - reach, horizon + reach};
}
