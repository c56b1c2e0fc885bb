/*
 * The row search: which runs of cells are worth painting, and with which pen.
 *
 * This is Viterbi's algorithm with one state for each pen and one for keeping what is shown.
 * Staying with a pen is free and taking one up costs a toll, the same from every state, so a step
 * is linear in the number of pens.
 */
#include "config.h"

#include "cub3d/link/stroke.h"

#include <stdlib.h>

#include "cub3d/link/writer.h"

enum {
    LANES = 4,     /* pens tried at once; loops of this length become vector instructions */
    QUIET_RUN = 4, /* this many cells that are fine as they are end any stroke */
};

/* In bytes: the error under which a cell is fine, and the cost over which it gets a new pen. */
#define QUIET_BYTES 2
#define INVENTION_BYTES 9

/* The share of an ink's bytes that a new pen's first stroke pays, and that its next ones do. */
#define FIRST_DUES 0.7F
#define LATER_DUES 0.1F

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
    float least;
    bool keeps; /* the cheapest of all ends in a kept cell */
} Column;

struct StrokeSearch {
    const Brush *brush;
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

static inline float plane_at(const Planes *planes, ptrdiff_t pen, Color color)
{
    return (planes->red[pen] * color.red + planes->green[pen] * color.green) +
           (planes->blue[pen] * color.blue + planes->constant[pen]);
}

static void enter_pen(StrokeSearch *search, int pen)
{
    const PenEntry *entry = &search->pens->entries[pen];
    const Color fg = color_of(entry->pen.fg);
    const Color bg = color_of(entry->pen.bg);
    const Color step = {fg.red - bg.red, fg.green - bg.green, fg.blue - bg.blue};
    set_plane(&search->plain, pen, bg, 2 * square(bg));
    set_plane(&search->change, pen, step, square(fg) - square(bg));
    search->tolls[pen] = search->brush->lambda * (STROKE_MOVE_BYTES + entry->dues);
}

/* The lanes past the last pen are worked out too, and must never win. */
static void bar_pen(StrokeSearch *search, int pen)
{
    search->plain.constant[pen] = FORBIDDEN;
}

/* Takes the search over the cell x. This is brush_dab for every pen, and most of the time spent. */
static void advance(const StrokeSearch *search, Cell cell, int x, Column *restrict after)
{
    const Column *before = &search->columns[x];
    const Color top = color_of(cell_top(cell));
    const Color bottom = color_of(cell_bottom(cell));
    const Color sum = {top.red + bottom.red, top.green + bottom.green, top.blue + bottom.blue};
    const float weight = brush_weight(search->brush, cell);
    float bases[MASK_COUNT];
    for (Mask mask = MASK_NONE; mask < MASK_COUNT; mask++)
        bases[mask] = square(top) + square(bottom) + search->brush->prices[mask] / weight;

    float least[LANES] = {FORBIDDEN, FORBIDDEN, FORBIDDEN, FORBIDDEN};
    for (ptrdiff_t first = 0; first < search->pens->count; first += LANES) {
        for (ptrdiff_t lane = 0; lane < LANES; lane++) {
            const ptrdiff_t pen = first + lane;
            const float upper = plane_at(&search->change, pen, top);
            const float lower = plane_at(&search->change, pen, bottom);
            const float dab =
                plane_at(&search->plain, pen, sum) +
                min_float(min_float(bases[MASK_BOTTOM] + lower, bases[MASK_NONE]),
                          upper + min_float(bases[MASK_BOTH] + lower, bases[MASK_TOP]));
            const float cost =
                min_float(before->costs[pen] - before->least, search->tolls[pen]) + weight * dab;
            after->costs[pen] = cost;
            least[lane] = min_float(cost, least[lane]);
        }
    }
    const float painted = min_float(min_float(least[0], least[1]), min_float(least[2], least[3]));
    after->keeps = search->keep[x] <= painted;
    after->least = min_float(search->keep[x], painted);
}

/* Adds a pen that shows the cell x exactly. */
static void invent_pen(StrokeSearch *search, Cell cell, int x)
{
    Pens *pens = search->pens;
    const int pen = pens->count++;
    pens->entries[pen] =
        (PenEntry){.pen = {cell.fg, cell.bg}, .dues = FIRST_DUES * pens_ink_bytes(pens)};
    enter_pen(search, pen);
    search->columns[x].costs[pen] = FORBIDDEN;
}

/* Walks back from the cheapest end, so the strokes come right to left. */
static void trace(const StrokeSearch *search, Point start, int end, Strokes *strokes)
{
    const Column *columns = search->columns;
    for (int x = end; x > start.x;) {
        const int stop = x--;
        if (columns[stop].keeps)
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
        pens->entries[number].dues = LATER_DUES * pens_ink_bytes(pens);
        enter_pen(search, number);
        for (int i = 0; i < count; i++)
            if (strokes[i].pen == pen)
                strokes[i].pen = number;
    }
}

static void search_span(StrokeSearch *search, Point start, int end, Strokes *strokes)
{
    const Cell *row = grid_row(search->brush->wanted->grid, start.y);
    Pens *pens = search->pens;
    const int first_new = pens->count;
    for (int pen = 0; pen < MAX_PENS; pen++)
        search->columns[start.x].costs[pen] = FORBIDDEN;
    search->columns[start.x].least = 0;

    for (int x = start.x; x < end; x++) {
        Column *after = &search->columns[x + 1];
        advance(search, row[x], x, after);
        if (after->least > INVENTION_BYTES * search->brush->lambda && pens->count < MAX_PENS) {
            invent_pen(search, row[x], x);
            advance(search, row[x], x, after);
        }
    }

    Stroke *found = strokes->items + strokes->count;
    trace(search, start, end, strokes);
    const int count = (int)(strokes->items + strokes->count - found);
    for (int i = 0; i < count; i++)
        pens_teach(pens, found[i].pen, search->brush, row + found[i].start.x, found[i].length);
    adopt_pens(search, first_new, found, count);
}

static float keep_cost(const Brush *brush, Cell cell, Cell shown)
{
    if (!cell.is_picture || cell_equals(cell, shown))
        return 0;
    if (!cell_is_pixels(shown))
        return FORBIDDEN;
    return brush_weight(brush, cell) * (float)cell_squared_error(cell, shown);
}

/* Most of a row is fine as it is. Only the spans that are not get searched. */
static void search_row(StrokeSearch *search, const Grid *shown, int y, Strokes *strokes)
{
    const Cell *row = grid_row(search->brush->wanted->grid, y);
    for (int x = 0; x < shown->cols; x++)
        search->keep[x] = keep_cost(search->brush, row[x], grid_row(shown, y)[x]);

    const float quiet = QUIET_BYTES * search->brush->lambda;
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

void stroke_search(StrokeSearch *search, const Grid *shown, const Brush *brush, Pens *pens,
                   Strokes *strokes)
{
    search->brush = brush;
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
