/* Cells to terminal bytes: the choice among an exact frame, a lossy one and sharpening. */
#include "config.h"

#include "cub3d/codec/encoder.h"

#include <math.h>
#include <stdlib.h>

#include "codec/exact.h"
#include "codec/lossy.h"

/* At rest, a picture under this many decibels gets a lossy frame before any of it is made exact. */
#define ROUGH_PSNR 31.0
/* Such a frame aims at this share of the slice, and must leave at most this share of the error. */
#define SLICE_SHARE 0.85
#define PROGRESS_SHARE 0.9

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

const Grid *encoder_shown(const Encoder *encoder)
{
    return &encoder->terminal.screen;
}

/* The squared error that makes for 0 dB: every channel of both pixels as wrong as can be. */
static double peak_error(const Target *target)
{
    return 255.0 * 255.0 * 6 * target->picture_cells;
}

static double error_at(double psnr, const Target *target)
{
    return peak_error(target) / pow(10, psnr / 10);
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

static void draft_in_motion(Encoder *encoder, const Target *target, Budget budget)
{
    Writer *draft = &encoder->lossy;
    const Outcome goal = {(double)budget.bytes, error_at(budget.min_psnr, target)};
    if (lossy_paint(encoder->lossy_coder, draft, &encoder->terminal, target, goal))
        return;

    /* Where the pens run out, exact cells take over. */
    sharpen(encoder, target, budget.bytes);
    while (target_compare(target->grid, &draft->screen).error > goal.error)
        sharpen(encoder, target, draft->bytes.length * 17 / 16 + 2 * (size_t)ANSI_MAX_BYTES);
}

static void draft_at_rest(Encoder *encoder, const Target *target, size_t bytes)
{
    Writer *draft = &encoder->lossy;
    const Comparison before = target_compare(target->grid, &encoder->terminal.screen);
    if (before.has_holes || before.error > error_at(ROUGH_PSNR, target)) {
        const Outcome goal = {SLICE_SHARE * (double)bytes, INFINITY};
        lossy_paint(encoder->lossy_coder, draft, &encoder->terminal, target, goal);
        const double error = target_compare(target->grid, &draft->screen).error;
        if (before.has_holes ||
            (draft->bytes.length <= bytes && error < PROGRESS_SHARE * before.error))
            return;
    }
    writer_copy(draft, &encoder->terminal);
    sharpen(encoder, target, bytes);
}

/*
 * Carries the exact draft on, if it can be finished within `limit` bytes. `least` is a number of
 * bytes that it is known to need, and is raised.
 */
static bool finish_exactly(Encoder *encoder, const Target *target, size_t limit, size_t *least)
{
    Writer *draft = &encoder->exact;
    if (*least > limit)
        return false;
    *least =
        draft->bytes.length + exact_plan_picture(encoder->exact_coder, &draft->screen, target, 0);
    return *least <= limit && exact_paint_plan(encoder->exact_coder, draft, limit) &&
           draft->bytes.length <= limit;
}

static Writer *best_draft(Encoder *encoder, Target *target, Budget budget)
{
    Writer *exact = &encoder->exact;
    size_t least = 0;
    writer_copy(exact, &encoder->terminal);
    if (finish_exactly(encoder, target, budget.bytes, &least))
        return exact;

    target_survey(target);
    if (target->picture_cells == 0) /* the text alone is over the budget */
        return exact;
    if (budget.at_rest)
        draft_at_rest(encoder, target, budget.bytes);
    else
        draft_in_motion(encoder, target, budget);

    /* A draft that had to go over the budget may have gone over the exact frame as well. */
    const size_t spent = encoder->lossy.bytes.length;
    if (spent > budget.bytes && finish_exactly(encoder, target, spent, &least))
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

static void move_bytes(Writer *writer, Buffer *out)
{
    buffer_append(out, writer->bytes.data, writer->bytes.length);
    out->failed |= writer->bytes.failed;
    buffer_clear(&writer->bytes);
}

Fidelity encoder_encode(Encoder *encoder, const Grid *wanted, Budget budget, Buffer *out)
{
    Target target = target_of(wanted, encoder->terminal.dialect);
    exact_paint_text(encoder->exact_coder, &encoder->terminal, &target);
    if (text_goes_alone(&encoder->terminal, wanted, budget)) {
        move_bytes(&encoder->terminal, out);
        return (Fidelity){.deferred = true};
    }
    Writer *draft = best_draft(encoder, &target, budget);
    move_bytes(draft, out);

    /* The draft becomes the truth, and the old truth a draft. */
    const Writer outdated = encoder->terminal;
    encoder->terminal = *draft;
    *draft = outdated;

    if (draft == &encoder->exact)
        return (Fidelity){.exact = true, .psnr = INFINITY};
    const Comparison after = target_compare(wanted, &encoder->terminal.screen);
    const double psnr = after.error > 0 ? 10 * log10(peak_error(&target) / after.error) : INFINITY;
    return (Fidelity){.exact = after.wrong == 0, .psnr = psnr};
}
