/* The pens that a lossy frame is painted with: a codebook of colour pairs that learns in use. */
#include "config.h"

#include "codec/pens.h"

#include <stdlib.h>

/* An ink that paints any backdrop takes its very colour, or the patch would show. */
#define ANCHOR_WEIGHT 4096.0F

/* The inks that may be sent: with a palette, those that the picture itself uses. */
typedef struct {
    Ink inks[256];
    int count; /* 0 for any */
} Gamut;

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

static inline void add_color(Cluster *cluster, Rgb color, float weight)
{
    cluster->red += weight * (float)rgb_red(color);
    cluster->green += weight * (float)rgb_green(color);
    cluster->blue += weight * (float)rgb_blue(color);
    cluster->weight += weight;
}

void pens_teach(Pens *pens, int number, const CostModel *model, const Cell *cells, int count)
{
    PenEntry *entry = &pens->entries[number];
    entry->strokes++;
    for (int i = 0, alike; i < count; i += alike) {
        alike = cells_alike(cells + i, count - i);
        const int weight = cost_weight(model, cells[i]);
        const Cover cover = cost_best_glyph(model, cells[i], weight, entry->pen).cover;
        const Cell block = cost_as_block(model, cells[i]);
        const int area = cost_menu(model, block)->area;
        const float part =
            (target_is_backdrop(model->target, cells[i]) ? ANCHOR_WEIGHT : (float)weight) *
            (float)alike / (float)PIXEL_PARTS;
        add_color(&entry->fg, block.fg, part * (float)cover.over_fg);
        add_color(&entry->fg, block.bg, part * (float)cover.over_bg);
        add_color(&entry->bg, block.fg, part * (float)(area - cover.over_fg));
        add_color(&entry->bg, block.bg, part * (float)(BLOCK_PARTS - area - cover.over_bg));
    }
}

