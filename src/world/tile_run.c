/* A ray's walk through a scene with sectors, a run of like tiles at a time. */
#include "config.h"

#include "world/tile_run.h"

#include <stddef.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "world/face.h"

enum {
    SKIPPED_AT_ONCE = 8 /* since the height that is hidden grows as the ray goes on */
};

/* Sets how high a wall's image reaches, and how high the wall is solid right through. */
static void measure_wall(TileRun *run)
{
    const TileType *type = run->type;
    const float foot = run->ground;
    const float solid = type->height * face_solid_share(type);
    run->wall_top = foot + type->height;
    /* A skyline that is cut below the eye, such as a far shore, has the ground behind it. */
    run->ground = solid == type->height || solid > 0.5F ? foot + solid : foot;
    if (type->height < 1)
        return;
    if (run->top > run->wall_top + 0.01F)
        run->ground = run->wall_top = run->top;
    else if (run->has_roof)
        run->ground = max_float(run->ground, run->roof);
    run->has_roof = false;
}

static bool is_wall(const TileWalk *walk, const TileType *type, Point tile)
{
    if (type->kind == TILE_SECRET)
        return world_kind(walk->world, tile) == TILE_WALL;
    /* The void is a wall only where it leaks. Behind a wall it is just the land around the map. */
    return type->kind == TILE_WALL || type->kind == TILE_LEAK ||
           (type->kind == TILE_VOID && !walk->has_met_wall);
}

/* Takes the ray past every tile that looks like the one it is in, which is inside the map. */
static void skip_like_tiles(TileWalk *walk)
{
    const Scene *scene = walk->world->scene;
    const size_t first = scene_index(scene, walk->ray.tile);
    Ray onward = walk->ray;
    int steps = walk->steps;
    for (ray_step(&onward); ++steps <= walk->limits.max_steps && scene_contains(scene, onward.tile);
         ray_step(&onward)) {
        const size_t index = scene_index(scene, onward.tile);
        if (scene->tiles[index] != scene->tiles[first] ||
            memcmp(&scene->sectors[index], &scene->sectors[first], offsetof(Sector, wall_symbol)) !=
                0)
            break;
    }
    walk->ray = onward;
    walk->steps = steps;
}

void tile_walk_next(TileWalk *walk, const TileRun *last, TileRun *run)
{
    Ray *ray = &walk->ray;
    const Scene *scene = walk->world->scene;
    const TileType *type = run->type = scene_type_at(scene, ray->tile);
    const Sector *sector = run->sector = scene_sector_at(scene, ray->tile);
    run->ray = *ray;
    run->near = last->far;
    run->per_near = last->per_far;
    run->ground = height_in_tiles(sector->ground);
    run->roof = height_in_tiles(sector->roof);
    run->top = height_in_tiles(sector->top);
    run->wall_top = DEEPEST;
    run->has_roof = sector_has_roof(sector);
    run->is_wall = is_wall(walk, type, ray->tile);
    if (run->is_wall)
        measure_wall(run);
    /* A wall over the eye mostly ends the ray, so there is no use in looking for its far side. */
    const bool goes_on = run->is_wall ? type->kind == TILE_WALL && run->ground < walk->limits.eye
                                      : type->kind == TILE_FLOOR || type->kind == TILE_VOID;
    if (goes_on && scene_contains(scene, ray->tile)) {
        skip_like_tiles(walk);
    } else {
        ray_step(ray);
        walk->steps++;
    }
    run->far = ray_distance(ray);
    run->per_far = per_distance_of(run->far);
    run->exit = ray->crossed_x ? COMPASS_EAST : COMPASS_SOUTH;
    walk->has_met_wall |= run->is_wall || type->kind == TILE_FENCE;
}

/* Whether a tile is bare ground, a roof or a wall that is no higher than `height`. */
static bool is_below(const Scene *scene, Point tile, int height)
{
    const size_t index = scene_index(scene, tile);
    const TileType *type = &scene->legend[scene->tiles[index]];
    const Sector *sector = &scene->sectors[index];
    if (type->kind == TILE_FLOOR || type->kind == TILE_VOID)
        return (sector_has_roof(sector) ? sector->top : sector->ground) <= height;
    return tile_type_is_full_wall(type) && sector->top <= height;
}

bool tile_walk_skip_below(TileWalk *walk, float slope, TileRun *last)
{
    const Scene *scene = walk->world->scene;
    Ray *ray = &walk->ray;
    const float lowest = walk->limits.eye + slope / last->per_far;
    const int height = (int)(min_float(lowest, 2 * TILE_MAX_HEIGHT) * (float)HEIGHT_ONE) - 1;
    if (!scene_contains(scene, ray->tile) || !is_below(scene, ray->tile, height))
        return false;
    const int last_step = walk->steps + SKIPPED_AT_ONCE;
    Point skipped;
    do {
        skipped = ray->tile;
        ray_step(ray);
    } while (++walk->steps < last_step && scene_contains(scene, ray->tile) &&
             is_below(scene, ray->tile, height));
    last->far = ray_distance(ray);
    last->per_far = per_distance_of(last->far);
    last->ground = last->roof = last->top = last->wall_top = DEEPEST;
    last->has_roof = sector_has_roof(scene_sector_at(scene, skipped));
    return true;
}
