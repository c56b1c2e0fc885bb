/* Cells to terminal bytes: the choice among an exact, a lossy and a fast frame, and sharpening. */
#include "config.h"

#include "cub3d/codec/encoder.h"

#include <math.h>
#include <stdlib.h>

#include "codec/exact.h"
#include "codec/fast.h"
#include "codec/lossy.h"

/* At rest, a picture under this many decibels gets a lossy frame before any of it is made exact. */
#define ROUGH_PSNR 31.0
/* Such a frame aims at this share of the slice, and must leave at most this share of the error. */
#define SLICE_SHARE 0.85
#define PROGRESS_SHARE 0.75

/* With all of the fine detail allowed as error, some tours look worse than in half blocks. */
#define DETAIL_SHARE 0.9

struct Encoder {
    Writer terminal;     /* what has been sent, and then the new frame's text */
    Writer exact, lossy; /* two drafts of what might be sent next */
    LossyCoder *lossy_coder;
    ExactCoder *exact_coder;
};

Encoder *encoder_create(Size size, Dialect dialect)
{
    Encoder *encoder = calloc(1, sizeof *encoder);
    if (!encoder)
        return NULL;
    encoder->exact_coder = exact_create(size);
    encoder->lossy_coder = lossy_create(size, dialect.colors);
    if (encoder->lossy_coder && encoder->exact_coder &&
        writer_init(&encoder->terminal, size, dialect) &&
        writer_init(&encoder->exact, size, dialect) && writer_init(&encoder->lossy, size, dialect))
        return encoder;
    encoder_destroy(encoder);
    return NULL;
}

void encoder_destroy(Encoder *encoder)
{
    if (!encoder)
        return;
    writer_free(&encoder->terminal);
    writer_free(&encoder->exact);
    writer_free(&encoder->lossy);
    lossy_destroy(encoder->lossy_coder);
    exact_destroy(encoder->exact_coder);
    free(encoder);
}

void encoder_reset_pen(Encoder *encoder, Buffer *out)
{
    buffer_append_text(out, "\033[m");
    encoder->terminal.pen = (Pen){INK_NONE, INK_NONE};
}

const Grid *encoder_shown(const Encoder *encoder)
{
    return &encoder->terminal.screen;
}

static double error_at(double psnr, const Target *target)
{
    return PEAK_CELL_ERROR * target->picture_cells / pow(10, psnr / 10);
}

double encoder_floor(const Grid *wanted, double psnr)
{
    return -10 *
           log10(pow(10, -psnr / 10) + DETAIL_SHARE * target_fine_detail(wanted) / PEAK_CELL_ERROR);
}

/* Makes cells exact, the worse ones first, while the draft stays within `limit` bytes. */
static void sharpen(Encoder *encoder, const Target *target, size_t limit)
{
    Writer *draft = &encoder->lossy;
    do {
        const Comparison picture = target_compare(target->grid, &draft->screen);
        if (picture.wrong == 0)
            return;
        /* A third or so of the cells are worse than the mean: enough to have inks in common. */
        exact_plan_picture(encoder->exact_coder, &draft->screen, target,
                           (int)(picture.error / picture.wrong));
    } while (exact_paint_plan(encoder->exact_coder, draft, limit));
}

static double error_of(const Writer *draft, const Target *target)
{
    return target_compare(target->grid, &draft->screen).error;
}

/* These two return the error that they leave. */
static double draft_in_motion(Encoder *encoder, const Target *target, Budget budget)
{
    Writer *draft = &encoder->lossy;
    const Outcome goal = {(double)budget.bytes, error_at(budget.min_psnr, target)};
    const LossyResult result =
        lossy_paint(encoder->lossy_coder, draft, &encoder->terminal, target, goal);
    if (budget.peak.bytes > 0 && draft->bytes.length > budget.peak.bytes &&
        budget.peak.min_psnr < budget.min_psnr) {
        const Outcome peak = {(double)budget.peak.bytes, error_at(budget.peak.min_psnr, target)};
        return lossy_paint(encoder->lossy_coder, draft, &encoder->terminal, target, peak).error;
    }
    if (!result.is_short)
        return result.error;

    /* Where the pens run out, exact cells take over. */
    for (size_t limit = budget.bytes;;
         limit = draft->bytes.length * 17 / 16 + 2 * (size_t)ANSI_MAX_BYTES) {
        sharpen(encoder, target, limit);
        const double error = error_of(draft, target);
        if (error <= goal.error)
            return error;
    }
}

