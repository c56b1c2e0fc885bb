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

#include <stdlib.h>

#include "codec/lanes.h"
#include "codec/target.h"
#include "cub3d/base/numbers.h"

enum {
    MAX_STATES = 2 * ALIGN_MAX_REACH + SHORT_LANES,
    ERROR_UNIT = 16,   /* channels lose two bits, so that a cell's squared error fits a Cost */
    MAX_PRICE = 2000,  /* of one shift or one cell */
    UNREACHED = 24000, /* a few prices more still fit a Cost */
    GRAY = 0x808080,
    FAR_CHANNEL = -100, /* real ones run from 0 to 63 */
};

/* In bytes: a shift with the move to it and the seam it leaves, and one just under another. */
#define SHIFT_BYTES 12
#define STACKED_SHIFT_BYTES 5

/* A row whose error is worth fewer bytes than this gains next to nothing from shifts. */
#define MIN_ROW_BYTES 150

typedef int16_t Cost;

/* What all the cells before one column cost at least, by the way that the last one is had. */
typedef struct {
    Cost shift;                   /* the price of shifting here */
    Cost least;                   /* of `matched`; the next column's costs are counted from it */
    int16_t best;                 /* the state that costs `least` */
    Cost matched[MAX_STATES + 1]; /* the last cell is a shown one */
    Cost gapped[MAX_STATES + 1];  /* it lies in a gap */
} Column;

typedef struct {
    int16_t channels[3][GRID_MAX_COLS + MAX_STATES];
} Pixels;

struct Aligner {
    int low;              /* the offset that state 0 stands for */
    int states;           /* a multiple of SHORT_LANES */
    Pixels tops, bottoms; /* of the shown row; in a state, the cell x is taken from x + state */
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

static Cost price(const CostModel *model, float bytes)
{
    const float cost = bytes * model->lambda / (float)ERROR_UNIT;
    return (Cost)(cost < (float)MAX_PRICE ? cost + 1 : (float)MAX_PRICE);
}

/* Roughly what painting a cell costs, in bytes and in the error left. Busy cells cost more. */
static Cost paint_price(const CostModel *model, Cell cell, Cell before)
{
    if (target_is_backdrop(model->target, cell))
        return price(model, 0.6F);
    const float contrast =
        (float)(rgb_squared_error(cell.fg, cell.bg) + rgb_squared_error(cell.bg, before.bg));
    return price(model, 2.8F + 4.5F * contrast / (contrast + 4 * model->lambda));
}

static inline int16_t channel(Ink ink, int number)
{
    return (int16_t)(ink >> (8 * number + 2) & 0x3f);
}

static inline void set_pixel(Pixels *pixels, int index, Ink ink)
{
    pixels->channels[0][index] = channel(ink, 0);
    pixels->channels[1][index] = channel(ink, 1);
    pixels->channels[2][index] = channel(ink, 2);
}

typedef struct {
    Rgb top, bottom;
} Halves;

/* Rows are matched as half blocks: a shift moves by whole cells, so finer detail would not last. */
static inline Halves halves_of(Cell cell)
{
    if (glyph_is_two_pixels(cell.glyph))
        return (Halves){cell_top(cell), cell_bottom(cell)};
    const Shape top = block_shape(GLYPH_UPPER_HALF);
    return (Halves){block_mean(cell, top), block_mean(cell, ~top)};
}

/* A cell that is not there gets a colour far from any other, whose error still fits a Cost. */
static void load_shown(Aligner *aligner, const Cell *cells, int count)
{
    for (int i = 0; i < count + aligner->states; i++) {
        const int x = i + aligner->low;
        const bool there = x >= 0 && x < count && cells[x].glyph != GLYPH_UNKNOWN;
        const Halves halves = there ? halves_of(cells[x]) : (Halves){GRAY, GRAY};
        set_pixel(&aligner->tops, i, halves.top);
        set_pixel(&aligner->bottoms, i, halves.bottom);
        if (!there)
            aligner->tops.channels[0][i] = FAR_CHANNEL;
    }
}

static inline Shorts squared_difference(const int16_t *shown, Ink ink, int number)
{
    const Shorts difference = shorts_load(shown) - channel(ink, number);
    return difference * difference;
}

/* The error of one pixel against the shown ones from `index` on. */
static inline Shorts pixel_errors(const Pixels *shown, int index, Ink ink)
{
    return squared_difference(shown->channels[0] + index, ink, 0) +
           squared_difference(shown->channels[1] + index, ink, 1) +
           squared_difference(shown->channels[2] + index, ink, 2);
}

/*
 * Takes the search over the cell x. A bad match costs no more than painting over it. Only the best
 * state is considered as the start of a DCH.
 */
static void advance(Aligner *aligner, int x, Cell cell, Cost paint, int weight)
{
    const Column *before = &aligner->columns[x];
    Column *after = &aligner->columns[x + 1];
    const Halves wanted = halves_of(cell);
    const int states = aligner->states;
    const Shorts origin = shorts_of(before->least);
    const Shorts shift = shorts_of(before->shift);
    const Shorts leader = shorts_of(before->best);
    const Shorts max_error = shorts_of(paint / weight);
    const Shorts unreached = shorts_of(UNREACHED);

    Shorts numbers = {0, 1, 2, 3, 4, 5, 6, 7};
    Shorts best = numbers;
    Shorts least = shorts_of(INT16_MAX);
    for (int s = 0; s < states; s += SHORT_LANES, numbers += SHORT_LANES) {
        const Shorts error = pixel_errors(&aligner->tops, x + s, wanted.top) +
                             pixel_errors(&aligner->bottoms, x + s, wanted.bottom);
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
        best = shorts_choose(matched < least, numbers, best);
        least = shorts_min(matched, least);
    }
    after->matched[states] = after->gapped[states] = UNREACHED;

    int winner = INT32_MAX;
    for (int lane = 0; lane < SHORT_LANES; lane++)
        winner = min_int(winner, least[lane] << 16 | best[lane]);
    after->least = (Cost)(winner >> 16);
    after->best = (int16_t)(winner & 0xffff);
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
    int error = 0; /* a row's worth fits */
    for (int x = 0; x < count; x++) {
        /* Terminals make different messes of a wide character that is cut in two. */
        if (shown[x].glyph == GLYPH_CONTINUED)
            return false;
        if (!cell_equals(cells[x], shown[x]))
            error += cell_squared_error(cells[x], shown[x]);
    }
    return (float)error > MIN_ROW_BYTES * model->lambda;
}

static void begin(Aligner *aligner, Reach reach)
{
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
    const int count = shown->cols - left;
    cells += left;
    if (!is_worth_aligning(model, cells, grid_row(shown, y) + left, count))
        return (Alignment){.count = 0};

    begin(aligner, reach);
    load_shown(aligner, grid_row(shown, y) + left, count);
    Column *columns = aligner->columns;
    for (int x = 0; x < count; x++)
        columns[x].shift = price(model, SHIFT_BYTES);
    for (int i = 0; i < above->count; i++)
        if (above->shifts[i].x >= left)
            columns[above->shifts[i].x - left].shift = price(model, STACKED_SHIFT_BYTES);

    for (int x = 0; x < count; x++)
        advance(aligner, x, cells[x], paint_price(model, cells[x], cells[max_int(x - 1, 0)]),
                min_int(cost_weight(model, cells[x]), SMOOTH_WEIGHT));
    return trace(aligner, left, count);
}
