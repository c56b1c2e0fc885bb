/* Chooses which rows to repaint, and how finely, where a changed row costs all of its bytes. */
#include "config.h"

#include "cub3d/codec/row_encoder.h"

#include <math.h>
#include <stdlib.h>

#include "codec/row_fit.h"
#include "codec/writer.h"
#include "cub3d/base/numbers.h"

/* zellij 0.43 starts a row with a cursor address, both inks, and a reset of every attribute. */
enum {
    ROW_START_BYTES = 72
};

/* The squared error that one byte is worth, from the exact picture to the coarsest. */
static const double LAMBDAS[] = {0, 10, 30, 100, 300, 1000, 3000};

/* About 27 dB. From here on a frame may take the budget's limit, and not only its target. */
#define FLOOR_LAMBDA 300

/* A row with wrong text counts as having waited this many times as long. */
enum {
    TEXT_URGENCY = 4
};

typedef struct {
    int y;
    int frames_waited;   /* since it was last repainted or right */
    double error;        /* as it is shown */
    bool has_wrong_text; /* or shows text, or nothing known, where the picture belongs */
    bool is_wrong;
    size_t bytes; /* of its planned repaint; 0 if there is none */

} Row;

struct RowEncoder {
    Writer writer;
    RowFitter *fitter;
    Grid plan;  /* the cells of each planned repaint */
    Row rows[]; /* in no fixed order */
};

RowEncoder *row_encoder_create(Size size, ColorMode colors)
{
    RowEncoder *encoder = calloc(1, sizeof *encoder + (size_t)size.rows * sizeof(Row));
    if (!encoder)
        return NULL;
    for (int y = 0; y < size.rows; y++)
        encoder->rows[y].y = y;
    encoder->fitter = row_fitter_create(size.cols);
    if (encoder->fitter && grid_resize(&encoder->plan, size) &&
        writer_init(&encoder->writer, size, (Dialect){.colors = colors}))
        return encoder;
    row_encoder_destroy(encoder);
    return NULL;
}

void row_encoder_destroy(RowEncoder *encoder)
{
    if (!encoder)
        return;
    writer_free(&encoder->writer);
    row_fitter_destroy(encoder->fitter);
    grid_free(&encoder->plan);
    free(encoder);
}

/* zellij gives each ink a sequence of its own, and repeats no character by command. */
static size_t row_bytes(const Cell *cells, int count, ColorMode colors)
{
    int bytes = ROW_START_BYTES + (cells[0].glyph == ' ' ? ansi_ink_bytes(colors) : 0);
    Pen pen = {INK_NONE, INK_NONE};
    for (int x = 0; x < count; x++) {
        const Pen next = pen_of(cells[x]);
        char glyph[ANSI_MAX_BYTES];
        bytes += ansi_pen_length(colors, pen, (Pen){next.fg, INK_NONE}) +
                 ansi_pen_length(colors, pen, (Pen){INK_NONE, next.bg}) +
                 (int)(ansi_glyph(glyph, cells[x].glyph) - glyph);
        pen = pen_after(pen, next);
    }
    return (size_t)bytes;
}

size_t row_encoder_grid_bytes(const Grid *grid, ColorMode colors)
{
    size_t bytes = 0;
    for (int y = 0; y < grid->rows; y++)
        bytes += row_bytes(grid_row(grid, y), grid->cols, colors);
    return bytes;
}

/* How `shown` differs from row `y` of the target. Wrong text counts as the largest error. */
static Row compare_row(const Target *target, int y, const Grid *shown)
{
    const ColorMode colors = target->dialect.colors;
    const Cell *wanted = grid_row(target->grid, y);
    const Cell *seen = grid_row(shown, y);
    Row row = {.y = y};
    for (int x = 0; x < shown->cols; x++) {
        if (cell_looks_like(wanted[x], seen[x], colors))
            continue;
        const bool is_text =
            !wanted[x].is_picture || !cell_is_pixels(seen[x]) || colors == COLORS_NONE;
        row.error += is_text ? PEAK_CELL_ERROR : cell_squared_error(wanted[x], seen[x]);
        row.has_wrong_text |= is_text;
        row.is_wrong = true;
    }
    return row;
}

static void compare_rows(RowEncoder *encoder, const Target *target)
{
    for (Row *row = encoder->rows; row < encoder->rows + encoder->plan.rows; row++) {
        const int frames_waited = row->frames_waited;
        *row = compare_row(target, row->y, &encoder->writer.screen);
        row->frames_waited = row->is_wrong ? frames_waited + 1 : 0;
    }
}

