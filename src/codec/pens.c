/* The pens that a lossy frame is painted with: a codebook of colour pairs that learns in use. */
#include "config.h"

#include "codec/pens.h"

#include <stdlib.h>

#include "codec/chain.h"

/* An ink that paints any backdrop takes its very colour, or the patch would show. */
#define ANCHOR_WEIGHT 4096.0F

/*
 * The error accepted to drop a pen, and to let two pens share an ink, in units of one ink's cost.
 * Both exceed the bytes saved, since strokes will later move to the pens that suit them.
 */
#define PEN_PRICE 1.5F
#define SHARING_PRICE 1.2F

/* The share of an ink's bytes that the strokes of a refitted pen are charged, all together. */
#define FITTED_OVERHEAD 0.65F

/* The inks that may be sent: with a palette, those that the picture itself uses. */
typedef struct {
    Ink inks[256];
    int count; /* 0 for any */
} Gamut;

void pens_init(Pens *pens, ColorMode colors)
{
    *pens = (Pens){.colors = colors};
}

float pens_ink_bytes(const Pens *pens)
{
    return (float)ansi_ink_bytes(pens->colors);
}

int pens_selection_bytes(const Pens *pens)
{
    int bytes = 0;
    Pen last = {INK_NONE, INK_NONE};
    for (int i = 0; i < pens->count; i++) {
        bytes += ansi_pen_length(pens->colors, last, pens_selection(pens, i));
        last = pen_after(last, pens_selection(pens, i));
    }
    return bytes;
}

StrokeEstimate pens_add_stroke(Pens *pens, int number, const CostModel *model, Point start,
                               int length)
{
    const Cell *cells = grid_row(model->target->grid, start.y) + start.x;
    const uint8_t *weights = cost_weights(model, start.y) + start.x;
    PenEntry *entry = &pens->entries[number];
    PenStats *stats = &entry->stats;
    stats->strokes++;
    StrokeEstimate estimate = {0};
    for (int i = 0, alike; i < length; i += alike) {
        alike = cost_alike(cells + i, weights + i, length - i);
        const GlyphChoice choice = cost_best_glyph(model, cells[i], weights[i], entry->pen);
        const GlyphCover cover = choice.cover;
        const Cell block = cost_as_block(model, cells[i]);
        const int area = cost_covers(model, block)->area;
        const float part = (weights[i] == BACKDROP_WEIGHT ? ANCHOR_WEIGHT : (float)weights[i]) *
                           (float)alike / (float)PIXEL_PARTS;
        const Cluster fg = cluster_of(block.fg) * floats_all(part);
        const Cluster bg = cluster_of(block.bg) * floats_all(part);
        stats->fg += fg * floats_all((float)cover.over_fg) + bg * floats_all((float)cover.over_bg);
        stats->bg += fg * floats_all((float)(area - cover.over_fg)) +
                     bg * floats_all((float)(BLOCK_PARTS - area - cover.over_bg));
        stats->swap_cost += model->lambda * (float)(alike * cover.swap_bytes);
        estimate.error += alike * choice.error;
        estimate.last_spaces = (cover.glyph == ' ') * (estimate.last_spaces + alike);
    }
    return estimate;
}

static void find_gamut(Gamut *gamut, const Target *target)
{
    const Grid *grid = target->grid;
    gamut->count = 0;
    if (target->dialect.colors == COLORS_TRUE)
        return;
    bool seen[256] = {false};
    for (size_t i = 0; i < size_area(grid_size(grid)); i++) {
        const Cell cell = grid->cells[i];
        const Ink inks[] = {cell.glyph == ' ' ? cell.bg : cell.fg, cell.bg};
        for (int j = 0; j < 2 && cell.is_picture; j++) {
            if (!seen[ink_index(inks[j])])
                gamut->inks[gamut->count++] = inks[j];
            seen[ink_index(inks[j])] = true;
        }
    }
}

static Ink ink_for(const Gamut *gamut, Cluster cluster)
{
    const Rgb color = center_color(cluster_center(cluster));
    Ink best = gamut->count > 0 ? gamut->inks[0] : color;
    for (int i = 1; i < gamut->count; i++)
        if (rgb_squared_error(gamut->inks[i], color) < rgb_squared_error(best, color))
            best = gamut->inks[i];
    return best;
}

/* Appends the best pen for `stats`. An ink that paints nothing is made like the other. */
static void add_pen(Pens *pens, const Gamut *gamut, PenStats stats)
{
    pens->entries[pens->count++] =
        (PenEntry){.pen = {ink_for(gamut, !cluster_is_empty(stats.fg) ? stats.fg : stats.bg),
                           ink_for(gamut, !cluster_is_empty(stats.bg) ? stats.bg : stats.fg)},
                   .overhead = FITTED_OVERHEAD * pens_ink_bytes(pens) / (float)stats.strokes};
}

static PenStats swapped(PenStats stats)
{
    return (PenStats){stats.strokes, stats.bg, stats.fg, -stats.swap_cost};
}

/* A pen in use, on its way to a new number. */
typedef struct {
    PenStats stats;
    int number;
} UsedPen;

