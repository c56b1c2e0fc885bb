/* What painting a cell would cost with each of the pens, worked out for eight at a time. */
#include "config.h"

#include "codec/cost_table.h"

#include <math.h>

#include "cub3d/base/numbers.h"

#define MIN_UNIT 16.0F

enum {
    MID_GRAY = 128
};

/* Counted from mid gray, which halves the range of every product. */
typedef struct {
    int red, green, blue;
} Color;

static inline Color color_of(Rgb rgb)
{
    return (Color){rgb_red(rgb) - MID_GRAY, rgb_green(rgb) - MID_GRAY, rgb_blue(rgb) - MID_GRAY};
}

static inline int square(Color color)
{
    return color.red * color.red + color.green * color.green + color.blue * color.blue;
}

void cost_table_begin(CostTable *table, const CostModel *model)
{
    table->model = model;
    table->scale = 1 / fmaxf(MIN_UNIT, model->lambda / (float)MAX_BYTE_COST);
    table->byte = model->lambda * table->scale;
    table->space_price = (Cost)cost_rounded(table->byte);
    table->block_price = (Cost)cost_rounded(table->byte * (float)BLOCK_BYTES);
}

/* shorts_scale divides by 65536, of which the slopes make up 1024 and ColorLanes 64. */
static inline void set_plane(Planes *planes, int lane, Color slope, int constant, float scale)
{
    const float factor = -2 * 1024 * scale;
    const float rounding_of_products = 1.5F;
    planes->red[lane] = (int16_t)cost_rounded(factor * (float)slope.red);
    planes->green[lane] = (int16_t)cost_rounded(factor * (float)slope.green);
    planes->blue[lane] = (int16_t)cost_rounded(factor * (float)slope.blue);
    planes->constant[lane] = (Cost)cost_rounded(scale * (float)constant + rounding_of_products);
}

/* Given the error of the backdrop's colour against each of a pen's inks. */
static int backdrop_price(const CostTable *table, uint32_t fg_error, uint32_t bg_error)
{
    const Target *target = table->model->target;
    const float scale = table->scale * (float)BACKDROP_WEIGHT;
    const int as_bg = cost_rounded(scale * (float)(int)bg_error);
    const int as_fg = cost_rounded(scale * (float)(int)fg_error);
    const int block = as_fg + (target->dialect.any_block ? as_fg : as_bg) + table->block_price;
    const int space = min_int(2 * as_bg + table->space_price, MAX_ERROR);
    return target->has_blocks ? min_int(space, block) : space;
}

void cost_table_set_pen(CostTable *table, int number, Pen pen)
{
    PenGroup *group = &table->groups[number / SHORT_LANES];
    const int lane = number % SHORT_LANES;
    const Color fg = color_of(pen.fg);
    const Color bg = color_of(pen.bg);
    const Color step = {fg.red - bg.red, fg.green - bg.green, fg.blue - bg.blue};
    set_plane(&group->plain, lane, bg, 2 * square(bg), table->scale);
    set_plane(&group->change, lane, step, square(fg) - square(bg), table->scale);
    const Ink *inks = table->model->target->backdrops;
    const Words errors = words_squared_errors((Words){inks[0], inks[0], inks[1], inks[1]},
                                              (Words){pen.fg, pen.bg, pen.fg, pen.bg});
    shorts_set(table->backdrops[0], number, backdrop_price(table, errors[0], errors[1]));
    shorts_set(table->backdrops[1], number, backdrop_price(table, errors[2], errors[3]));
}

static void clear_plane(Planes *planes, int lane)
{
    planes->red[lane] = planes->green[lane] = planes->blue[lane] = planes->constant[lane] = 0;
}

void cost_table_disable_pen(CostTable *table, int number)
{
    PenGroup *group = &table->groups[number / SHORT_LANES];
    const int lane = number % SHORT_LANES;
    clear_plane(&group->plain, lane);
    clear_plane(&group->change, lane);
    group->plain.constant[lane] = MAX_ERROR;
    for (int i = 0; i < 2; i++)
        shorts_set(table->backdrops[i], number, MAX_ERROR);
}

typedef struct {
    Shorts red, green, blue;
} ColorLanes;

