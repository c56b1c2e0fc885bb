/* Checks that the keys, locks and exits of a map make a fair level. */
#include "config.h"

#include "scene/check/goals.h"

#include <stdlib.h>

#include "scene/check/detour.h"
#include "scene/check/key_order.h"
#include "scene/check/obstacles.h"

typedef struct {
    Reporter *reporter;
    const MapRows *rows;
    const Regions *regions;
    const Reachability *results;
    const bool *has_detour;
    const Scene *scene;
    const ReachMap *reach; /* NULL unless the map has obstacles, which the regions leave out */
} Findings;

static void warn(const Findings *findings, Point tile, const char *message, const char *hint)
{
    const int line = rows_line(findings->rows, tile.y).line;
    if (!report_unlisted(findings->reporter, FAULT_DOUBTFUL, line))
        diagnostic_hint(report(findings->reporter, FAULT_DOUBTFUL, rows_place(findings->rows, tile),
                               "%s", message),
                        "%s", hint);
}

/* NULL if the player can reach the tile. */
static const char *why_unreachable(const Findings *findings, Point tile)
{
    const int region = regions_at(findings->regions, tile);
    if (region == 0)
        return "walls cut it off from the start";
    if (findings->results[region].access == ACCESS_BEYOND_EXIT)
        return "it lies beyond an exit, and stepping there ends the level";
    if (findings->results[region].access == ACCESS_LOCKED_AWAY)
        return "there are too few keys for the locked doors on the way; each opens one";
    return NULL;
}

static void check_goal(const Findings *findings, Point tile, const char *name)
{
    const ReachMap *const reach = findings->reach;
    const bool is_switch = scene_type_at(findings->scene, tile)->opens;
    const char *const cause = is_switch ? NULL : why_unreachable(findings, tile);
    if ((cause || (reach && !reach_includes(reach, tile))) &&
        !report_unlisted(findings->reporter, FAULT_DOUBTFUL,
                         rows_line(findings->rows, tile.y).line))
        diagnostic_hint(report(findings->reporter, FAULT_DOUBTFUL, rows_place(findings->rows, tile),
                               "this %s cannot be reached", name),
                        "%s", cause ? cause : obstacles_explain(reach, tile));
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

/* The name of a tile that the player should be able to reach, or NULL for any other. */
static const char *goal_name(const TileType *type)
{
    switch (type->kind) {
    case TILE_KEY:
    case TILE_ITEM:
        return item_def(tile_type_item(type))->name;
    case TILE_EXIT:
        return "exit";
    case TILE_SECRET:
        return "secret wall";
    case TILE_CHECKPOINT:
        return "checkpoint";
    default:
        return type->opens ? "switch" : NULL;
    }
}

static void report_findings(const Findings *findings)
{
    const Scene *const scene = findings->scene;
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            const TileType *type = scene_type_at(scene, tile);
            if (goal_name(type))
                check_goal(findings, tile, goal_name(type));
            else if (type->kind == TILE_LOCKED_DOOR && !findings->reach)
                check_lock(findings, tile);
        }
    }
}

static void check_regions(const Regions *regions, Findings findings)
{
    Reachability *const results = key_order_explore(regions);
    bool *const has_detour = detour_find(regions);
    findings.regions = regions;
    findings.results = results;
    findings.has_detour = has_detour;
    if (results && has_detour)
        report_findings(&findings);
    else
        report_out_of_memory(findings.reporter);
    free(results);
    free(has_detour);
}

static bool has_goals(const Scene *scene, const SymbolCounts *counts)
{
    bool has_any = scene->creature_count > 0;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        has_any |= counts->uses[i] > 0 && goal_name(&scene->legend[i]);
    return has_any;
}

/* `scene` is the map whose regions are found, which may be simpler than the real one. */
static void check_goals(const Scene *scene, Findings findings)
{
    Reporter *const reporter = findings.reporter;
    Regions regions;
    const RegionsStatus status = regions_find(&regions, scene);
    if (status == REGIONS_OK)
        check_regions(&regions, findings);
    else if (status == REGIONS_TOO_MANY)
        report(reporter, FAULT_DOUBTFUL, (SourceLoc){0},
               "keys and exits are not checked: locks and exits cut the map into over %d parts",
               REGIONS_MAX);
    else
        report_out_of_memory(reporter);
    regions_free(&regions);
}

/* Leaves only the plain keys and locks, so that what cannot be reached then cannot be at all. */
static void remove_obstacles(Scene *scene, const SymbolCounts *counts)
{
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++) {
        TileType *const type = &scene->legend[i];
        if (type->lock != LOCK_PLAIN || (type->kind == TILE_LOCKED_DOOR && type->price.amount > 0))
            type->kind = type->kind == TILE_KEY ? TILE_FLOOR : TILE_DOOR;
        if (type->opens && counts->uses[i] > 0)
            scene->legend[type->opens].kind = TILE_DOOR;
        if (type->trap && counts->uses[i] > 0)
            scene->legend[type->trap].kind = TILE_DOOR;
    }
}

void goals_check(const Scene *scene, const SymbolCounts *counts, Reporter *reporter,
                 const MapRows *rows)
{
    if (!obstacles_exist(scene, counts)) {
        if (has_goals(scene, counts))
            check_goals(scene, (Findings){reporter, rows, .scene = scene});
        return;
    }
    ReachMap reach;
    if (reach_find(&reach, scene, LOCK_PLAIN)) {
        Scene simpler = *scene;
        remove_obstacles(&simpler, counts);
        check_goals(&simpler, (Findings){reporter, rows, .scene = scene, .reach = &reach});
        obstacles_check(&reach, counts, reporter, rows);
    } else {
        report_out_of_memory(reporter);
    }
    reach_free(&reach);
}
