/*
 * An order for the pens in which each has an ink in common with the one before.
 *
 * Inks are the nodes of a graph, and each pen is an edge between its two. A pen is a bridge if both
 * are shared with other pens. So long as there is no loop and no ink has more than two bridges, the
 * cursor can take all the pens of one ink, cross a bridge to the next, and never change two inks at
 * once. Such chains are grown as in Kruskal's algorithm, by joining the nearest inks first.
 */
#include "config.h"

#include "codec/chain.h"

enum {
    MAX_INKS = 2 * MAX_PENS,
    MAX_BRIDGES = 2,
    MAX_PAIRS = 16384,
    PAIR_BATCH = 64, /* inks, each with its bit in a word */
    BUCKETS = 64,    /* of cost; pairs are sorted no more finely */
    END = -1,
};

/* Ink 2n starts as the background of pen n, and 2n + 1 as its foreground. */
typedef struct {
    Cluster cluster;
    Center center;
    int pens; /* that have it; 0 once it is joined to another */
    int bridges;
} InkNode;

/* Two inks that may be worth joining. */
typedef struct {
    int16_t a, b;
    int16_t next; /* in its bucket */
} InkPair;

typedef struct {
    int count; /* of pens */
    float ink_cost;
    InkNode inks[MAX_INKS];
    Shorts joined_to[MAX_INKS / SHORT_LANES]; /* at first, itself */
    int chain[MAX_PENS];                      /* the number of one pen stands for all of a chain */
    bool is_swapped[MAX_PENS];                /* its inks have changed places */
    float swap_cost[MAX_PENS];                /* by chain */
    InkPair pairs[MAX_PAIRS];
    int pair_count;
    int16_t buckets[BUCKETS]; /* the first pair of each */
} InkGraph;

static int ink_now(const InkGraph *graph, int ink)
{
    return shorts_get(graph->joined_to, ink);
}

/* The other ink of the pen that this one began in. */
static int partner(const InkGraph *graph, int ink)
{
    return ink_now(graph, ink ^ 1);
}

static bool is_foreground(const InkGraph *graph, int ink)
{
    return ink % 2 != graph->is_swapped[ink / 2];
}

static int chain_of(const InkGraph *graph, int ink)
{
    return graph->chain[ink / 2];
}

/* A foreground can join a background only if one of the two chains has its inks swapped. */
static float joining_cost(const InkGraph *graph, int a, int b)
{
    const float error = merge_error(graph->inks[a].center, graph->inks[b].center);
    if (error >= graph->ink_cost || is_foreground(graph, a) == is_foreground(graph, b))
        return error;
    const float first = graph->swap_cost[chain_of(graph, a)];
    const float second = graph->swap_cost[chain_of(graph, b)];
    return error + (first < second ? first : second);
}

/* BUCKETS for a cost that is not worth paying. */
static int bucket_of(const InkGraph *graph, float cost)
{
    return cost < graph->ink_cost ? (int)(cost / graph->ink_cost * (float)BUCKETS) : BUCKETS;
}

static void enqueue_pair(InkGraph *graph, int pair, int bucket)
{
    if (bucket == BUCKETS)
        return;
    graph->pairs[pair].next = graph->buckets[bucket];
    graph->buckets[bucket] = (int16_t)pair;
}

static void add_pair(InkGraph *graph, int a, int b)
{
    /* An ink that paints nothing is never selected, so it has nothing to gain. */
    if (b / 2 >= a / 2 || cluster_is_empty(graph->inks[b].cluster) ||
        graph->pair_count == MAX_PAIRS)
        return;
    graph->pairs[graph->pair_count] = (InkPair){(int16_t)b, (int16_t)a, END};
    enqueue_pair(graph, graph->pair_count++, bucket_of(graph, joining_cost(graph, a, b)));
}

static void find_pairs(InkGraph *graph)
{
    for (int bucket = 0; bucket < BUCKETS; bucket++)
        graph->buckets[bucket] = END;
    graph->pair_count = 0;
    Centers centers[MAX_INKS / FLOAT_LANES] = {0};
    for (int a = 0; a < 2 * graph->count; a++) {
        const Center center = graph->inks[a].center;
        for (int first = 0; first < a && !cluster_is_empty(graph->inks[a].cluster);
             first += PAIR_BATCH) {
            uint64_t near = 0;
            for (int i = 0; i < PAIR_BATCH && first + i < a; i += FLOAT_LANES)
                near |=
                    (uint64_t)floats_under(
                        merge_errors(&centers[(first + i) / FLOAT_LANES], center), graph->ink_cost)
                    << i;
            for (; near; near &= near - 1)
                add_pair(graph, a, first + __builtin_ctzll(near));
        }
        centers_set(centers, a, center);
    }
}

/* Sharing an ink that only one pen has makes that pen a bridge, as its other ink sees it. */
static bool can_share(const InkGraph *graph, int ink)
{
    return graph->inks[ink].pens > 1 || graph->inks[partner(graph, ink)].bridges < MAX_BRIDGES;
}

static bool can_join(const InkGraph *graph, int a, int b)
{
    return chain_of(graph, a) != chain_of(graph, b) &&
           graph->inks[a].bridges + graph->inks[b].bridges <= MAX_BRIDGES && can_share(graph, a) &&
           can_share(graph, b);
}

