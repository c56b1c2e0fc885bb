/* The tiles that a tool acts on. */
#include "config.h"

#include "cub3d/edit/shape.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"

/* All four are distances from the line's start, and the line is at least as long as it is wide. */
static bool line_contains(int64_t length, int64_t width, int64_t along, int64_t across)
{
    if (length == 0)
        return true;
    const int64_t entered = (max_int64(2 * along - 1, 0) * width + length) / (2 * length);
    const int64_t left = (min_int64(2 * along + 1, 2 * length) * width + length) / (2 * length);
    return across >= entered && across <= left;
}

bool shape_contains(TileShape shape, Point tile)
{
    const Rect area = rect_between(shape.from, shape.to);
    const Point offset = {abs(tile.x - shape.from.x), abs(tile.y - shape.from.y)};
    if (!rect_contains(area, tile))
        return false;
    if (shape.kind != SHAPE_LINE)
        return shape.kind != SHAPE_OUTLINE || !rect_contains(rect_grown(area, -1), tile);
    return area.cols >= area.rows ? line_contains(area.cols - 1, area.rows - 1, offset.x, offset.y)
                                  : line_contains(area.rows - 1, area.cols - 1, offset.y, offset.x);
}

typedef struct {
    const Document *document;
    const Patch *patch;
    unsigned char symbol;
    Buffer seeds; /* a stack of Points */
} Filler;

static bool is_unfilled(const Filler *filler, Point tile)
{
    return rect_contains(document_bounds(filler->document), tile) &&
           *patch_at(filler->patch, tile) == PATCH_KEEP &&
           document_at(filler->document, tile) == filler->symbol;
}

/* Fills the run that `seed` is in, and adds a seed for each run that touches it. */
static void fill_run(Filler *filler, Point seed)
{
    bool was_open[2] = {false, false};
    while (is_unfilled(filler, seed) && is_unfilled(filler, (Point){seed.x - 1, seed.y}))
        seed.x--;
    for (; is_unfilled(filler, seed); seed.x++) {
        *patch_at(filler->patch, seed) = filler->symbol;
        for (int side = 0; side < 2; side++) {
            const Point next = {seed.x, seed.y + 2 * side - 1};
            const bool is_open = is_unfilled(filler, next);
            if (is_open && !was_open[side])
                buffer_append(&filler->seeds, &next, sizeof next);
            was_open[side] = is_open;
        }
    }
}

static bool read_region(Point start, const Document *document, Patch *patch)
{
    if (!patch_init(patch, rect_grown(document_bounds(document), 1)))
        return false;
    Filler filler = {document, patch, document_at(document, start), {0}};
    fill_run(&filler, start);
    while (filler.seeds.length > 0 && !filler.seeds.failed) {
        Point seed;
        filler.seeds.length -= sizeof seed;
        memcpy(&seed, filler.seeds.data + filler.seeds.length, sizeof seed);
        fill_run(&filler, seed);
    }
    const bool ok = !filler.seeds.failed;
    buffer_free(&filler.seeds);
    return ok;
}

bool shape_read(TileShape shape, const Document *document, Patch *patch)
{
    if (shape.kind == SHAPE_REGION)
        return read_region(shape.from, document, patch);
    const Rect area = rect_between(shape.from, shape.to);
    if (!patch_init(patch, rect_grown(area, 1)))
        return false;
    for (Point tile = {0, area.y}; tile.y < area.y + area.rows; tile.y++)
        for (tile.x = area.x; tile.x < area.x + area.cols; tile.x++)
            if (shape.kind == SHAPE_RECTANGLE || shape_contains(shape, tile))
                *patch_at(patch, tile) = document_at(document, tile);
    return true;
}
