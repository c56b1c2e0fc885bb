/*
 * The shift search for one row.
 *
 * The wanted row is aligned with the shown one as diff aligns two files. The state of the search is
 * an offset: the wanted cell x is taken from the shown cell x + offset. DCH raises the offset, and
 * ICH lowers it and opens a gap to be painted. Perspective makes the best offset drift along the
 * row, so a row may take several of each.
 */
#include "config.h"

#include "codec/align.h"

#include <math.h>
#include <stdlib.h>

#include "codec/feature.h"
#include "codec/target.h"
#include "cub3d/base/numbers.h"

enum {
    MAX_STATES = 2 * ALIGN_MAX_REACH + SHORT_LANES,
    MIN_UNIT = (256 / MAX_FEATURE_GAIN) * (256 / MAX_FEATURE_GAIN), /* of squared error */
    MAX_PRICE = 2000,  /* of one shift or one cell; the unit grows to keep to this */
    UNREACHED = 24000, /* a few prices more still fit a Cost */
};

_Static_assert(MAX_STATES + 2 * SHORT_LANES <= FEATURE_MARGIN, "every state needs a place");

/* In bytes: a shift with the move to it and the seam it leaves, and one just under another. */
#define SHIFT_BYTES 15
#define STACKED_SHIFT_BYTES 6.5F

/* Of painting a cell. Contrast adds to the first, and more slowly once it has added the second. */
#define PLAIN_PAINT_BYTES 3.3F
#define BUSY_BYTES 3
#define MOST_PAINT_BYTES 11.5F
#define BACKDROP_PAINT_BYTES 0.8F

/* A row whose error is worth fewer bytes than this gains next to nothing from shifts. */
#define MIN_ROW_BYTES 100

typedef int16_t Cost;

/* The least cost of all the cells before one column, for each state of the last cell. */
typedef struct {
    Cost shift;                   /* the price of shifting here */
    Cost least;                   /* of `matched`; the next column's costs are counted from it */
    int16_t best;                 /* the state that costs `least` */
    Cost matched[MAX_STATES + 1]; /* the last cell is a shown one */
    Cost gapped[MAX_STATES + 1];  /* it lies in a gap */
} AlignColumn;

struct Aligner {
    int low;                                 /* the offset that state 0 stands for */
    int states;                              /* a multiple of SHORT_LANES */
    float byte;                              /* as a Cost */
    int gain;                                /* of features */
    FeatureRow wanted;                       /* the cell x is at x + 1, after the filler */
    FeatureRow shown;                        /* in a state, the cell x is taken from x + state */
    Cost paint[GRID_MAX_COLS + SHORT_LANES]; /* the price of painting each cell */
    Cost gap[GRID_MAX_COLS + SHORT_LANES];   /* the error of leaving it to the filler */
    AlignColumn columns[];
};

Aligner *aligner_create(int cols)
{
    return calloc(1, sizeof(Aligner) + ((size_t)cols + 1) * sizeof(AlignColumn));
}

void aligner_destroy(Aligner *aligner)
{
    free(aligner);
}

static Cost min_cost(Cost a, Cost b)
{
    return (Cost)(a < b ? a : b);
}

static Cost price(const Aligner *aligner, float bytes)
{
    return (Cost)(bytes * aligner->byte + 1);
}

static void load_shown(Aligner *aligner, const Cell *cells, int count)
{
    const int before = -aligner->low;
    features_clear(&aligner->shown, 0, before);
    features_store(&aligner->shown, before, cells, count, aligner->gain);
    features_clear(&aligner->shown, before + count, aligner->states - before);
}

/* Roughly what painting cells costs, in bytes and in the error left. Busy ones cost more. */
static Shorts paint_prices(const Aligner *aligner, Features cells, Features before)
{
    const Shorts contrast =
        squared_difference(cells.values[FEATURE_UPPER], cells.values[FEATURE_LOWER]) +
        (features_error(cells, before) >> 1);
    const Shorts steep = shorts_scale(contrast, shorts_of(INT16_MAX));
    const Shorts gentle = (contrast >> 3) + price(aligner, BUSY_BYTES);
    return shorts_min(shorts_min(steep, gentle) + price(aligner, PLAIN_PAINT_BYTES),
                      shorts_of(price(aligner, MOST_PAINT_BYTES)));
}

static void load_wanted(Aligner *aligner, const Cell *cells, int count, Ink filler)
{
    FeatureRow *row = &aligner->wanted;
    features_store(row, 0, &(Cell){.glyph = filler == INK_NONE ? GLYPH_UNKNOWN : ' ', .bg = filler},
                   1, aligner->gain);
    features_store(row, 1, cells, count, aligner->gain);
    const Features filled = features_at(row, 0);
    for (int x = 0; x < count; x += SHORT_LANES) {
        const Features wanted = features_from(row, x + 1);
        shorts_store(aligner->paint + x, paint_prices(aligner, wanted, features_from(row, x)));
        shorts_store(aligner->gap + x, features_error(wanted, filled));
    }
}

/*
 * Takes the search over the cell x. A bad match costs no more than painting over it. Only the best
 * state is considered as the start of a DCH.
 */