/* Plans to repaint the row if that is worth its bytes. */
static void plan_row(RowEncoder *encoder, const Target *target, double lambda, Row *row)
{
    const int cols = encoder->plan.cols;
    /*
     * A stale row among fresh ones breaks shapes up, so a coarse frame skips no more than a fair
     * one.
     */
    const double byte_price = fmin(lambda, FLOOR_LAMBDA);
    row->bytes = 0;
    if (!row->is_wrong ||
        (!row->has_wrong_text && row->error < byte_price * (ROW_START_BYTES + cols)))
        return;
    Cell *cells = grid_row(&encoder->plan, row->y);
    row_fit(encoder->fitter, target, row->y, lambda, cells);
    const size_t bytes = row_bytes(cells, cols, target->dialect.colors);
    const double gain = row->error - compare_row(target, row->y, &encoder->plan).error;
    if (row->has_wrong_text || gain >= byte_price * (double)bytes)
        row->bytes = bytes;
}

/* False, with the plan unfinished, if it takes more than `limit` bytes. */
static bool plan_rows(RowEncoder *encoder, const Target *target, double lambda, size_t limit)
{
    size_t bytes = 0;
    for (int i = 0; i < encoder->plan.rows && bytes <= limit; i++) {
        plan_row(encoder, target, lambda, &encoder->rows[i]);
        bytes += encoder->rows[i].bytes;
    }
    return bytes <= limit;
}

/* Makes the finest plan that fits, or else the coarsest. */
static void plan_frame(RowEncoder *encoder, const Target *target, RowBudget budget)
{
    const int last = COUNT_OF(LAMBDAS) - 1;
    for (int i = 0; i < last; i++)
        if (plan_rows(encoder, target, LAMBDAS[i],
                      LAMBDAS[i] < FLOOR_LAMBDA ? budget.target : budget.limit))
            return;
    plan_rows(encoder, target, LAMBDAS[last], SIZE_MAX);
}

static void paint_row(Writer *writer, int y, const Cell *cells)
{
    const int cols = writer->screen.cols;
    /* The writer must address the row, since moving up by RI makes zellij send every row. */
    writer->cursor = (Point){CURSOR_UNKNOWN, CURSOR_UNKNOWN};
    for (int x = 0; x < cols; x++) {
        if (cells[x].glyph == GLYPH_CONTINUED)
            continue;
        writer_set_pen(writer, pen_of(cells[x]));
        if (x + 1 < cols && cells[x + 1].glyph == GLYPH_CONTINUED)
            writer_put_wide(writer, (Point){x, y}, cells[x].glyph);
        else
            writer_put(writer, (Point){x, y}, cells[x].glyph);
    }
}

static int urgency(const Row *row)
{
    return row->frames_waited * (row->has_wrong_text ? TEXT_URGENCY : 1);
}

/* The longest wait first, and then from the top, so that neighbours show the same moment. */
static int by_priority(const void *a, const void *b)
{
    const Row *first = a;
    const Row *second = b;
    if (urgency(first) != urgency(second))
        return urgency(second) - urgency(first);

    return first->y - second->y;
}

/* Paints planned rows by priority, adding to `spent` until it reaches the budget's target. */
static void paint_plan(RowEncoder *encoder, RowBudget budget, size_t *spent)
{
    qsort(encoder->rows, (size_t)encoder->plan.rows, sizeof(Row), by_priority);
    for (Row *row = encoder->rows; row < encoder->rows + encoder->plan.rows; row++) {
        if (row->bytes == 0)
            continue;
        if (*spent > 0 && (*spent >= budget.target || *spent + row->bytes > budget.limit))
            return;
        paint_row(&encoder->writer, row->y, grid_row(&encoder->plan, row->y));
        *spent += row->bytes;
        *row = (Row){.y = row->y};
    }
}

static Fidelity measure(const RowEncoder *encoder, const Target *target)
{
    const Grid *shown = &encoder->writer.screen;
    bool is_exact = true;
    for (int y = 0; y < shown->rows && is_exact; y++)
        is_exact = !compare_row(target, y, shown).is_wrong;
    return (Fidelity){.exact = is_exact,
                      .psnr = target_psnr(target, target_compare(target->grid, shown).error)};
}

RowFrame row_encoder_encode(RowEncoder *encoder, const Grid *wanted, RowBudget budget, Buffer *out)
{
    Target target = target_of(wanted, encoder->writer.dialect);
    target_analyze(&target);
    compare_rows(encoder, &target);

    size_t spent = 0;
    plan_frame(encoder, &target, budget);
    paint_plan(encoder, (RowBudget){budget.limit, budget.limit}, &spent);
    /* Bytes to spare make other rows exact, which is how a still picture sharpens. */
    if (spent == 0 || spent < budget.target) {
        plan_rows(encoder, &target, 0, SIZE_MAX);
        paint_plan(encoder, budget, &spent);
    }
    writer_move_bytes(&encoder->writer, out);
    return (RowFrame){measure(encoder, &target), spent};
}
