/*
 * The row search: which runs of cells are worth painting, and with which pen.
 *
 * This is Viterbi's algorithm with one state for each pen and one for keeping what is shown.
 * Staying with a pen is free and starting a stroke has a fixed cost, the same from every state, so
 * a step is linear in the number of pens.
 */
#include "config.h"

#include "codec/stroke.h"

#include <stdlib.h>

#include "codec/cost_table.h"
#include "cub3d/base/numbers.h"

enum {
    QUIET_RUN = 4, /* this many cells that are fine as they are end any stroke */
    FEW_PENS = 32,
    DISABLED_START_COST =
        4000, /* over any real one, and two on top of MAX_ERROR still fit a Cost */
    CLOSED = MAX_ERROR +
             2 * DISABLED_START_COST, /* no stroke of the pen reaches a column from the left */
    NEVER_KEPT = INT16_MAX,
};

/* About what it takes to get the cursor from one stroke of a pen to the next. */
#define MOVE_BYTES 5.4F

/* In bytes: the error under which a cell is fine, and the cost over which it gets a new pen. */
typedef struct {
    float quiet, new_pen;
} Thresholds;

/* With few pens the search is quick, and can look at faint errors: a long run of those pays. */
static Thresholds thresholds_for(const Pens *pens)
{
    return pens->count < FEW_PENS ? (Thresholds){0.8F, 7} : (Thresholds){4, 9};
}

/* A cell that costs this much always gets a new pen. A cheaper one must suit its neighbour too. */
#define SURE_NEW_PEN_BYTES 16
#define SUITED_BYTES 4

/* A pen is also created for this many plain cells that cost as much as blocks, not spaces. */
#define COSTLY_RUN 6
#define COSTLY_SPACE_BYTES 2.5F

/* A cell that is kept hands its error on to the next frame, so that error counts for more. */
#define STALENESS 1.15F

/* The share of an ink's bytes that a new pen's first stroke pays, and that its next ones do. */
#define FIRST_OVERHEAD 0.6F
#define LATER_OVERHEAD 0.1F

/* The cheapest ways to deal with all the cells before one column. */
typedef struct {
    Shorts
        costs[MAX_PEN_GROUPS]; /* of those that end in each pen, over the last column's `least` */
    int least;                 /* of those, and of the one that ends in a kept cell */
} StrokeColumn;

struct StrokeSearch {
    const CostModel *model;
    Pens *pens;
    double error; /* that the strokes so far would leave */
    int enabled;  /* the lanes from here on are disabled */
    CostTable table;
    Shorts start_costs[MAX_PEN_GROUPS];
    int keep[GRID_MAX_COLS]; /* the cost of leaving each cell of the row as it is */
    StrokeColumn columns[];
};

StrokeSearch *stroke_search_create(Size size)
{
    StrokeSearch *search =
        calloc(1, sizeof *search + ((size_t)size.cols + 1) * sizeof(StrokeColumn));
    if (search)
        search->enabled = MAX_PENS;
    return search;
}

void stroke_search_destroy(StrokeSearch *search)
{
    free(search);
}

static inline int cost_of(const StrokeSearch *search, float bytes)
{
    return cost_rounded(search->table.byte * bytes);
}

static void enable_pen(StrokeSearch *search, int pen)
{
    const PenEntry *entry = &search->pens->entries[pen];
    cost_table_set_pen(&search->table, pen, entry->pen);
    shorts_set(search->start_costs, pen, cost_of(search, MOVE_BYTES + entry->overhead));
}

/* A lane that holds no pen must never win. */
static void disable_pen(StrokeSearch *search, int pen)
{
    cost_table_disable_pen(&search->table, pen);
    shorts_set(search->start_costs, pen, DISABLED_START_COST);
}

/* Takes the search over the cell x for the pens from `first` on, and returns their least cost. */
static int advance(StrokeSearch *search, Cell cell, int weight, int x, int first)
{
    const StrokeColumn *before = &search->columns[x];
    StrokeColumn *after = &search->columns[x + 1];
    const int end = pen_groups_for(search->pens->count);
    const Shorts *prices =
        cost_table_prices(&search->table, cell, weight, first / SHORT_LANES, end, after->costs);
    const Shorts origin = shorts_of(before->least);
    Shorts least = shorts_of(NEVER_KEPT - 1);
    for (int i = first / SHORT_LANES; i < end; i++) {
        const Shorts costs =
            shorts_min(before->costs[i] - origin, search->start_costs[i]) + prices[i];
        after->costs[i] = costs;
        least = shorts_min(least, costs);
    }
    return shorts_least(least);
}

/* Whether a pen made from a cell would also do for the one after it. */
static bool suits_next(const CostModel *model, const Cell *cell, int next_weight)
{
    const int error = cost_best_glyph(model, cell[1], next_weight, (Pen){cell->fg, cell->bg}).error;
    return (float)(next_weight * error) < SUITED_BYTES * model->lambda;
}

/* Adds a pen that shows the cell x exactly. */
static void create_pen(StrokeSearch *search, Cell cell, int x)
{
    Pens *pens = search->pens;
    const int pen = pens->count++;
    pens->entries[pen] =
        (PenEntry){.pen = {cell.fg, cell.bg}, .overhead = FIRST_OVERHEAD * pens_ink_bytes(pens)};
    enable_pen(search, pen);
    search->enabled = max_int(search->enabled, pens->count);
    if (pen % SHORT_LANES == 0)
        search->columns[x].costs[pen / SHORT_LANES] = shorts_of(CLOSED);
    shorts_set(search->columns[x].costs, pen, CLOSED);
}

