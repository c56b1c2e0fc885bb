/* Bringing a picture to exactness a slice at a time, the worst parts first. */
#include "config.h"

#include "cub3d/link/sharpen.h"

#include <math.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"

enum {
    PATCH_COLS = 16,     /* long enough that getting there is a small part of the cost */
    MAX_CELL_BYTES = 56, /* a reset, a move, two colours and a block */
};

/* A piece of one row. */
typedef struct {
    Point start;
    int error;   /* squared, in all */
    int urgency; /* the same for each wrong cell, since those are what it costs to mend */
} Patch;

struct Sharpener {
    int count;
    Patch patches[];
};

Sharpener *sharpener_create(Size size)
{
    const Size patches = {size.cols / PATCH_COLS + 1, size.rows};
    return malloc(sizeof(Sharpener) + size_area(patches) * sizeof(Patch));
}

void sharpener_destroy(Sharpener *sharpener)
{
    free(sharpener);
}

static int patch_end(const Grid *grid, Point start)
{
    return min_int(start.x + PATCH_COLS, grid->cols);
}

static void add_if_wrong(Sharpener *sharpener, const Writer *writer, const Grid *grid, Point start)
{
    const Cell *row = grid_row(grid, start.y);
    const Cell *shown = grid_row(&writer->screen, start.y);
    int error = 0;
    int wrong = 0;
    for (int x = start.x; x < patch_end(grid, start); x++) {
        if (!cell_looks_like(row[x], shown[x], writer->dialect.colors)) {
            error += cell_squared_error(row[x], shown[x]);
            wrong++;
        }
    }
    if (wrong > 0)
        sharpener->patches[sharpener->count++] = (Patch){start, error, error / wrong};
}

static int worst_first(const void *first, const void *second)
{
    const Patch *a = first;
    const Patch *b = second;
    if (a->urgency != b->urgency)
        return b->urgency - a->urgency;
    return a->start.y != b->start.y ? a->start.y - b->start.y : a->start.x - b->start.x;
}

/* False when the bytes run out. */
static bool mend(Writer *writer, const Wanted *wanted, Point at, double limit)
{
    for (const int end = patch_end(wanted->grid, at); at.x < end;) {
        const double affordable = (limit - (double)writer->bytes.length) / MAX_CELL_BYTES;
        if (affordable < 1 && writer->bytes.length > 0)
            return false;
        const int count = (int)fmax(1, fmin(affordable, end - at.x));
        exact_paint_span(writer, wanted, at, count);
        at.x += count;
    }
    return true;
}

void sharpen(Sharpener *sharpener, Writer *writer, const Wanted *wanted, Outcome goal)
{
    sharpener->count = 0;
    for (int y = 0; y < wanted->grid->rows; y++)
        for (int x = 0; x < wanted->grid->cols; x += PATCH_COLS)
            add_if_wrong(sharpener, writer, wanted->grid, (Point){x, y});
    qsort(sharpener->patches, (size_t)sharpener->count, sizeof(Patch), worst_first);

    double error = wanted_compare(wanted->grid, &writer->screen).error;
    for (int i = 0; i < sharpener->count; i++) {
        const Patch patch = sharpener->patches[i];
        if (!mend(writer, wanted, patch.start, error > goal.error ? INFINITY : goal.bytes))
            break;
        error -= patch.error;
    }
}