static int heaviest_first(const void *first, const void *second)
{
    const UsedPen *a = first;
    const UsedPen *b = second;
    if (a->stats.bg[SUM_WEIGHT] == b->stats.bg[SUM_WEIGHT])
        return a->number - b->number;
    return a->stats.bg[SUM_WEIGHT] < b->stats.bg[SUM_WEIGHT] ? 1 : -1;
}

/* Lists the pens in use, each the way round that takes fewer bytes, and returns how many. */
static int list_used_pens(const Pens *pens, bool can_swap, UsedPen *used)
{
    int count = 0;
    for (int i = 0; i < pens->count; i++) {
        PenStats stats = pens->entries[i].stats;
        stats.swap_cost = can_swap ? stats.swap_cost : INFINITY;
        if (stats.strokes > 0)
            used[count++] = (UsedPen){stats.swap_cost < 0 ? swapped(stats) : stats, i};
    }
    qsort(used, (size_t)count, sizeof *used, heaviest_first);
    return count;
}

/* The pens that are worth their bytes apart. */
typedef struct {
    PenStats stats[MAX_PENS];
    Centers fg[MAX_PENS / FLOAT_LANES], bg[MAX_PENS / FLOAT_LANES];
    int count;
} KeptPens;

/* The kept pen that is cheapest to merge with. */
typedef struct {
    int number;
    bool turns;
    float cost;
} NearestPen;

static inline void match_four(NearestPen *best, const KeptPens *kept, int first, Floats costs,
                              bool turns)
{
    for (unsigned under = floats_under(costs, best->cost); under; under &= under - 1) {
        const int lane = __builtin_ctz(under);
        if (first + lane < kept->count && costs[lane] < best->cost)
            *best = (NearestPen){first + lane, turns, costs[lane]};
    }
}

/* Merges `stats` into the nearest kept pen if that costs under `limit`, or else appends it. */
static int merge(KeptPens *kept, PenStats stats, float limit)
{
    const Center fg = cluster_center(stats.fg);
    const Center bg = cluster_center(stats.bg);
    NearestPen match = {kept->count, false, limit};
    for (int i = 0; i < kept->count; i += FLOAT_LANES) {
        const Centers *fgs = &kept->fg[i / FLOAT_LANES];
        const Centers *bgs = &kept->bg[i / FLOAT_LANES];
        match_four(&match, kept, i, merge_errors(fgs, fg) + merge_errors(bgs, bg), false);
        match_four(&match, kept, i,
                   merge_errors(fgs, bg) + merge_errors(bgs, fg) + floats_all(stats.swap_cost),
                   true);
    }
    const int nearest = match.number;
    kept->count += nearest == kept->count;
    const PenStats from = match.turns ? swapped(stats) : stats;
    PenStats *into = &kept->stats[nearest];
    into->strokes += from.strokes;
    into->swap_cost = fmaxf(into->swap_cost + from.swap_cost, 0);
    into->fg += from.fg;
    into->bg += from.bg;
    centers_set(kept->fg, nearest, cluster_center(into->fg));
    centers_set(kept->bg, nearest, cluster_center(into->bg));
    return nearest;
}

void pens_refit(Pens *pens, const CostModel *model, int renumbered[MAX_PENS])
{
    const float ink_cost = model->lambda * pens_ink_bytes(pens);
    UsedPen used[MAX_PENS];
    const int count = list_used_pens(pens, model->target->dialect.any_block, used);
    KeptPens kept = {.count = 0};
    for (int i = 0; i < count; i++)
        renumbered[used[i].number] = merge(&kept, used[i].stats, PEN_PRICE * ink_cost);

    int order[MAX_PENS];
    int places[MAX_PENS] = {0};
    chain_pens(kept.stats, kept.count, SHARING_PRICE * ink_cost, order);
    Gamut gamut;
    find_gamut(&gamut, model->target);
    for (pens->count = 0; pens->count < kept.count;) {
        places[order[pens->count]] = pens->count;
        add_pen(pens, &gamut, kept.stats[order[pens->count]]);
    }
    for (int i = 0; i < count; i++)
        renumbered[used[i].number] = places[renumbered[used[i].number]];
}

static Ink ink_in(const PenEntry *entry, bool is_fg)
{
    return is_fg ? entry->pen.fg : entry->pen.bg;
}

static Cluster *cluster_in(PenEntry *entry, bool is_fg)
{
    return is_fg ? &entry->stats.fg : &entry->stats.bg;
}

/* Neighbours with the same foreground, or background, each get the sum of their clusters. */
static void pool_stats(PenEntry *entries, int count, bool is_fg)
{
    for (int first = 0, end = 0; first < count; first = end) {
        Cluster pool = {0};
        while (end < count && ink_in(&entries[end], is_fg) == ink_in(&entries[first], is_fg))
            pool += *cluster_in(&entries[end++], is_fg);
        for (int i = first; i < end; i++)
            *cluster_in(&entries[i], is_fg) = pool;
    }
}

void pens_recenter(Pens *pens, const CostModel *model, int renumbered[MAX_PENS])
{
    const int count = pens->count;
    pool_stats(pens->entries, count, true);
    pool_stats(pens->entries, count, false);
    Gamut gamut;
    find_gamut(&gamut, model->target);
    pens->count = 0;
    for (int i = 0; i < count; i++) {
        renumbered[i] = pens->count;
        if (pens->entries[i].stats.strokes > 0)
            add_pen(pens, &gamut, pens->entries[i].stats);
    }
}
