/* Motion compensation: sliding pieces of rows to where the new frame wants them. */
#include "config.h"

#include "codec/shift.h"

#include <limits.h>
#include <stdlib.h>

#include "codec/filler.h"
#include "cub3d/base/numbers.h"

enum {
    SAMPLE_ROWS =
        3, /* rows that are searched far and wide, to learn where the others should look */
    NEAR_COLUMNS = 3,   /* a shift this near, in the next row, is made next */
    COLUMNS_A_BYTE = 4, /* how much further right a stack may be, for each byte that it is nearer */
    NO_ROW = -1,
};

struct Shifter {
    Aligner *aligner;
    Ink filler; /* the best for the last gaps, and so for the next; or INK_NONE */
    Alignment rows[];
};

Shifter *shifter_create(Size size)
{
    Shifter *shifter = calloc(1, sizeof(Shifter) + (size_t)size.rows * sizeof(Alignment));
    if (!shifter)
        return NULL;
    shifter->filler = INK_NONE;
    shifter->aligner = aligner_create(size.cols);
    if (shifter->aligner)
        return shifter;
    free(shifter);
    return NULL;
}

void shifter_destroy(Shifter *shifter)
{
    if (shifter)
        aligner_destroy(shifter->aligner);
    free(shifter);
}

static const Alignment no_shifts;

/*
 * Walls are columns, so all their rows move alike. Two sample rows cross the walls, and one the
 * sky.
 */
static Reach estimate_reach(Aligner *aligner, Shown shown, const CostModel *model)
{
    static const int percent_down[SAMPLE_ROWS] = {20, 45, 55};
    const int far = min_int(shown.grid->cols / 5, ALIGN_MAX_REACH);
    Reach reach = {0, 0};
    for (int i = 0; i < SAMPLE_ROWS; i++) {
        const int y = shown.grid->rows * percent_down[i] / 100;
        const Reach used = align_row(aligner, shown, model, y, (Reach){-far, far}, &no_shifts).used;
        reach = (Reach){min_int(reach.low, used.low), max_int(reach.high, used.high)};
    }
    return (Reach){max_int(reach.low, -far), min_int(reach.high, far)};
}

static int next_column(const Alignment *row)
{
    return row->count > 0 ? row->shifts[row->count - 1].x : INT_MAX;
}

/* Whether the next shift of a row is about in a column. */
static bool is_near(const Alignment *row, int x)
{
    return abs(next_column(row) - x) <= NEAR_COLUMNS;
}

/*
 * The row at the top of the stack of shifts to make next, or NO_ROW. A row's shifts go from the
 * left, so a stack that is near but far to the right might have to be made in pieces.
 */
static int next_stack(const Writer *writer, const Alignment *rows)
{
    int best = NO_ROW;
    int least = INT_MAX;
    for (int y = 0; y < writer->screen.rows; y++) {
        const Point at = {next_column(&rows[y]), y};
        if (rows[y].count == 0 || at.x >= least || (y > 0 && is_near(&rows[y - 1], at.x)))
            continue;
        const int cost = at.x + COLUMNS_A_BYTE * writer_distance(writer->cursor, at);
        best = cost < least ? y : best;
        least = min_int(cost, least);
    }
    return best;
}

/* Rows tend to shift in the same columns, so the cursor works down those. */
static void write_shifts(Writer *writer, Alignment *rows)
{
    for (int y = next_stack(writer, rows); y != NO_ROW;) {
        const Shift shift = rows[y].shifts[--rows[y].count];
        writer_shift(writer, (Point){shift.x, y}, shift.count);
        const bool goes_on = y + 1 < writer->screen.rows && is_near(&rows[y + 1], shift.x);
        y = goes_on ? y + 1 : next_stack(writer, rows);
    }
}

static bool has_shifts(const Alignment *rows, int count)
{
    for (int y = 0; y < count; y++)
        if (rows[y].count > 0)
            return true;
    return false;
}

void shift_rows(Shifter *shifter, Writer *writer, const CostModel *model)
{
    const Shown shown = {&writer->screen, shifter->filler};
    const Reach reach = estimate_reach(shifter->aligner, shown, model);
    Alignment *rows = shifter->rows;
    for (int y = 0; y < shown.grid->rows; y++)
        rows[y] =
            align_row(shifter->aligner, shown, model, y, reach, y > 0 ? &rows[y - 1] : &no_shifts);
    if (writer->dialect.shifts_fill)
        shifter->filler = filler_choose(model, rows);
    if (shown.filler != INK_NONE && has_shifts(rows, shown.grid->rows))
        writer_set_pen(writer, (Pen){INK_NONE, shown.filler});
    write_shifts(writer, rows);
}
