/* The block character and two colours that come nearest to a cell of sixteen pixels. */
#include "config.h"

#include "render/blocks.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/image/texture.h"

/*
 * A shape's best colours are the means of its two parts, and the best shape is the one whose parts
 * differ most for their areas. So only sums are needed: of the rows, the columns and the quarters.
 */

enum {
    AREA = FIT_SIDE * FIT_SIDE,
    FIRST_LOWER_EIGHTH = 0x2581,
    FIRST_LEFT_EIGHTH = 0x258f, /* these count down */
    MIN_GAIN = 24,              /* in squared error; a cell that gains less is one colour */
};

typedef struct {
    int red, green, blue;
} Sum;

/* The foreground's part of a cell. */
typedef struct {
    uint32_t glyph;
    int area; /* in pixels */
    Sum sum;
    float gain; /* the squared error that it saves over one colour */
} Shape;

static inline Sum sum_of(Texel lanes)
{
    return (Sum){(int)(lanes >> 32 & 0xffff), (int)(lanes >> 16 & 0xffff), (int)(lanes & 0xffff)};
}

static inline bool consider(Shape *best, Sum total, uint32_t glyph, int area, Sum sum)
{
    const int red = sum.red * AREA - total.red * area;
    const int green = sum.green * AREA - total.green * area;
    const int blue = sum.blue * AREA - total.blue * area;
    const float gain = (float)(red * red + green * green + blue * blue) *
                       (1 / (float)(AREA * area * (AREA - area)));
    if (gain <= best->gain)
        return false;
    *best = (Shape){glyph, area, sum, gain};
    return true;
}

/* The half of `line` that lies toward `before`, if an edge runs through the line. */
static inline int nearer_half(int before, int line, int after)
{
    const int low = min_int(before, after);
    const int high = max_int(before, after);
    if (line <= low || line >= high)
        return line / 2;
    /* One half takes its neighbour's level, and the other what is left. */
    return abs(line - before) < abs(line - after) ? before / 2 : line - after / 2;
}

/*
 * Pixels are filtered by area, so a line that an edge cuts is a mix of its neighbours. That tells
 * where in the line the edge is, and gives eighths from quarters. `lines` starts at the
 * foreground's side, and `step` leads from the glyph for one eighth to the next.
 */
static void consider_eighths(Shape *best, Sum total, const Texel lines[FIT_SIDE], uint32_t first,
                             int step)
{
    Texel passed[FIT_SIDE] = {0};
    int cut = 0;
    for (int i = 1; i < FIT_SIDE; i++) {
        passed[i] = passed[i - 1] + lines[i - 1];
        if (consider(best, total, first + (uint32_t)(step * (2 * i - 1)), i * FIT_SIDE,
                     sum_of(passed[i])))
            cut = i;
    }
    for (int i = max_int(cut - 1, 1); i <= min_int(cut, FIT_SIDE - 2); i++) {
        const Sum before = sum_of(lines[i - 1]);
        const Sum line = sum_of(lines[i]);
        const Sum after = sum_of(lines[i + 1]);
        const Sum whole = sum_of(passed[i]);
        const Sum sum = {whole.red + nearer_half(before.red, line.red, after.red),
                         whole.green + nearer_half(before.green, line.green, after.green),
                         whole.blue + nearer_half(before.blue, line.blue, after.blue)};
        consider(best, total, first + (uint32_t)(step * 2 * i), i * FIT_SIDE + FIT_SIDE / 2, sum);
    }
}

static Rgb mean(Sum sum, int area)
{
    const int scale = (1 << 16) / area;
    return rgb_make(min_int((sum.red * scale + 0x8000) >> 16, 255),
                    min_int((sum.green * scale + 0x8000) >> 16, 255),
                    min_int((sum.blue * scale + 0x8000) >> 16, 255));
}

Block block_fit(const Rgba *pixels, size_t stride)
{
    Texel rows[FIT_SIDE]; /* from the bottom */
    Texel columns[FIT_SIDE] = {0};
    Texel quarters[2][2] = {{0}};
    bool is_striped = true;
    for (int y = 0; y < FIT_SIDE; y++, pixels += stride) {
        const bool is_even =
            pixels[0] == pixels[1] && pixels[0] == pixels[2] && pixels[0] == pixels[3];
        Texel texels[FIT_SIDE];
        for (int x = 0; x < FIT_SIDE; x++)
            columns[x] += texels[x] = x > 0 && is_even ? texels[0] : texel_from_rgba(pixels[x]);
        quarters[y / 2][0] += texels[0] + texels[1];
        quarters[y / 2][1] += texels[2] + texels[3];
        rows[FIT_SIDE - 1 - y] = texels[0] + texels[1] + texels[2] + texels[3];
        is_striped &= is_even;
    }
    const Sum total = sum_of(rows[0] + rows[1] + rows[2] + rows[3]);
    Shape best = {.glyph = ' ', .gain = MIN_GAIN};
    consider_eighths(&best, total, rows, FIRST_LOWER_EIGHTH, 1);
    if (!is_striped) {
        consider_eighths(&best, total, columns, FIRST_LEFT_EIGHTH, -1);
        consider(&best, total, L'▘', AREA / 4, sum_of(quarters[0][0]));
        consider(&best, total, L'▝', AREA / 4, sum_of(quarters[0][1]));
        consider(&best, total, L'▖', AREA / 4, sum_of(quarters[1][0]));
        consider(&best, total, L'▗', AREA / 4, sum_of(quarters[1][1]));
        consider(&best, total, L'▞', AREA / 2, sum_of(quarters[0][1] + quarters[1][0]));
    }
    const Rgb bg = mean(
        (Sum){total.red - best.sum.red, total.green - best.sum.green, total.blue - best.sum.blue},
        AREA - best.area);
    return (Block){best.glyph, best.area > 0 ? mean(best.sum, best.area) : bg, bg};
}
