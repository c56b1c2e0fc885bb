/* What each stroke costs and gains, so that a frame can be cut to its goal before it is written. */
#include "config.h"

#include "cub3d/link/ledger.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

/* ECH paints any run of spaces, but leaves the cursor at its start. */
enum {
    ERASE_BYTES = 5,
    MOVE_ON_BYTES = 5,
};

typedef struct {
    int stroke;
    int gain; /* the squared error that it removes; a row's worth fits */
    float bytes;
    float merit; /* weighted gain for each byte */
} Entry;

struct Ledger {
    Outcome total;
    int strokes[MAX_PENS];   /* of each pen */
    Point cursors[MAX_PENS]; /* where each pen's last stroke leaves the cursor */
    float ink_bytes;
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

static int run_bytes(const Writer *writer, int spaces, int if_erased)
{
    return writer->dialect.can_erase ? min_int(spaces, if_erased) : spaces;
}

static void enter_stroke(Ledger *ledger, const Writer *writer, const Brush *brush, Pen pen,
                         Strokes strokes, int number)
{
    const Stroke stroke = strokes.items[number];
    const Cell *cells = grid_row(brush->wanted->grid, stroke.start.y) + stroke.start.x;
    const Cell *shown = grid_row(&writer->screen, stroke.start.y) + stroke.start.x;
    Entry entry = {.stroke = number,
                   .bytes = (float)writer_distance(ledger->cursors[stroke.pen], stroke.start)};
    bool optional = true;
    int spaces = 0;
    for (int i = 0; i < stroke.length; i++) {
        const Dab dab = brush_dab(brush, cells[i], pen);
        const int gain = cell_squared_error(cells[i], shown[i]) - dab.error;
        entry.gain += gain;
        entry.merit += (float)(brush_weight(brush, cells[i]) * gain);
        optional &= cell_is_pixels(shown[i]);
        if (dab.mask != MASK_NONE)
            entry.bytes += (float)(run_bytes(writer, spaces, ERASE_BYTES + MOVE_ON_BYTES) +
                                   mask_bytes(dab.mask));
        spaces = dab.mask == MASK_NONE ? spaces + 1 : 0;
    }
    const int last_run = run_bytes(writer, spaces, ERASE_BYTES);
    entry.bytes += (float)last_run;
    ledger->cursors[stroke.pen] =
        (Point){stroke.start.x + stroke.length - (last_run < spaces ? spaces : 0), stroke.start.y};
    entry.merit /= entry.bytes;
    ledger->strokes[stroke.pen]++;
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
        bytes += (size_t)spell_pen_length(pens->colors, last, pens_selection(pens, i));
        last = pen_after(last, pens_selection(pens, i));
    }
    return bytes;
}

Trial ledger_appraise(Ledger *ledger, const Writer *writer, const Brush *brush, const Pens *pens,
                      Strokes strokes)
{
    ledger->count = 0;
    ledger->ink_bytes = pens_ink_bytes(pens);
    for (int pen = 0; pen < pens->count; pen++) {
        ledger->strokes[pen] = 0;
        ledger->cursors[pen] = (Point){CURSOR_UNKNOWN, CURSOR_UNKNOWN};
    }
    ledger->total = (Outcome){(double)(writer->bytes.length + pen_bytes(pens)),
                              wanted_compare(brush->wanted->grid, &writer->screen).error};
    for (int i = 0; i < strokes.count; i++)
        enter_stroke(ledger, writer, brush, pens->entries[strokes.items[i].pen].pen, strokes, i);

    Trial trial = {.lambda = brush->lambda, .outcome = ledger->total};
    for (int i = 0; i < ledger->count; i++)
        trial.spare_bytes += ledger->entries[i].bytes;
    return trial;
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
        Stroke *stroke = &strokes->items[entry.stroke];
        stroke->length = 0;
        if (--ledger->strokes[stroke->pen] == 0)
            total.bytes -= ledger->ink_bytes;
    }

    int kept = 0;
    for (int i = 0; i < strokes->count; i++)
        if (strokes->items[i].length > 0)
            strokes->items[kept++] = strokes->items[i];
    strokes->count = kept;
}
