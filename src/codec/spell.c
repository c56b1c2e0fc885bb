/* The characters that strokes are written in, and what those cost and gain. */
#include "config.h"

#include "codec/spell.h"

#include <math.h>

/* Like characters, side by side. */
typedef struct {
    uint32_t glyph;
    int count;
} Repeats;

/* Erasing leaves the cursor behind, so within a stroke it needs a move, and REP is shorter. */
static int erase_length(const Writer *writer, Repeats run, int end, bool is_last)
{
    if (run.glyph != ' ' || (writer->dialect.can_repeat && !is_last))
        return 0;
    const int length = writer_erase_length(writer, end - run.count, run.count);
    const int with_move = is_last ? length : 2 * length;
    return with_move < run.count ? with_move : 0;
}

static void count_run(Stroke *stroke, const Writer *writer, Repeats run, int end, bool is_last)
{
    const int erased = erase_length(writer, run, end, is_last);
    stroke->bytes += erased > 0 ? erased : writer_run_length(writer->dialect, run.glyph, run.count);
    stroke->exit = erased > 0 ? end - run.count : end;
}

static size_t row_start(const Writer *writer, const Stroke *stroke)
{
    return (size_t)stroke->start.y * (size_t)writer->screen.cols;
}

void spell_stroke(Stroke *stroke, const Writer *writer, const CostModel *model, Pen pen,
                  const Flaws *flaws, uint16_t *glyphs)
{
    const Cell *cells = model->target->grid->cells + row_start(writer, stroke);
    const Flaw *row = flaws->cells + row_start(writer, stroke);
    glyphs += row_start(writer, stroke);
    const int end = stroke->start.x + stroke->length;
    Repeats run = {0};
    GlyphChoice choice = {0};
    for (int x = stroke->start.x, weight = 0; x < end; x++) {
        if (run.count == 0 || !cell_equals(cells[x], cells[x - 1])) {
            weight = cost_weight(model, cells[x]);
            choice = cost_best_glyph(model, cells[x], weight, pen);
        }
        if (run.count > 0 && choice.cover.glyph != run.glyph) {
            count_run(stroke, writer, run, x, false);
            run.count = 0;
        }
        run = (Repeats){choice.cover.glyph, run.count + 1};
        glyphs[x] = choice.cover.glyph;
        const int gain = row[x].error - choice.error;
        stroke->gain += gain;
        stroke->worth += row[x].is_hole ? INFINITY : (float)(weight * gain);
    }
    count_run(stroke, writer, run, end, true);
}

void spell_out(const Stroke *stroke, Writer *writer, const uint16_t *glyphs)
{
    glyphs += row_start(writer, stroke);
    const int end = stroke->start.x + stroke->length;
    for (int x = stroke->start.x; x < end;) {
        const Point at = {x, stroke->start.y};
        while (x < end && glyphs[x] == glyphs[at.x])
            x++;
        const Repeats run = {glyphs[at.x], x - at.x};
        if (erase_length(writer, run, x, x == end) > 0)
            writer_put_spaces(writer, at, run.count);
        else
            writer_put_run(writer, at, run.glyph, run.count);
    }
}
