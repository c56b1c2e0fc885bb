/* What ground and roofs mean for bodies and for lines of sight. */
#include "config.h"

#include "cub3d/world/relief.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

#define BODY_REACH (FIXED_ONE * 3 / 5) /* up and down from its middle */

/* The ground of a tile, if it is within `most` of `home` and can be stood on; else `otherwise`. */
static int ground_near(const Scene *scene, Point tile, int home, int most, int otherwise)
{
    const int ground = scene_sector_at(scene, tile)->ground;
    const bool is_joined = abs(ground - home) <= most &&
                           !tile_is_solid(scene_type_at(scene, tile)->kind) &&
                           scene_allows_step(scene, tile, tile);
    return is_joined ? ground : otherwise;
}

static Fixed mix(Fixed from, Fixed to, Fixed share)
{
    return from + (to - from) * share / FIXED_ONE;
}

Fixed relief_footing(const Scene *scene, Vec position)
{
    if (!scene->sectors)
        return 0;
    const Point tile = vec_tile(position);
    const Vec off = vec_between(point_center(tile), position);
    const Point next = {tile.x + (off.x < 0 ? -1 : 1), tile.y + (off.y < 0 ? -1 : 1)};
    const int home = scene_sector_at(scene, tile)->ground;
    const int along_x = ground_near(scene, (Point){next.x, tile.y}, home, HEIGHT_STEP, home);
    const int along_y = ground_near(scene, (Point){tile.x, next.y}, home, HEIGHT_STEP, home);
    const int flush = along_x + along_y - home;
    const int across = ground_near(scene, next, flush, HEIGHT_STEP, flush);
    return mix(mix(height_to_fixed(home), height_to_fixed(along_x), llabs(off.x)),
               mix(height_to_fixed(along_y), height_to_fixed(across), llabs(off.x)), llabs(off.y));
}

bool relief_blocks(const World *world, Point tile, Fixed height)
{
    if (!world->scene->has_relief)
        return world_blocks_shots(world, tile);
    const TileType *type = scene_type_at(world->scene, tile);
    const Sector *sector = scene_sector_at(world->scene, tile);
    if (type->kind == TILE_VOID || type->kind == TILE_LEAK)
        return true;
    if (tile_type_is_full_wall(type))
        return height <= height_to_fixed(sector->top);
    /* Nothing flies over a roof, or it would hit those under it. */
    if (height < height_to_fixed(sector->ground) || height > height_to_fixed(sector->roof))
        return true;
    if (type->kind == TILE_FLOOR || type->kind == TILE_FENCE || !world_blocks(world, tile))
        return false;
    if (tile_is_door(type->kind) && sector_has_roof(sector))
        return true;
    const int own = height_of_tiles(type->height);
    return height <=
           height_to_fixed(sector->ground +
                           (type->kind == TILE_OBSTACLE ? max_int(own, HEIGHT_ONE) : own));
}

bool relief_is_level_with(const Scene *scene, Fixed elevation, Vec position)
{
    return !scene->has_relief || llabs(elevation - relief_ground(scene, position)) <= BODY_REACH;
}
