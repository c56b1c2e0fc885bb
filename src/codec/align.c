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

#include "codec/lanes.h"
#include "codec/target.h"
#include "cub3d/base/numbers.h"

enum {
    MAX_STATES = 2 * ALIGN_MAX_REACH + SHORT_LANES,
    MIN_UNIT = 16,     /* of squared error, so that a cell's fits a Cost */
    MAX_PRICE = 2000,  /* of one shift or one cell; the unit grows to keep to this */
    UNREACHED = 24000, /* a few prices more still fit a Cost */
    FEATURES = 4,
};

/* In bytes: a shift with the move to it and the seam it leaves, and one just under another. */
#define SHIFT_BYTES 14
#define STACKED_SHIFT_BYTES 4

/* A row whose error is worth fewer bytes than this gains next to nothing from shifts. */
#define MIN_ROW_BYTES 100

typedef int16_t Cost;

/* What all the cells before one column cost at least, by the way that the last one is had. */
typedef struct {
    Cost shift;                   /* the price of shifting here */
    Cost least;                   /* of `matched`; the next column's costs are counted from it */
    int16_t best;                 /* the state that costs `least` */
    Cost matched[MAX_STATES + 1]; /* the last cell is a shown one */
    Cost gapped[MAX_STATES + 1];  /* it lies in a gap */
} Column;

/* A cell as the brightness of each half, and the hue of the whole. */
typedef struct {
    int16_t values[FEATURES];
} Features;

/* Further than MAX_PRICE from any cell, and yet near enough for the error to fit a Cost. */
static const Features absent = {{-45, 55, 0, 0}};

struct Aligner {
    int low;    /* the offset that state 0 stands for */
    int states; /* a multiple of SHORT_LANES */
    float byte; /* as a Cost */
    int gain;   /* of features, in 256ths */
    /* In a state, the cell x is taken from x + state. */
    int16_t shown[FEATURES][GRID_MAX_COLS + MAX_STATES];
    Column columns[];
};