static void join_chains(InkGraph *graph, int a, int b)
{
    const bool a_stays =
        graph->swap_cost[chain_of(graph, a)] >= graph->swap_cost[chain_of(graph, b)];
    const int staying = chain_of(graph, a_stays ? a : b);
    const int moving = chain_of(graph, a_stays ? b : a);
    const bool swaps = is_foreground(graph, a) != is_foreground(graph, b);
    graph->swap_cost[staying] += swaps ? -graph->swap_cost[moving] : graph->swap_cost[moving];
    for (int pen = 0; pen < graph->count; pen++) {
        if (graph->chain[pen] == moving) {
            graph->chain[pen] = staying;
            graph->is_swapped[pen] ^= swaps;
        }
    }
}

static void join_inks(InkGraph *graph, int a, int b)
{
    InkNode *into = &graph->inks[a];
    InkNode *from = &graph->inks[b];
    graph->inks[partner(graph, a)].bridges += into->pens == 1;
    graph->inks[partner(graph, b)].bridges += from->pens == 1;
    into->cluster += from->cluster;
    into->center = cluster_center(into->cluster);
    into->pens += from->pens;
    into->bridges += from->bridges;
    from->pens = 0;
    for (int i = 0; i * SHORT_LANES < 2 * graph->count; i++)
        graph->joined_to[i] =
            shorts_choose(graph->joined_to[i] == shorts_of(b), shorts_of(a), graph->joined_to[i]);
}

/* A pair whose inks have grown since it was queued costs more, and moves to a later bucket. */
static void join_pairs(InkGraph *graph)
{
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        while (graph->buckets[bucket] != END) {
            const int pair = graph->buckets[bucket];
            graph->buckets[bucket] = graph->pairs[pair].next;
            const int a = ink_now(graph, graph->pairs[pair].a);
            const int b = ink_now(graph, graph->pairs[pair].b);
            if (!can_join(graph, a, b))
                continue;
            const int true_bucket = bucket_of(graph, joining_cost(graph, a, b));
            if (true_bucket > bucket) {
                enqueue_pair(graph, pair, true_bucket);
            } else {
                join_chains(graph, a, b);
                join_inks(graph, a, b);
            }
        }
    }
}

/* The shared ink at one end of a pen's chain, or one of its own if it has no other. */
static int first_ink(const InkGraph *graph, int pen)
{
    for (int ink = 0; ink < 2 * graph->count; ink++)
        if (chain_of(graph, ink) == graph->chain[pen] && graph->inks[ink].pens > 1 &&
            graph->inks[ink].bridges < MAX_BRIDGES)
            return ink;
    return 2 * pen;
}

typedef struct {
    int *pens;
    int count;
    bool has[MAX_PENS];
} PenOrder;

static void append(PenOrder *order, int pen)
{
    order->pens[order->count++] = pen;
    order->has[pen] = true;
}

/* Appends the pens that are left of an ink, a bridge last, and returns the ink beyond it or END. */
static int append_pens_of(PenOrder *order, const InkGraph *graph, int shared)
{
    int bridge = END;
    for (int i = 0; i * SHORT_LANES < 2 * graph->count; i++) {
        for (unsigned same = shorts_bits(graph->joined_to[i] == shorts_of(shared)); same;
             same &= same - 1) {
            const int ink = i * SHORT_LANES + __builtin_ctz(same);
            if (!order->has[ink / 2] && graph->inks[partner(graph, ink)].pens > 1)
                bridge = ink;
            else if (!order->has[ink / 2])
                append(order, ink / 2);
        }
    }
    if (bridge == END)
        return END;
    append(order, bridge / 2);
    return partner(graph, bridge);
}

static void begin(InkGraph *graph, const PenStats *pens, int count, float ink_cost)
{
    graph->count = count;
    graph->ink_cost = ink_cost;
    memset(graph->joined_to, END, sizeof graph->joined_to);
    for (int ink = 0; ink < 2 * count; ink++) {
        const int pen = ink / 2;
        const Cluster cluster = ink % 2 ? pens[pen].fg : pens[pen].bg;
        graph->inks[ink] = (InkNode){cluster, cluster_center(cluster), .pens = 1};
        shorts_set(graph->joined_to, ink, ink);
        graph->chain[pen] = pen;
        graph->is_swapped[pen] = false;
        graph->swap_cost[pen] = pens[pen].swap_cost;
    }
}

void chain_pens(PenStats *pens, int count, float ink_cost, int order[MAX_PENS])
{
    InkGraph graph;
    begin(&graph, pens, count, ink_cost);
    find_pairs(&graph);
    join_pairs(&graph);

    PenOrder found = {.count = 0};
    found.pens = order;
    for (int pen = 0; pen < count; pen++) {
        for (int ink = found.has[pen] ? END : first_ink(&graph, pen); ink != END;)
            ink = append_pens_of(&found, &graph, ink);
        const int bg = 2 * pen + graph.is_swapped[pen];
        pens[pen].bg = graph.inks[ink_now(&graph, bg)].cluster;
        pens[pen].fg = graph.inks[partner(&graph, bg)].cluster;
    }
}
