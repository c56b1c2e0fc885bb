/* Checks that the keys, locks and exits of a map make a fair level. */
#include "config.h"

#include "scene/check/goals.h"

#include <stdlib.h>

#include "scene/check/detour.h"
#include "scene/check/key_order.h"

typedef struct {
    Reporter *reporter;
    const MapRows *rows;
    const Regions *regions;
    const Reachability *results;
    const bool *has_detour;
} Findings;

static void warn(const Findings *findings, Point tile, const char *message, const char *hint)
{
    const int line = rows_line(findings->rows, tile.y).line;
    if (!report_unlisted(findings->reporter, FAULT_DOUBTFUL, line))
        diagnostic_hint(report(findings->reporter, FAULT_DOUBTFUL, rows_place(findings->rows, tile),
                               "%s", message),
                        "%s", hint);
}

static void check_goal(const Findings *findings, Point tile, const char *message)
{
    const int region = regions_at(findings->regions, tile);
    if (region == 0)
        warn(findings, tile, message, "walls cut it off from the start");
    else if (findings->results[region].access == ACCESS_BEYOND_EXIT)
        warn(findings, tile, message, "it lies beyond an exit, and stepping there ends the level");
    else if (findings->results[region].access == ACCESS_LOCKED_AWAY)
        warn(findings, tile, message,
             "there are too few keys for the locked doors on the way; each opens one");
}

static void check_lock(const Findings *findings, Point tile)
{
    const int region = regions_at(findings->regions, tile);
    if (findings->has_detour[region])
        warn(findings, tile, "this locked door can be walked around",
             "its far side needs no key; close the other way, or make it a plain door, D");
    if (findings->results[region].is_trap)
        warn(findings, tile, "a key spent on this door can make the level impossible",
             "too few are then left to reach the exit; add a key, or put one behind this door");
}

/* What to say of a tile that the player should get to, and cannot. NULL for any other kind. */
static const char *unreached_message(TileKind kind)
{
    switch (kind) {
    case TILE_KEY:
        return "this key cannot be reached";
    case TILE_EXIT:
        return "this exit cannot be reached";
    case TILE_TREASURE:
        return "this treasure cannot be reached";
    case TILE_SECRET:
        return "this secret wall cannot be reached";
    case TILE_CHECKPOINT:
        return "this checkpoint cannot be reached";
    default:
        return NULL;
    }
}

static void report_findings(const Findings *findings)
{
    const Scene *const scene = findings->regions->scene;
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            const TileKind kind = scene_type_at(scene, tile)->kind;
            if (unreached_message(kind))
                check_goal(findings, tile, unreached_message(kind));
            else if (kind == TILE_LOCKED_DOOR)
                check_lock(findings, tile);
        }
    }
}

static void check_regions(const Regions *regions, Reporter *reporter, const MapRows *rows)
{
    Reachability *const results = key_order_explore(regions);
    bool *const has_detour = detour_find(regions);
    if (results && has_detour)
        report_findings(&(Findings){reporter, rows, regions, results, has_detour});
    else
        report_out_of_memory(reporter);
    free(results);
    free(has_detour);
}

static bool has_goals(const Scene *scene, const SymbolCounts *counts)
{
    bool has_any = scene->creature_count > 0;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        has_any |= counts->uses[i] > 0 && unreached_message(scene->legend[i].kind);
    return has_any;
}

void goals_check(const Scene *scene, const SymbolCounts *counts, Reporter *reporter,
                 const MapRows *rows)
{
    if (!has_goals(scene, counts))
        return;
    Regions regions;
    const RegionsStatus status = regions_find(&regions, scene);
    if (status == REGIONS_OK)
        check_regions(&regions, reporter, rows);
    else if (status == REGIONS_TOO_MANY)
        report(reporter, FAULT_DOUBTFUL, (SourceLoc){0},
               "keys and exits are not checked: locks and exits cut the map into over %d parts",
               REGIONS_MAX);
    else
        report_out_of_memory(reporter);
    regions_free(&regions);
}