/* Walks back from the cheapest end, so the strokes come right to left. */
static void trace(const StrokeSearch *search, Point start, int end, Strokes *strokes)
{
    const StrokeColumn *columns = search->columns;
    for (int x = end; x > start.x;) {
        const int stop = x--;
        if (search->keep[x] <= columns[stop].least)
            continue;
        const int pen = shorts_find(columns[stop].costs, columns[stop].least);
        while (shorts_get(columns[x].costs, pen) - columns[x].least <
               shorts_get(search->start_costs, pen))
            x--;
        strokes->items[strokes->count++] =
            (Stroke){.start = {x, start.y}, .length = stop - x, .pen = pen};
    }
}

/* Of the pens from `first_new` on, keeps those that were given any of these strokes. */
static void adopt_pens(StrokeSearch *search, int first_new, Stroke *strokes, int count)
{
    Pens *pens = search->pens;
    const int end = pens->count;
    pens->count = first_new;
    for (int pen = first_new; pen < end; pen++) {
        disable_pen(search, pen);
        if (pens->entries[pen].stats.strokes == 0)
            continue;
        const int number = pens->count++;
        pens->entries[number] = pens->entries[pen];
        pens->entries[number].overhead = LATER_OVERHEAD * pens_ink_bytes(pens);
        enable_pen(search, number);
        for (int i = 0; i < count; i++)
            if (strokes[i].pen == pen)
                strokes[i].pen = number;
    }
}

static int keep_cost(const StrokeSearch *search, CellError cell_error)
{
    if (cell_error.is_hole)
        return NEVER_KEPT;
    const float cost =
        STALENESS * search->table.scale * (float)(cell_error.weight * cell_error.error);
    return min_int(cost_rounded(cost), MAX_ERROR + DISABLED_START_COST / 2);
}

static void record_stroke(StrokeSearch *search, Stroke *stroke, const CellError *errors)
{
    const StrokeEstimate estimate =
        pens_add_stroke(search->pens, stroke->pen, search->model, stroke->start, stroke->length);
    int change = estimate.error;
    for (int x = stroke->start.x; x < stroke->start.x + stroke->length; x++)
        change -= errors[x].error;
    search->error += change;
    stroke->last_spaces = estimate.last_spaces;
}

static void search_span(StrokeSearch *search, const CellError *errors, Point start, int end,
                        Strokes *strokes)
{
    const Cell *row = grid_row(search->model->target->grid, start.y);
    const uint8_t *weights = cost_weights(search->model, start.y);
    Pens *pens = search->pens;
    const int first_new = pens->count;
    for (int i = 0; i < pen_groups_for(pens->count); i++)
        search->columns[start.x].costs[i] = shorts_of(CLOSED);
    search->columns[start.x].least = 0;

    const int new_pen = cost_of(search, thresholds_for(pens).new_pen);
    const int sure_new_pen = cost_of(search, SURE_NEW_PEN_BYTES);
    const int costly_space = cost_of(search, COSTLY_SPACE_BYTES);
    int costly_cells = 0;
    for (int x = start.x; x < end; x++) {
        search->keep[x] = keep_cost(search, errors[x]);
        int least = min_int(search->keep[x], advance(search, row[x], weights[x], x, 0));
        costly_cells = ((row[x].glyph == ' ') & (least > costly_space)) * (costly_cells + 1);
        const bool is_costly =
            least > new_pen &&
            (least > sure_new_pen ||
             (x + 1 < end && suits_next(search->model, row + x, weights[x + 1])));
        if ((is_costly || costly_cells == COSTLY_RUN) && pens->count < MAX_PENS) {
            create_pen(search, row[x], x);
            least = min_int(least, advance(search, row[x], weights[x], x, pens->count - 1));
        }
        search->columns[x + 1].least = least;
    }

    Stroke *found = strokes->items + strokes->count;
    trace(search, start, end, strokes);
    const int count = (int)(strokes->items + strokes->count - found);
    for (int i = 0; i < count; i++)
        record_stroke(search, &found[i], errors);
    adopt_pens(search, first_new, found, count);
}

static inline bool is_quiet(CellError cell_error, int most)
{
    return (cell_error.weight * cell_error.error <= most) & !cell_error.is_hole;
}

/* Most of a row is fine as it is. Only the spans that are not get searched. */
static void search_row(StrokeSearch *search, const CellError *errors, int y, Strokes *strokes)
{
    const Cell *row = grid_row(search->model->target->grid, y);
    const int cols = search->model->target->grid->cols;
    const float bytes = thresholds_for(search->pens).quiet;
    const int quiet = (int)(bytes * search->model->lambda / STALENESS);
    for (int start = 0; start < cols; start++) {
        if (is_quiet(errors[start], quiet))
            continue;
        int end = start + 1;
        for (int x = end; x < cols && x < end + QUIET_RUN && row[x].is_picture; x++)
            end = is_quiet(errors[x], quiet) ? end : x + 1;
        search_span(search, errors, (Point){start, y}, end, strokes);
        start = end;
    }
}

double stroke_search(StrokeSearch *search, const ErrorMap *errors, const CostModel *model,
                     Pens *pens, Strokes *strokes)
{
    search->model = model;
    search->pens = pens;
    search->error = errors->error;
    cost_table_begin(&search->table, model);
    for (int pen = 0; pen < pens->count; pen++)
        enable_pen(search, pen);
    for (int pen = pens->count; pen < search->enabled; pen++)
        disable_pen(search, pen);
    search->enabled = pens->count;
    strokes->count = 0;
    const Grid *wanted = model->target->grid;
    for (int y = 0; y < wanted->rows; y++)
        if (errors->row_differs[y])
            search_row(search, errors->cells + (size_t)y * (size_t)wanted->cols, y, strokes);
    return search->error;
}
