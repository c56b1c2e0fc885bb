/* Checks that each door has walls to hang between. */
#include "config.h"

#include "scene/check/doors.h"

#include "scene/grid/flood.h"

/* The other leaf of a double door closes a side as well as a wall does. */
static bool is_closed_on(const Scene *scene, Point tile, Compass side)
{
    const Point next = flood_step(tile, (int)side);
    const TileKind kind = scene_type_at(scene, next)->kind;
    return tile_stops_bodies(kind) || tile_is_door(kind) || !scene_allows_step(scene, tile, next);
}

static bool is_between_walls(const Scene *scene, Point tile)
{
    return (is_closed_on(scene, tile, COMPASS_EAST) && is_closed_on(scene, tile, COMPASS_WEST)) ||
           (is_closed_on(scene, tile, COMPASS_NORTH) && is_closed_on(scene, tile, COMPASS_SOUTH));
}

static void report_door(const Scene *scene, Reporter *reporter, const MapRows *rows, Point tile)
{
    if (report_unlisted(reporter, FAULT_DOUBTFUL, rows_line(rows, tile.y).line))
        return;
    Diagnostic *entry = report(reporter, FAULT_DOUBTFUL, rows_place(rows, tile),
                               "this door is not between two walls");
    diagnostic_hint(entry, "it needs one to its east and west, or to its north and south");
    if (scene->tiles[scene_index(scene, tile)] == '2')
        diagnostic_hint(entry, "2 is a door, unless an S line names the image of a sprite");
}

void doors_check(const Scene *scene, const SymbolCounts *counts, Reporter *reporter,
                 const MapRows *rows)
{
    bool has_door = false;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        has_door |= counts->uses[i] > 0 && scene->legend[i].kind == TILE_DOOR;
    for (Point tile = {0, 0}; has_door && tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            if (scene_type_at(scene, tile)->kind == TILE_DOOR && !is_between_walls(scene, tile))
                report_door(scene, reporter, rows, tile);
}
