/*
 * Painting strokes pen by pen, in an order that keeps the cursor's moves short.
 *
 * A change of pen takes up to 36 bytes and a move about 6, so it pays to select each pen once and
 * carry it to every place that needs it.
 */
#include "config.h"

#include "codec/route.h"

#include <limits.h>
#include <string.h>

#include "cub3d/base/numbers.h"

enum {
    LOOKAHEAD = 16 /* strokes among which the nearest goes next */
};

static void paint_stroke(Writer *writer, const CostModel *model, Pen pen, Stroke stroke)
{
    const int y = stroke.start.y;
    const int end = stroke.start.x + stroke.length;
    const Cell *row = grid_row(model->target->grid, y);
    int unpainted = stroke.start.x;
    for (int x = unpainted; x < end; x++) {
        const uint32_t glyph = cost_best_glyph(model, row[x], cost_weight(model, row[x]), pen).cover.glyph;
        if (glyph == ' ')
            continue;
        writer_put_spaces(writer, (Point){unpainted, y}, x - unpainted);
        writer_put(writer, (Point){x, y}, glyph);
        unpainted = x + 1;
    }
    writer_put_spaces(writer, (Point){unpainted, y}, end - unpainted);
}

/* Takes the nearest of the first few strokes off the front, and keeps the rest in order. */
static Stroke take_nearest(Strokes *strokes, Point cursor)
{
    int nearest = 0;
    int least = INT_MAX;
    for (int i = 0; i < min_int(strokes->count, LOOKAHEAD); i++) {
        const int distance = writer_distance(cursor, strokes->items[i].start);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    const Stroke stroke = strokes->items[nearest];
    memmove(strokes->items + 1, strokes->items, (size_t)nearest * sizeof(Stroke));
    *strokes = (Strokes){strokes->items + 1, strokes->count - 1};
    return stroke;
}

/* A counting sort, which keeps each pen's strokes in the order of the rows. */
static void group_by_pen(Strokes strokes, Stroke *scratch, Strokes groups[MAX_PENS])
{
    int counts[MAX_PENS] = {0};
    for (int i = 0; i < strokes.count; i++)
        counts[strokes.items[i].pen]++;
    for (int pen = 0; pen < MAX_PENS; scratch += counts[pen++])
        groups[pen] = (Strokes){scratch, 0};
    for (int i = 0; i < strokes.count; i++) {
        Strokes *group = &groups[strokes.items[i].pen];
        group->items[group->count++] = strokes.items[i];
    }
}

void route_paint(Writer *writer, const CostModel *model, const Pens *pens, Strokes strokes,
                 Stroke *scratch)
{
    Strokes groups[MAX_PENS];
    group_by_pen(strokes, scratch, groups);
    for (int number = 0; number < pens->count; number++) {
        const Pen pen = pens->entries[number].pen;
        Strokes *group = &groups[number];
        if (group->count > 0)
            writer_set_pen(writer, pens_selection(pens, number));
        while (group->count > 0)
            paint_stroke(writer, model, pen, take_nearest(group, writer->cursor));
    }
}
