/* Where things are in a map's text, as the loader reads it. */
#include "config.h"

#include "cub3d/scene/locate.h"

#include <stdlib.h>

#include "scene/grid/tiles.h"
#include "scene/header/identifier.h"
#include "scene/lines.h"

static int x_at(const MapRows *rows, int y, int column)
{
    const char *spot = rows_text(rows, y).start + column - 1;
    const char *gap = rows_text(rows, y).start;
    int gap_x = 0;
    RowCursor cursor = rows_cursor(rows, y);
    while (rows_next_tile(&cursor) && cursor.symbol.start <= spot) {
        if (spot < cursor.rest.start)
            return cursor.x;
        gap = cursor.rest.start;
        gap_x = cursor.x + 1;
    }
    return gap_x + (int)(spot - gap) / (rows->spaced ? 2 : 1);
}

static Point tile_at(const MapRows *rows, const Diagnostic *fault)
{
    for (int y = 0; y < rows->count && diagnostic_has_place(fault); y++)
        if (rows_line(rows, y).line == fault->line &&
            (size_t)fault->column <= rows_text(rows, y).length + 1)
            return (Point){x_at(rows, y, fault->column), y};
    return (Point){0, -1};
}

/* Leaves the list empty if the text has no rows. */
static void find_rows(Span text, MapRows *rows)
{
    Diagnostics ignored = {0};
    Reporter reporter = {.strictness = STRICTNESS_LENIENT, .diagnostics = &ignored};
    Header header = {0};
    rows_init(rows, text);
    if (lines_classify(&reporter, NULL, &header, rows))
        rows->spaced = tiles_are_spaced(rows);
    else
        rows->count = 0;
    diagnostics_free(&ignored);
}

void locate_faults(Span text, const Diagnostics *faults, Point tiles[static 2 * DIAGNOSTICS_CAP])
{
    MapRows rows;
    find_rows(span_skip_bom(text), &rows);
    for (int i = 0; i < faults->count; i++)
        tiles[i] = tile_at(&rows, &faults->items[i]);
    rows_free(&rows);
}

bool locate_rows(Span text, RowList *list)
{
    MapRows rows;
    find_rows(text, &rows);
    *list = (RowList){calloc((size_t)rows.count + 1, sizeof(RowPlace)), 0, rows.spaced};
    for (int y = 0; list->items && y < rows.count; y++) {
        const SourceLoc row = rows_line(&rows, y);
        if (span_trim(row.text).length > 0)
            list->items[list->count++] = (RowPlace){row.line, row.text.length};
    }
    const bool ok = list->items && !rows.extents.failed;
    rows_free(&rows);
    return ok;
}

void locate_tiles(Span row, bool is_spaced, void (*visit)(void *context, int x, Span character),
                  void *context)
{
    for (RowCursor cursor = {.x = -1, .rest = row, .spaced = is_spaced}; rows_next_tile(&cursor);)
        visit(context, cursor.x, cursor.symbol);
}

const char *locate_element(Span line, Span *value)
{
    const Statement statement = identifier_parse(line);
    *value = statement.value;
    return statement.identifier ? statement.identifier->name : NULL;
}
