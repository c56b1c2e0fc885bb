/* Shrinks an image by area while its rows arrive, so that a large one is never held whole. */
#include "config.h"

#include "cub3d/image/downscaler.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"

/*
 * Premultiplied channels times weights, two to a word. The weights that reach one sum add up to the
 * image's area, at most 2^24, so a channel never outgrows its 32 bits.
 */
typedef struct PixelSum {
    uint64_t red_green;
    uint64_t blue_alpha;
    uint64_t not_black;
} PixelSum;

static void add_weighted(PixelSum *total, PixelSum part, int64_t weight)
{
    total->red_green += part.red_green * (uint64_t)weight;
    total->blue_alpha += part.blue_alpha * (uint64_t)weight;
    total->not_black += part.not_black * (uint64_t)weight;
}

static inline Rgb premultiply(Rgba pixel)
{
    if (pixel >= RGBA_OPAQUE)
        return pixel & RGB_MASK;
    const int alpha = rgba_alpha(pixel);
    return rgb_make((rgb_red(pixel) * alpha + 127) / 255, (rgb_green(pixel) * alpha + 127) / 255,
                    (rgb_blue(pixel) * alpha + 127) / 255);
}

static PixelSum sum_of(Rgba pixel)
{
    const Rgb color = premultiply(pixel);
    return (PixelSum){
        .red_green = (uint64_t)rgb_red(color) << 32 | (uint64_t)rgb_green(color),
        .blue_alpha = (uint64_t)rgb_blue(color) << 32 | (uint64_t)rgba_alpha(pixel),
        .not_black = color != 0 ? 255 : 0,
    };
}

/* Row `rows`, past the result, gathers one row of the image. */
static PixelSum *sums_in_row(const Downscaler *downscaler, int64_t row)
{
    return downscaler->sums + row * downscaler->cols;
}

void downscaler_init(Downscaler *downscaler, int max_cols, int max_rows)
{
    *downscaler = (Downscaler){.max_cols = max_cols, .max_rows = max_rows};
}

bool downscaler_start(Downscaler *downscaler, int64_t width, int64_t height, Buffer *why)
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
    const int cols = min_int((int)width, downscaler->max_cols);
    const int rows = min_int((int)height, downscaler->max_rows);
    const bool fits = cols == width && rows == height;
    *downscaler = (Downscaler){
        .width = (int)width,
        .height = (int)height,
        .cols = cols,
        .rows = rows,
        .line = malloc((size_t)width * sizeof(Rgba)),
        .pixels = calloc((size_t)cols * (size_t)rows, sizeof(Rgba)),
        .sums = fits ? NULL : calloc((size_t)cols * (size_t)(rows + 1), sizeof(PixelSum)),
    };
    const bool ok = downscaler->line && downscaler->pixels && (fits || downscaler->sums);
    if (!ok)
        buffer_append_text(why, "out of memory");
    return ok;
}

static void copy_row(Downscaler *downscaler, int first, int y, int step, const Rgba *pixels)
{
    const int width = downscaler->width;
    Rgba *const row = downscaler->pixels + (size_t)y * (size_t)width;
    Rgba common_bits = RGBA_OPAQUE;
    for (int x = first; x < width; x += step, pixels++) {
        common_bits &= *pixels;
        row[x] = rgba_make(premultiply(*pixels), rgba_alpha(*pixels));
    }
    downscaler->has_transparency |= common_bits != RGBA_OPAQUE;
}

/*
 * Lengths are in units that make a pixel `cols` wide and a column of the result `width` wide, so a
 * pixel falls into one column or straddles two.
 */
static void gather_row(Downscaler *downscaler, int first, int step, const Rgba *pixels)
{
    const int64_t width = downscaler->width;
    const int64_t cols = downscaler->cols;
    PixelSum *const row = sums_in_row(downscaler, downscaler->rows);
    memset(row, 0, (size_t)cols * sizeof *row);

    Rgba common_bits = RGBA_OPAQUE;
    int64_t col = 0;
    for (int64_t x = first; x < width; x += step) {
        while ((col + 1) * width <= x * cols)
            col++;
        common_bits &= *pixels;
        const PixelSum pixel = sum_of(*pixels++);
        const int64_t inside = min_int64(cols, (col + 1) * width - x * cols);
        add_weighted(&row[col], pixel, inside);
        if (inside < cols)
            add_weighted(&row[col + 1], pixel, cols - inside);
    }
    downscaler->has_transparency |= common_bits != RGBA_OPAQUE;
}

static void spread_row(Downscaler *downscaler, int64_t row, int64_t weight)
{
    const PixelSum *const gathered = sums_in_row(downscaler, downscaler->rows);
    PixelSum *const sums = sums_in_row(downscaler, row);
    for (int col = 0; col < downscaler->cols; col++)
        add_weighted(&sums[col], gathered[col], weight);
}

void downscaler_add(Downscaler *downscaler, int x, int y, int step, const Rgba *pixels)
{
    if (!downscaler->sums) {
        copy_row(downscaler, x, y, step, pixels);
        return;
    }
    gather_row(downscaler, x, step, pixels);

    const int64_t top = (int64_t)y * downscaler->rows;
    const int64_t row = top / downscaler->height;
    const int64_t inside = min_int64(downscaler->rows, (row + 1) * downscaler->height - top);
    spread_row(downscaler, row, inside);
    if (inside < downscaler->rows)
        spread_row(downscaler, row + 1, downscaler->rows - inside);
}

static int average(const Downscaler *downscaler, uint64_t lane)
{
    const uint32_t area = (uint32_t)downscaler->width * (uint32_t)downscaler->height;
    return (int)(((uint32_t)lane + area / 2) / area);
}

static Rgba average_pixel(const Downscaler *downscaler, PixelSum sum)
{
    const Rgb color =
        rgb_make(average(downscaler, sum.red_green >> 32), average(downscaler, sum.red_green),
                 average(downscaler, sum.blue_alpha >> 32));
    const int cover =
        average(downscaler, downscaler->has_transparency ? sum.blue_alpha : sum.not_black);
    return rgba_make(color, cover);
}

void downscaler_finish(Downscaler *downscaler)
{
    Rgba *const pixels = downscaler->pixels;
    const int count = downscaler->cols * downscaler->rows;
    if (downscaler->sums) {
        for (int i = 0; i < count; i++)
            pixels[i] = average_pixel(downscaler, downscaler->sums[i]);
    } else if (!downscaler->has_transparency) {
        for (int i = 0; i < count; i++)
            pixels[i] = pixels[i] == RGBA_OPAQUE ? 0 : pixels[i];
    }
}

void downscaler_free(Downscaler *downscaler)
{
    free(downscaler->pixels);
    free(downscaler->line);
    free(downscaler->sums);
    *downscaler = (Downscaler){0};
}
