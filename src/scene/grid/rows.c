/* The rows of a map as they stand in the file, and the way between their text and their tiles. */
#include "config.h"

#include "scene/grid/rows.h"

#include <string.h>

enum {
    TAB_STOP = 4,
    EXCERPT_REACH = 2, /* rows shown on each side */
};

/* Where a row is in the file. It is small because there may be sixteen million. */
typedef struct {
    uint32_t offset, length;
    int line;
} Extent;

void rows_init(MapRows *rows, Span file)
{
    *rows = (MapRows){.file = file};
}

void rows_add(MapRows *rows, SourceLoc line)
{
    if (rows->count > SCENE_MAX_TILES)
        return;
    const Extent extent = {(uint32_t)(line.text.start - rows->file.start),
                           (uint32_t)line.text.length, line.line};
    buffer_append(&rows->extents, &extent, sizeof extent);
    rows->count += !rows->extents.failed;
}

void rows_free(MapRows *rows)
{
    buffer_free(&rows->extents);
    rows->count = 0;
}

static Extent extent_of(const MapRows *rows, int y)
{
    Extent extent;
    memcpy(&extent, rows->extents.data + (size_t)y * sizeof extent, sizeof extent);
    return extent;
}

void rows_add_first(MapRows *rows, SourceLoc line)
{
    const int before = rows->count;
    rows_add(rows, line);
    if (rows->count == before)
        return;
    const Extent added = extent_of(rows, before);
    memmove(rows->extents.data + sizeof added, rows->extents.data, (size_t)before * sizeof added);
    memcpy(rows->extents.data, &added, sizeof added);
}

Span rows_text(const MapRows *rows, int y)
{
    const Extent extent = extent_of(rows, y);
    return (Span){rows->file.start + extent.offset, extent.length};
}

void rows_note_bytes(const MapRows *rows, bool occurs[static UCHAR_MAX + 1])
{
    for (int y = 0; y < rows->count; y++) {
        const Span text = rows_text(rows, y);
        for (size_t i = 0; i < text.length; i++)
            occurs[(unsigned char)text.start[i]] = true;
    }
}

SourceLoc rows_line(const MapRows *rows, int y)
{
    return (SourceLoc){.line = extent_of(rows, y).line, .text = rows_text(rows, y)};
}

bool rows_seek_tile(RowCursor *cursor)
{
    const char *next = cursor->rest.start;
    const char *const end = next + cursor->rest.length;
    int gap = 0;
    for (; next < end && (*next == ' ' || *next == '\t'); next++)
        gap += *next == ' ' ? 1 : TAB_STOP - (cursor->column + gap) % TAB_STOP;
    if (next == end)
        return false;

    const char *const start = next++;
    while ((*start & 0xc0) == 0xc0 && next < end && next - start < 4 && (*next & 0xc0) == 0x80)
        next++;
    cursor->column += gap + 1;
    cursor->x += (cursor->spaced ? gap / 2 : gap) + 1;
    cursor->symbol = (Span){start, (size_t)(next - start)};
    cursor->rest = (Span){next, (size_t)(end - next)};
    return true;
}

SourceLoc rows_place(const MapRows *rows, Point tile)
{
    const SourceLoc line = rows_line(rows, tile.y);
    RowCursor cursor = rows_cursor(rows, tile.y);
    const char *gap = line.text.start;
    int gap_x = 0;
    while (rows_next_tile(&cursor) && cursor.x < tile.x) {
        gap = cursor.rest.start;
        gap_x = cursor.x + 1;
    }
    if (cursor.x == tile.x)
        return place_narrow(line, cursor.symbol);

    const char *const end = line.text.start + line.text.length;
    for (int x = gap_x; x < tile.x && gap < end && *gap == ' '; x++)
        gap++;
    return place_narrow(line, (Span){gap, 0});
}

/* The last row within reach in one direction such that no other line comes between. */
static SourceLoc farthest_row(const MapRows *rows, int y, int direction)
{
    SourceLoc farthest = rows_line(rows, y);
    for (int i = 0; i < EXCERPT_REACH; i++) {
        y += direction;
        if (y < 0 || y >= rows->count || rows_line(rows, y).line != farthest.line + direction)
            break;
        farthest = rows_line(rows, y);
    }
    return farthest;
}

SourceLoc rows_excerpt(const MapRows *rows, Point tile)
{
    SourceLoc place = rows_place(rows, tile);
    const SourceLoc top = farthest_row(rows, tile.y, -1);
    const SourceLoc bottom = farthest_row(rows, tile.y, 1);
    place.above = (Span){top.text.start, (size_t)(place.text.start - top.text.start)};
    if (bottom.line > place.line) {
        const char *const start = rows_text(rows, tile.y + 1).start;
        place.below = (Span){start, (size_t)(bottom.text.start - start) + bottom.text.length};
    }
    return place;
}