Aligner *aligner_create(int cols)
{
    return calloc(1, sizeof(Aligner) + ((size_t)cols + 1) * sizeof(Column));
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

/* Roughly what painting a cell costs, in bytes and in the error left. Busy cells cost more. */
static Cost paint_price(const Aligner *aligner, const CostModel *model, Cell cell, Cell before)
{
    if (target_is_backdrop(model->target, cell))
        return price(aligner, 0.6F);
    const float contrast =
        (float)(rgb_squared_error(cell.fg, cell.bg) + rgb_squared_error(cell.bg, before.bg));
    return price(aligner, 2.8F + 7 * contrast / (contrast + 8 * model->lambda));
}

/* A shift moves by whole cells, so detail finer than a half block would not stay matched. */
static inline Features features_of(const Aligner *aligner, Cell cell)
{
    if (!glyph_is_two_pixels(cell.glyph))
        cell = block_in_halves(cell);
    const Rgb top = cell_top(cell);
    const Rgb bottom = cell_bottom(cell);
    const int red = rgb_red(top) + rgb_red(bottom);
    const int green = rgb_green(top) + rgb_green(bottom);
    const int blue = rgb_blue(top) + rgb_blue(bottom);
    const int upper = rgb_red(top) + rgb_green(top) + rgb_blue(top);
    const int lower = red + green + blue - upper;
    /* Over the roots of 3, 3, 4 and 12, these are a rotation, which keeps distances true. */
    const int gain = aligner->gain;
    return (Features){{(int16_t)(upper * gain * 148 >> 16), (int16_t)(lower * gain * 148 >> 16),
                       (int16_t)((red - blue) * gain * 128 >> 16),
                       (int16_t)((red + blue - 2 * green) * gain * 74 >> 16)}};
}

static void load_shown(Aligner *aligner, const Cell *cells, int count)
{
    for (int i = 0; i < count + aligner->states; i++) {
        const int x = i + aligner->low;
        const bool there = x >= 0 && x < count && cells[x].glyph != GLYPH_UNKNOWN;
        const Features features = there ? features_of(aligner, cells[x]) : absent;
        aligner->shown[0][i] = features.values[0];
        aligner->shown[1][i] = features.values[1];
        aligner->shown[2][i] = features.values[2];
        aligner->shown[3][i] = features.values[3];
    }
}

static inline Shorts squared_difference(const int16_t *shown, int16_t wanted)
{
    const Shorts difference = shorts_load(shown) - wanted;
    return difference * difference;
}

/* The error of one cell against the shown ones from `index` on. */
static inline Shorts cell_errors(const Aligner *aligner, int index, Features wanted)
{
    return squared_difference(aligner->shown[0] + index, wanted.values[0]) +
           squared_difference(aligner->shown[1] + index, wanted.values[1]) +
           squared_difference(aligner->shown[2] + index, wanted.values[2]) +
           squared_difference(aligner->shown[3] + index, wanted.values[3]);
}

/*
 * Takes the search over the cell x. A bad match costs no more than painting over it. Only the best
 * state is considered as the start of a DCH.
 */
static void advance(Aligner *aligner, int x, Cell cell, Cost paint, int weight)
{
    const Column *before = &aligner->columns[x];
    Column *after = &aligner->columns[x + 1];
    const Features wanted = features_of(aligner, cell);
    const int states = aligner->states;
    const Shorts origin = shorts_of(before->least);
    const Shorts shift = shorts_of(before->shift);
    const Shorts leader = shorts_of(before->best);
    const Shorts max_error = shorts_of(weight > 1 ? paint / SMOOTH_WEIGHT : paint);
    const Shorts unreached = shorts_of(UNREACHED);

    Shorts numbers = {0, 1, 2, 3, 4, 5, 6, 7};
    Shorts best = numbers;
    Shorts least = shorts_of(INT16_MAX);
    for (int s = 0; s < states; s += SHORT_LANES, numbers += SHORT_LANES) {
        const Shorts error = cell_errors(aligner, x + s, wanted);
        const Shorts stay =
            shorts_min(shorts_load(before->matched + s), shorts_load(before->gapped + s));
        const Shorts jump = shorts_choose(numbers > leader, shift, unreached);
        const Shorts matched =
            shorts_min(stay - origin, jump) + shorts_min(error, max_error) * (int16_t)weight;
        const Shorts gap = shorts_min(shorts_load(before->gapped + s + 1),
                                      shorts_load(before->matched + s + 1) + shift);
        const Shorts gapped = shorts_min(gap - origin + paint, unreached);
        memcpy(after->matched + s, &matched, sizeof matched);
        memcpy(after->gapped + s, &gapped, sizeof gapped);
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
    const Column *column = &aligner->columns[*x];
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
    aligner->low = reach.low;
    aligner->states = ((reach.high - reach.low) / SHORT_LANES + 1) * SHORT_LANES;
    Column *first = &aligner->columns[0];
    for (int state = 0; state <= aligner->states; state++)
        first->matched[state] = first->gapped[state] = UNREACHED;
    first->best = (int16_t)-reach.low;
    first->matched[first->best] = 0;
}

Alignment align_row(Aligner *aligner, const Grid *shown, const CostModel *model, int y, Reach reach,
                    const Alignment *above)
{
    const Cell *cells = grid_row(model->target->grid, y);
    int left = shown->cols;
    while (left > 0 && cells[left - 1].is_picture)
        left--;
    /* No shift is needed before the first cell that is wrong. */
    while (left < shown->cols && cell_equals(cells[left], grid_row(shown, y)[left]))
        left++;
    const int count = shown->cols - left;
    cells += left;
    if (!is_worth_aligning(model, cells, grid_row(shown, y) + left, count))
        return (Alignment){.count = 0};

    begin(aligner, reach, model->lambda);
    load_shown(aligner, grid_row(shown, y) + left, count);
    Column *columns = aligner->columns;
    for (int x = 0; x < count; x++)
        columns[x].shift = price(aligner, SHIFT_BYTES);
    for (int i = 0; i < above->count; i++)
        if (above->shifts[i].x >= left)
            columns[above->shifts[i].x - left].shift = price(aligner, STACKED_SHIFT_BYTES);

    for (int x = 0; x < count; x++)
        advance(aligner, x, cells[x],
                paint_price(aligner, model, cells[x], cells[max_int(x - 1, 0)]),
                min_int(cost_weight(model, cells[x]), SMOOTH_WEIGHT));
    return trace(aligner, left, count);
}
