/* Judges a floor of the descent from its loaded scene alone, with none of the generator's code. */
#include "config.h"

#include "scene/floor_audit.h"

#include <stdlib.h>

#include "cub3d/game/ruleset.h"
#include "cub3d/world/ray.h"
#include "scene/grid/flood.h"

typedef struct {
    const Scene *scene;
    bool is_daring; /* crosses floor that hurts, barrels and secrets, and pays */
    bool has_key[LOCK_KIND_COUNT];
    bool is_opened[SCENE_LEGEND_SIZE];
    Flood flood;
    int *steps; /* laid out like the tiles; known for those in the flood */
} Walker;

static bool may_enter(const Walker *walker, Point tile)
{
    const TileType *const type = scene_type_at(walker->scene, tile);
    if (tile_stops_bodies(type->kind))
        return false;
    if (type->damage > 0 || type->kind == TILE_BARREL || type->kind == TILE_SECRET ||
        (type->kind == TILE_LOCKED_DOOR && type->price.amount > 0))
        return walker->is_daring;
    return type->kind != TILE_LOCKED_DOOR || walker->has_key[type->lock] ||
           walker->is_opened[type - walker->scene->legend];
}

/* Floods the tiles that can be reached from `start`, or if `is_backward` that lead to it. */
static void explore(Walker *walker, Point start, bool is_backward)
{
    const Scene *const scene = walker->scene;
    flood_clear(&walker->flood);
    flood_add(&walker->flood, start);
    walker->steps[scene_index(scene, start)] = 0;
    for (Point tile; flood_next(&walker->flood, &tile);) {
        for (int side = 0; side < COMPASS_COUNT; side++) {
            const Point next = flood_step(tile, side);
            const Point from = is_backward ? next : tile;
            if (!may_enter(walker, next) || flood_has(&walker->flood, next) ||
                scene_type_at(scene, from)->kind == TILE_EXIT ||
                !scene_allows_step(scene, from, is_backward ? tile : next))
                continue;
            walker->steps[scene_index(scene, next)] = walker->steps[scene_index(scene, tile)] + 1;
            flood_add(&walker->flood, next);
        }
    }
}

static Point flooded(const Walker *walker, size_t number)
{
    const int index = (int)walker->flood.queue[number];
    return (Point){index % walker->scene->width, index / walker->scene->width};
}

static bool gain(bool *flag)
{
    const bool is_new = !*flag;
    *flag = true;
    return is_new;
}

/* Takes any key at the tile, and opens what a trap there or a switch beside it does. */
static bool opens_something(Walker *walker, Point tile)
{
    const TileType *const type = scene_type_at(walker->scene, tile);
    bool is_new = type->kind == TILE_KEY && gain(&walker->has_key[type->lock]);
    is_new |= type->trap && gain(&walker->is_opened[type->trap]);
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const unsigned char door = scene_type_at(walker->scene, flood_step(tile, side))->opens;
        is_new |= door && gain(&walker->is_opened[door]);
    }
    return is_new;
}

/* Goes to the nearest thing that opens a door, until none is left. The steps until an exit, or 0.
 */
static int walk(Walker *walker)
{
    int steps = 0;
    int to_exit = 0;
    Point here = vec_tile(walker->scene->start.position);
    for (bool has_moved = true; has_moved;) {
        explore(walker, here, false);
        for (size_t i = 0; i < walker->flood.added && !to_exit; i++)
            if (scene_type_at(walker->scene, flooded(walker, i))->kind == TILE_EXIT)
                to_exit = steps + walker->steps[walker->flood.queue[i]];
        has_moved = false;
        for (size_t i = 0; i < walker->flood.added && !has_moved; i++) {
            here = flooded(walker, i);
            has_moved = opens_something(walker, here);
        }
        steps += walker->steps[scene_index(walker->scene, here)];
    }
    return to_exit;
}

static ShortString fault_at(const char *what, Point tile)
{
    return shortf("%s at %d,%d", what, tile.x, tile.y);
}

