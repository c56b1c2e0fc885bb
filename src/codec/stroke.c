/*
 * The row search: which runs of cells are worth painting, and with which pen.
 *
 * This is Viterbi's algorithm with one state for each pen and one for keeping what is shown.
 * Staying with a pen is free and taking one up costs a toll, the same from every state, so a step
 * is linear in the number of pens.
 */
#include "config.h"

#include "codec/stroke.h"

#include <stdlib.h>

#include "codec/lanes.h"
#include "codec/target.h"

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

typedef struct {
    float red, green, blue;
} Color;

/* For each pen, a linear function of a colour. */
typedef struct {
    float red[MAX_PENS], green[MAX_PENS], blue[MAX_PENS], constant[MAX_PENS];
} Planes;

/* The cheapest ways to deal with all the cells before one column. */
typedef struct {
    float costs[MAX_PENS]; /* those that end in each pen, over the last column's `least` */
    float least;           /* of those, and of the one that ends in a kept cell */
} Column;

struct StrokeSearch {
    const CostModel *model;
    Pens *pens;
    /* As |p - ink|^2 = |p|^2 - 2 p.ink + |ink|^2, all that depends on the pen is linear in p. */
    Planes plain;  /* of the sum of two pixels: their error as background, less their squares */
    Planes change; /* of one pixel: what the foreground adds to its error */
    float tolls[MAX_PENS];
    float keep[GRID_MAX_COLS]; /* the cost of leaving each cell of the row as it is */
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

static float min_float(float a, float b)
{
    return a < b ? a : b;
}

static Color color_of(Rgb rgb)
{
    return (Color){(float)rgb_red(rgb), (float)rgb_green(rgb), (float)rgb_blue(rgb)};
}

static float square(Color color)
{
    return color.red * color.red + color.green * color.green + color.blue * color.blue;
}

static void set_plane(Planes *planes, int pen, Color slope, float constant)
{
    planes->red[pen] = -2 * slope.red;
    planes->green[pen] = -2 * slope.green;
    planes->blue[pen] = -2 * slope.blue;
    planes->constant[pen] = constant;
}

static inline Floats planes_at(const Planes *planes, int pen, Color color)
{
    return (floats_load(planes->red + pen) * floats_of(color.red) +
            floats_load(planes->green + pen) * floats_of(color.green)) +
           (floats_load(planes->blue + pen) * floats_of(color.blue) +
            floats_load(planes->constant + pen));
}

static void enter_pen(StrokeSearch *search, int pen)
{
    const PenEntry *entry = &search->pens->entries[pen];
    const Color fg = color_of(entry->pen.fg);
    const Color bg = color_of(entry->pen.bg);
    const Color step = {fg.red - bg.red, fg.green - bg.green, fg.blue - bg.blue};
    set_plane(&search->plain, pen, bg, 2 * square(bg));
    set_plane(&search->change, pen, step, square(fg) - square(bg));
    search->tolls[pen] = search->model->lambda * (MOVE_BYTES + entry->overhead);
}

/* The lanes past the last pen are worked out too, and must never win. */
static void bar_pen(StrokeSearch *search, int pen)
{
    search->plain.constant[pen] = FORBIDDEN;
}

/*
 * Takes the search over the cell x for the pens from `first` on, and returns the least of their
 * costs. This is cost_best_glyph for four pens at a time, and where the encoder spends its time.
 */
static float advance(StrokeSearch *search, Cell cell, int x, int first)
{
    const Color top = color_of(cell_top(cell));
    const Color bottom = color_of(cell_bottom(cell));
    const Color sum = {top.red + bottom.red, top.green + bottom.green, top.blue + bottom.blue};
    const Floats weight = floats_of((float)cost_weight(search->model, cell));
    const Floats bases =
        floats_of(square(top) + square(bottom)) + floats_load(search->model->prices) / weight;
    const Floats space = floats_of(bases[MASK_NONE]);
    const Floats upper_half = floats_of(bases[MASK_TOP]);

    const float *before = search->columns[x].costs;
    const Floats origin = floats_of(search->columns[x].least);
    const int count = search->pens->count;
    Floats least = floats_of(FORBIDDEN);
    for (int pen = first - first % FLOAT_LANES; pen < count; pen += FLOAT_LANES) {
        const Floats upper = planes_at(&search->change, pen, top);
        const Floats lower = planes_at(&search->change, pen, bottom);
        const Floats top_plain = floats_min(floats_of(bases[MASK_BOTTOM]) + lower, space);
        const Floats top_inked =
            floats_min(floats_of(bases[MASK_BOTH]) + lower, upper_half) + upper;
        const Floats choice =
            planes_at(&search->plain, pen, sum) + floats_min(top_plain, top_inked);
        const Floats entry =
            floats_min(floats_load(before + pen) - origin, floats_load(search->tolls + pen));
        const Floats cost = entry + weight * choice;
        memcpy(search->columns[x + 1].costs + pen, &cost, sizeof cost);
        least = floats_min(least, cost);
    }
    return min_float(min_float(least[0], least[1]), min_float(least[2], least[3]));
}

/* Adds a pen that shows the cell x exactly. */
static void invent_pen(StrokeSearch *search, Cell cell, int x)
{
    Pens *pens = search->pens;
    const int pen = pens->count++;
    pens->entries[pen] =
        (PenEntry){.pen = {cell.fg, cell.bg}, .overhead = FIRST_OVERHEAD * pens_ink_bytes(pens)};
    enter_pen(search, pen);
    search->columns[x].costs[pen] = FORBIDDEN;
}

/* Walks back from the cheapest end, so the strokes come right to left. */
static void trace(const StrokeSearch *search, Point start, int end, Strokes *strokes)
{
    const Column *columns = search->columns;
    for (int x = end; x > start.x;) {
        const int stop = x--;
        if (search->keep[x] <= columns[stop].least)
            continue;
        int pen = 0;
        while (columns[stop].costs[pen] > columns[stop].least)
            pen++;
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
    for (int pen = 0; pen < pens->count; pen++)
        search->columns[start.x].costs[pen] = FORBIDDEN;
    search->columns[start.x].least = 0;

    int dear_cells = 0;
    for (int x = start.x; x < end; x++) {
        float least = min_float(search->keep[x], advance(search, row[x], x, 0));
        const float bytes = least / search->model->lambda;
        dear_cells = row[x].glyph == ' ' && bytes > DEAR_SPACE_BYTES ? dear_cells + 1 : 0;
        if ((bytes > INVENTION_BYTES || dear_cells == DEAR_RUN) && pens->count < MAX_PENS) {
            invent_pen(search, row[x], x);
            least = min_float(least, advance(search, row[x], x, pens->count - 1));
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

static float keep_cost(const CostModel *model, Cell cell, Cell shown)
{
    if (!cell.is_picture || cell_equals(cell, shown))
        return 0;
    if (!cell_is_pixels(shown))
        return FORBIDDEN;
    return STALENESS * (float)cost_weight(model, cell) * (float)cell_squared_error(cell, shown);
}

/* Most of a row is fine as it is. Only the spans that are not get searched. */
static void search_row(StrokeSearch *search, const Grid *shown, int y, Strokes *strokes)
{
    const Cell *row = grid_row(search->model->target->grid, y);
    for (int x = 0; x < shown->cols; x++)
        search->keep[x] = keep_cost(search->model, row[x], grid_row(shown, y)[x]);

    const float quiet = QUIET_BYTES * search->model->lambda;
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
