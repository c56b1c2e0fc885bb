/* Rate control: the lambda that suits a goal, and cutting a frame down to that goal. */
#include "config.h"

#include "codec/rate.h"

#include <math.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"

/* Measured on textured walls: bytes go as lambda^-0.55, and error as lambda^0.7. */
#define BYTES_EXPONENT (-0.55)
#define ERROR_EXPONENT 0.7
#define MAX_STEP 12.0

/* How far past the goal to aim, and how far past it a trial may be before dropping strokes. */
#define AIM_PAST 1.03
#define MAX_PAST 1.3

/* How much of the goal's bytes a frame may come to. */
#define MIN_BYTES 0.9
#define MAX_BYTES 1.08

float rate_aim(Trial trial, Outcome goal)
{
    const Outcome got = trial.outcome;
    const double for_bytes = pow((goal.bytes * AIM_PAST + 1) / (got.bytes + 1), 1 / BYTES_EXPONENT);
    const double for_error = pow((goal.error / AIM_PAST + 1) / (got.error + 1), 1 / ERROR_EXPONENT);
    const double step = fmax(1 / MAX_STEP, fmin(fmin(for_bytes, for_error), MAX_STEP));
    return fmaxf(RATE_MIN_LAMBDA, fminf(trial.lambda * (float)step, RATE_MAX_LAMBDA));
}

bool rate_is_short(Outcome outcome, Outcome goal)
{
    return outcome.error > goal.error || outcome.bytes < goal.bytes * MIN_BYTES;
}

bool rate_is_near(Trial trial, Outcome goal)
{
    const Outcome got = trial.outcome;
    if (rate_is_short(got, goal))
        return false;
    const bool can_be_cut = got.bytes <= goal.bytes * MAX_PAST &&
                            got.bytes - trial.spare_bytes <= goal.bytes * MAX_BYTES;
    return can_be_cut || got.error * MAX_PAST >= goal.error;
}

/* ECH paints any run of spaces, but leaves the cursor at its start. */
enum {
    ERASE_BYTES = 5,
    MOVE_ON_BYTES = 5,
};

typedef struct {
    int stroke;
    int gain; /* the squared error that it removes; a row's worth fits */
    float bytes;
    float merit; /* weighted gain for each byte */
} Entry;

struct Trimmer {
    Outcome total;
    int strokes[MAX_PENS];   /* of each pen */
    Point cursors[MAX_PENS]; /* where each pen's last stroke leaves the cursor */
    float ink_bytes;
    int count; /* of entries: a stroke that must be painted has none */
    Entry entries[];
};

Trimmer *trimmer_create(Size size)
{
    return malloc(sizeof(Trimmer) + size_area(size) * sizeof(Entry));
}

void trimmer_destroy(Trimmer *trimmer)
{
    free(trimmer);
}

static int run_bytes(const Writer *writer, int spaces, int if_erased)
{
    return writer->dialect.can_erase ? min_int(spaces, if_erased) : spaces;
}

static void enter_stroke(Trimmer *trimmer, const Writer *writer, const CostModel *model, Pen pen,
                         Strokes strokes, int number)
{
    const Stroke stroke = strokes.items[number];
    const Cell *cells = grid_row(model->target->grid, stroke.start.y) + stroke.start.x;
    const Cell *shown = grid_row(&writer->screen, stroke.start.y) + stroke.start.x;
    Entry entry = {.stroke = number,
                   .bytes = (float)writer_distance(trimmer->cursors[stroke.pen], stroke.start)};
    bool optional = true;
    int spaces = 0;
    for (int i = 0; i < stroke.length; i++) {
        const int weight = cost_weight(model, cells[i]);
        const GlyphChoice choice = cost_best_glyph(model, cells[i], weight, pen);
        const int gain = cell_squared_error(cells[i], shown[i]) - choice.error;
        entry.gain += gain;
        entry.merit += (float)(weight * gain);
        optional &= cell_is_pixels(shown[i]);
        if (choice.cover.glyph != ' ')
            entry.bytes += (float)(run_bytes(writer, spaces, ERASE_BYTES + MOVE_ON_BYTES) +
                                   BLOCK_BYTES);
        spaces = choice.cover.glyph == ' ' ? spaces + 1 : 0;
    }
    const int last_run = run_bytes(writer, spaces, ERASE_BYTES);
    entry.bytes += (float)last_run;
    trimmer->cursors[stroke.pen] =
        (Point){stroke.start.x + stroke.length - (last_run < spaces ? spaces : 0), stroke.start.y};
    entry.merit /= entry.bytes;
    trimmer->strokes[stroke.pen]++;
    trimmer->total.bytes += entry.bytes;
    trimmer->total.error -= entry.gain;
    if (optional)
        trimmer->entries[trimmer->count++] = entry;
}

static size_t pen_bytes(const Pens *pens)
{
    size_t bytes = 0;
    Pen last = {INK_NONE, INK_NONE};
    for (int i = 0; i < pens->count; i++) {
        bytes += (size_t)ansi_pen_length(pens->colors, last, pens_selection(pens, i));
        last = pen_after(last, pens_selection(pens, i));
    }
    return bytes;
}

Trial trimmer_appraise(Trimmer *trimmer, const Writer *writer, const CostModel *model,
                       const Pens *pens, Strokes strokes)
{
    trimmer->count = 0;
    trimmer->ink_bytes = pens_ink_bytes(pens);
    for (int pen = 0; pen < pens->count; pen++) {
        trimmer->strokes[pen] = 0;
        trimmer->cursors[pen] = (Point){CURSOR_UNKNOWN, CURSOR_UNKNOWN};
    }
    trimmer->total = (Outcome){(double)(writer->bytes.length + pen_bytes(pens)),
                               target_compare(model->target->grid, &writer->screen).error};
    for (int i = 0; i < strokes.count; i++)
        enter_stroke(trimmer, writer, model, pens->entries[strokes.items[i].pen].pen, strokes, i);

    Trial trial = {.lambda = model->lambda, .outcome = trimmer->total};
    for (int i = 0; i < trimmer->count; i++)
        trial.spare_bytes += trimmer->entries[i].bytes;
    return trial;
}

static int least_useful_first(const void *first, const void *second)
{
    const Entry *a = first;
    const Entry *b = second;
    if (a->merit == b->merit)
        return a->stroke - b->stroke;
    return a->merit < b->merit ? -1 : 1;
}

void trimmer_trim(Trimmer *trimmer, Strokes *strokes, Outcome goal)
{
    qsort(trimmer->entries, (size_t)trimmer->count, sizeof(Entry), least_useful_first);
    Outcome total = trimmer->total;
    for (int i = 0; i < trimmer->count; i++) {
        const Entry entry = trimmer->entries[i];
        const bool useless = entry.merit <= 0 && entry.gain <= 0;
        if (!useless && (total.bytes <= goal.bytes || total.error + entry.gain > goal.error))
            break;
        total = (Outcome){total.bytes - entry.bytes, total.error + entry.gain};
        Stroke *stroke = &strokes->items[entry.stroke];
        stroke->length = 0;
        if (--trimmer->strokes[stroke->pen] == 0)
            total.bytes -= trimmer->ink_bytes;
    }

    int kept = 0;
    for (int i = 0; i < strokes->count; i++)
        if (strokes->items[i].length > 0)
            strokes->items[kept++] = strokes->items[i];
    strokes->count = kept;
}
