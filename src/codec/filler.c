/*
 * The ink for ICH to fill its gaps with, chosen from a sample of the cells that are wanted there.
 */
#include "config.h"

#include "codec/filler.h"

#include "cub3d/base/numbers.h"

enum {
    MAX_SAMPLES = 96,
    CANDIDATE_STRIDE = 4, /* one sample in so many has its background tried */
};

/* What painting a cell of a gap would cost, in bytes and in the error left. */
#define PAINT_BYTES 6.0F
#define BACKDROP_PAINT_BYTES 0.7F

typedef struct {
    Cell cells[MAX_SAMPLES];
    int count;
    int stride; /* how many cells each stands for */
} Sample;

static int gap_cells(const Alignment *rows, int count)
{
    int cells = 0;
    for (int y = 0; y < count; y++)
        for (int i = 0; i < rows[y].count; i++)
            cells += max_int(rows[y].shifts[i].count, 0);
    return cells;
}

static void take_sample(Sample *sample, const Grid *wanted, const Alignment *rows)
{
    sample->count = 0;
    sample->stride = gap_cells(rows, wanted->rows) / MAX_SAMPLES + 1;
    int skip = 0;
    for (int y = 0; y < wanted->rows; y++) {
        for (int i = 0; i < rows[y].count; i++) {
            const Shift shift = rows[y].shifts[i];
            for (; skip < shift.count; skip += sample->stride)
                sample->cells[sample->count++] = grid_row(wanted, y)[shift.x + skip];
            skip -= max_int(shift.count, 0);
        }
    }
}

static float bytes_saved(const CostModel *model, const Sample *sample, Ink ink)
{
    const float byte_per_error = 1 / model->lambda;
    float bytes = 0;
    for (const Cell *cell = sample->cells; cell < sample->cells + sample->count; cell++) {
        const int error = rgb_squared_error(cell->fg, ink) + rgb_squared_error(cell->bg, ink);
        if (target_is_backdrop(model->target, *cell))
            bytes += error == 0 ? BACKDROP_PAINT_BYTES : 0;
        else
            bytes += (float)max_double(PAINT_BYTES - (float)error * byte_per_error, 0);
    }
    return bytes * (float)sample->stride;
}

Ink filler_choose(const CostModel *model, const Alignment *rows)
{
    Sample sample;
    take_sample(&sample, model->target->grid, rows);
    Ink best = INK_NONE;
    float most = (float)ansi_ink_bytes(model->target->dialect.colors);
    for (int i = 0; i < sample.count; i += CANDIDATE_STRIDE) {
        const float bytes = bytes_saved(model, &sample, sample.cells[i].bg);
        if (bytes > most) {
            most = bytes;
            best = sample.cells[i].bg;
        }
    }
    return best;
}
