/* The part of a document around the camera, as a map of its own. */
#include "config.h"

#include "cub3d/edit/excerpt.h"

#include "cub3d/edit/patch.h"
#include "cub3d/scene/scene.h"

enum {
    SIDE = 2 * EXCERPT_REACH + 1,
    CLOSET_ROWS = 3,
};

static void append_other_lines(const Document *document, int first, int end, Buffer *out)
{
    for (int i = first; i < end; i++) {
        const Span text = document_line(document, i);
        if (!document->lines[i].is_row) {
            buffer_append(out, text.start, text.length);
            buffer_append(out, "\n", 1);
        }
    }
}

/* A wall stands where the map is cut. Returns whether the row has a start. */
static bool append_row(const Document *document, Rect area, int y, Buffer *out)
{
    char row[SIDE];
    size_t length = 0;
    bool has_start = false;
    for (int i = 0; i < SIDE; i++) {
        const Point tile = {area.x + i, y};
        row[i] = (char)document_at(document, tile);
        if (row[i] == SYMBOL_VOID)
            continue;
        if (!rect_contains(rect_grown(area, -1), tile))
            row[i] = '1';
        else if (row[i] == SYMBOL_ODD)
            row[i] = '?';
        has_start |= byte_is_in(row[i], COMPASS_LETTERS);
        length = (size_t)i + 1;
    }
    buffer_append(out, row, length);
    buffer_append(out, "\n", 1);
    return has_start;
}

Point excerpt_format(const Document *document, Point center, Buffer *out)
{
    const Rect area = {center.x - EXCERPT_REACH, center.y - EXCERPT_REACH, SIDE, SIDE};
    append_other_lines(document, 0, document_header_end(document), out);
    /* A closed cell comes first. It fixes where the rows begin, and can hold a start. */
    buffer_append_text(out, "\n111\n1");
    const size_t closet = out->length;
    buffer_append_text(out, "N1\n111\n");
    for (int y = area.y; y < area.y + area.rows; y++)
        if (append_row(document, area, y, out) && !out->failed)
            out->data[closet] = '1';
    append_other_lines(document, document_header_end(document), document->line_count, out);
    return (Point){area.x, area.y - CLOSET_ROWS};
}
