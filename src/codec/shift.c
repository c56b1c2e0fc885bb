/* Motion compensation: sliding pieces of rows to where the new frame wants them. */
#include "config.h"

#include "codec/shift.h"

#include <limits.h>
#include <stdlib.h>

#include "codec/align.h"
#include "cub3d/base/numbers.h"

enum {
    SCOUTS = 3, /* rows that are searched far and wide, to learn where the others should look */
    NEAR_COLUMNS = 3, /* a shift this near, in the next row, is made next */
};

struct Shifter {
    Aligner *aligner;
    Alignment rows[];
};

Shifter *shifter_create(Size size)
{
    Shifter *shifter = calloc(1, sizeof(Shifter) + (size_t)size.rows * sizeof(Alignment));
    if (shifter)
        shifter->aligner = aligner_create(size.cols);
    if (shifter && shifter->aligner)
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

/* Walls are columns, so all their rows move alike. Two scouts watch those, and one the sky. */
static Reach scout(Aligner *aligner, const Grid *shown, const CostModel *model)
{
    static const int percent_down[SCOUTS] = {20, 45, 55};
    const int far = min_int(shown->cols / 5, ALIGN_MAX_REACH);
    Reach reach = {0, 0};
    for (int i = 0; i < SCOUTS; i++) {
        const int y = shown->rows * percent_down[i] / 100;
        const Reach used = align_row(aligner, shown, model, y, (Reach){-far, far}, &no_shifts).used;
        reach = (Reach){min_int(reach.low, used.low), max_int(reach.high, used.high)};
    }
    return (Reach){max_int(reach.low, -far), min_int(reach.high, far)};
}

static int next_column(const Alignment *row)
{
    return row->count > 0 ? row->shifts[row->count - 1].x : INT_MAX;
}

/* The first of the rows whose next shift lies furthest left. */
static int leftmost_row(const Alignment *rows, int count)
{
    int leftmost = 0;
    for (int y = 1; y < count; y++)
        if (next_column(&rows[y]) < next_column(&rows[leftmost]))
            leftmost = y;
    return leftmost;
}

/* Rows tend to shift in the same columns, so the cursor works down those. */
static void write_shifts(Writer *writer, Alignment *rows)
{
    const int count = writer->screen.rows;
    for (int y = leftmost_row(rows, count); rows[y].count > 0;) {
        const Shift shift = rows[y].shifts[--rows[y].count];
        writer_shift(writer, (Point){shift.x, y}, shift.count);
        const bool near = y + 1 < count && abs(next_column(&rows[y + 1]) - shift.x) <= NEAR_COLUMNS;
        y = near ? y + 1 : leftmost_row(rows, count);
    }
}

void shift_rows(Shifter *shifter, Writer *writer, const CostModel *model)
{
    const Grid *shown = &writer->screen;
    const Reach reach = scout(shifter->aligner, shown, model);
    Alignment *rows = shifter->rows;
    for (int y = 0; y < shown->rows; y++)
        rows[y] =
            align_row(shifter->aligner, shown, model, y, reach, y > 0 ? &rows[y - 1] : &no_shifts);
    write_shifts(writer, rows);
}