/* A careful walker gets to every exit, and a daring one to every item too. Both can get back. */
static ShortString judge_reach(Walker *walker, Walker *back)
{
    const Scene *const scene = walker->scene;
    explore(walker, vec_tile(scene->start.position), false);
    explore(back, vec_tile(scene->start.position), true);
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            const TileKind kind = scene_type_at(scene, tile)->kind;
            const bool is_goal = kind == TILE_EXIT || (walker->is_daring && kind == TILE_ITEM);
            if (is_goal && !flood_has(&walker->flood, tile))
                return fault_at("an exit or an item is out of reach", tile);
            if (kind != TILE_EXIT && flood_has(&walker->flood, tile) &&
                !flood_has(&back->flood, tile))
                return fault_at("a drop traps the player", tile);
        }
    }
    return (ShortString){0};
}

static void audit_walk(const Scene *scene, bool is_daring, FloorAudit *audit)
{
    Walker walker = {scene, is_daring, .steps = calloc(scene_area(scene), sizeof(int))};
    if (!walker.steps || !flood_start(&walker.flood, scene->width, scene->height))
        abort();
    const int steps = walk(&walker);
    Walker back = walker;
    if (!flood_start(&back.flood, scene->width, scene->height))
        abort();
    if (!is_daring)
        audit->steps = steps;
    if (!audit->fault.text[0])
        audit->fault = steps > 0 ? judge_reach(&walker, &back) : shortf("no exit is in reach");
    flood_free(&walker.flood);
    flood_free(&back.flood);
    free(walker.steps);
}

static const char *judge_tile(const World *world, Point tile)
{
    const Scene *const scene = world->scene;
    const TileType *const type = scene_type_at(scene, tile);
    const Sector *const sector = scene_sector_at(scene, tile);
    const bool is_occupied = type->creature || type->kind == TILE_ITEM || type->kind == TILE_KEY ||
                             point_equals(tile, vec_tile(scene->start.position));
    if (is_occupied && !sector_allows_step(sector, sector))
        return "something starts with no headroom";
    if (!tile_stops_bodies(type->kind) && !type->damage &&
        scene->legend[sector->ground_symbol].damage)
        return "harmless floor looks as if it hurt";
    if (type->creature && ray_is_clear(world, scene->start.position, point_center(tile)))
        return "a creature is in sight of the start";
    int walls = 0;
    for (int side = 0; side < COMPASS_COUNT; side++)
        walls += tile_type_is_full_wall(scene_type_at(scene, flood_step(tile, side)));
    return is_occupied && walls == COMPASS_COUNT ? "something starts inside a wall" : NULL;
}

FloorAudit floor_audit_scene(const Scene *scene)
{
    FloorAudit audit = {.creatures = scene->creature_count, .fingerprint = game_fingerprint(scene)};
    World world;
    if (!world_init(&world, scene))
        abort();
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            const char *const fault = judge_tile(&world, tile);
            if (fault)
                audit.fault = fault_at(fault, tile);
            audit.gold += scene_type_at(scene, tile)->item == ITEM_TREASURE;
        }
    }
    world_free(&world);
    audit_walk(scene, false, &audit);
    audit_walk(scene, true, &audit);
    return audit;
}

FloorAudit floor_audit(const RoomSet *rooms, FloorSpec spec, const LoadOptions *options)
{
    Buffer text = {0};
    Diagnostics faults = {0};
    FloorAudit audit = {.fault = {"it cannot be made"}};
    Scene *const scene = floor_generate(rooms, spec, &text)
                             ? scene_load_text(buffer_span(&text), options, &faults)
                             : NULL;
    if (faults.count > 0)
        audit.fault = shortf("%d:%d: %s", faults.items[0].line, faults.items[0].column,
                             buffer_text(&faults.items[0].message));
    else if (scene)
        audit = floor_audit_scene(scene);
    scene_destroy(scene);
    diagnostics_free(&faults);
    buffer_free(&text);
    return audit;
}
