/* The DDA: a ray walks the grid tile by tile, in exact integer arithmetic. */
#include "config.h"

#include "cub3d/world/ray.h"

#include <inttypes.h>

static Fixed fraction(Fixed coordinate)
{
    return coordinate & (FIXED_ONE - 1);
}

static Fixed first_line(Fixed origin, Fixed direction)
{
    return direction < 0 ? fraction(origin) : FIXED_ONE - fraction(origin);
}

Ray ray_start(Vec origin, Vec direction)
{
    return (Ray){
        .origin = origin,
        .direction = direction,
        .tile = vec_tile(origin),
        .crossed_x = direction.x != 0,
        .next_line = {first_line(origin.x, direction.x), first_line(origin.y, direction.y)},
    };
}

void ray_step(Ray *ray)
{
    /* Which line comes first? Multiplying across keeps the comparison exact. */
    ray->crossed_x = ray->next_line.x * imaxabs(ray->direction.y) <=
                     ray->next_line.y * imaxabs(ray->direction.x);
    if (ray->crossed_x) {
        ray->tile.x += ray->direction.x < 0 ? -1 : 1;
        ray->entered = ray->next_line.x;
        ray->next_line.x += FIXED_ONE;
    } else {
        ray->tile.y += ray->direction.y < 0 ? -1 : 1;
        ray->entered = ray->next_line.y;
        ray->next_line.y += FIXED_ONE;
    }
}

Fixed ray_distance(const Ray *ray)
{
    return ray->entered * FIXED_ONE / imaxabs(ray->crossed_x ? ray->direction.x : ray->direction.y);
}

/*
 * The ray meets a face in its tile, on a line of constant x or y that lies `offset` from the origin
 * and whose texture is pushed `slid` along it. The tile is NULL if the meeting misses the texture.
 */
static Hit meet_face(const Ray *ray, const TileType *type, bool constant_x, Fixed offset,
                     Fixed slid)
{
    const Fixed toward = constant_x ? ray->direction.x : ray->direction.y;
    const Fixed sideways = constant_x ? ray->direction.y : ray->direction.x;
    const Fixed start = constant_x ? ray->origin.y - ray->tile.y * FIXED_ONE
                                   : ray->origin.x - ray->tile.x * FIXED_ONE;
    const Fixed along = start + offset * sideways / imaxabs(toward) - slid;
    if (offset < 0 || along < 0 || along > FIXED_ONE - slid)
        return (Hit){0};

    const Compass forward = constant_x ? COMPASS_EAST : COMPASS_SOUTH;
    const Compass backward = constant_x ? COMPASS_WEST : COMPASS_NORTH;
    const Compass facing = toward > 0 ? forward : backward;
    /* Coordinates grow to the viewer's right only when looking east or north. */
    const bool grows_right = facing == COMPASS_EAST || facing == COMPASS_NORTH;
    return (Hit){
        .type = type,
        .tile = ray->tile,
        .facing = facing,
        .distance = offset * FIXED_ONE / imaxabs(toward),
        .across = grows_right ? along : FIXED_ONE - along,
    };
}

static Hit meet_door(const World *world, const Ray *ray, const TileType *type)
{
    const bool constant_x = !world_door_spans_x(world, ray->tile);
    const Fixed toward = constant_x ? ray->direction.x : ray->direction.y;
    const Fixed gap = world_door_gap(world, ray->tile);
    /* In the open a slab would be unseen from its ends, so there the door fills its tile. */
    if (gap < FIXED_ONE && world_door_stands_alone(world, ray->tile))
        return meet_face(ray, type, ray->crossed_x, ray->entered, gap);
    if (toward == 0 || gap == FIXED_ONE)
        return (Hit){0};

    const Vec middle = point_center(ray->tile);
    const Fixed offset = constant_x ? middle.x - ray->origin.x : middle.y - ray->origin.y;
    return meet_face(ray, type, constant_x, toward > 0 ? offset : -offset, gap);
}

Hit ray_cast(const World *world, Ray ray, int max_steps, Standing *standing)
{
    if (standing)
        standing->count = 0;
    for (int steps = 0; steps <= max_steps; steps++, ray_step(&ray)) {
        const TileType *type = scene_type_at(world->scene, ray.tile);
        if (type->kind == TILE_FLOOR)
            continue;
        if (tile_is_solid(type->kind))
            return meet_face(&ray, type, ray.crossed_x, ray.entered, 0);
        if (tile_is_door(type->kind)) {
            const Hit hit = meet_door(world, &ray, type);
            if (hit.type)
                return hit;
        } else if (standing && standing->count < RAY_MAX_STANDING &&
                   world_kind(world, ray.tile) != TILE_FLOOR) {
            standing->tiles[standing->count++] = ray.tile;
        }
    }
    return (Hit){0};
}
