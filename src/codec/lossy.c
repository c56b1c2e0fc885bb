/* Lossy frames: shift what is shown, then repaint the largest errors with a few pens. */
#include "config.h"

#include "codec/lossy.h"

#include <math.h>
#include <stdlib.h>

#include "codec/glyph_select.h"
#include "codec/rate.h"
#include "codec/route.h"
#include "codec/shift.h"

enum {
    FIRST_LAMBDA = 300,
    MAX_TRIALS = 5,
    CELLS_SEARCHED = 4000, /* a frame; a smaller window has time for several trials */
    RESHIFT_RATIO = 3,     /* shifts chosen for one lambda will do for others within this factor */
};

/* Caps the growth of a tiny error, which would mislead the next frame's forecast. */
#define MAX_GROWTH 2.0

struct LossyCoder {
    Shifter *shifter;
    StrokeSearch *search;
    Router *router;
    Trimmer *trimmer;
    Strokes strokes;
    ErrorMap errors;
    uint8_t *weights;
    uint16_t *glyphs; /* of the strokes, by cell */
    Pens pens;
    double growth; /* of the last error, from the search to the finished strokes */
    Trial last;    /* its lambda is 0 before the first */
};

LossyCoder *lossy_create(Size size, ColorMode colors)
{
    LossyCoder *coder = malloc(sizeof *coder);
    if (!coder)
        return NULL;
    *coder = (LossyCoder){.shifter = shifter_create(size),
                          .search = stroke_search_create(size),
                          .router = router_create(size),
                          .trimmer = trimmer_create(size),
                          .strokes.items = calloc(size_area(size), sizeof(Stroke)),
                          .errors.cells = calloc(size_area(size), sizeof(CellError)),
                          .weights = calloc(size_area(size), sizeof(uint8_t)),
                          .glyphs = calloc(size_area(size), sizeof(uint16_t))};
    pens_init(&coder->pens, colors);
    if (coder->shifter && coder->search && coder->router && coder->trimmer &&
        coder->strokes.items && coder->errors.cells && coder->weights && coder->glyphs)
        return coder;
    lossy_destroy(coder);
    return NULL;
}

void lossy_destroy(LossyCoder *coder)
{
    if (!coder)
        return;
    shifter_destroy(coder->shifter);
    stroke_search_destroy(coder->search);
    router_destroy(coder->router);
    trimmer_destroy(coder->trimmer);
    free(coder->strokes.items);
    free(coder->errors.cells);
    free(coder->weights);
    free(coder->glyphs);
    free(coder);
}

static void renumber(Strokes strokes, const int renumbered[MAX_PENS])
{
    for (int i = 0; i < strokes.count; i++)
        strokes.items[i].pen = renumbered[strokes.items[i].pen];
}

/*
 * A round of Lloyd's algorithm: the best strokes for the pens, then the best pens for those.
 * Returns the error as it stood between the two.
 */
static double find_strokes(LossyCoder *coder, const CostModel *model)
{
    const double error =
        stroke_search(coder->search, &coder->errors, model, &coder->pens, &coder->strokes);
    int renumbered[MAX_PENS];
    pens_refit(&coder->pens, model, renumbered);
    renumber(coder->strokes, renumbered);
    return error;
}

/* A second round, on whole strokes, with the true cost of each move. */
static void arrange_strokes(LossyCoder *coder, const Writer *draft, const CostModel *model)
{
    const Strokes strokes = coder->strokes;
    route_strokes(coder->router, strokes, draft, model, &coder->pens);
    for (const Stroke *stroke = strokes.items; stroke < strokes.items + strokes.count; stroke++)
        pens_add_stroke(&coder->pens, stroke->pen, model, stroke->start, stroke->length);
    int renumbered[MAX_PENS];
    pens_recenter(&coder->pens, model, renumbered);
    renumber(strokes, renumbered);
}

/* Routes the strokes and picks their glyphs. The result's error is exact, and its bytes rough. */
static Trial finish_strokes(LossyCoder *coder, const Writer *draft, const CostModel *model)
{
    const Strokes *strokes = &coder->strokes;
    arrange_strokes(coder, draft, model);
    glyph_select_strokes(*strokes, draft, model, &coder->pens, &coder->errors, coder->glyphs);
    const int overhead = route_measure(*strokes, draft) + pens_selection_bytes(&coder->pens);

    Trial trial = {.lambda = model->lambda,
                   .outcome = {(double)draft->bytes.length + overhead, coder->errors.error}};
    for (const Stroke *stroke = strokes->items; stroke < strokes->items + strokes->count;
         stroke++) {
        trial.outcome.bytes += stroke->bytes;
        trial.outcome.error -= stroke->gain;
        trial.spare_bytes += isinf(stroke->worth) ? 0 : stroke->bytes + stroke->travel;
    }
    return trial;
}

static void redo_shifts(LossyCoder *coder, Writer *draft, const Writer *start,
                        const CostModel *model)
{
    writer_copy(draft, start);
    if (draft->dialect.can_shift)
        shift_rows(coder->shifter, draft, model);
    error_map_compute(&coder->errors, model, &draft->screen);
}

static void paint_strokes(const LossyCoder *coder, Writer *draft)
{
    for (int i = 0; i < coder->strokes.count; i++)
        writer_reserve(draft, coder->strokes.items[i].start, coder->strokes.items[i].length);
    int selected = -1;
    for (int i = 0; i < coder->strokes.count; i++) {
        const Stroke *stroke = &coder->strokes.items[i];
        if (stroke->length == 0)
            continue;
        if (stroke->pen != selected)
            writer_set_pen(draft, pens_selection(&coder->pens, stroke->pen));
        selected = stroke->pen;
        glyph_write_stroke(stroke, draft, coder->glyphs);
    }
}

LossyResult lossy_paint(LossyCoder *coder, Writer *draft, const Writer *start, const Target *target,
                        Outcome goal)
{
    float lambda = coder->last.lambda > 0 ? rate_aim(coder->last, goal) : (float)FIRST_LAMBDA;
    float shifted_for = 0;
    Bracket bracket;
    rate_bracket_init(&bracket);
    weights_find(coder->weights, target);
    CostModel model = cost_model(target, coder->weights, lambda);
    const int least_trials = CELLS_SEARCHED / (start->screen.cols * start->screen.rows);
    for (int trial = 1; trial <= MAX_TRIALS; trial++) {
        model.lambda = lambda;
        if (fmaxf(lambda, shifted_for) > (float)RESHIFT_RATIO * fminf(lambda, shifted_for)) {
            redo_shifts(coder, draft, start, &model);
            shifted_for = lambda;
        }
        const double found = find_strokes(coder, &model);
        const double forecast = found * coder->growth;
        if (trial == 1 && forecast > goal.error) { /* these strokes are not worth finishing */
            const float aim = rate_aim((Trial){lambda, {goal.bytes, forecast}, 0}, goal);
            lambda = rate_narrow(&bracket, lambda, aim, false);
            continue;
        }
        coder->last = finish_strokes(coder, draft, &model);
        coder->growth = fmin(coder->last.outcome.error / (found + 1), MAX_GROWTH);
        lambda =
            rate_narrow(&bracket, lambda, rate_aim(coder->last, goal), trial + 1 == MAX_TRIALS);
        if (trial >= least_trials && (rate_is_near(coder->last, goal) || lambda == model.lambda))
            break;
    }
    const double error =
        trimmer_trim(coder->trimmer, coder->strokes, &coder->pens, coder->last.outcome, goal);
    paint_strokes(coder, draft);
    return (LossyResult){error, rate_is_short(coder->last.outcome, goal)};
}
