/* Lossy frames: shift what is shown, then mend the worst of it with a few pens. */
#include "config.h"

#include "codec/lossy.h"

#include <math.h>
#include <stdlib.h>

#include "codec/rate.h"
#include "codec/route.h"
#include "codec/shift.h"

enum {
    FIRST_LAMBDA = 300,
    MAX_TRIALS = 5,
    CELLS_SEARCHED = 6000, /* a frame; a smaller window has time for several trials */
    RESHIFT_RATIO = 3,     /* shifts chosen for one lambda will do for others within this factor */
};

struct LossyCoder {
    Shifter *shifter;
    StrokeSearch *search;
    Trimmer *trimmer;
    Strokes strokes;
    Stroke *scratch;
    Pens pens;
    Trial last; /* its lambda is 0 before the first */
};

LossyCoder *lossy_create(Size size, ColorMode colors)
{
    LossyCoder *coder = malloc(sizeof *coder);
    if (!coder)
        return NULL;
    *coder = (LossyCoder){.shifter = shifter_create(size),
                          .search = stroke_search_create(size),
                          .trimmer = trimmer_create(size),
                          .strokes.items = calloc(size_area(size), sizeof(Stroke)),
                          .scratch = calloc(size_area(size), sizeof(Stroke)),
                          .pens.colors = colors};
    if (coder->shifter && coder->search && coder->trimmer && coder->strokes.items && coder->scratch)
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
    trimmer_destroy(coder->trimmer);
    free(coder->strokes.items);
    free(coder->scratch);
    free(coder);
}

/* One round of Lloyd's algorithm: the best strokes for the pens, then the best pens for those. */
static Trial try_strokes(LossyCoder *coder, const Writer *draft, const CostModel *model)
{
    Strokes *strokes = &coder->strokes;
    int renumbered[MAX_PENS];
    stroke_search(coder->search, &draft->screen, model, &coder->pens, strokes);
    pens_settle(&coder->pens, model, renumbered);
    for (int i = 0; i < strokes->count; i++)
        strokes->items[i].pen = renumbered[strokes->items[i].pen];
    return trimmer_appraise(coder->trimmer, draft, model, &coder->pens, *strokes);
}

bool lossy_paint(LossyCoder *coder, Writer *draft, const Writer *start, const Target *target,
                 Outcome goal)
{
    float lambda = coder->last.lambda > 0 ? rate_aim(coder->last, goal) : (float)FIRST_LAMBDA;
    float shifted_for = 0;
    const int least_trials = CELLS_SEARCHED / (start->screen.cols * start->screen.rows);
    CostModel model;
    for (int trial = 1; trial <= MAX_TRIALS; trial++) {
        model = cost_model(target, lambda);
        if (fmaxf(lambda, shifted_for) > (float)RESHIFT_RATIO * fminf(lambda, shifted_for)) {
            writer_copy(draft, start);
            if (draft->dialect.can_shift)
                shift_rows(coder->shifter, draft, &model);
            shifted_for = lambda;
        }
        coder->last = try_strokes(coder, draft, &model);
        lambda = rate_aim(coder->last, goal);
        if (trial >= least_trials && (rate_is_near(coder->last, goal) || lambda == model.lambda))
            break;
    }
    trimmer_trim(coder->trimmer, &coder->strokes, goal);
    route_paint(draft, &model, &coder->pens, coder->strokes, coder->scratch);
    return !rate_is_short(coder->last.outcome, goal);
}
