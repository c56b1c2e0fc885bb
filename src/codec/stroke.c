/*
 * The row search: which runs of cells are worth painting, and with which pen.
 *
 * This is Viterbi's algorithm with one state for each pen and one for keeping what is shown.
 * Staying with a pen is free and taking one up costs a toll, the same from every state, so a step
 * is linear in the number of pens.
 */
#include "config.h"

#include "codec/stroke.h"

#include <math.h>
#include <stdlib.h>

#include "codec/lanes.h"
#include "codec/target.h"
#include "cub3d/base/numbers.h"

enum {
    QUIET_RUN = 4, /* this many cells that are fine as they are end any stroke */
};

/* About what it takes to get the cursor from one stroke of a pen to the next. */
#define MOVE_BYTES 5.3F

/* In bytes: the error under which a cell is fine, and the cost over which it gets a new pen. */
#define QUIET_BYTES 3.5F
#define INVENTION_BYTES 10

/* A pen is also invented for this many plain cells that cost as much as blocks, not spaces. */
#define DEAR_RUN 6
#define DEAR_SPACE_BYTES 2.5F

/* A cell that is kept hands its error on to the next frame, so that error counts for more. */
#define STALENESS 1.3F

/* The share of an ink's bytes that a new pen's first stroke pays, and that its next ones do. */
#define FIRST_OVERHEAD 0.7F
#define LATER_OVERHEAD 0.1F

/* Squared error, in units so coarse that it fits eight to a vector. */
typedef int16_t Cost;

enum {
    MIN_UNIT = 16,
    MAX_BYTE_COST = 64, /* the unit grows to keep to this */
    MAX_ERROR = 24500,  /* of a cell, weighted; unweighted, none is more */
    BARRED_TOLL = 4000, /* over any real one */
    NEVER_KEPT = INT16_MAX,
    MID_GRAY = 128,
};

/* Counted from mid gray, which halves the range of every product. */
typedef struct {
    int red, green, blue;
} Color;

/* For each pen, a linear function of a colour. */
typedef struct {
    int16_t red[MAX_PENS], green[MAX_PENS], blue[MAX_PENS];
    Cost constant[MAX_PENS];
} Planes;

/* The cheapest ways to deal with all the cells before one column. */
typedef struct {
    Cost costs[MAX_PENS + SHORT_LANES]; /* those that end in each pen, over the last column's `least` */
    int least;            /* of those, and of the one that ends in a kept cell */
} Column;

struct StrokeSearch {
    const CostModel *model;
    Pens *pens;
    float scale; /* from squared error to a Cost */
    float byte;  /* as a Cost */
    /* As |p - ink|^2 = |p|^2 - 2 p.ink + |ink|^2, all that depends on the pen is linear in p. */
    Planes plain;  /* of the sum of two pixels: their error as background, less their squares */
    Planes change; /* of one pixel: what the foreground adds to its error */
    Cost backdrops[2][MAX_PENS]; /* of painting each; their weight would magnify the rounding */
    Cost tolls[MAX_PENS];
    int keep[GRID_MAX_COLS]; /* the cost of leaving each cell of the row as it is */
    Column columns[];
};

StrokeSearch *stroke_search_create(Size size)
{
    return calloc(1, sizeof(StrokeSearch) + ((size_t)size.cols + 1) * sizeof(Column));
}

void stroke_search_destroy(StrokeSearch *search)
{
    free(search);
}

static int rounded(float value)
{
    return (int)(value + 65536.5F) - 65536;
}

static Color color_of(Rgb rgb)
{
    return (Color){rgb_red(rgb) - MID_GRAY, rgb_green(rgb) - MID_GRAY, rgb_blue(rgb) - MID_GRAY};
}

static int square(Color color)
{
    return color.red * color.red + color.green * color.green + color.blue * color.blue;
}