static double draft_at_rest(Encoder *encoder, const Target *target, size_t bytes)
{
    Writer *draft = &encoder->lossy;
    const Comparison before = target_compare(target->grid, &encoder->terminal.screen);
    if (before.has_holes || before.error > error_at(ROUGH_PSNR, target)) {
        const Outcome goal = {SLICE_SHARE * (double)bytes, INFINITY};
        const double error =
            lossy_paint(encoder->lossy_coder, draft, &encoder->terminal, target, goal).error;
        if (before.has_holes ||
            (draft->bytes.length <= bytes && error < PROGRESS_SHARE * before.error))
            return error;
    }
    writer_copy(draft, &encoder->terminal);
    sharpen(encoder, target, bytes);
    return error_of(draft, target);
}

/* Begins or continues the exact draft. True if it was finished within `limit` bytes. */
static bool finish_exactly(Encoder *encoder, const Target *target, size_t limit, bool *is_begun)
{
    Writer *draft = &encoder->exact;
    if (!exact_may_fit(*is_begun ? draft : &encoder->terminal, target, limit))
        return false;
    if (!*is_begun)
        writer_copy(draft, &encoder->terminal);
    *is_begun = true;
    exact_plan_picture(encoder->exact_coder, &draft->screen, target, 0);
    return exact_paint_plan(encoder->exact_coder, draft, limit) && draft->bytes.length <= limit;
}

/* False if fast mode is off, or its frame is too large. */
static bool draft_fast(Encoder *encoder, Target *target, Budget budget, double *error)
{
    if (budget.at_rest || budget.fast.bytes == 0)
        return false;
    target_analyze(target);
    writer_copy(&encoder->lossy, &encoder->terminal);
    const double cell_error =
        PEAK_CELL_ERROR / pow(10, fmax(budget.fast.psnr, budget.min_psnr) / 10);
    *error = fast_paint(&encoder->lossy, target, cell_error, budget.fast.bytes);
    return *error >= 0;
}

/* `error` is set if the draft is the lossy one. */
static Writer *best_draft(Encoder *encoder, Target *target, Budget budget, double *error)
{
    Writer *exact = &encoder->exact;
    bool is_begun = false;
    if (finish_exactly(encoder, target, budget.bytes, &is_begun))
        return exact;

    target_analyze(target);
    if (target->picture_cells == 0) { /* the text alone is over the budget */
        writer_copy(exact, &encoder->terminal);
        return exact;
    }
    *error = budget.at_rest ? draft_at_rest(encoder, target, budget.bytes)
                            : draft_in_motion(encoder, target, budget);

    /* A draft that had to go over the budget may have gone over the exact frame as well. */
    const size_t spent = encoder->lossy.bytes.length;
    if (spent > budget.bytes && finish_exactly(encoder, target, spent, &is_begun))
        return exact;
    return &encoder->lossy;
}

/* ssh delivers a packet whole, so a panel would wait for any picture that was sent with it. */
static bool text_goes_alone(const Writer *terminal, const Grid *wanted, Budget budget)
{
    if (!budget.may_defer || terminal->bytes.length <= budget.bytes)
        return false;
    const Comparison picture = target_compare(wanted, &terminal->screen);
    return picture.wrong > 0 && !picture.has_holes;
}

Fidelity encoder_encode(Encoder *encoder, const Grid *wanted, Budget budget, Buffer *out)
{
    Target target = target_of(wanted, encoder->terminal.dialect);
    exact_paint_text(encoder->exact_coder, &encoder->terminal, &target);
    if (text_goes_alone(&encoder->terminal, wanted, budget)) {
        writer_move_bytes(&encoder->terminal, out);
        return (Fidelity){.deferred = true};
    }
    double error = 0;
    Writer *draft = draft_fast(encoder, &target, budget, &error)
                        ? &encoder->lossy
                        : best_draft(encoder, &target, budget, &error);
    writer_move_bytes(draft, out);

    /* The chosen draft becomes the terminal's state, and the old state is reused as a draft. */
    const Writer outdated = encoder->terminal;
    encoder->terminal = *draft;
    *draft = outdated;

    if (draft == &encoder->exact)
        return (Fidelity){.exact = true, .psnr = INFINITY};
    if (error > 0)
        return (Fidelity){.psnr = target_psnr(&target, error)};
    /* Two numbers of a palette can stand for one colour. */
    return (Fidelity){.exact = target_compare(wanted, &encoder->terminal.screen).wrong == 0,
                      .psnr = INFINITY};
}
