/* Where to put a camera so that it sees more than a patch of wall. */
#include "config.h"

#include "cub3d/world/viewpoint.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "cub3d/world/relief.h"

#define PUSH                                                                                       \
    (FIXED_ONE * 9 / 10) /* the share of its way past half a tile that the eye gives up            \
                          */
#define CLOSE (2 * FIXED_ONE)
#define FAR (12 * FIXED_ONE)

enum {
    HEADINGS = 8,
    VIEW_SIDE = 15 * ANGLE_DEGREE,
};

/*
 * How much of a wall a tile is to the eye, out of FIXED_ONE. It changes gradually as a secret opens
 * and as the eye falls past a ledge, so that the picture never jumps.
 */
static Fixed wall_share(const World *world, Point tile, Fixed elevation)
{
    const TileType *type = scene_type_at(world->scene, tile);
    if (type->kind == TILE_SECRET)
        return FIXED_ONE - world_door_gap(world, tile);
    if (tile_type_is_full_wall(type))
        return FIXED_ONE;
    const Fixed rise = relief_ground(world->scene, point_center(tile)) - elevation;
    return clamp_int64(2 * rise - FIXED_ONE, 0, FIXED_ONE);
}

Vec viewpoint_off_walls(const World *world, Vec position, Fixed elevation)
{
    const Point tile = vec_tile(position);
    const Vec off = vec_between(point_center(tile), position);
    const Point side = {off.x < 0 ? -1 : 1, off.y < 0 ? -1 : 1};
    const Fixed along_x = wall_share(world, (Point){tile.x + side.x, tile.y}, elevation);
    const Fixed along_y = wall_share(world, (Point){tile.x, tile.y + side.y}, elevation);
    Vec back = {llabs(off.x) * along_x / FIXED_ONE, llabs(off.y) * along_y / FIXED_ONE};

    /* A corner counts only where it juts out, or a straight wall would push at every joint. */
    const Fixed corner = wall_share(world, (Point){tile.x + side.x, tile.y + side.y}, elevation) *
                         (FIXED_ONE - max_int64(along_x, along_y)) / FIXED_ONE;
    const Vec away = {FIXED_HALF - llabs(off.x), FIXED_HALF - llabs(off.y)};
    const Fixed distance = max_int64(vec_length(away), 1);
    const Fixed depth = max_int64(FIXED_HALF - distance, 0) * corner / FIXED_ONE;
    back.x += depth * away.x / distance;
    back.y += depth * away.y / distance;
    return (Vec){position.x - side.x * back.x * PUSH / FIXED_ONE,
                 position.y - side.y * back.y * PUSH / FIXED_ONE};
}

static Fixed distance_to_wall(const World *world, Vec position, Angle heading)
{
    const Fixed eye = relief_ground(world->scene, position) + FIXED_HALF;
    Ray ray = ray_start(position, angle_direction(heading));
    do
        ray_step(&ray);
    while (ray_distance(&ray) < FAR && !relief_blocks(world, ray.tile, eye));
    return min_int64(ray_distance(&ray), FAR);
}

Angle viewpoint_open_heading(const World *world, Pose pose)
{
    if (distance_to_wall(world, pose.position, pose.heading) >= CLOSE)
        return pose.heading;
    Angle best = pose.heading;
    Fixed longest = 0;
    for (Angle heading = 0; heading < ANGLE_FULL; heading += ANGLE_FULL / HEADINGS) {
        Fixed length = 0;
        for (Angle side = -VIEW_SIDE; side <= VIEW_SIDE; side += VIEW_SIDE)
            length += distance_to_wall(world, pose.position, heading + side);
        if (length > longest) {
            best = heading;
            longest = length;
        }
    }
    return best;
}
