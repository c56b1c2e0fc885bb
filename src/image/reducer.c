/* Shrinks an image by area while its rows arrive, so that a large one is never held whole. */
#include "config.h"

#include "cub3d/image/reducer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"

/*
 * Premultiplied channels times weights, two to a word. The weights that reach one sum add up to the
 * image's area, at most 2^24, so a channel never outgrows its 32 bits.
 */
typedef struct Sum {
    uint64_t red_green;
    uint64_t blue_alpha;
    uint64_t not_black;
} Sum;

static void add_weighted(Sum *total, Sum part, int64_t weight)
{
    total->red_green += part.red_green * (uint64_t)weight;
    total->blue_alpha += part.blue_alpha * (uint64_t)weight;
    total->not_black += part.not_black * (uint64_t)weight;
}

static Rgb premultiply(Rgba pixel)
{
    const int alpha = rgba_alpha(pixel);
    return rgb_make((rgb_red(pixel) * alpha + 127) / 255, (rgb_green(pixel) * alpha + 127) / 255,
                    (rgb_blue(pixel) * alpha + 127) / 255);
}

static Sum sum_of(Rgba pixel)
{
    const Rgb color = pixel >= RGBA_OPAQUE ? pixel & RGB_MASK : premultiply(pixel);
    return (Sum){
        .red_green = (uint64_t)rgb_red(color) << 32 | (uint64_t)rgb_green(color),
        .blue_alpha = (uint64_t)rgb_blue(color) << 32 | (uint64_t)rgba_alpha(pixel),
        .not_black = color != 0 ? 255 : 0,
    };
}

/* Row `rows`, past the result, gathers one row of the image. */
static Sum *sums_in_row(const Reducer *reducer, int64_t row)
{
    return reducer->sums + row * reducer->cols;
}

bool reducer_start(Reducer *reducer, int64_t width, int64_t height, Buffer *why)
{
    if (width < 1 || height < 1) {
        buffer_append_text(why, "it has no pixels");
        return false;
    }
    if (width > IMAGE_MAX_PIXELS / height) {
        buffer_printf(why, "it is %" PRId64 " x %" PRId64 ", past the limit of 4096 x 4096 pixels",
                      width, height);
        return false;
    }
    const int cols = min_int((int)width, reducer->most_cols);
    const int rows = min_int((int)height, reducer->most_rows);
    *reducer = (Reducer){
        .width = (int)width,
        .height = (int)height,
        .cols = cols,
        .rows = rows,
        .line = malloc((size_t)width * sizeof(Rgba)),
        .sums = calloc((size_t)cols * (size_t)(rows + 1), sizeof(Sum)),
    };
    if (!reducer->line || !reducer->sums)
        buffer_append_text(why, "out of memory");
    return reducer->line && reducer->sums;
}

/*
 * Lengths are in units that make a pixel `cols` wide and a column of the result `width` wide, so a
 * pixel falls into one column or straddles two.
 */
static void gather_row(Reducer *reducer, int first, int step, const Rgba *pixels)
{
    const int64_t width = reducer->width;
    const int64_t cols = reducer->cols;
    Sum *const row = sums_in_row(reducer, reducer->rows);
    memset(row, 0, (size_t)cols * sizeof *row);

    Rgba common_bits = RGBA_OPAQUE;
    int64_t col = 0;
    for (int64_t x = first; x < width; x += step) {
        while ((col + 1) * width <= x * cols)
            col++;
        common_bits &= *pixels;
        const Sum pixel = sum_of(*pixels++);
        const int64_t inside = min_int64(cols, (col + 1) * width - x * cols);
        add_weighted(&row[col], pixel, inside);
        if (inside < cols)
            add_weighted(&row[col + 1], pixel, cols - inside);
    }
    reducer->has_transparency |= common_bits != RGBA_OPAQUE;
}

static void spread_row(Reducer *reducer, int64_t row, int64_t weight)
{
    const Sum *const gathered = sums_in_row(reducer, reducer->rows);
    Sum *const sums = sums_in_row(reducer, row);
    for (int col = 0; col < reducer->cols; col++)
        add_weighted(&sums[col], gathered[col], weight);
}

void reducer_add(Reducer *reducer, int x, int y, int step, const Rgba *pixels)
{
    gather_row(reducer, x, step, pixels);

    const int64_t top = (int64_t)y * reducer->rows;
    const int64_t row = top / reducer->height;
    const int64_t inside = min_int64(reducer->rows, (row + 1) * reducer->height - top);
    spread_row(reducer, row, inside);
    if (inside < reducer->rows)
        spread_row(reducer, row + 1, reducer->rows - inside);
}

static int average(const Reducer *reducer, uint64_t lane)
{
    const uint32_t area = (uint32_t)reducer->width * (uint32_t)reducer->height;
    return (int)(((uint32_t)lane + area / 2) / area);
}

Rgba reducer_pixel(const Reducer *reducer, int col, int row)
{
    const Sum sum = sums_in_row(reducer, row)[col];
    const Rgb color =
        rgb_make(average(reducer, sum.red_green >> 32), average(reducer, sum.red_green),
                 average(reducer, sum.blue_alpha >> 32));
    const int cover = average(reducer, reducer->has_transparency ? sum.blue_alpha : sum.not_black);
    return rgba_make(color, cover);
}

void reducer_free(Reducer *reducer)
{
    free(reducer->line);
    free(reducer->sums);
    *reducer = (Reducer){0};
}
