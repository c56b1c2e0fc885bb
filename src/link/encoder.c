/* Cells to terminal bytes: the choice among painting exactly, sketching and sharpening. */
#include "config.h"

#include "cub3d/link/encoder.h"

#include <math.h>
#include <stdlib.h>

#include "cub3d/link/exact.h"
#include "cub3d/link/sketch.h"

/* At rest, a picture under this many decibels is sketched before any of it is made exact. */
#define ROUGH_PSNR 31.0
/* Such a sketch aims at this share of the slice, and must leave at most this share of the error. */
#define SLICE_SHARE 0.85
#define PROGRESS_SHARE 0.95

struct Encoder {
    Writer terminal;     /* what has been sent, and then the new frame's text */
    Writer exact, rough; /* two drafts of what might be sent next */
    Sketcher *sketcher;
    ExactPainter *painter;
};

Encoder *encoder_create(Size size, Dialect dialect)
{
    Encoder *encoder = calloc(1, sizeof *encoder);
    if (!encoder)
        return NULL;
    encoder->painter = exact_create(size);
    encoder->sketcher = sketcher_create(size, dialect.colors);
    if (encoder->sketcher && encoder->painter && writer_init(&encoder->terminal, size, dialect) &&
        writer_init(&encoder->exact, size, dialect) && writer_init(&encoder->rough, size, dialect))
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
    writer_free(&encoder->rough);
    sketcher_destroy(encoder->sketcher);
    exact_destroy(encoder->painter);
    free(encoder);
}

const Grid *encoder_shown(const Encoder *encoder)
{
    return &encoder->terminal.screen;
}

/* The squared error that makes for 0 dB: every channel of both pixels as wrong as can be. */
static double peak_error(const Wanted *wanted)
{
    return 255.0 * 255.0 * 6 * wanted->picture_cells;
}

static double error_at(double psnr, const Wanted *wanted)
{
    return peak_error(wanted) / pow(10, psnr / 10);
}

/* Makes cells exact, the worse ones first, while the draft stays within `limit` bytes. */
static void sharpen(Encoder *encoder, const Wanted *wanted, size_t limit)
{
    Writer *draft = &encoder->rough;
    do {
        const Comparison picture = wanted_compare(wanted->grid, &draft->screen);
        if (picture.wrong == 0)
            return;
        /* A third or so of the cells are worse than the mean: enough to have inks in common. */
        exact_plan_picture(encoder->painter, &draft->screen, wanted,
                           (int)(picture.error / picture.wrong));
    } while (exact_paint_plan(encoder->painter, draft, limit));
}

static void draft_in_motion(Encoder *encoder, const Wanted *wanted, Budget budget)
{
    Writer *draft = &encoder->rough;
    const Outcome goal = {(double)budget.bytes, error_at(budget.min_psnr, wanted)};
    if (sketch(encoder->sketcher, draft, &encoder->terminal, wanted, goal))
        return;

    /* Where the pens run out, exact cells take over. */
    sharpen(encoder, wanted, budget.bytes);
    while (wanted_compare(wanted->grid, &draft->screen).error > goal.error)
        sharpen(encoder, wanted, draft->bytes.length * 17 / 16 + 2 * (size_t)SPELL_MAX);
}

static void draft_at_rest(Encoder *encoder, const Wanted *wanted, size_t bytes)
{
    Writer *draft = &encoder->rough;
    const Comparison before = wanted_compare(wanted->grid, &encoder->terminal.screen);
    if (before.has_holes || before.error > error_at(ROUGH_PSNR, wanted)) {
        const Outcome goal = {SLICE_SHARE * (double)bytes, INFINITY};
        sketch(encoder->sketcher, draft, &encoder->terminal, wanted, goal);
        const double error = wanted_compare(wanted->grid, &draft->screen).error;
        if (before.has_holes ||
            (draft->bytes.length <= bytes && error < PROGRESS_SHARE * before.error))
            return;
    }
    writer_copy(draft, &encoder->terminal);
    sharpen(encoder, wanted, bytes);
}

/*
 * Carries the exact draft on, if it can be finished within `limit` bytes. `least` is a number of
 * bytes that it is known to need, and is raised.
 */
static bool finish_exactly(Encoder *encoder, const Wanted *wanted, size_t limit, size_t *least)
{
    Writer *draft = &encoder->exact;
    if (*least > limit)
        return false;
    *least = draft->bytes.length + exact_plan_picture(encoder->painter, &draft->screen, wanted, 0);
    return *least <= limit && exact_paint_plan(encoder->painter, draft, limit) &&
           draft->bytes.length <= limit;
}

static Writer *best_draft(Encoder *encoder, Wanted *wanted, Budget budget)
{
    Writer *exact = &encoder->exact;
    size_t least = 0;
    writer_copy(exact, &encoder->terminal);
    if (finish_exactly(encoder, wanted, budget.bytes, &least))
        return exact;

    wanted_survey(wanted);
    if (wanted->picture_cells == 0) /* the text alone is over the budget */
        return exact;
    if (budget.at_rest)
        draft_at_rest(encoder, wanted, budget.bytes);
    else
        draft_in_motion(encoder, wanted, budget);

    /* A draft that had to go over the budget may have gone over the exact frame as well. */
    const size_t spent = encoder->rough.bytes.length;
    if (spent > budget.bytes && finish_exactly(encoder, wanted, spent, &least))
        return exact;
    return &encoder->rough;
}

/* ssh delivers a packet whole, so a panel would wait for any picture that was sent with it. */
static bool text_goes_alone(const Writer *terminal, const Grid *wanted, Budget budget)
{
    if (!budget.may_defer || terminal->bytes.length <= budget.bytes)
        return false;
    const Comparison picture = wanted_compare(wanted, &terminal->screen);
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
    Wanted frame = wanted_of(wanted, encoder->terminal.dialect);
    exact_paint_text(encoder->painter, &encoder->terminal, &frame);
    if (text_goes_alone(&encoder->terminal, wanted, budget)) {
        move_bytes(&encoder->terminal, out);
        return (Fidelity){.deferred = true};
    }
    Writer *draft = best_draft(encoder, &frame, budget);
    move_bytes(draft, out);

    /* The draft becomes the truth, and the old truth a draft. */
    const Writer outdated = encoder->terminal;
    encoder->terminal = *draft;
    *draft = outdated;

    if (draft == &encoder->exact)
        return (Fidelity){.exact = true, .psnr = INFINITY};
    const Comparison after = wanted_compare(wanted, &encoder->terminal.screen);
    const double psnr = after.error > 0 ? 10 * log10(peak_error(&frame) / after.error) : INFINITY;
    return (Fidelity){.exact = after.wrong == 0, .psnr = psnr};
}
