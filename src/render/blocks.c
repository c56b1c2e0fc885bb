/*
 * The block character and two colours that come nearest to a cell of sixteen pixels.
 *
 * A shape's best colours are the means of its two parts, and the best shape is the one whose parts
 * differ most for their areas. So only sums are needed: of the rows, the columns and the quarters.
 * No branch could predict the winner, so four cells are fitted at once, one in each lane.
 */
#include "config.h"

#include "render/blocks.h"

#include "cub3d/base/block.h"
#include "cub3d/base/lanes.h"
#include "cub3d/base/numbers.h"

enum {
    LANES = FLOAT_LANES,
    AREA = FIT_SIDE * FIT_SIDE,
    GLYPH_LEFT_EIGHTH = 0x258f, /* the wider ones count down */
    MIN_GAIN = 24,              /* in squared error; a cell that gains less is one colour */
};

typedef int32_t Ints __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef int16_t Halves __attribute__((vector_size(sizeof(Ints))));

/* Of some pixels. Red is in the upper half of a lane, and blue in the lower. */
typedef struct {
    Ints red_blue, green;
} PixelSum;

typedef struct {
    Floats red, green, blue;
} Channels;

/* The best foreground so far. */
typedef struct {
    Channels mean; /* of the whole cell */
    Floats gain;   /* the squared error that it saves over one colour */
    Ints form;     /* its glyph, and in the upper half its area in pixels */
    PixelSum sum;
} BestFit;

static inline PixelSum plus(PixelSum a, PixelSum b)
{
    return (PixelSum){a.red_blue + b.red_blue, a.green + b.green};
}

static inline Floats floats_of(Ints values)
{
    return __builtin_convertvector(values, Floats);
}

static inline Channels scaled(PixelSum sum, Floats scale)
{
    return (Channels){floats_of(sum.red_blue >> 16) * scale, floats_of(sum.green) * scale,
                      floats_of(sum.red_blue & 0xffff) * scale};
}

/* `condition` is the result of comparing vectors: all ones in the lanes where it holds. */
static inline Ints choose(Ints condition, Ints yes, Ints no)
{
    return (condition & yes) | (~condition & no);
}

/* Takes the shape in the lanes where it is `allowed` and better, and returns those. */
static ALWAYS_INLINE Ints consider(BestFit *fit, Ints allowed, int glyph, int area, PixelSum sum)
{
    const Channels part = scaled(sum, floats_all(1 / (float)area));
    const Floats red = part.red - fit->mean.red;
    const Floats green = part.green - fit->mean.green;
    const Floats blue = part.blue - fit->mean.blue;
    const Floats gain = (red * red + green * green + blue * blue) *
                        floats_all((float)(AREA * area) / (float)(AREA - area));
    const Ints wins = allowed & (gain > fit->gain);
    fit->gain = (Floats)choose(wins, (Ints)gain, (Ints)fit->gain);
    fit->form = choose(wins, (Ints){0} + (area << 16 | glyph), fit->form);
    fit->sum = (PixelSum){choose(wins, sum.red_blue, fit->sum.red_blue),
                          choose(wins, sum.green, fit->sum.green)};
    return wins;
}

static const Ints ALL = {-1, -1, -1, -1};

/* The half of `line` that lies toward `before`, if an edge runs through the line. */
static inline Ints nearer_half(Ints before, Ints line, Ints after)
{
    const Halves from = (Halves)line - (Halves)before;
    const Halves to = (Halves)after - (Halves)line;
    const Halves rises = (from > 0) & (to > 0);
    const Halves falls = (from < 0) & (to < 0);
    const Halves is_early = (rises & (from < to)) | (falls & (from > to));
    /* One half takes its neighbour's level, and the other what is left. */
    const Ints cut = choose((Ints)is_early, (Ints)((Halves)before >> 1),
                            (Ints)((Halves)line - ((Halves)after >> 1)));
    return choose((Ints)(rises | falls), cut, (Ints)((Halves)line >> 1));
}

static inline PixelSum half_of_middle(const PixelSum lines[3])
{
    return (PixelSum){nearer_half(lines[0].red_blue, lines[1].red_blue, lines[2].red_blue),
                      nearer_half(lines[0].green, lines[1].green, lines[2].green)};
}

/*
 * Pixels are filtered by area, so a line that an edge cuts is a mix of its neighbours. That tells
 * where in the line the edge is, and gives eighths from quarters. `lines` starts at the
 * foreground's side, and `step` leads from the glyph for one eighth to the next.
 */