/* A weighted sum of two colours in every lane, scaled for planes_at. */
static inline ColorLanes color_lanes_of(Color a, int a_parts, Color b, int b_parts)
{
    return (ColorLanes){shorts_of(2 * (a.red * a_parts + b.red * b_parts)),
                        shorts_of(2 * (a.green * a_parts + b.green * b_parts)),
                        shorts_of(2 * (a.blue * a_parts + b.blue * b_parts))};
}

static inline Shorts planes_at(const Planes *planes, const ColorLanes *lanes)
{
    return (shorts_scale(planes->red, lanes->red) + shorts_scale(planes->green, lanes->green)) +
           (shorts_scale(planes->blue, lanes->blue) + planes->constant);
}

/* The error that the best cover adds, given what the foreground adds over each colour. */
static inline Shorts best_cover(const CoverSet *covers, Shorts over_fg, Shorts over_bg)
{
    const int part = INT16_MAX / BLOCK_PARTS;
    Shorts least = {0};
    for (int i = 0; i < covers->count; i++) {
        const GlyphCover cover = covers->items[i];
        least = shorts_min(least, shorts_scale(over_fg * 2, shorts_of(part * cover.over_fg)) +
                                      shorts_scale(over_bg * 2, shorts_of(part * cover.over_bg)));
    }
    return least * 2 + 2;
}

/* A wanted cell, laid out to be tried against eight pens at a time. */
typedef struct {
    const CoverSet *covers;
    ColorLanes sum, fg, bg;
    Shorts squares;
    Shorts space_price, block_price;
} CellQuery;

static ALWAYS_INLINE CellQuery cell_query_of(const CostTable *table, Cell block,
                                             const CoverSet *covers, int area)
{
    const Color fg = color_of(block.fg);
    const Color bg = color_of(block.bg);
    const int rest = BLOCK_PARTS - area;
    const int squares = (area * square(fg) + rest * square(bg)) / PIXEL_PARTS;
    return (CellQuery){.covers = covers,
                       .sum = color_lanes_of(fg, area, bg, rest),
                       .fg = color_lanes_of(fg, PIXEL_PARTS, bg, 0),
                       .bg = color_lanes_of(fg, 0, bg, PIXEL_PARTS),
                       .squares = shorts_of(cost_rounded(table->scale * (float)squares)),
                       .space_price = shorts_of(table->space_price),
                       .block_price = shorts_of(table->block_price)};
}

/* This is cost_best_glyph for eight pens, and where the encoder spends its time. */
static ALWAYS_INLINE Shorts prices_of(const PenGroup *group, const CellQuery *query, bool is_even,
                                      bool is_smooth)
{
    const Shorts plain = planes_at(&group->plain, &query->sum) + query->squares;
    const Shorts over_fg = planes_at(&group->change, &query->fg);
    const Shorts over_bg = planes_at(&group->change, &query->bg);
    const Shorts change = is_even ? shorts_min(shorts_min(over_fg, over_bg), over_fg + over_bg)
                                  : best_cover(query->covers, over_fg, over_bg);
    if (!is_smooth)
        return shorts_min(plain, shorts_of(MAX_ERROR)) +
               shorts_min(query->space_price, change + query->block_price);
    const Shorts most = shorts_of(MAX_ERROR / SMOOTH_WEIGHT);
    return shorts_min(shorts_min(plain, most) * SMOOTH_WEIGHT + query->space_price,
                      shorts_min(plain + change, most) * SMOOTH_WEIGHT + query->block_price);
}

HOT_LOOPS const Shorts *cost_table_prices(const CostTable *table, Cell cell, int weight, int first,
                                          int end, Shorts *scratch)
{
    if (weight == BACKDROP_WEIGHT)
        return table->backdrops[cell.bg == table->model->target->backdrops[1]];
    const Cell block = cost_as_block(table->model, cell);
    const CoverSet *covers = cost_covers(table->model, block);
    if (covers->is_even && weight == 1) { /* the usual case is compiled by itself */
        const CellQuery query = cell_query_of(table, block, covers, PIXEL_PARTS);
        for (int i = first; i < end; i++)
            scratch[i] = prices_of(&table->groups[i], &query, true, false);
    } else {
        const CellQuery query = cell_query_of(table, block, covers, covers->area);
        for (int i = first; i < end; i++)
            scratch[i] = prices_of(&table->groups[i], &query, covers->is_even, weight > 1);
    }
    return scratch;
}
