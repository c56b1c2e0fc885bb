/* New symbols for a rectangle of tiles: the one way in which a document's rows are changed. */
#include "config.h"

#include "cub3d/edit/patch.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/scene/scene.h"
#include "edit/line.h"
#include "edit/undo.h"

Rect rect_between(Point a, Point b)
{
    return (Rect){min_int(a.x, b.x), min_int(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

bool patch_init(Patch *patch, Rect area)
{
    *patch = (Patch){area, calloc((size_t)area.rows, (size_t)area.cols)};
    return patch->symbols != NULL;
}

void patch_free(Patch *patch)
{
    free(patch->symbols);
    *patch = (Patch){0};
}

static Rect rect_with(Rect area, Point tile)
{
    if (area.rows == 0)
        return (Rect){tile.x, tile.y, 1, 1};
    return rect_between(
        (Point){min_int(area.x, tile.x), min_int(area.y, tile.y)},
        (Point){max_int(area.x + area.cols - 1, tile.x), max_int(area.y + area.rows - 1, tile.y)});
}

static Rect bounds_after(const Patch *patch, Rect bounds)
{
    const Rect area = patch->area;
    for (Point tile = {0, area.y}; tile.y < area.y + area.rows; tile.y++)
        for (tile.x = area.x; tile.x < area.x + area.cols; tile.x++)
            if (*patch_at(patch, tile) > SYMBOL_VOID && !rect_contains(bounds, tile))
                bounds = rect_with(bounds, tile);
    return bounds;
}

static bool may_grow_to(const Document *document, Rect bounds)
{
    return bounds.cols <= max_int(document->width, MAP_MAX_SIDE) &&
           bounds.rows <= max_int(document->height, MAP_MAX_SIDE) &&
           (int64_t)bounds.cols * bounds.rows <= SCENE_MAX_TILES &&
           document->line_count + bounds.rows - document->height < DOCUMENT_MAX_LINES;
}

static void add_rows(Document *document, Rect bounds)
{
    const Rect old = document_bounds(document);
    int first = document_header_end(document);
    if (old.rows == 0 && first > 0 && span_trim(document_line(document, first - 1)).length > 0)
        line_insert(document, first++, (Line){0});
    const int end = old.rows > 0 ? document->rows[old.rows - 1] + 1 : first;
    const int above = old.rows > 0 ? old.y - bounds.y : 0;
    for (int i = 0; i < bounds.rows - old.rows - above && !document->failed; i++)
        line_insert(document, end + i, (Line){.is_row = true});
    for (int i = 0; i < above && !document->failed; i++)
        line_insert(document, first + i, (Line){.is_row = true});
    document_index_rows(document);
}

/* `symbols` has space for a row of `bounds`, which start `shift` tiles left of the old row. */
static void patch_row(const Patch *patch, Document *document, Rect bounds, int shift, int y,
                      char *symbols)
{
    const int index = document->rows[y - bounds.y];
    const Line *row = &document->lines[index];
    const Rect area = patch->area;
    bool has_changed = shift > 0 && row->symbols.length > 0;
    memset(symbols, SYMBOL_VOID, (size_t)bounds.cols);
    memcpy(symbols + shift, buffer_text(&row->symbols), row->symbols.length);
    const int end = y >= area.y && y < area.y + area.rows
                        ? min_int(area.x + area.cols, bounds.x + bounds.cols)
                        : bounds.x;
    for (int x = max_int(area.x, bounds.x); x < end; x++) {
        const char symbol = (char)*patch_at(patch, (Point){x, y});
        if (symbol != PATCH_KEEP) {
            has_changed |= symbols[x - bounds.x] != symbol;
            symbols[x - bounds.x] = symbol;
        }
    }
    if (has_changed)
        undo_replace_line(document, index,
                          line_with_symbols(row, (Span){symbols, (size_t)bounds.cols}, shift,
                                            document->form.is_spaced));
}

static bool is_blank_row(const Document *document, int y)
{
    const Line *row = &document->lines[document->rows[y]];
    return row->symbols.length == 0 && row->tail == 0;
}

/* The loader does not count blank lines at either end as rows. */
static void drop_blank_ends(Document *document)
{
    int top = 0;
    int bottom = document->height;
    while (bottom > 0 && is_blank_row(document, bottom - 1))
        undo_remove_line(document, document->rows[--bottom]);
    while (top < bottom && is_blank_row(document, top))
        top++;
    document->form.origin.y += top;
    while (top > 0)
        undo_remove_line(document, document->rows[--top]);
}

const char *patch_apply(const Patch *patch, Document *document)
{
    const Rect old = document_bounds(document);
    const Rect bounds = bounds_after(patch, old);
    if (!may_grow_to(document, bounds))
        return "A map can be 4096 cells each way at most";
    if (bounds.rows == 0)
        return NULL;
    const int shift = old.rows > 0 ? old.x - bounds.x : 0;
    char *symbols = malloc((size_t)bounds.cols + 1);
    document->failed |= !symbols;
    if (symbols && (shift > 0 || bounds.rows > old.rows) && undo_open_step(document)) {
        add_rows(document, bounds);
        document->form.origin = (Point){bounds.x, bounds.y};
    }
    const Rect changed = shift > 0 ? bounds : patch->area;
    const int end = min_int(changed.y + changed.rows, bounds.y + bounds.rows);
    for (int y = max_int(changed.y, bounds.y); symbols && y < end && !document->failed; y++)
        patch_row(patch, document, bounds, shift, y, symbols);
    free(symbols);
    drop_blank_ends(document);
    document_index_rows(document);
    return NULL;
}