static void find_gamut(Gamut *gamut, const Grid *grid)
{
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

static int mean(float sum, float weight)
{
    return (int)(sum / weight + 0.5F);
}

static Rgb center(Cluster cluster)
{
    return rgb_make(mean(cluster.red, cluster.weight), mean(cluster.green, cluster.weight),
                    mean(cluster.blue, cluster.weight));
}

/* An ink that paints nothing becomes `unused`. */
static Ink ink_for(const Gamut *gamut, Cluster cluster, Ink unused)
{
    if (cluster.weight == 0)
        return unused;
    const Rgb color = center(cluster);
    Ink best = gamut->count > 0 ? gamut->inks[0] : color;
    for (int i = 1; i < gamut->count; i++)
        if (rgb_squared_error(gamut->inks[i], color) < rgb_squared_error(best, color))
            best = gamut->inks[i];
    return best;
}

static void absorb(Cluster *into, Cluster from)
{
    *into = (Cluster){into->red + from.red, into->green + from.green, into->blue + from.blue,
                      into->weight + from.weight};
}

/* The squared error that two clusters gain by sharing one colour (Ward's measure). */
static float joining_error(Cluster a, Cluster b)
{
    if (a.weight == 0 || b.weight == 0)
        return 0;
    const float red = a.red * b.weight - b.red * a.weight;
    const float green = a.green * b.weight - b.green * a.weight;
    const float blue = a.blue * b.weight - b.blue * a.weight;
    return (red * red + green * green + blue * blue) /
           (a.weight * b.weight * (a.weight + b.weight));
}

/* Puts a cluster with the nearest of `count` if that costs under `limit`, or else after them. */
static int join(Cluster *clusters, int *count, Cluster cluster, float limit)
{
    int nearest = *count;
    for (int i = 0; i < *count; i++) {
        const float error = joining_error(clusters[i], cluster);
        if (error < limit) {
            limit = error;
            nearest = i;
        }
    }
    if (nearest == *count)
        clusters[(*count)++] = (Cluster){0};
    absorb(&clusters[nearest], cluster);
    return nearest;
}

/* A pen in use, on its way to a new number. */
typedef struct {
    PenEntry entry;
    int number;
    int family; /* pens that will share a background */
} Member;

static int heaviest_first(const void *first, const void *second)
{
    const Member *a = first;
    const Member *b = second;
    if (a->entry.bg.weight == b->entry.bg.weight)
        return a->number - b->number;
    return a->entry.bg.weight < b->entry.bg.weight ? 1 : -1;
}

typedef struct {
    Member members[MAX_PENS];
    int count;
    Cluster backgrounds[MAX_PENS]; /* by family */
    bool is_settled[MAX_PENS];     /* by family */
    Cluster foregrounds[MAX_PENS]; /* in the order of their pens */
    int foreground_count;
    int foreground_of[MAX_PENS]; /* by a pen's new number */
    int strokes[MAX_PENS];       /* likewise */
    Gamut gamut;
    float ink_cost; /* the error that is worth one change of ink */
} Settlement;

/* The member that a family's pens begin with. */
typedef struct {
    int member;
    bool keeps_foreground; /* that of the pen before */
} Opening;

/* A new background costs one ink and not two, if its first pen can do with the old foreground. */
static Opening next_opening(const Settlement *settlement)
{
    const int last = settlement->foreground_count - 1;
    const Cluster selected = last >= 0 ? settlement->foregrounds[last] : (Cluster){0};
    Opening opening = {.member = -1};
    float least = settlement->ink_cost;
    for (int i = 0; i < settlement->count; i++) {
        const Member *member = &settlement->members[i];
        if (settlement->is_settled[member->family])
            continue;
        const float error = joining_error(selected, member->entry.fg);
        if (selected.weight > 0 && member->entry.fg.weight > 0 && error < least) {
            least = error;
            opening = (Opening){i, true};
        } else if (opening.member < 0) {
            opening.member = i;
        }
    }
    return opening;
}

/* Appends the pens of one family. Those whose foregrounds also join become one pen. */
static void settle_family(Pens *pens, Settlement *settlement, Opening opening,
                          int renumbered[MAX_PENS])
{
    const Member *opener = &settlement->members[opening.member];
    int count = opening.keeps_foreground ? 1 : 0;
    const int first = settlement->foreground_count - count;
    int *strokes = settlement->strokes + pens->count;
    for (int i = 0; i < settlement->count; i++) {
        const Member *member = &settlement->members[(opening.member + i) % settlement->count];
        if (member->family != opener->family)
            continue;
        const int place =
            join(settlement->foregrounds + first, &count, member->entry.fg, settlement->ink_cost);
        strokes[place] += member->entry.strokes;
        renumbered[member->number] = pens->count + place;
    }
    settlement->foreground_count = first + count;
    settlement->is_settled[opener->family] = true;

    const Ink bg =
        ink_for(&settlement->gamut, settlement->backgrounds[opener->family], opener->entry.pen.fg);
    const float bytes = pens_ink_bytes(pens) * (1 + 1 / (float)count);
    for (int i = 0; i < count; i++) {
        settlement->foreground_of[pens->count] = first + i;
        pens->entries[pens->count++] =
            (PenEntry){.pen.bg = bg, .overhead = 0.5F * bytes / (float)strokes[i]};
    }
}

void pens_settle(Pens *pens, const CostModel *model, int renumbered[MAX_PENS])
{
    Settlement settlement = {.ink_cost = model->lambda * pens_ink_bytes(pens)};
    if (pens->colors != COLORS_TRUE)
        find_gamut(&settlement.gamut, model->target->grid);
    Member *members = settlement.members;
    for (int i = 0; i < pens->count; i++)
        if (pens->entries[i].strokes > 0)
            members[settlement.count++] = (Member){.entry = pens->entries[i], .number = i};
    qsort(members, (size_t)settlement.count, sizeof *members, heaviest_first);

    int families = 0;
    for (int i = 0; i < settlement.count; i++)
        members[i].family =
            join(settlement.backgrounds, &families, members[i].entry.bg, settlement.ink_cost);

    pens->count = 0;
    for (int i = 0; i < families; i++)
        settle_family(pens, &settlement, next_opening(&settlement), renumbered);
    for (int i = 0; i < pens->count; i++) {
        Pen *pen = &pens->entries[i].pen;
        const Cluster foreground = settlement.foregrounds[settlement.foreground_of[i]];
        pen->fg = ink_for(&settlement.gamut, foreground, pen->bg);
    }
}
