/* The DDA: a ray walks the grid tile by tile, in exact integer arithmetic. */
#include "config.h"

#include "cub3d/world/ray.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cub3d/world/relief.h"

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

Fixed ray_distance(const Ray *ray)
{
    return ray->entered * FIXED_ONE / imaxabs(ray->crossed_x ? ray->direction.x : ray->direction.y);
}

/* The line is straight, so it is clear of a tile if it is clear where it enters and leaves. */
static bool is_clear_over_relief(const World *world, Vec from, Vec to, int steps)
{
    const Fixed eye = relief_ground(world->scene, from) + FIXED_HALF;
    const Fixed rise = relief_ground(world->scene, to) + FIXED_HALF - eye;
    Ray ray = ray_start(from, vec_between(from, to));
    for (int step = 0; step < steps; step++) {
        const Point behind = ray.tile;
        ray_step(&ray);
        const Fixed height = eye + rise * ray_distance(&ray) / FIXED_ONE;
        if (relief_blocks(world, behind, height) || relief_blocks(world, ray.tile, height))
            return false;
    }
    return true;
}

bool ray_is_clear(const World *world, Vec from, Vec to)
{
    const Point first = vec_tile(from);
    const Point last = vec_tile(to);
    if (point_equals(first, last))
        return true;
    const int steps = abs(last.x - first.x) + abs(last.y - first.y);
    if (world->scene->has_relief)
        return is_clear_over_relief(world, from, to, steps);
    Ray ray = ray_start(from, vec_between(from, to));
    for (int left = steps; left > 1; left--) {
        ray_step(&ray);
        if (world_blocks_shots(world, ray.tile))
            return false;
    }
    return true;
}