static ALWAYS_INLINE void consider_eighths(BestFit *fit, const PixelSum lines[FIT_SIDE], int first,
                                           int step)
{
    const int eighth = AREA / 8;
    const PixelSum half = plus(lines[0], lines[1]);
    const Ints two = consider(fit, ALL, first + step, 2 * eighth, lines[0]);
    const Ints four = consider(fit, ALL, first + 3 * step, 4 * eighth, half);
    const Ints six = consider(fit, ALL, first + 5 * step, 6 * eighth, plus(half, lines[2]));
    /* Only the lines on either side of the best cut are split. */
    consider(fit, (two | four) & ~six, first + 2 * step, 3 * eighth,
             plus(lines[0], half_of_middle(lines)));
    consider(fit, four | six, first + 4 * step, 5 * eighth, plus(half, half_of_middle(lines + 1)));
}

static inline Ints packed(Channels color)
{
    return __builtin_convertvector(color.red + 0.5F, Ints) << 16 |
           __builtin_convertvector(color.green + 0.5F, Ints) << 8 |
           __builtin_convertvector(color.blue + 0.5F, Ints);
}

typedef struct {
    PixelSum rows[FIT_SIDE]; /* from the bottom */
    PixelSum columns[FIT_SIDE];
    PixelSum quarters[2][2];
} Sums;

static inline PixelSum pixel_of(const Rgba *const cells[LANES], size_t offset)
{
    const Ints pixels = {(int32_t)cells[0][offset], (int32_t)cells[1][offset],
                         (int32_t)cells[2][offset], (int32_t)cells[3][offset]};
    return (PixelSum){pixels & 0xff00ff, pixels >> 8 & 0xff};
}

static inline Sums sums_of(const Rgba *const cells[LANES], size_t stride)
{
    Sums sums = {0};
#pragma GCC unroll 16
    for (int i = 0; i < AREA; i++) {
        const int x = i % FIT_SIDE;
        const int y = i / FIT_SIDE;
        const PixelSum pixel = pixel_of(cells, (size_t)y * stride + (size_t)x);
        sums.rows[FIT_SIDE - 1 - y] = plus(sums.rows[FIT_SIDE - 1 - y], pixel);
        sums.columns[x] = plus(sums.columns[x], pixel);
        sums.quarters[y / 2][x / 2] = plus(sums.quarters[y / 2][x / 2], pixel);
    }
    return sums;
}

static void fit_four(const Rgba *const cells[LANES], size_t stride, Block *blocks, int count)
{
    const Sums sums = sums_of(cells, stride);
    const PixelSum total = plus(plus(sums.rows[0], sums.rows[1]), plus(sums.rows[2], sums.rows[3]));
    BestFit fit = {.mean = scaled(total, floats_all(1 / (float)AREA)),
                   .gain = floats_all(MIN_GAIN),
                   .form = (Ints){0} + ' '};
    consider_eighths(&fit, sums.rows, GLYPH_LOWER_EIGHTH, 1);
    consider_eighths(&fit, sums.columns, GLYPH_LEFT_EIGHTH, -1);
    consider(&fit, ALL, L'▘', AREA / 4, sums.quarters[0][0]);
    consider(&fit, ALL, L'▝', AREA / 4, sums.quarters[0][1]);
    consider(&fit, ALL, L'▖', AREA / 4, sums.quarters[1][0]);
    consider(&fit, ALL, L'▗', AREA / 4, sums.quarters[1][1]);
    consider(&fit, ALL, L'▞', AREA / 2, plus(sums.quarters[0][1], sums.quarters[1][0]));

    const Ints area = fit.form >> 16;
    const Ints is_space = area == 0;
    const PixelSum rest = {total.red_blue - fit.sum.red_blue, total.green - fit.sum.green};
    const Ints bg = packed(scaled(rest, 1 / floats_of(AREA - area)));
    const Ints fg = choose(is_space, bg, packed(scaled(fit.sum, 1 / floats_of(area - is_space))));
    for (int i = 0; i < count; i++)
        blocks[i] = (Block){(uint32_t)fit.form[i] & 0xffff, (Rgb)fg[i], (Rgb)bg[i]};
}

void blocks_fit(const Rgba *pixels, size_t stride, Block *blocks, int count)
{
    for (int x = 0; x < count; x += LANES) {
        const Rgba *cells[LANES];
        for (int i = 0; i < LANES; i++)
            cells[i] = pixels + (ptrdiff_t)min_int(x + i, count - 1) * FIT_SIDE;
        fit_four(cells, stride, blocks + x, min_int(count - x, LANES));
    }
}
