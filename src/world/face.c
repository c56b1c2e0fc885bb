/* Where a ray meets the upright faces of one tile. */
#include "config.h"

#include "world/face.h"

#include <inttypes.h>
#include <math.h>

/*
 * The ray meets a face in its tile, on a line of constant x or y that lies `offset` from the origin
 * and whose texture is pushed `slid` along it. The kind is HIT_NONE if the meeting misses the
 * texture.
 */
static Hit meet_line(const Ray *ray, const TileType *type, bool constant_x, Fixed offset,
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
        .kind = HIT_FACE,
        .type = type,
        .tile = ray->tile,
        .facing = facing,
        .distance = offset * FIXED_ONE / imaxabs(toward),
        .top = type->height,
        .across = grows_right ? along : FIXED_ONE - along,
    };
}

/* The same for a slab across the middle of the ray's tile. */
static Hit meet_slab(const Ray *ray, const TileType *type, bool constant_x, Fixed slid)
{
    const Fixed toward = constant_x ? ray->direction.x : ray->direction.y;
    if (toward == 0)
        return (Hit){0};
    const Vec middle = point_center(ray->tile);
    const Fixed offset = constant_x ? middle.x - ray->origin.x : middle.y - ray->origin.y;
    return meet_line(ray, type, constant_x, toward > 0 ? offset : -offset, slid);
}

Hit face_of_door(const World *world, const Ray *ray, const TileType *type)
{
    const Fixed gap = world_door_gap(world, ray->tile);
    if (gap == FIXED_ONE)
        return (Hit){0};
    /* In the open a slab would be unseen from its ends, so there the door fills its tile. */
    if (world_door_stands_alone(world, ray->tile))
        return meet_line(ray, type, ray->crossed_x, ray->entered, gap);
    return meet_slab(ray, type, !world_door_spans_x(world, ray->tile), gap);
}

/* A fence has an arm toward each side that it joins, so it can turn a corner. */
static Hit meet_fence_arm(const World *world, const Ray *ray, const TileType *type, bool constant_x)
{
    const Hit hit = meet_slab(ray, type, constant_x, 0);
    if (hit.kind == HIT_NONE)
        return hit;
    /* The right of a face is a quarter turn on from the way that one looks at it. */
    const int turn = hit.across >= FIXED_HALF ? 1 : COMPASS_COUNT - 1;
    const Compass arm = (Compass)(((int)hit.facing + turn) % COMPASS_COUNT);
    return world_fence_has_arm(world, ray->tile, arm) ? hit : (Hit){0};
}

void faces_of_fence(const World *world, const Ray *ray, const TileType *type, Hit arms[2])
{
    const Hit both[] = {meet_fence_arm(world, ray, type, false),
                        meet_fence_arm(world, ray, type, true)};
    const int nearer = both[1].distance < both[0].distance;
    arms[0] = both[nearer];
    arms[1] = both[1 - nearer];
}

Hit face_entered(const Ray *ray, const TileType *type)
{
    return meet_line(ray, type, ray->crossed_x, ray->entered, 0);
}

float face_solid_share(const TileType *type)
{
    float solid = type->texture ? type->texture->solid : 1;
    for (int i = 1; i < type->frame_count; i++)
        solid = fminf(solid, type->frames[i]->solid);
    return solid;
}
