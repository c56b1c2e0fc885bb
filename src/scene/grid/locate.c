/* From a fault's line and column in a map's text to the tile that is written there. */
#include "config.h"

#include "cub3d/scene/locate.h"

#include <stdlib.h>

#include "scene/grid/tiles.h"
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
    /* A fault of the whole file is given as 1:1, with no excerpt. */
    for (int y = 0; y < rows->count && fault->detail.length > 0; y++)
        if (rows_line(rows, y).line == fault->line &&
            (size_t)fault->column <= rows_text(rows, y).length + 1)
            return (Point){x_at(rows, y, fault->column), y};
    return (Point){0, -1};
}

void locate_faults(Span text, const Diagnostics *faults, Point tiles[static 2 * DIAGNOSTICS_CAP])
{
    Diagnostics ignored = {0};
    Reporter reporter = {.strictness = STRICTNESS_LENIENT, .diagnostics = &ignored};
    Header header = {0};
    MapRows rows;
    rows_init(&rows, span_skip_bom(text));
    /* Reading the tiles is what tells whether the rows are spaced. */
    Scene *scene = calloc(1, sizeof *scene);
    if (!scene || !lines_classify(&reporter, NULL, &header, &rows) ||
        !tiles_read(scene, &(SymbolCounts){0}, &reporter, &header, &rows))
        rows_free(&rows);
    for (int i = 0; i < faults->count; i++)
        tiles[i] = tile_at(&rows, &faults->items[i]);
    rows_free(&rows);
    scene_destroy(scene);
    diagnostics_free(&ignored);
}
