/* One pixel column of a wall, a door or a sprite, filtered by the area that each pixel covers. */
#include "config.h"

#include "cub3d/render/slice.h"

#include <math.h>

#include "cub3d/base/numbers.h"

/*
 * A slanted wall is squeezed sideways only. So the mip level follows the slice's height, and the
 * squeeze is met by averaging more texel columns into one strip, which is then stretched over the
 * pixels. Both steps weigh texels by area: close up they keep crisp edges, far off they blend.
 */

enum {
    STRIP_SIZE = 1 << TEXTURE_MAX_BITS,
    MAX_SQUEEZE = 10, /* past this many columns to a row, a coarser level is the cheaper blur */
    PIXEL = 256,      /* heights and weights are in 256ths of a pixel */
};

/* Negative is sharper. Further down than this, distant walls begin to shimmer. */
static const double LEVEL_BIAS = -0.5;

/* Averages the texel columns under the slice into the `rows` of `strip`. */
static void average_columns(const Slice *slice, int level, Rows rows, Texel *strip)
{
    const int side = 1 << (slice->texture->bits - level);
    const double breadth = slice->breadth * side;
    const double left = slice->across * side - breadth / 2;
    const double per_column = 1 / breadth;

    for (int y = rows.first; y < rows.end; y++)
        strip[y] = 0;
    int weighed = 0;
    for (int x = (int)floor(left); weighed < PIXEL; x++) {
        /* The middle weighs most: a flat average lets stripes through as moire. */
        const double passed = (x + 1 - left) * per_column;
        const int up_to_here =
            passed < 1 ? (int)(passed * passed * (3 - 2 * passed) * PIXEL + 0.5) : PIXEL;
        const Texel weight = (Texel)(up_to_here - weighed);
        weighed = up_to_here;
        const int inside =
            slice->beyond == BEYOND_ITSELF ? x & (side - 1) : clamp_int(x, 0, side - 1);
        if (slice->beyond == BEYOND_NOTHING && inside != x)
            continue;
        const Texel *texels = &slice->texture->levels[level][(ptrdiff_t)inside * side];
        for (int y = rows.first; y < rows.end; y++)
            strip[y] += texels[y] * weight;
    }
}

static Texel illuminate(const Slice *slice, Texel texel)
{
    const Texel white = texel_alpha(texel) * (TEXEL_LANES / 0xff);
    const Texel lit = texel_normalize(texel * slice->light + white * slice->glow);
    return (lit & ~TEXEL_OPAQUE) | (texel & TEXEL_OPAQUE);
}

/* Fading each level into the next leaves no seam where the level changes. */
static void build_strip(const Slice *slice, double level, Rows rows, Texel *strip)
{
    const unsigned fade = (unsigned)((level - (int)level) * 256);
    average_columns(slice, (int)level, rows, strip);
    if (fade == 0) {
        for (int y = rows.first; y < rows.end; y++)
            strip[y] = illuminate(slice, texel_normalize(strip[y]));
        return;
    }
    Texel coarse[STRIP_SIZE / 2];
    average_columns(slice, (int)level + 1, (Rows){rows.first / 2, (rows.end + 1) / 2}, coarse);
    for (int y = rows.first; y < rows.end; y++) {
        const Texel fine = texel_normalize(strip[y]);
        strip[y] = illuminate(slice, texel_mix(fine, texel_normalize(coarse[y / 2]), fade));
    }
}

/* Walks the edges of the texels and those of the pixels together, from the top down. */
static Rows stretch(const Texel *strip, Rows texels, double top, double texel_height, Texel *column,
                    int column_height)
{
    enum {
        PRECISION = 16
    };
    const int64_t step = (int64_t)(texel_height * (PIXEL << PRECISION));
    const int64_t bottom = (int64_t)column_height * PIXEL;
    int64_t edge = (int64_t)((top + texels.first * texel_height) * (PIXEL << PRECISION));
    int64_t at = max_int64(0, edge >> PRECISION);
    const int first = (int)(at / PIXEL);

    int y = first;
    Texel sum = 0;
    for (int i = texels.first; i < texels.end; i++) {
        edge += step;
        const int64_t texel_end = clamp_int64(edge >> PRECISION, at, bottom);
        for (int64_t pixel_end = (y + INT64_C(1)) * PIXEL; pixel_end <= texel_end;
             pixel_end += PIXEL) {
            column[y++] = texel_normalize(sum + strip[i] * (Texel)(pixel_end - at));
            sum = 0;
            at = pixel_end;
        }
        sum += strip[i] * (Texel)(texel_end - at);
        at = texel_end;
    }
    if (at % PIXEL != 0)
        column[y++] = texel_normalize(sum);
    return (Rows){first, y};
}

Rows slice_sample(const Slice *slice, Texel *column, int column_height)
{
    const int bits = slice->texture->bits;
    Slice widened = *slice;
    /* Where texels are smaller than pixels, the filter reaches into the neighbouring columns. */
    const double columns = slice->breadth * (1 << bits);
    widened.breadth = fmin(slice->breadth * fmin(1.25 + columns / 4, 2), MAX_SQUEEZE);

    const double footprint = fmax(1 / slice->height, widened.breadth / MAX_SQUEEZE);
    const double level = fmin(fmax(log2(footprint) + bits + LEVEL_BIAS, 0), bits);
    const int side = 1 << (bits - (int)level);

    const double top = (column_height - slice->height) / 2;
    const double texel_height = slice->height / side;
    const int hidden = top < 0 ? (int)(-top / texel_height) : 0;
    const Rows texels = {hidden, side - hidden};

    Texel strip[STRIP_SIZE];
    build_strip(&widened, level, texels, strip);
    return stretch(strip, texels, top, texel_height, column, column_height);
}
