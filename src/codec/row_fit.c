/* Approximates the picture in one row by a few runs, each drawn with one pen. */
#include "config.h"

#include "codec/row_fit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/codec/ansi.h"

enum {
    CHANNELS = 3,
    LONGEST_RUN = 100, /* bounds the search on a plain sky */
};

/* Colours summed over some cells. */
typedef struct {
    int top[CHANNELS], bottom[CHANNELS];
} Sums;

/* The best way to draw the cells before some column. */
typedef struct {
    Sums sums;     /* of those cells */
    double cost;   /* error + lambda * bytes, less the pixels' squares, which every way shares */
    int run_start; /* of the last run */
    bool is_flat;  /* the last run is spaces, and not half blocks */
} Prefix;

struct RowFitter {
    int cols;
    Prefix prefixes[]; /* cols + 1 */
};

RowFitter *row_fitter_create(int cols)
{
    RowFitter *fitter = malloc(sizeof *fitter + ((size_t)cols + 1) * sizeof(Prefix));
    if (fitter)
        fitter->cols = cols;
    return fitter;
}

void row_fitter_destroy(RowFitter *fitter)
{
    free(fitter);
}

static void add_color(int sums[CHANNELS], Rgb color)
{
    sums[0] += rgb_red(color);
    sums[1] += rgb_green(color);
    sums[2] += rgb_blue(color);
}

static Sums sums_with(Sums sums, Cell cell)
{
    const Cell halves = glyph_is_two_pixels(cell.glyph) ? cell : block_in_halves(cell);
    add_color(sums.top, cell_top(halves));
    add_color(sums.bottom, cell_bottom(halves));
    return sums;
}

static Sums sums_between(const Prefix *from, const Prefix *to)
{
    Sums sums;
    for (int i = 0; i < CHANNELS; i++) {
        sums.top[i] = to->sums.top[i] - from->sums.top[i];
        sums.bottom[i] = to->sums.bottom[i] - from->sums.bottom[i];
    }
    return sums;
}

/* What a run's bytes cost, in units of error. */
typedef struct {
    double ink;
    double block; /* beyond the cost of a space; INFINITY where there are no blocks */
} Prices;

/*
 * Tries each start for the run that ends at `end`. Drawing n pixels in their mean colour leaves the
 * sum of their squares, less the square of their sum over n.
 */
static void choose_last_run(Prefix *prefixes, int end, Prices prices)
{
    Prefix *best = &prefixes[end];
    for (int start = end - 1; start >= max_int(0, end - LONGEST_RUN); start--) {
        const Sums sums = sums_between(&prefixes[start], best);
        double together = 0;
        double apart = 0;
        for (int i = 0; i < CHANNELS; i++) {
            const double top = sums.top[i];
            const double bottom = sums.bottom[i];
            together += (top + bottom) * (top + bottom) / 2;
            apart += top * top + bottom * bottom;
        }
        const int length = end - start;
        const double before = prefixes[start].cost + prices.ink;
        const double flat = before - together / length;
        const double blocks = before - apart / length + prices.ink + prices.block * length;
        const double cost = min_double(flat, blocks);
        if (cost < best->cost)
            *best = (Prefix){best->sums, cost, start, flat <= blocks};
        /* A longer run would be no better than one that is cut at `start`, for two more inks. */
        if (cost > best->cost + 2 * prices.ink)
            return;
    }
}

/* With a palette the mean may be no ink, so the nearest ink among the run's cells stands for it. */
static Ink ink_for(Rgb mean, const Cell *cells, int count, ColorMode colors)
{
    if (colors == COLORS_TRUE)
        return mean;
    Ink nearest = cells[0].bg;
    for (int i = 0; i < count; i++) {
        const Ink inks[] = {cells[i].bg, cells[i].glyph == ' ' ? cells[i].bg : cells[i].fg};
        for (int k = 0; k < COUNT_OF(inks); k++)
            if (rgb_squared_error(inks[k], mean) < rgb_squared_error(nearest, mean))
                nearest = inks[k];
    }
    return nearest;
}

static Rgb mean_of(const int sums[CHANNELS], int count)
{
    return rgb_make((sums[0] + count / 2) / count, (sums[1] + count / 2) / count,
                    (sums[2] + count / 2) / count);
}

static void draw_run(const Target *target, Sums sums, bool is_flat, Cell *cells, int count)
{
    const ColorMode colors = target->dialect.colors;
    Rgb top = mean_of(sums.top, count);
    Rgb bottom = mean_of(sums.bottom, count);
    if (is_flat)
        top = bottom = rgb_mix(top, bottom, 128);
    const Ink upper = ink_for(top, cells, count, colors);
    const Ink lower = ink_for(bottom, cells, count, colors);
    const bool is_upper = target->half_block == GLYPH_UPPER_HALF;
    const Cell cell = {.glyph = upper == lower ? ' ' : target->half_block,
                       .fg = is_upper ? upper : lower,
                       .bg = is_upper ? lower : upper,
                       .is_picture = true};
    for (int i = 0; i < count; i++)
        cells[i] = cell;
}

/* Replaces `count` picture cells, which have no text between them. */
static void fit_span(RowFitter *fitter, const Target *target, Prices prices, Cell *cells, int count)
{
    Prefix *prefixes = fitter->prefixes;
    prefixes[0] = (Prefix){0};
    for (int end = 1; end <= count; end++) {
        prefixes[end] =
            (Prefix){.sums = sums_with(prefixes[end - 1].sums, cells[end - 1]), .cost = INFINITY};
        choose_last_run(prefixes, end, prices);
    }
    for (int end = count; end > 0; end = prefixes[end].run_start) {
        const int start = prefixes[end].run_start;
        draw_run(target, sums_between(&prefixes[start], &prefixes[end]), prefixes[end].is_flat,
                 cells + start, end - start);
    }
}

void row_fit(RowFitter *fitter, const Target *target, int y, double lambda, Cell *out)
{
    memcpy(out, grid_row(target->grid, y), (size_t)fitter->cols * sizeof *out);
    if (lambda == 0 || target->dialect.colors == COLORS_NONE)
        return;
    const Prices prices = {lambda * ansi_ink_bytes(target->dialect.colors),
                           target->has_blocks ? lambda * (BLOCK_BYTES - 1) : INFINITY};
    for (int start = 0; start < fitter->cols;) {
        int end = start;
        while (end < fitter->cols && out[end].is_picture)
            end++;
        fit_span(fitter, target, prices, out + start, end - start);
        start = end + 1;
    }
}
