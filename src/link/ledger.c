/* What each stroke costs and gains, so that a frame can be cut to its goal before it is written. */
#include "config.h"

#include "cub3d/link/ledger.h"

#include <stdlib.h>

/* ECH and a move past it make a run of spaces no dearer than this. */
enum {
    MAX_RUN_BYTES = 8
};

typedef struct {
    int stroke;
    int gain; /* the squared error that it removes; a row's worth fits */
    float bytes;
    float merit; /* weighted gain for each byte */
} Entry;

struct Ledger {
    Outcome total;
    int count; /* of entries: a stroke that must be painted has none */
    Entry entries[];
};

Ledger *ledger_create(Size size)
{
    return malloc(sizeof(Ledger) + size_area(size) * sizeof(Entry));
}

void ledger_destroy(Ledger *ledger)
{
    free(ledger);
}

static void enter_stroke(Ledger *ledger, const Writer *writer, const Brush *brush, Pen pen,
                         Strokes strokes, int number)
{
    const Stroke stroke = strokes.items[number];
    const Cell *cells = grid_row(brush->wanted->grid, stroke.start.y) + stroke.start.x;
    const Cell *shown = grid_row(&writer->screen, stroke.start.y) + stroke.start.x;
    Entry entry = {.stroke = number, .bytes = STROKE_MOVE_BYTES};
    bool optional = true;
    int spaces = 0;
    for (int i = 0; i < stroke.length; i++) {
        const Dab dab = brush_dab(brush, cells[i], pen);
        const int gain = cell_squared_error(cells[i], shown[i]) - dab.error;
        entry.gain += gain;
        entry.merit += brush_weight(brush, cells[i]) * (float)gain;
        spaces = dab.mask == MASK_NONE && writer->dialect.can_erase ? spaces + 1 : 0;
        entry.bytes += (float)(spaces > MAX_RUN_BYTES ? 0 : mask_bytes(dab.mask));
        optional &= cell_is_pixels(shown[i]);
    }
    entry.merit /= entry.bytes;
    ledger->total.bytes += entry.bytes;
    ledger->total.error -= entry.gain;
    if (optional)
        ledger->entries[ledger->count++] = entry;
}

static size_t pen_bytes(const Pens *pens)
{
    size_t bytes = 0;
    Pen last = {INK_NONE, INK_NONE};
    for (int i = 0; i < pens->count; i++) {
        char spelling[SPELL_MAX];
        bytes += (size_t)(spell_pen(spelling, pens->colors, last, pens->entries[i].pen) - spelling);
        last = pens->entries[i].pen;
    }
    return bytes;
}

Outcome ledger_appraise(Ledger *ledger, const Writer *writer, const Brush *brush, const Pens *pens,
                        Strokes strokes)
{
    ledger->count = 0;
    ledger->total = (Outcome){(double)(writer->bytes.length + pen_bytes(pens)),
                              wanted_compare(brush->wanted->grid, &writer->screen).error};
    for (int i = 0; i < strokes.count; i++)
        enter_stroke(ledger, writer, brush, pens->entries[strokes.items[i].pen].pen, strokes, i);
    return ledger->total;
}

static int least_useful_first(const void *first, const void *second)
{
    const Entry *a = first;
    const Entry *b = second;
    if (a->merit == b->merit)
        return a->stroke - b->stroke;
    return a->merit < b->merit ? -1 : 1;
}

void ledger_trim(Ledger *ledger, Strokes *strokes, Outcome goal)
{
    qsort(ledger->entries, (size_t)ledger->count, sizeof(Entry), least_useful_first);
    Outcome total = ledger->total;
    for (int i = 0; i < ledger->count; i++) {
        const Entry entry = ledger->entries[i];
        const bool useless = entry.merit <= 0 && entry.gain <= 0;
        if (!useless && (total.bytes <= goal.bytes || total.error + entry.gain > goal.error))
            break;
        total = (Outcome){total.bytes - entry.bytes, total.error + entry.gain};
        strokes->items[entry.stroke].length = 0;
    }

    int kept = 0;
    for (int i = 0; i < strokes->count; i++)
        if (strokes->items[i].length > 0)
            strokes->items[kept++] = strokes->items[i];
    strokes->count = kept;
}
