/* The lossy painter: shift what is shown, then mend the worst of it with a few pens. */
#include "config.h"

#include "cub3d/link/sketch.h"

#include <math.h>
#include <stdlib.h>

#include "cub3d/link/ledger.h"
#include "cub3d/link/route.h"
#include "cub3d/link/shift.h"

enum {
    FIRST_LAMBDA = 300,
    MAX_TRIALS = 5,
    CELLS_SEARCHED = 6000, /* a frame; a smaller window has time for several trials */
    RESHIFT_RATIO = 3,     /* shifts chosen for one lambda will do for others within this factor */
};

struct Sketcher {
    Shifter *shifter;
    StrokeSearch *search;
    Ledger *ledger;
    Strokes strokes;
    Stroke *scratch;
    Pens pens;
    Trial last; /* its lambda is 0 before the first */
};

Sketcher *sketcher_create(Size size, ColorMode colors)
{
    Sketcher *sketcher = malloc(sizeof *sketcher);
    if (!sketcher)
        return NULL;
    *sketcher = (Sketcher){.shifter = shifter_create(size),
                           .search = stroke_search_create(size),
                           .ledger = ledger_create(size),
                           .strokes.items = calloc(size_area(size), sizeof(Stroke)),
                           .scratch = calloc(size_area(size), sizeof(Stroke)),
                           .pens.colors = colors};
    if (sketcher->shifter && sketcher->search && sketcher->ledger && sketcher->strokes.items &&
        sketcher->scratch)
        return sketcher;
    sketcher_destroy(sketcher);
    return NULL;
}

void sketcher_destroy(Sketcher *sketcher)
{
    if (!sketcher)
        return;
    shifter_destroy(sketcher->shifter);
    stroke_search_destroy(sketcher->search);
    ledger_destroy(sketcher->ledger);
    free(sketcher->strokes.items);
    free(sketcher->scratch);
    free(sketcher);
}

/* One round of Lloyd's algorithm: the best strokes for the pens, then the best pens for those. */
static Trial try_strokes(Sketcher *sketcher, const Writer *draft, const Brush *brush)
{
    Strokes *strokes = &sketcher->strokes;
    int renumbered[MAX_PENS];
    stroke_search(sketcher->search, &draft->screen, brush, &sketcher->pens, strokes);
    pens_settle(&sketcher->pens, brush, renumbered);
    for (int i = 0; i < strokes->count; i++)
        strokes->items[i].pen = renumbered[strokes->items[i].pen];
    return ledger_appraise(sketcher->ledger, draft, brush, &sketcher->pens, *strokes);
}

bool sketch(Sketcher *sketcher, Writer *draft, const Writer *start, const Wanted *wanted,
            Outcome goal)
{
    float lambda = sketcher->last.lambda > 0 ? rate_aim(sketcher->last, goal) : FIRST_LAMBDA;
    float shifted_for = 0;
    const int least_trials = CELLS_SEARCHED / (start->screen.cols * start->screen.rows);
    Brush brush;
    for (int trial = 1; trial <= MAX_TRIALS; trial++) {
        brush = brush_make(wanted, lambda);
        if (fmaxf(lambda, shifted_for) > RESHIFT_RATIO * fminf(lambda, shifted_for)) {
            writer_copy(draft, start);
            if (draft->dialect.can_shift)
                shift_rows(sketcher->shifter, draft, &brush);
            shifted_for = lambda;
        }
        sketcher->last = try_strokes(sketcher, draft, &brush);
        lambda = rate_aim(sketcher->last, goal);
        if (trial >= least_trials && (rate_is_near(sketcher->last, goal) || lambda == brush.lambda))
            break;
    }
    ledger_trim(sketcher->ledger, &sketcher->strokes, goal);
    route_paint(draft, &brush, &sketcher->pens, sketcher->strokes, sketcher->scratch);
    return !rate_is_short(sketcher->last.outcome, goal);
}
