/*
 * Putting strokes in an order that selects each pen once and keeps the cursor's moves short.
 *
 * A change of pen takes up to 36 bytes and a move about 5, so it pays to carry a pen to every place
 * that needs it. The tour is built by cheapest insertion. Only that shows what each move
 * costs, so each stroke is then tried with every pen whose inks come near.
 */
#include "config.h"

#include "codec/route.h"

#include <stdlib.h>

#include "codec/cost_table.h"
#include "codec/tour.h"
#include "cub3d/base/numbers.h"

enum {
    LEAST_TRAVEL = 2, /* bytes assumed for any insertion, which rules most pens out early */
    MAX_PRICE = INT16_MAX - MAX_ERROR - 4 * MAX_BYTE_COST, /* with a cell more, it fits a Cost */
};

struct Router {
    Tour *tour;
    CostTable table;
    Shorts prices[MAX_PEN_GROUPS]; /* of one stroke, by pen */
    int uses[MAX_PENS];            /* how many strokes each pen has */
    int *by_pen;                   /* the strokes' numbers, sorted */
    int stops[];                   /* by stroke */
};

Router *router_create(Size size)
{
    Router *router = calloc(1, sizeof *router + 2 * size_area(size) * sizeof(int));
    if (!router)
        return NULL;
    router->by_pen = router->stops + size_area(size);
    router->tour = tour_create(size);
    if (router->tour)
        return router;
    free(router);
    return NULL;
}

void router_destroy(Router *router)
{
    if (router)
        tour_destroy(router->tour);
    free(router);
}

/* A counting sort, which keeps each pen's strokes in the order of the rows. */
static void sort_by_pen(Router *router, Strokes strokes)
{
    int places[MAX_PENS] = {0};
    memset(router->uses, 0, sizeof router->uses);
    for (int i = 0; i < strokes.count; i++)
        router->uses[strokes.items[i].pen]++;
    for (int pen = 1; pen < MAX_PENS; pen++)
        places[pen] = places[pen - 1] + router->uses[pen - 1];
    for (int i = 0; i < strokes.count; i++)
        router->by_pen[places[strokes.items[i].pen]++] = i;
}

static int likely_exit(const Stroke *stroke, const Writer *writer)
{
    const int end = stroke->start.x + stroke->length;
    const int spaces = stroke->last_spaces;
    return writer_would_erase(writer, end - spaces, spaces) ? end - spaces : end;
}

static void build_tour(Router *router, Strokes strokes, const Writer *writer, int pen_count)
{
    sort_by_pen(router, strokes);
    tour_begin(router->tour, writer->cursor);
    const int *number = router->by_pen;
    for (int pen = 0; pen < pen_count; pen++) {
        tour_add_pen(router->tour);
        for (int i = 0; i < router->uses[pen]; i++, number++) {
            Stroke *stroke = &strokes.items[*number];
            stroke->exit = likely_exit(stroke, writer);
            router->stops[*number] = tour_add_stroke(router->tour, stroke);
        }
    }
}

/* What each pen would make of a stroke, in error and in the bytes of its characters. */
static void price_stroke(const CostTable *table, const Stroke *stroke, int groups, Shorts *sums)
{
    const Cell *cells = grid_row(table->model->target->grid, stroke->start.y);
    const uint8_t *weights = cost_weights(table->model, stroke->start.y);
    Shorts room[MAX_PEN_GROUPS];
    for (int x = stroke->start.x; x < stroke->start.x + stroke->length; x++) {
        const Shorts *prices = cost_table_prices(table, cells[x], weights[x], 0, groups, room);
        const Shorts keeps_sum = shorts_of(x > stroke->start.x ? -1 : 0);
        for (int i = 0; i < groups; i++)
            sums[i] = shorts_min((sums[i] & keeps_sum) + prices[i], shorts_of(MAX_PRICE));
    }
}

/* The best pen for a stroke so far. */
typedef struct {
    int pen;
    Insertion place;
    int cost;
} PenCandidate;

static void try_pen(const Router *router, int stop, int pen, int price, PenCandidate *best)
{
    const Insertion place = tour_best_insertion(router->tour, stop, pen);
    const int cost = price + place.bytes * router->table.space_price;
    if (cost < best->cost && place.after != NOWHERE)
        *best = (PenCandidate){pen, place, cost};
}

static void reassign_stroke(Router *router, const Stroke *stroke, int stop, const Pens *pens)
{
    /* The longer a stroke, the less likely that another pen will do, and the longer to find out. */
    const Insertion place = tour_current_insertion(router->tour, stop);
    if (place.bytes <= stroke->length)
        return;
    Shorts *prices = router->prices;
    const int groups = pen_groups_for(pens->count);
    price_stroke(&router->table, stroke, groups, prices);
    const int byte = router->table.space_price;
    const bool is_last = --router->uses[stroke->pen] == 0;
    const int price =
        shorts_get(prices, stroke->pen) + (is_last ? ansi_ink_bytes(pens->colors) * byte : 0);
    PenCandidate best = {stroke->pen, place, price + place.bytes * byte};

    const Shorts most = shorts_of(min_int(best.cost - LEAST_TRAVEL * byte, MAX_PRICE));
    for (int first = 0; first < groups; first += SHORT_LANES) {
        uint64_t near = 0;
        for (int i = first; i < min_int(first + SHORT_LANES, groups); i++)
            near |= (uint64_t)shorts_bits(prices[i] < most) << (i - first) * SHORT_LANES;
        for (; near; near &= near - 1) {
            const int pen = first * SHORT_LANES + __builtin_ctzll(near);
            if (router->uses[pen] > 0)
                try_pen(router, stop, pen, shorts_get(prices, pen), &best);
        }
    }
    tour_move(router->tour, stop, best.place);
    router->uses[best.pen]++;
}

void route_strokes(Router *router, Strokes strokes, const Writer *writer, const CostModel *model,
                   const Pens *pens)
{
    build_tour(router, strokes, writer, pens->count);
    cost_table_begin(&router->table, model);
    for (int pen = 0; pen < pens->count; pen++)
        cost_table_set_pen(&router->table, pen, pens->entries[pen].pen);
    for (int i = 0; i < strokes.count; i++)
        reassign_stroke(router, &strokes.items[i], router->stops[i], pens);
    tour_list(router->tour, strokes.items);
}

int route_measure(Strokes strokes, const Writer *writer)
{
    int bytes = 0;
    Point before = writer->cursor; /* where the last stroke was reached from */
    Point from = before;
    for (int i = 0; i < strokes.count; i++) {
        Stroke *stroke = &strokes.items[i];
        stroke->travel = writer_distance(from, stroke->start);
        bytes += stroke->travel;
        if (i > 0)
            stroke[-1].travel = max_int(
                stroke[-1].travel + stroke->travel - writer_distance(before, stroke->start), 0);
        before = from;
        from = writer_cursor_at(writer, stroke->exit, stroke->start.y);
    }
    return bytes;
}
