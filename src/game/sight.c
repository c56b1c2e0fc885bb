/* What the player has seen, for the minimap and the share explored. */
#include "config.h"

#include "cub3d/game/sight.h"

#include "cub3d/game/ray.h"

enum {
    SIGHT_HALF_CONE = 48 * ANGLE_DEGREE,
    SIGHT_RAY_SPACING = 3 * ANGLE_DEGREE / 2, /* under one tile apart at the end of their reach */
    SIGHT_STEPS = 32,
};

static int reveal(World *world, Point tile)
{
    if (world_has_mark(world, tile, MARK_SEEN))
        return 0;
    world_set_mark(world, tile, MARK_SEEN);
    return tile_is_solid(world_kind(world, tile)) ? 0 : 1;
}

/* Walls met at a graze, and those in corners, would otherwise leave a room's outline ragged. */
static void reveal_walls_around(World *world, Point tile)
{
    for (int y = tile.y - 1; y <= tile.y + 1; y++)
        for (int x = tile.x - 1; x <= tile.x + 1; x++)
            if (tile_is_solid(world_kind(world, (Point){x, y})))
                world_set_mark(world, (Point){x, y}, MARK_SEEN);
}

static int reveal_along(World *world, Ray ray)
{
    int found = 0;
    for (int steps = 0; steps < SIGHT_STEPS; steps++, ray_step(&ray)) {
        if (reveal(world, ray.tile)) {
            found++;
            reveal_walls_around(world, ray.tile);
        }
        if (world_blocks(world, ray.tile))
            break;
    }
    return found;
}

int sight_reveal(World *world, Pose pose)
{
    int found = 0;
    for (Angle side = -SIGHT_HALF_CONE; side <= SIGHT_HALF_CONE; side += SIGHT_RAY_SPACING)
        found +=
            reveal_along(world, ray_start(pose.position, angle_direction(pose.heading + side)));
    return found;
}
