/* What painting a cell would cost with each of the pens, worked out for eight at a time. */
#include "config.h"

#include "codec/tariff.h"

#include <math.h>

#include "cub3d/base/numbers.h"

#define MIN_UNIT 16.0F

void tariff_begin(Tariff *tariff, const CostModel *model)
{
    tariff->model = model;
    tariff->scale = 1 / fmaxf(MIN_UNIT, model->lambda / (float)MAX_BYTE_COST);
    tariff->byte = model->lambda * tariff->scale;
    tariff->space_price = (Cost)cost_rounded(tariff->byte);
    tariff->block_price = (Cost)cost_rounded(tariff->byte * (float)BLOCK_BYTES);
}

/* shorts_scale divides by 65536, of which the slopes make up 1024 and a probe 64. */
static void set_plane(Planes *planes, int pen, Color slope, int constant, float scale)
{
    const float factor = -2 * 1024 * scale;
    const float rounding_of_products = 1.5F;
    planes->red[pen] = (int16_t)cost_rounded(factor * (float)slope.red);
    planes->green[pen] = (int16_t)cost_rounded(factor * (float)slope.green);
    planes->blue[pen] = (int16_t)cost_rounded(factor * (float)slope.blue);
    planes->constant[pen] = (Cost)cost_rounded(scale * (float)constant + rounding_of_products);
}

static Cost backdrop_cost(const Tariff *tariff, Ink ink, Pen pen)
{
    const Target *target = tariff->model->target;
    const float scale = tariff->scale * (float)BACKDROP_WEIGHT;
    const int as_bg = cost_rounded(scale * (float)rgb_squared_error(ink, pen.bg));
    const int as_fg = cost_rounded(scale * (float)rgb_squared_error(ink, pen.fg));
    const int block = as_fg + (target->dialect.any_block ? as_fg : as_bg) + tariff->block_price;
    const int space = min_int(2 * as_bg + tariff->space_price, MAX_ERROR);
    return (Cost)(target->has_blocks ? min_int(space, block) : space);
}

void tariff_enter(Tariff *tariff, int number, Pen pen)
{
    const Color fg = color_of(pen.fg);
    const Color bg = color_of(pen.bg);
    const Color step = {fg.red - bg.red, fg.green - bg.green, fg.blue - bg.blue};
    set_plane(&tariff->plain, number, bg, 2 * square(bg), tariff->scale);
    set_plane(&tariff->change, number, step, square(fg) - square(bg), tariff->scale);
    for (int i = 0; i < 2; i++)
        tariff->backdrops[i][number] =
            backdrop_cost(tariff, tariff->model->target->backdrops[i], pen);
}

void tariff_bar(Tariff *tariff, int number)
{
    set_plane(&tariff->plain, number, (Color){0}, 0, 0);
    set_plane(&tariff->change, number, (Color){0}, 0, 0);
    tariff->plain.constant[number] = MAX_ERROR;
    tariff->backdrops[0][number] = tariff->backdrops[1][number] = MAX_ERROR;
}
