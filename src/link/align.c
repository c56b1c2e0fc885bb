/*
 * The shift search for one row.
 *
 * The wanted row is aligned with the shown one as diff aligns two files. The state of the search is
 * an offset: the wanted cell x is taken from the shown cell x + offset. DCH raises the offset, and
 * ICH lowers it and opens a gap to be painted. Perspective makes the best offset drift along the
 * row, so a row may take several of each.
 */
#include "config.h"

#include "cub3d/link/align.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/link/writer.h"

enum {
    LANES = 8, /* offsets tried at once; loops of this length become vector instructions */
    MAX_STATES = 2 * ALIGN_MAX_REACH + LANES,
    CHANNELS = 6,     /* of a cell's two pixels */
    ERROR_UNIT = 16,  /* channels lose two bits, so that a cell's squared error fits a Cost */
    MAX_PRICE = 2000, /* of one shift or one cell */
    UNREACHED = 24000,
};

/* In bytes: a shift with the move to it, and the same just under another. */
#define SHIFT_BYTES 9
#define STACKED_SHIFT_BYTES 5

typedef int16_t Cost;

/* What all the cells before one column cost at least, by the way that the last one is had. */
typedef struct {
    Cost shift;                   /* the price of shifting here */
    Cost least;                   /* of `matched`; the next column's costs are counted from it */
    int16_t best;                 /* the state that costs `least` */
    Cost matched[MAX_STATES + 1]; /* the last cell is a shown one */
    Cost gapped[MAX_STATES + 1];  /* it lies in a gap */
} Column;

