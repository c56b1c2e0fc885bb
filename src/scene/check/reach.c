/* Where a player can go, given steps, drops, coloured keys and switches. */
#include "config.h"

#include "scene/check/reach.h"

enum {
    USE_REACH = 2 /* in tiles, along either axis */
};

static bool is_open(const ReachMap *reach, Point tile)
{
    const TileType *type = scene_type_at(reach->scene, tile);
    return type->kind != TILE_LOCKED_DOOR ? !tile_is_solid(type->kind)
                                          : reach->has_key[type->lock] || type->price.amount > 0 ||
                                                reach->is_switched[type - reach->scene->legend];
}

/* A walk ends at an exit, and at a withheld key, since to step there is to take it. */
static bool is_end_of_walk(const ReachMap *reach, Point tile)
{
    const TileType *type = scene_type_at(reach->scene, tile);
    return type->kind == TILE_EXIT ||
           (type->kind == TILE_KEY && lock_has_color(type->lock) && type->lock == reach->withheld);
}

static bool can_step(const ReachMap *reach, Point from, Point to)
{
    const Scene *scene = reach->scene;
    return is_open(reach, to) && scene_type_at(scene, to)->kind != TILE_OBSTACLE &&
           !is_end_of_walk(reach, from) && scene_allows_step(scene, from, to);
}

static bool has_reached(const ReachMap *reach, Point tile)
{
    return scene_contains(reach->scene, tile) && flood_has(&reach->reached, tile);
}

/* Whether a hand reaches a tile from one quarter of the compass, past all but walls and locks. */
static bool is_in_reach_from(const ReachMap *reach, Point tile, Point quarter)
{
    bool is_clear[USE_REACH + 1][USE_REACH + 1] = {{true}};
    for (int i = 1; i < (USE_REACH + 1) * (USE_REACH + 1); i++) {
        const int x = i % (USE_REACH + 1);
        const int y = i / (USE_REACH + 1);
        const Point from = {tile.x + x * quarter.x, tile.y + y * quarter.y};
        is_clear[y][x] = ((x > 0 && is_clear[y][x - 1]) || (y > 0 && is_clear[y - 1][x])) &&
                         is_open(reach, from);
        if (is_clear[y][x] && has_reached(reach, from))
            return true;
    }
    return false;
}

bool reach_includes(const ReachMap *reach, Point tile)
{
    const TileType *type = scene_type_at(reach->scene, tile);
    bool is_reached = has_reached(reach, tile);
    if (type->opens || type->kind == TILE_SECRET)
        for (int corner = COMPASS_COUNT; corner < 2 * COMPASS_COUNT; corner++)
            is_reached |= is_in_reach_from(reach, tile, flood_steps[corner]);
    else if (type->kind == TILE_CHECKPOINT)
        for (int side = 0; side < 2 * COMPASS_COUNT; side++)
            is_reached |= has_reached(reach, flood_step(tile, side));
    return is_reached;
}

static void walk(ReachMap *reach)
{
    for (Point tile; flood_next(&reach->reached, &tile);)
        for (int side = 0; side < COMPASS_COUNT; side++)
            if (!has_reached(reach, flood_step(tile, side)) &&
                can_step(reach, tile, flood_step(tile, side)))
                flood_add(&reach->reached, flood_step(tile, side));
}

/* Uses the keys, switches and traps that have been reached. False if none was new. */
static bool open_doors(ReachMap *reach)
{
    const Scene *scene = reach->scene;
    bool is_new = false;
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            const TileType *type = scene_type_at(scene, tile);
            const bool is_key = type->kind == TILE_KEY &&
                                (type->lock == LOCK_PLAIN || type->lock != reach->withheld);
            bool *const has = is_key        ? &reach->has_key[type->lock]
                              : type->opens ? &reach->is_switched[type->opens]
                                            : NULL;
            if (has && !*has && reach_includes(reach, tile))
                *has = is_new = true;
            if (type->trap && !reach->is_switched[type->trap] && has_reached(reach, tile))
                reach->is_switched[type->trap] = is_new = true;
        }
    }
    return is_new;
}

bool reach_find(ReachMap *reach, const Scene *scene, LockKind withheld)
{
    *reach = (ReachMap){.scene = scene, .withheld = withheld};
    if (!flood_start(&reach->reached, scene->width, scene->height))
        return false;
    flood_add(&reach->reached, vec_tile(scene->start.position));
    do {
        reach->reached.taken = 0;
        walk(reach);
    } while (open_doors(reach));
    return true;
}

void reach_free(ReachMap *reach)
{
    flood_free(&reach->reached);
}

bool reach_mark_sectors(Scene *scene)
{
    ReachMap reach;
    const bool ok = reach_find(&reach, scene, LOCK_PLAIN);
    for (size_t i = 0; i < reach.reached.added; i++)
        scene->sectors[reach.reached.queue[i]].is_reachable = true;
    scene->reachable_tiles = (int)reach.reached.added;
    reach_free(&reach);
    return ok;
}

static Point reached_tile(const ReachMap *reach, size_t number)
{
    const int index = (int)reach->reached.queue[number];
    return (Point){index % reach->scene->width, index / reach->scene->width};
}

/* Floods backward, over the tiles from which there is a way on. */
static void find_safe_tiles(const ReachMap *reach, Flood *safe)
{
    for (size_t i = 0; i < reach->reached.added; i++)
        if (is_end_of_walk(reach, reached_tile(reach, i)))
            flood_add(safe, reached_tile(reach, i));
    for (Point tile; flood_next(safe, &tile);) {
        for (int side = 0; side < COMPASS_COUNT; side++) {
            const Point before = flood_step(tile, side);
            if (has_reached(reach, before) && !flood_has(safe, before) &&
                can_step(reach, before, tile))
                flood_add(safe, before);
        }
    }
}

bool reach_find_trap(const ReachMap *reach, Point *foot)
{
    Flood safe;
    const bool ok = flood_start(&safe, reach->scene->width, reach->scene->height);
    *foot = (Point){0, -1};
    if (ok)
        find_safe_tiles(reach, &safe);
    /* Tiles were reached in order, so the first that is not safe is at the foot of a drop. */
    for (size_t i = 0; safe.added > 0 && i < reach->reached.added && foot->y < 0; i++)
        if (!flood_has(&safe, reached_tile(reach, i)))
            *foot = reached_tile(reach, i);
    flood_free(&safe);
    return ok;
}
