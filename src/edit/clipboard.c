/* An area of a document that is being copied or moved. */
#include "config.h"

#include "cub3d/edit/clipboard.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "edit/rewrite.h"

void clipboard_free(Clipboard *clipboard)
{
    patch_free(&clipboard->tiles);
    *clipboard = (Clipboard){0};
}

bool clipboard_take(Clipboard *clipboard, const Document *document, Rect area, bool is_move)
{
    clipboard_free(clipboard);
    if (!patch_init(&clipboard->tiles, area))
        return false;
    clipboard->source = is_move ? area : (Rect){0};
    for (Point tile = {0, area.y}; tile.y < area.y + area.rows; tile.y++) {
        for (tile.x = area.x; tile.x < area.x + area.cols; tile.x++) {
            unsigned char symbol = document_at(document, tile);
            if (!is_move && byte_is_in((char)symbol, COMPASS_LETTERS))
                symbol = rewrite_floor_around(document, rect_between(tile, tile));
            *patch_at(&clipboard->tiles, tile) = symbol == SYMBOL_VOID ? PATCH_KEEP : symbol;
        }
    }
    return true;
}

/* `letters` has what each of COMPASS_LETTERS becomes. */
static unsigned char reoriented(unsigned char symbol, const char *letters)
{
    static const char starts[] = COMPASS_LETTERS;
    const char *start = symbol ? strchr(starts, symbol) : NULL;
    return start ? (unsigned char)letters[start - starts] : symbol;
}

static Point turned(Point tile, Point pivot)
{
    return (Point){pivot.x - (tile.y - pivot.y), pivot.y + (tile.x - pivot.x)};
}

bool clipboard_turn(Clipboard *clipboard, Point pivot)
{
    const Rect area = clipboard->tiles.area;
    const TileShape corners = shape_of_rect(area);
    Patch result;
    if (!patch_init(&result, rect_between(turned(corners.from, pivot), turned(corners.to, pivot))))
        return false;
    for (Point tile = {0, area.y}; tile.y < area.y + area.rows; tile.y++)
        for (tile.x = area.x; tile.x < area.x + area.cols; tile.x++)
            *patch_at(&result, turned(tile, pivot)) =
                reoriented(*patch_at(&clipboard->tiles, tile), "SWNE");
    patch_free(&clipboard->tiles);
    clipboard->tiles = result;
    return true;
}

void clipboard_mirror(Clipboard *clipboard)
{
    const Rect area = clipboard->tiles.area;
    for (int y = area.y; y < area.y + area.rows; y++) {
        unsigned char *row = patch_at(&clipboard->tiles, (Point){area.x, y});
        for (int left = 0, right = area.cols - 1; left <= right; left++, right--) {
            const unsigned char symbol = row[left];
            row[left] = reoriented(row[right], "WSEN");
            row[right] = reoriented(symbol, "WSEN");
        }
    }
}

static unsigned char background_of(const Document *document, Rect area)
{
    const Rect ring = rect_grown(area, 1);
    for (Point tile = {0, ring.y}; tile.y < ring.y + ring.rows; tile.y++)
        for (tile.x = ring.x; tile.x < ring.x + ring.cols; tile.x++)
            if (!rect_contains(area, tile) && document_at(document, tile) == SYMBOL_VOID)
                return SYMBOL_VOID;
    return rewrite_floor_around(document, area);
}

static void fill(const Patch *patch, Rect area, unsigned char symbol)
{
    for (int y = area.y; y < area.y + area.rows; y++)
        memset(patch_at(patch, (Point){area.x, y}), symbol, (size_t)area.cols);
}

/* One patch clears `source` and puts `tiles` down, so a refusal leaves both as they were. */
static const char *move_tiles(Document *document, Rect source, const Patch *tiles)
{
    const TileShape cleared = shape_of_rect(source.rows > 0 ? source : tiles->area);
    const TileShape covered = tiles->symbols ? shape_of_rect(tiles->area) : cleared;
    const Point low = {min_int(cleared.from.x, covered.from.x),
                       min_int(cleared.from.y, covered.from.y)};
    const Point high = {max_int(cleared.to.x, covered.to.x), max_int(cleared.to.y, covered.to.y)};
    Patch patch;
    if (!patch_init(&patch, rect_between(low, high))) {
        document->failed = true;
        return NULL;
    }
    fill(&patch, source, background_of(document, source));
    for (Point tile = covered.from; tiles->symbols && tile.y <= covered.to.y; tile.y++)
        for (tile.x = covered.from.x; tile.x <= covered.to.x; tile.x++)
            if (*patch_at(tiles, tile) != PATCH_KEEP)
                *patch_at(&patch, tile) = *patch_at(tiles, tile);
    const char *refusal = patch_apply(&patch, document);
    patch_free(&patch);
    legend_prune(document, false);
    return refusal;
}

const char *clipboard_put(Clipboard *clipboard, Document *document)
{
    return move_tiles(document, clipboard->source, &clipboard->tiles);
}

const char *clipboard_clear_area(Document *document, Rect area)
{
    return move_tiles(document, area, &(Patch){0});
}