struct Aligner {
    int low;                                             /* the offset that state 0 stands for */
    int states;                                          /* a multiple of LANES */
    int16_t shown[CHANNELS][GRID_MAX_COLS + MAX_STATES]; /* [x + state] is where x is taken from */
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

static Cost price(const Brush *brush, float bytes)
{
    const float cost = bytes * brush->lambda / ERROR_UNIT;
    return (Cost)(cost < MAX_PRICE ? cost + 1 : MAX_PRICE);
}

/* Roughly what painting a cell costs, in bytes and in the error left. Busy cells cost more. */
static Cost paint_price(const Brush *brush, Cell cell, Cell before)
{
    if (!cell.is_picture)
        return 0;
    if (wanted_is_backdrop(brush->wanted, cell))
        return price(brush, 0.6F);
    const float contrast =
        (float)(rgb_squared_error(cell.fg, cell.bg) + rgb_squared_error(cell.bg, before.bg));
    return price(brush, 2.8F + 3 * contrast / (contrast + 4 * brush->lambda));
}

static inline int16_t channel(Ink ink, int number)
{
    return (int16_t)(ink >> (8 * number + 2) & 0x3f);
}

/* A cell that is not there gets a colour far from any other, whose error still fits a Cost. */
static void load_shown(Aligner *aligner, const Cell *cells, int count)
{
    for (int i = 0; i < count + aligner->states; i++) {
        const int x = i + aligner->low;
        const bool there = x >= 0 && x < count && cells[x].glyph != GLYPH_UNKNOWN;
        const Ink top = there ? cell_top(cells[x]) : 0x808080;
        const Ink bottom = there ? cell_bottom(cells[x]) : 0x808080;
        aligner->shown[0][i] = (int16_t)(there ? channel(top, 0) : -100);
        aligner->shown[1][i] = channel(top, 1);
        aligner->shown[2][i] = channel(top, 2);
        aligner->shown[3][i] = channel(bottom, 0);
        aligner->shown[4][i] = channel(bottom, 1);
        aligner->shown[5][i] = channel(bottom, 2);
    }
}

static inline Cost square(int difference)
{
    return (Cost)(difference * difference);
}

/* What the wanted cell x costs in each state. A bad match costs no more than painting over it. */
static void match(const Aligner *aligner, int x, Cell cell, Cost paint, Cost *restrict costs)
{
    const Ink top = cell_top(cell);
    const Ink bottom = cell_bottom(cell);
    for (ptrdiff_t first = 0; first < aligner->states; first += LANES) {
        for (ptrdiff_t lane = 0; lane < LANES; lane++) {
            const ptrdiff_t i = x + first + lane;
            const int error = square(aligner->shown[0][i] - channel(top, 0)) +
                              square(aligner->shown[1][i] - channel(top, 1)) +
                              square(aligner->shown[2][i] - channel(top, 2)) +
                              square(aligner->shown[3][i] - channel(bottom, 0)) +
                              square(aligner->shown[4][i] - channel(bottom, 1)) +
                              square(aligner->shown[5][i] - channel(bottom, 2));
            costs[first + lane] = min_cost((Cost)error, paint);
        }
    }
}

/* Takes the search over one cell. Only the best state is considered as the start of a DCH. */
static void advance(const Column *restrict before, Column *restrict after, int states,
                    const Cost *restrict costs, Cost paint)
{
    const Cost deleted = (Cost)(before->least + before->shift);
    Cost least[LANES];
    int16_t best[LANES];
    int16_t state[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        least[lane] = INT16_MAX;
        best[lane] = state[lane] = (int16_t)lane;
    }
    for (ptrdiff_t first = 0; first < states; first += LANES) {
        for (ptrdiff_t lane = 0; lane < LANES; lane++) {
            const ptrdiff_t s = first + lane;
            const Cost stay = min_cost(before->matched[s], before->gapped[s]);
            const Cost jump = (Cost)(state[lane] > before->best ? deleted : UNREACHED);
            const Cost gap =
                min_cost(before->gapped[s + 1], (Cost)(before->matched[s + 1] + before->shift));
            const Cost cost = (Cost)(min_cost(stay, jump) - before->least + costs[s]);
            after->matched[s] = cost;
            after->gapped[s] = min_cost((Cost)(gap - before->least + paint), UNREACHED);
            best[lane] = (int16_t)(cost < least[lane] ? state[lane] : best[lane]);
            least[lane] = min_cost(cost, least[lane]);
            state[lane] = (int16_t)(state[lane] + LANES);
        }
    }
    after->matched[states] = after->gapped[states] = UNREACHED;

    int winner = INT32_MAX;
    for (int lane = 0; lane < LANES; lane++)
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

static bool is_worth_aligning(const Brush *brush, const Cell *cells, const Cell *shown, int count)
{
    int error = 0; /* a row's worth fits */
    for (int x = 0; x < count; x++) {
        /* Terminals make different messes of a wide character that is cut in two. */
        if (shown[x].glyph == GLYPH_CONTINUED)
            return false;
        if (!cell_equals(cells[x], shown[x]))
            error += cell_squared_error(cells[x], shown[x]);
    }
    return (float)error > 2 * SHIFT_BYTES * brush->lambda;
}

static void begin(Aligner *aligner, Reach reach)
{
    aligner->low = reach.low;
    aligner->states = ((reach.high - reach.low) / LANES + 1) * LANES;
    Column *first = &aligner->columns[0];
    for (int state = 0; state <= aligner->states; state++)
        first->matched[state] = first->gapped[state] = UNREACHED;
    first->best = (int16_t)-reach.low;
    first->matched[first->best] = 0;
}

Alignment align_row(Aligner *aligner, const Grid *shown, const Brush *brush, int y, Reach reach,
                    const Alignment *above)
{
    const Cell *cells = grid_row(brush->wanted->grid, y);
    int left = 0;
    while (left < shown->cols && !cells[left].is_picture)
        left++;
    const int count = shown->cols - left;
    cells += left;
    if (!is_worth_aligning(brush, cells, grid_row(shown, y) + left, count))
        return (Alignment){.count = 0};

    begin(aligner, reach);
    load_shown(aligner, grid_row(shown, y) + left, count);
    Column *columns = aligner->columns;
    for (int x = 0; x < count; x++)
        columns[x].shift = price(brush, SHIFT_BYTES);
    for (int i = 0; i < above->count; i++)
        if (above->shifts[i].x >= left)
            columns[above->shifts[i].x - left].shift = price(brush, STACKED_SHIFT_BYTES);

    for (int x = 0; x < count; x++) {
        Cost costs[MAX_STATES];
        const Cost paint = paint_price(brush, cells[x], cells[max_int(x - 1, 0)]);
        match(aligner, x, cells[x], paint, costs);
        advance(&columns[x], &columns[x + 1], aligner->states, costs, paint);
    }
    return trace(aligner, left, count);
}
