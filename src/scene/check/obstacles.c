/* Checks the steps, drops, coloured locks and switches of a map. */
#include "config.h"

#include "scene/check/obstacles.h"

static bool is_obstacle(const TileType *type)
{
    return type->lock != LOCK_PLAIN || type->opens || type->trap ||
           (type->kind == TILE_LOCKED_DOOR && type->price.amount > 0);
}

bool obstacles_exist(const Scene *scene, const SymbolCounts *counts)
{
    bool exist = scene->has_relief;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        exist |= counts->uses[i] > 0 && is_obstacle(&scene->legend[i]);
    return exist;
}

/* What stops a player at the edge of the tiles that were reached. NULL if only a wall does. */
static const char *explain_step(const ReachMap *reach, Point from, Point to)
{
    const Scene *scene = reach->scene;
    const TileType *type = scene_type_at(scene, to);
    if (scene_type_at(scene, from)->kind == TILE_EXIT)
        return NULL;
    if (scene_sector_at(scene, to)->ground - scene_sector_at(scene, from)->ground > HEIGHT_STEP)
        return "the way there has a step up of more than 0.3";
    if (!scene_allows_step(scene, from, to))
        return "the way there has less than 0.7 between its ground and its roof";
    return type->lock == LOCK_GATE ? "it lies behind a gate whose switch cannot be reached"
                                   : "it lies behind a locked door whose key cannot be reached";
}

/*
 * Walks back from the tile, through any lock, until it meets the reached tiles. NULL if it never
 * does. With `obeys_heights` it takes only steps that a player could take towards the tile.
 */
static const char *explain_way(const ReachMap *reach, Point tile, bool obeys_heights)
{
    const Scene *scene = reach->scene;
    const char *cause = NULL;
    Flood flood;
    if (flood_start(&flood, scene->width, scene->height))
        flood_add(&flood, tile);
    while (!cause && flood_next(&flood, &tile)) {
        for (int side = 0; side < COMPASS_COUNT && !cause; side++) {
            const Point next = flood_step(tile, side);
            if (tile_stops_bodies(scene_type_at(scene, next)->kind) ||
                (obeys_heights && !scene_allows_step(scene, next, tile)))
                continue;
            if (flood_has(&reach->reached, next))
                cause = explain_step(reach, next, tile);
            else
                flood_add(&flood, next);
        }
    }
    flood_free(&flood);
    return cause;
}

/* A nearer ledge is not to blame if there is a way that only a lock closes. */
const char *obstacles_explain(const ReachMap *reach, Point tile)
{
    const char *cause = explain_way(reach, tile, true);
    if (!cause && reach->scene->has_relief)
        cause = explain_way(reach, tile, false);
    return cause ? cause : "walls cut it off from the start";
}

static bool has_key(const Scene *scene, const SymbolCounts *counts, LockKind lock)
{
    bool has = false;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        has |= counts->uses[i] > 0 && scene->legend[i].kind == TILE_KEY &&
               scene->legend[i].lock == lock;
    return has;
}

static bool has_switch(const Scene *scene, const SymbolCounts *counts, int door)
{
    bool has = false;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        has |= counts->uses[i] > 0 &&
               (scene->legend[i].opens == door || scene->legend[i].trap == door);
    return has;
}

static void check_symbol(const Scene *scene, const SymbolCounts *counts, Reporter *reporter,
                         SourceLoc first, int symbol)
{
    const TileType *type = &scene->legend[symbol];
    const char *const color = lock_def(type->lock)->color_name;
    if (type->opens && counts->uses[type->opens] == 0)
        report(reporter, FAULT_DOUBTFUL, first, "this switch opens nothing: the map has no '%c'",
               type->opens);
    if (type->trap && counts->uses[type->trap] == 0)
        report(reporter, FAULT_DOUBTFUL, first, "this trap opens nothing: the map has no '%c'",
               type->trap);
    if (type->kind != TILE_LOCKED_DOOR || type->price.amount > 0 ||
        has_switch(scene, counts, symbol))
        return;
    if (type->lock == LOCK_GATE)
        diagnostic_hint(report(reporter, FAULT_DOUBTFUL, first, "no switch opens this gate"),
                        "declare one, as in: SWITCH s %c, and put it in a wall", symbol);
    else if (color && !has_key(scene, counts, type->lock))
        diagnostic_hint(
            report(reporter, FAULT_DOUBTFUL, first, "the map has no %s key for this lock", color),
            "declare one, as in: COLORKEY k %s, and put it on the floor", color);
}

/* False if there is none, or no memory to look for one. */
static bool report_trap(const ReachMap *reach, Reporter *reporter, const MapRows *rows)
{
    Point foot;
    if (!reach_find_trap(reach, &foot))
        return report_out_of_memory(reporter);
    if (foot.y < 0)
        return false;
    Diagnostic *entry = report(reporter, FAULT_DOUBTFUL, rows_place(rows, foot),
                               "a player who drops here cannot get to the exit");
    if (lock_has_color(reach->withheld))
        diagnostic_hint(entry, "the %s key is needed, and can be left behind",
                        lock_def(reach->withheld)->color_name);
    diagnostic_hint(entry, "add a way back, in steps of 0.3 at most");
    return true;
}

static bool reaches_exit(const ReachMap *reach)
{
    for (size_t i = 0; reach->scene->has_exit && i < reach->reached.added; i++)
        if (reach->scene->legend[reach->scene->tiles[reach->reached.queue[i]]].kind == TILE_EXIT)
            return true;
    return false;
}

static void check_drops(const ReachMap *reach, Reporter *reporter, const MapRows *rows)
{
    bool is_done =
        !reach->scene->has_relief || !reaches_exit(reach) || report_trap(reach, reporter, rows);
    for (LockKind lock = 0; lock < LOCK_KIND_COUNT && !is_done; lock++) {
        if (!lock_has_color(lock) || !reach->has_key[lock])
            continue;
        ReachMap without;
        is_done = reach_find(&without, reach->scene, lock) ? report_trap(&without, reporter, rows)
                                                           : !report_out_of_memory(reporter);
        reach_free(&without);
    }
}

void obstacles_check(const ReachMap *reach, const SymbolCounts *counts, Reporter *reporter,
                     const MapRows *rows)
{
    const Scene *scene = reach->scene;
    const Point start = vec_tile(scene->start.position);
    if (!scene_allows_step(scene, start, start))
        diagnostic_hint(report(reporter, FAULT_DOUBTFUL, rows_place(rows, start),
                               "the start has no headroom, so the player cannot leave it"),
                        "a body needs 0.7 between the ground and the roof");
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        if (counts->uses[i] > 0 && is_obstacle(&scene->legend[i]))
            check_symbol(scene, counts, reporter, rows_place(rows, counts->first_use[i]), i);
    check_drops(reach, reporter, rows);
}