static ALWAYS_INLINE void advance(Aligner *aligner, int x, int paint, int weight)
{
    const AlignColumn *before = &aligner->columns[x];
    AlignColumn *after = &aligner->columns[x + 1];
    const Features wanted = features_at(&aligner->wanted, x + 1);
    const int states = aligner->states;
    const Shorts gap_price = shorts_of(min_int(paint, weight * aligner->gap[x]));
    const Shorts origin = shorts_of(before->least);
    const Shorts shift = shorts_of(before->shift);
    const Shorts leader = shorts_of(before->best);
    const Shorts max_error = shorts_of(weight > 1 ? paint / SMOOTH_WEIGHT : paint);
    const Shorts unreached = shorts_of(UNREACHED);

    Shorts numbers = {0, 1, 2, 3, 4, 5, 6, 7};
    Shorts best = numbers;
    Shorts least = shorts_of(INT16_MAX);
    for (int s = 0; s < states; s += SHORT_LANES, numbers += SHORT_LANES) {
        const Shorts error = features_error(features_from(&aligner->shown, x + s), wanted);
        const Shorts stay =
            shorts_min(shorts_load(before->matched + s), shorts_load(before->gapped + s));
        const Shorts jump = shorts_choose(numbers > leader, shift, unreached);
        const Shorts matched =
            shorts_min(stay - origin, jump) + shorts_min(error, max_error) * (int16_t)weight;
        const Shorts gap = shorts_min(shorts_load(before->gapped + s + 1),
                                      shorts_load(before->matched + s + 1) + shift);
        const Shorts gapped = shorts_min(gap - origin + gap_price, unreached);
        shorts_store(after->matched + s, matched);
        shorts_store(after->gapped + s, gapped);
        best = shorts_max(best, numbers & (matched < least));
        least = shorts_min(matched, least);
    }
    after->matched[states] = after->gapped[states] = UNREACHED;

    after->least = (Cost)shorts_least(least);
    after->best = (int16_t)shorts_least(shorts_choose(least == after->least, best, unreached));
}

/* Given the state that the cell *x is matched in, steps back over any shift that led to it. */
static int state_before(const Aligner *aligner, int *x, int state)
{
    const AlignColumn *column = &aligner->columns[*x];
    const Cost stay = min_cost(column->matched[state], column->gapped[state]);
    if (state > column->best && column->least + column->shift < stay)
        return column->best;
    for (bool in_gap = stay < column->matched[state]; in_gap;) {
        column = &aligner->columns[--*x];
        state++;
        in_gap = *x > 0 && state < aligner->states &&
                 column->gapped[state] < column->matched[state] + column->shift;
    }
    return state;
}

/* Walks back from the cheapest end. An alignment too long to hold is given up. */
static Alignment trace(const Aligner *aligner, int left, int count)
{
    Alignment alignment = {.count = 0};
    int state = aligner->columns[count].best;
    for (int x = count - 1; x >= 0; x--) {
        const int earlier = state_before(aligner, &x, state);
        if (earlier == state)
            continue;
        if (alignment.count == ALIGN_MAX_SHIFTS)
            return (Alignment){.count = 0};
        alignment.shifts[alignment.count++] =
            (Shift){left + x, max_int(earlier - state, x - count)};
        alignment.used.low = min_int(alignment.used.low, state + aligner->low);
        alignment.used.high = max_int(alignment.used.high, state + aligner->low);
        state = earlier;
    }
    return alignment;
}

static bool is_worth_aligning(const CostModel *model, const Cell *cells, const Cell *shown,
                              int count)
{
    /* Terminals make different messes of a wide character that is cut in two. */
    for (int x = 0; x < count; x++)
        if (shown[x].glyph == GLYPH_CONTINUED)
            return false;
    float missing = MIN_ROW_BYTES * model->lambda;
    for (int x = 0; x < count && missing > 0; x++)
        if (!cell_equals(cells[x], shown[x]))
            missing -= (float)cell_squared_error(cells[x], shown[x]);
    return missing <= 0;
}

static void begin(Aligner *aligner, Reach reach, float lambda)
{
    const float unit = fmaxf((float)MIN_UNIT, lambda * SHIFT_BYTES / (float)MAX_PRICE);
    aligner->byte = lambda / unit;
    aligner->gain = (int)(256 / sqrtf(unit));
    aligner->states = ((reach.high - reach.low) / SHORT_LANES + 1) * SHORT_LANES;
    aligner->low = reach.high + 1 - aligner->states;
    AlignColumn *first = &aligner->columns[0];
    for (int state = 0; state <= aligner->states; state++)
        first->matched[state] = first->gapped[state] = UNREACHED;
    first->best = (int16_t)-aligner->low;
    first->matched[first->best] = 0;
}

HOT_LOOPS Alignment align_row(Aligner *aligner, Shown shown, const CostModel *model, int y,
                              Reach reach, const Alignment *above)
{
    const Cell *cells = grid_row(model->target->grid, y);
    int left = shown.grid->cols;
    while (left > 0 && cells[left - 1].is_picture)
        left--;
    /* No shift is needed before the first cell that is wrong. */
    while (left < shown.grid->cols && cell_equals(cells[left], grid_row(shown.grid, y)[left]))
        left++;
    const int count = shown.grid->cols - left;
    cells += left;
    const uint8_t *weights = cost_weights(model, y) + left;
    if (!is_worth_aligning(model, cells, grid_row(shown.grid, y) + left, count))
        return (Alignment){.count = 0};

    begin(aligner, reach, model->lambda);
    load_wanted(aligner, cells, count, shown.filler);
    load_shown(aligner, grid_row(shown.grid, y) + left, count);
    AlignColumn *columns = aligner->columns;
    for (int x = 0; x < count; x++)
        columns[x].shift = price(aligner, SHIFT_BYTES);
    for (int i = 0; i < above->count; i++)
        if (above->shifts[i].x >= left)
            columns[above->shifts[i].x - left].shift = price(aligner, STACKED_SHIFT_BYTES);

    const int backdrop_price = price(aligner, BACKDROP_PAINT_BYTES);
    for (int x = 0; x < count; x++)
        advance(aligner, x, weights[x] == BACKDROP_WEIGHT ? backdrop_price : aligner->paint[x],
                min_int(weights[x], SMOOTH_WEIGHT));
    return trace(aligner, left, count);
}
