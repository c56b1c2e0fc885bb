/* Cells to terminal bytes: the choice among painting exactly, sketching and sharpening. */
#include "config.h"

#include "cub3d/link/encoder.h"

#include <math.h>
#include <stdlib.h>

#include "cub3d/link/sharpen.h"
#include "cub3d/link/sketch.h"

#define PEAK_SQUARED (255.0 * 255.0)

/* At rest, a picture under this many decibels is sketched before any of it is made exact. */
#define ROUGH_PSNR 28.0
/* Such a sketch aims at this share of the slice, and must leave at most this share of the error. */
#define SLICE_SHARE 0.85
#define PROGRESS_SHARE 0.95

struct Encoder {
    Writer terminal;     /* what has been sent */
    Writer exact, rough; /* two drafts of what might be sent next */
    Sketcher *sketcher;
    Sharpener *sharpener;
};

Encoder *encoder_create(Size size, Dialect dialect)
{
    Encoder *encoder = calloc(1, sizeof *encoder);
    if (!encoder)
        return NULL;
    encoder->sketcher = sketcher_create(size, dialect.colors);
    encoder->sharpener = sharpener_create(size);
    if (encoder->sketcher && encoder->sharpener && writer_init(&encoder->terminal, size, dialect) &&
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
    sharpener_destroy(encoder->sharpener);
    free(encoder);
}

void encoder_assume(Encoder *encoder, const Grid *shown)
{
    writer_assume(&encoder->terminal, shown);
}

const Grid *encoder_shown(const Encoder *encoder)
{
    return &encoder->terminal.screen;
}

static double error_at(double psnr, Comparison picture)
{
    return PEAK_SQUARED * picture.samples / pow(10, psnr / 10);
}

static Writer *draft_in_motion(Encoder *encoder, const Wanted *wanted, Budget budget)
{
    Writer *rough = &encoder->rough;
    const Comparison before = wanted_compare(wanted->grid, &encoder->terminal.screen);
    const Outcome goal = {(double)budget.bytes, error_at(budget.min_psnr, before)};
    const bool reached = sketch(encoder->sketcher, rough, &encoder->terminal, wanted, goal);

    /* Where the pens run out, exact patches take over. */
    if (!reached)
        sharpen(encoder->sharpener, rough, wanted, goal);
    return rough;
}

static Writer *draft_at_rest(Encoder *encoder, const Wanted *wanted, size_t bytes)
{
    Writer *draft = &encoder->rough;
    const Comparison before = wanted_compare(wanted->grid, &encoder->terminal.screen);
    if (before.has_holes || before.error > error_at(ROUGH_PSNR, before)) {
        const Outcome goal = {SLICE_SHARE * (double)bytes, INFINITY};
        sketch(encoder->sketcher, draft, &encoder->terminal, wanted, goal);
        const double error = wanted_compare(wanted->grid, &draft->screen).error;
        if (before.has_holes ||
            (draft->bytes.length <= bytes && error < PROGRESS_SHARE * before.error))
            return draft;
    }
    writer_copy(draft, &encoder->terminal);
    exact_paint_text(draft, wanted);
    sharpen(encoder->sharpener, draft, wanted, (Outcome){(double)bytes, INFINITY});
    return draft;
}

static Writer *best_draft(Encoder *encoder, const Grid *grid, Budget budget)
{
    Writer *exact = &encoder->exact;
    Wanted wanted = wanted_of(grid, exact->dialect);
    writer_copy(exact, &encoder->terminal);
    if (exact_paint_all(exact, &wanted, wanted.has_picture ? budget.bytes : SIZE_MAX))
        return exact;

    wanted_find_backdrops(&wanted);
    Writer *rough = budget.at_rest ? draft_at_rest(encoder, &wanted, budget.bytes)
                                   : draft_in_motion(encoder, &wanted, budget);
    /* A draft that had to go over the budget may have gone over the exact frame as well. */
    return exact_paint_all(exact, &wanted, rough->bytes.length) ? exact : rough;
}

Fidelity encoder_encode(Encoder *encoder, const Grid *wanted, Budget budget, Buffer *out)
{
    Writer *draft = best_draft(encoder, wanted, budget);
    buffer_append(out, draft->bytes.data, draft->bytes.length);
    out->failed |= draft->bytes.failed;
    buffer_clear(&draft->bytes);

    const Writer outdated = encoder->terminal;
    encoder->terminal = *draft;
    *draft = outdated;

    if (draft == &encoder->exact)
        return (Fidelity){true, INFINITY};
    const Comparison after = wanted_compare(wanted, &encoder->terminal.screen);
    return (Fidelity){after.is_exact, after.error > 0
                                          ? 10 * log10(PEAK_SQUARED * after.samples / after.error)
                                          : INFINITY};
}
