/* The characters that strokes are written in, and what those cost and gain. */
#include "config.h"

#include "codec/glyph_select.h"

#include <math.h>

enum {
    MIN_ERASED = 3 /* fewer spaces are shorter than any command */
};

/* A run of equal characters. */
typedef struct {
    uint32_t glyph;
    int x, count;
} GlyphRun;

static size_t row_start(const Writer *writer, const Stroke *stroke)
{
    return (size_t)stroke->start.y * (size_t)writer->screen.cols;
}

static GlyphRun glyph_run_at(const uint16_t *glyphs, int x, int end)
{
    GlyphRun run = {glyphs[x], x, 1};
    while (x + run.count < end && glyphs[x + run.count] == run.glyph)
        run.count++;
    return run;
}

/* Erasing leaves the cursor behind, so within a stroke it needs a move as long as itself. */
static bool is_erased_midway(const Writer *writer, GlyphRun run)
{
    return !writer->dialect.can_repeat && writer->dialect.can_erase && run.glyph == ' ' &&
           2 * writer_erase_length(writer, run.x, run.count) < run.count;
}

/* At the end of a stroke, the cursor may well be better left behind. */
static bool is_erased_last(const Writer *writer, GlyphRun run, int y, Point next)
{
    if (!writer->dialect.can_erase || run.glyph != ' ' || run.count < MIN_ERASED)
        return false;
    return writer_erase_length(writer, run.x, run.count) +
               writer_distance((Point){run.x, y}, next) <
           writer_run_length(writer->dialect, ' ', run.count) +
               writer_distance(writer_cursor_at(writer, run.x + run.count, y), next);
}

static void count_bytes(Stroke *stroke, const Writer *writer, const uint16_t *glyphs, Point next)
{
    const int end = stroke->start.x + stroke->length;
    stroke->exit = end;
    for (int x = stroke->start.x; x < end;) {
        const GlyphRun run = glyph_run_at(glyphs, x, end);
        x += run.count;
        if (x < end && is_erased_midway(writer, run)) {
            stroke->bytes += 2 * writer_erase_length(writer, run.x, run.count);
        } else if (x == end && is_erased_last(writer, run, stroke->start.y, next)) {
            stroke->bytes += writer_erase_length(writer, run.x, run.count);
            stroke->exit = run.x;
        } else {
            stroke->bytes += writer_run_length(writer->dialect, run.glyph, run.count);
        }
    }
}

/* Once a run is long enough for REP or ECH, one more of it is free. */
static bool grows_for_free(const Writer *writer, GlyphRun run)
{
    return writer->dialect.can_repeat && run.count >= (run.glyph == ' ' ? 4 : 2);
}

/* The best choice for a cell, or else the glyph of the run before it if that is nearly as good. */
static GlyphChoice favor_run(const CostModel *model, GlyphChoice best, Cell cell, int weight,
                             Cell run)
{
    const int error = cell_squared_error(cell, run);
    const int bytes = best.cover.glyph == ' ' ? 1 : BLOCK_BYTES;
    if ((float)(weight * (error - best.error)) >= model->lambda * (float)bytes)
        return best;
    return (GlyphChoice){{.glyph = (uint16_t)run.glyph}, error};
}

static void choose_glyphs(Stroke *stroke, const Writer *writer, const CostModel *model, Pen pen,
                          const CellError *errors, uint16_t *glyphs)
{
    const Cell *cells = grid_row(model->target->grid, stroke->start.y);
    const uint8_t *weights = cost_weights(model, stroke->start.y);
    const int end = stroke->start.x + stroke->length;
    GlyphRun run = {0};
    for (int x = stroke->start.x; x < end;) {
        const int alike = cost_alike(cells + x, weights + x, end - x);
        GlyphChoice choice = cost_best_glyph(model, cells[x], weights[x], pen);
        if (grows_for_free(writer, run) && choice.cover.glyph != run.glyph && alike == 1 &&
            weights[x] != BACKDROP_WEIGHT)
            choice = favor_run(model, choice, cells[x], weights[x],
                               (Cell){run.glyph, pen.fg, pen.bg, true});
        run.count = (choice.cover.glyph == run.glyph) * run.count + alike;
        run.glyph = choice.cover.glyph;
        for (const int stop = x + alike; x < stop; x++) {
            const int gain = errors[x].error - choice.error;
            glyphs[x] = choice.cover.glyph;
            stroke->gain += gain;
            stroke->worth += errors[x].is_hole ? INFINITY : (float)(weights[x] * gain);
        }
    }
}

void glyph_select_strokes(Strokes strokes, const Writer *writer, const CostModel *model,
                          const Pens *pens, const ErrorMap *errors, uint16_t *glyphs)
{
    for (int i = 0; i < strokes.count; i++) {
        Stroke *stroke = &strokes.items[i];
        const size_t row = row_start(writer, stroke);
        choose_glyphs(stroke, writer, model, pens->entries[stroke->pen].pen, errors->cells + row,
                      glyphs + row);
        /* Nothing is known of what follows the last, so the top left corner stands in. */
        const Point next = i + 1 < strokes.count ? stroke[1].start : (Point){0, 0};
        count_bytes(stroke, writer, glyphs + row, next);
    }
}

void glyph_write_stroke(const Stroke *stroke, Writer *writer, const uint16_t *glyphs)
{
    const int end = stroke->start.x + stroke->length;
    for (int x = stroke->start.x; x < end;) {
        const GlyphRun run = glyph_run_at(glyphs + row_start(writer, stroke), x, end);
        const Point at = {x, stroke->start.y};
        x += run.count;
        if (x < end ? is_erased_midway(writer, run) : stroke->exit < end)
            writer_erase(writer, at, run.count);
        else
            writer_put_run(writer, at, run.glyph, run.count);
    }
}
