/* What painting a cell would cost with each of the pens, worked out for eight at a time. */
#ifndef CUB3D_CODEC_TARIFF_H
#define CUB3D_CODEC_TARIFF_H

#include "codec/lanes.h"
#include "codec/pens.h"

/* Squared error, in units so coarse that it fits eight to a vector. */
typedef int16_t Cost;

enum {
    MAX_BYTE_COST = 64, /* the unit grows to keep to this */
    MAX_ERROR = 24500,  /* of a cell, weighted; unweighted, none is more */
    MID_GRAY = 128,
};

/* For each pen, a linear function of a colour. */
typedef struct {
    int16_t red[MAX_PENS], green[MAX_PENS], blue[MAX_PENS];
    Cost constant[MAX_PENS];
} Planes;

typedef struct {
    const CostModel *model;
    float scale; /* from squared error to a Cost */
    float byte;  /* as a Cost */
    Cost space_price, block_price;
    /* As |p - ink|^2 = |p|^2 - 2 p.ink + |ink|^2, all that depends on the pen is linear in p. */
    Planes plain;  /* of the sum of two pixels: their error as background, less their squares */
    Planes change; /* of one pixel: what the foreground adds to its error */
    Cost backdrops[2][MAX_PENS]; /* of painting each; their weight would magnify the rounding */
} Tariff;

/* Every pen is then to be entered again, or barred. One that was barred stays so. */
void tariff_begin(Tariff *tariff, const CostModel *model);
void tariff_enter(Tariff *tariff, int number, Pen pen);

/* The lanes past the last pen are worked out too. This makes one as dear as can be. */
void tariff_bar(Tariff *tariff, int number);

/* The offset keeps a negative value from being rounded the other way. */
static inline int cost_rounded(float value)
{
    return (int)(value + 65536.5F) - 65536;
}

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

typedef struct {
    Shorts red, green, blue;
} Probe;

/* The sum of so many parts of two colours, in pixels, to put to planes_at. */
static inline Probe probe_of(Color a, int a_parts, Color b, int b_parts)
{
    return (Probe){shorts_of(2 * (a.red * a_parts + b.red * b_parts)),
                   shorts_of(2 * (a.green * a_parts + b.green * b_parts)),
                   shorts_of(2 * (a.blue * a_parts + b.blue * b_parts))};
}

static inline Shorts planes_at(const Planes *planes, int pen, const Probe *probe)
{
    return (shorts_scale(shorts_load(planes->red + pen), probe->red) +
            shorts_scale(shorts_load(planes->green + pen), probe->green)) +
           (shorts_scale(shorts_load(planes->blue + pen), probe->blue) +
            shorts_load(planes->constant + pen));
}

/* What the best block on a menu adds to the error, given what inking each colour's pixel adds. */
static inline Shorts best_cover(const Menu *menu, Shorts over_fg, Shorts over_bg)
{
    const int part = INT16_MAX / BLOCK_PARTS;
    Shorts least = {0};
    for (int i = 0; i < menu->count; i++) {
        const Cover cover = menu->covers[i];
        least = shorts_min(least, shorts_scale(over_fg * 2, shorts_of(part * cover.over_fg)) +
                                      shorts_scale(over_bg * 2, shorts_of(part * cover.over_bg)));
    }
    return least * 2 + 2;
}

/* A wanted cell, laid out to be tried against eight pens at a time. */
typedef struct {
    const Menu *menu;
    bool is_smooth;
    bool is_even; /* both colours have half the cell, and either may take either ink */
    Probe sum, fg, bg;
    Shorts squares;
    Shorts space_price, block_price;
} Subject;

static inline Subject tariff_subject(const Tariff *tariff, Cell cell)
{
    const CostModel *model = tariff->model;
    const Cell block = cost_as_block(model, cell);
    const Menu *menu = cost_menu(model, block);
    const Color fg = color_of(block.fg);
    const Color bg = color_of(block.bg);
    const int rest = BLOCK_PARTS - menu->area;
    const int squares = (menu->area * square(fg) + rest * square(bg)) / PIXEL_PARTS;
    return (Subject){.menu = menu,
                     .is_smooth = cost_weight(model, cell) > 1,
                     .is_even = menu->area == PIXEL_PARTS && menu->count == MAX_COVERS,
                     .sum = probe_of(fg, menu->area, bg, rest),
                     .fg = probe_of(fg, PIXEL_PARTS, bg, 0),
                     .bg = probe_of(fg, 0, bg, PIXEL_PARTS),
                     .squares = shorts_of(cost_rounded(tariff->scale * (float)squares)),
                     .space_price = shorts_of(tariff->space_price),
                     .block_price = shorts_of(tariff->block_price)};
}

/* This is cost_best_glyph for eight pens, and where the encoder spends its time. */
static inline Shorts tariff_prices(const Tariff *tariff, const Subject *subject, int pen)
{
    const Shorts plain = planes_at(&tariff->plain, pen, &subject->sum) + subject->squares;
    const Shorts over_fg = planes_at(&tariff->change, pen, &subject->fg);
    const Shorts over_bg = planes_at(&tariff->change, pen, &subject->bg);
    const Shorts change = subject->is_even
                              ? shorts_min(shorts_min(over_fg, over_bg), over_fg + over_bg)
                              : best_cover(subject->menu, over_fg, over_bg);
    if (!subject->is_smooth)
        return shorts_min(plain, shorts_of(MAX_ERROR)) +
               shorts_min(subject->space_price, change + subject->block_price);
    const Shorts most = shorts_of(MAX_ERROR / SMOOTH_WEIGHT);
    return shorts_min(shorts_min(plain, most) * SMOOTH_WEIGHT + subject->space_price,
                      shorts_min(plain + change, most) * SMOOTH_WEIGHT + subject->block_price);
}

#endif