/* shorts_scale divides by 65536, of which the slopes make up 1024 and a probe 64. */
static void set_plane(Planes *planes, int pen, Color slope, int constant, float scale)
{
    const float factor = -2 * 1024 * scale;
    const float rounding_of_products = 1.5F;
    planes->red[pen] = (int16_t)rounded(factor * (float)slope.red);
    planes->green[pen] = (int16_t)rounded(factor * (float)slope.green);
    planes->blue[pen] = (int16_t)rounded(factor * (float)slope.blue);
    planes->constant[pen] = (Cost)rounded(scale * (float)constant + rounding_of_products);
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

static Cost backdrop_cost(const StrokeSearch *search, Ink ink, Pen pen)
{
    const GlyphChoice choice =
        cost_best_glyph(search->model, (Cell){' ', ink, ink, true}, BACKDROP_WEIGHT, pen);
    const float bytes = (float)(choice.cover.glyph == ' ' ? 1 : BLOCK_BYTES);
    const float error = search->scale * (float)(BACKDROP_WEIGHT * choice.error);
    return (Cost)min_int(rounded(error + bytes * search->byte), MAX_ERROR);
}

static void enter_pen(StrokeSearch *search, int pen)
{
    const PenEntry *entry = &search->pens->entries[pen];
    const Color fg = color_of(entry->pen.fg);
    const Color bg = color_of(entry->pen.bg);
    const Color step = {fg.red - bg.red, fg.green - bg.green, fg.blue - bg.blue};
    set_plane(&search->plain, pen, bg, 2 * square(bg), search->scale);
    set_plane(&search->change, pen, step, square(fg) - square(bg), search->scale);
    for (int i = 0; i < 2; i++)
        search->backdrops[i][pen] =
            backdrop_cost(search, search->model->target->backdrops[i], entry->pen);
    search->tolls[pen] = (Cost)rounded(search->byte * (MOVE_BYTES + entry->overhead));
}

/* The lanes past the last pen are worked out too, and must never win. */
static void bar_pen(StrokeSearch *search, int pen)
{
    set_plane(&search->plain, pen, (Color){0}, 0, 0);
    set_plane(&search->change, pen, (Color){0}, 0, 0);
    search->plain.constant[pen] = search->backdrops[0][pen] = search->backdrops[1][pen] = MAX_ERROR;
    search->tolls[pen] = BARRED_TOLL;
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

/* This is cost_best_glyph for eight pens at a time, and where the encoder spends its time. */
static void price_cell(const StrokeSearch *search, Cell cell, int first, Cost *prices)
{
    const Cell block = cost_as_block(search->model, cell);
    const Menu *menu = cost_menu(search->model, block);
    const Color fg = color_of(block.fg);
    const Color bg = color_of(block.bg);
    const int rest = BLOCK_PARTS - menu->area;
    const Probe sum = probe_of(fg, menu->area, bg, rest);
    const Probe fg_pixel = probe_of(fg, PIXEL_PARTS, bg, 0);
    const Probe bg_pixel = probe_of(fg, 0, bg, PIXEL_PARTS);
    const int squares = (menu->area * square(fg) + rest * square(bg)) / PIXEL_PARTS;
    const Shorts base = shorts_of(rounded(search->scale * (float)squares));

    const bool is_smooth = cost_weight(search->model, cell) > 1;
    const Shorts weight = shorts_of(is_smooth ? SMOOTH_WEIGHT : 1);
    const Shorts most = shorts_of(is_smooth ? MAX_ERROR / SMOOTH_WEIGHT : MAX_ERROR);
    const Shorts space_price = shorts_of(rounded(search->byte));
    const Shorts block_price = shorts_of(rounded(search->byte * (float)BLOCK_BYTES));
    const bool is_symmetric = menu->area == PIXEL_PARTS && menu->count == MAX_COVERS;
    const int count = search->pens->count;
    for (int pen = first; pen < count; pen += SHORT_LANES) {
        const Shorts plain = planes_at(&search->plain, pen, &sum) + base;
        const Shorts over_fg = planes_at(&search->change, pen, &fg_pixel);
        const Shorts over_bg = planes_at(&search->change, pen, &bg_pixel);
        const Shorts change = is_symmetric
                                  ? shorts_min(shorts_min(over_fg, over_bg), over_fg + over_bg)
                                  : best_cover(menu, over_fg, over_bg);
        const Shorts price = shorts_min(shorts_min(plain, most) * weight + space_price,
                                        shorts_min(plain + change, most) * weight + block_price);
        memcpy(prices + pen, &price, sizeof price);
    }
}

/* Takes the search over the cell x for the pens from `first` on. Returns the least of their costs. */
static int advance(StrokeSearch *search, Cell cell, int x, int first)
{
    const Target *target = search->model->target;
    Cost *after = search->columns[x + 1].costs;
    const Cost *prices = after;
    first -= first % SHORT_LANES;
    if (target_is_backdrop(target, cell))
        prices = search->backdrops[cell.bg == target->backdrops[1]];
    else
        price_cell(search, cell, first, after);

    const Cost *before = search->columns[x].costs;
    const Shorts origin = shorts_of(search->columns[x].least);
    const int count = search->pens->count;
    Shorts least = shorts_of(NEVER_KEPT - 1);
    for (int pen = first; pen < count; pen += SHORT_LANES) {
        const Shorts entry =
            shorts_min(shorts_load(before + pen) - origin, shorts_load(search->tolls + pen));
        const Shorts cost = entry + shorts_load(prices + pen);
        memcpy(after + pen, &cost, sizeof cost);
        least = shorts_min(least, cost);
    }
    return shorts_least(least);
}

/* No stroke of the pens from `first` on reaches this column from the left. */
static void close_column(Column *column, int first, int end)
{
    const Shorts closed = shorts_of(MAX_ERROR + 2 * BARRED_TOLL);
    for (int pen = first; pen < end; pen += SHORT_LANES)
        memcpy(column->costs + pen, &closed, sizeof closed);
}

/* Adds a pen that shows the cell x exactly. */
static void invent_pen(StrokeSearch *search, Cell cell, int x)
{
    Pens *pens = search->pens;
    const int pen = pens->count++;
    pens->entries[pen] =
        (PenEntry){.pen = {cell.fg, cell.bg}, .overhead = FIRST_OVERHEAD * pens_ink_bytes(pens)};
    enter_pen(search, pen);
    close_column(&search->columns[x], pen, pen + 1);
}

/* Walks back from the cheapest end, so the strokes come right to left. */
static void trace(const StrokeSearch *search, Point start, int end, Strokes *strokes)
{
    const Column *columns = search->columns;
    for (int x = end; x > start.x;) {
        const int stop = x--;
        if (search->keep[x] <= columns[stop].least)
            continue;
        const int pen = shorts_find(columns[stop].costs, columns[stop].least);
        while (columns[x].costs[pen] - columns[x].least < search->tolls[pen])
            x--;
        strokes->items[strokes->count++] = (Stroke){{x, start.y}, stop - x, pen};
    }
}

/* Of the pens from `first_new` on, keeps those that were given any of these strokes. */
static void adopt_pens(StrokeSearch *search, int first_new, Stroke *strokes, int count)
{
    Pens *pens = search->pens;
    const int end = pens->count;
    pens->count = first_new;
    for (int pen = first_new; pen < end; pen++) {
        bar_pen(search, pen);
        if (pens->entries[pen].strokes == 0)
            continue;
        const int number = pens->count++;
        pens->entries[number] = pens->entries[pen];
        pens->entries[number].overhead = LATER_OVERHEAD * pens_ink_bytes(pens);
        enter_pen(search, number);
        for (int i = 0; i < count; i++)
            if (strokes[i].pen == pen)
                strokes[i].pen = number;
    }
}

static void search_span(StrokeSearch *search, Point start, int end, Strokes *strokes)
{
    const Cell *row = grid_row(search->model->target->grid, start.y);
    Pens *pens = search->pens;
    const int first_new = pens->count;
    close_column(&search->columns[start.x], 0, pens->count);
    search->columns[start.x].least = 0;

    int dear_cells = 0;
    for (int x = start.x; x < end; x++) {
        int least = min_int(search->keep[x], advance(search, row[x], x, 0));
        const float bytes = (float)least / search->byte;
        dear_cells = row[x].glyph == ' ' && bytes > DEAR_SPACE_BYTES ? dear_cells + 1 : 0;
        if ((bytes > INVENTION_BYTES || dear_cells == DEAR_RUN) && pens->count < MAX_PENS) {
            invent_pen(search, row[x], x);
            least = min_int(least, advance(search, row[x], x, pens->count - 1));
        }
        search->columns[x + 1].least = least;
    }

    Stroke *found = strokes->items + strokes->count;
    trace(search, start, end, strokes);
    const int count = (int)(strokes->items + strokes->count - found);
    for (int i = 0; i < count; i++)
        pens_teach(pens, found[i].pen, search->model, row + found[i].start.x, found[i].length);
    adopt_pens(search, first_new, found, count);
}

static int keep_cost(const StrokeSearch *search, Cell cell, Cell shown)
{
    if (!cell.is_picture || cell_equals(cell, shown))
        return 0;
    if (!cell_is_pixels(shown))
        return NEVER_KEPT;
    const int error = cost_weight(search->model, cell) * cell_squared_error(cell, shown);
    return min_int(rounded(STALENESS * search->scale * (float)error), MAX_ERROR + BARRED_TOLL / 2);
}

/* Most of a row is fine as it is. Only the spans that are not get searched. */
static void search_row(StrokeSearch *search, const Grid *shown, int y, Strokes *strokes)
{
    const Cell *row = grid_row(search->model->target->grid, y);
    for (int x = 0; x < shown->cols; x++)
        search->keep[x] = keep_cost(search, row[x], grid_row(shown, y)[x]);

    const int quiet = rounded(QUIET_BYTES * search->byte);
    for (int start = 0; start < shown->cols; start++) {
        if (search->keep[start] <= quiet)
            continue;
        int end = start + 1;
        for (int x = end; x < shown->cols && x < end + QUIET_RUN && row[x].is_picture; x++)
            if (search->keep[x] > quiet)
                end = x + 1;
        search_span(search, (Point){start, y}, end, strokes);
        start = end;
    }
}

void stroke_search(StrokeSearch *search, const Grid *shown, const CostModel *model, Pens *pens,
                   Strokes *strokes)
{
    search->model = model;
    search->pens = pens;
    search->scale = 1 / fmaxf((float)MIN_UNIT, model->lambda / (float)MAX_BYTE_COST);
    search->byte = model->lambda * search->scale;
    for (int pen = 0; pen < MAX_PENS; pen++) {
        if (pen < pens->count)
            enter_pen(search, pen);
        else
            bar_pen(search, pen);
    }
    strokes->count = 0;
    for (int y = 0; y < shown->rows; y++)
        search_row(search, shown, y, strokes);
}
