/* Cells to terminal bytes: the choice among painting exactly, roughly and in slices. */
#include "config.h"

#include "cub3d/link/encoder.h"

#include <math.h>
#include <stdlib.h>

#include "cub3d/link/sharpen.h"

struct Encoder {
    Writer writer; /* its screen is the terminal's */
    Sharpener *sharpener;
};

Encoder *encoder_create(Size size, Dialect dialect)
{
    Encoder *encoder = calloc(1, sizeof *encoder);
    if (!encoder)
        return NULL;
    encoder->sharpener = sharpener_create(size);
    if (encoder->sharpener && writer_init(&encoder->writer, size, dialect))
        return encoder;
    encoder_destroy(encoder);
    return NULL;
}

void encoder_destroy(Encoder *encoder)
{
    if (!encoder)
        return;
    writer_free(&encoder->writer);
    sharpener_destroy(encoder->sharpener);
    free(encoder);
}

void encoder_assume(Encoder *encoder, const Grid *shown)
{
    writer_assume(&encoder->writer, shown);
}

const Grid *encoder_shown(const Encoder *encoder)
{
    return &encoder->writer.screen;
}

static Fidelity measure(const Writer *writer, const Grid *wanted)
{
    bool exact = true;
    double error = 0;
    double samples = 0;
    for (size_t i = 0; i < size_area(grid_size(wanted)); i++) {
        const Cell cell = wanted->cells[i];
        exact &= cell_looks_like(cell, writer->screen.cells[i], writer->dialect.colors);
        error += cell_squared_error(cell, writer->screen.cells[i]);
        samples += cell.is_picture ? 6 : 0;
    }
    return (Fidelity){exact, exact ? INFINITY : 10 * log10(255.0 * 255 * samples / error)};
}

Fidelity encoder_encode(Encoder *encoder, const Grid *wanted, Budget budget, Buffer *out)
{
    Writer *writer = &encoder->writer;
    const Wanted frame = wanted_of(wanted, writer->dialect);
    buffer_clear(&writer->bytes);
    if (budget.at_rest && budget.bytes != SIZE_MAX) {
        exact_paint_text(writer, &frame);
        sharpen(encoder->sharpener, writer, &frame, budget.bytes);
    } else {
        exact_paint_all(writer, &frame, SIZE_MAX);
    }
    buffer_append(out, writer->bytes.data, writer->bytes.length);
    out->failed |= writer->bytes.failed;
    return measure(writer, wanted);
}
