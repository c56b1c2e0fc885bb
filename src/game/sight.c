/* What can be seen from a pose: tiles for the minimap, and things for the picture. */
#include "config.h"

#include "cub3d/game/sight.h"

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "cub3d/world/relief.h"

enum {
    SIGHT_HALF_CONE = 48 * ANGLE_DEGREE,
    SIGHT_RAY_SPACING = 3 * ANGLE_DEGREE / 2, /* under one tile apart at the end of their reach */
    SIGHT_STEPS = 32,
    POINTING_STEPS = 24,
};

#define SIGN_REACH (2 * FIXED_ONE)
#define WAY_REACH (6 * FIXED_ONE) /* an exit's sign must be read before it is too late to stop */

/* Walls met at a graze, and those in corners, would otherwise leave a room's outline ragged. */
static void reveal_walls_around(const World *world, Point tile, TileSet *seen)
{
    for (int y = tile.y - 1; y <= tile.y + 1; y++)
        for (int x = tile.x - 1; x <= tile.x + 1; x++)
            if (tile_is_solid(world_kind(world, (Point){x, y})))
                tile_set_add(seen, (Point){x, y});
}

/* The view goes down with the ground, so that a shut door in a crypt still hides what is behind. */
static Fixed eye_over(const Scene *scene, Point tile, Fixed eye)
{
    return min_int64(eye, relief_ground(scene, point_center(tile)) + FIXED_HALF);
}

bool sight_reveal_tile(const World *world, Point tile, TileSet *seen)
{
    if (tile_is_solid(world_kind(world, tile)) || !tile_set_add(seen, tile))
        return false;
    reveal_walls_around(world, tile, seen);
    return scene_is_within_climb(world->scene, tile);
}

static int reveal_along(const World *world, Ray ray, TileSet *seen)
{
    const Fixed eye = relief_ground(world->scene, ray.origin) + FIXED_HALF;
    int found = 0;
    for (int steps = 0; steps < SIGHT_STEPS; steps++, ray_step(&ray)) {
        /* Nearly every tile has been seen before, if only by the last ray. */
        if (!tile_set_has(seen, ray.tile)) {
            if (tile_is_solid(world_kind(world, ray.tile)))
                tile_set_add(seen, ray.tile);
            else
                found += sight_reveal_tile(world, ray.tile, seen);
        }
        if (relief_blocks(world, ray.tile, eye_over(world->scene, ray.tile, eye)) &&
            world_kind(world, ray.tile) != TILE_OBSTACLE)
            break;
    }
    return found;
}

int sight_reveal(const World *world, Pose pose, TileSet *seen)
{
    int found = 0;
    for (Angle side = -SIGHT_HALF_CONE; side <= SIGHT_HALF_CONE; side += SIGHT_RAY_SPACING)
        found += reveal_along(world, ray_start(pose.position, angle_direction(pose.heading + side)),
                              seen);
    return found;
}

const char *sight_read_sign(const World *world, Pose pose)
{
    /* From the middle outward, and close enough that no tile within reach lies between two. */
    static const Angle aims[] = {0, -8 * ANGLE_DEGREE, 8 * ANGLE_DEGREE, -15 * ANGLE_DEGREE,
                                 15 * ANGLE_DEGREE};
    const Fixed eye = relief_ground(world->scene, pose.position) + FIXED_HALF;
    for (int i = 0; i < COUNT_OF(aims); i++) {
        Ray ray = ray_start(pose.position, angle_direction(pose.heading + aims[i]));
        for (ray_step(&ray); ray_distance(&ray) <= WAY_REACH; ray_step(&ray)) {
            const TileType *type = scene_type_at(world->scene, ray.tile);
            /* A sign on a door slides away with it. */
            if (type->sign[0] && (type->kind == TILE_EXIT || ray_distance(&ray) <= SIGN_REACH) &&
                !(world->marks[scene_index(world->scene, ray.tile)] & MARK_OPEN))
                return type->sign;
            if (relief_blocks(world, ray.tile, eye))
                break;
        }
    }
    return NULL;
}

bool sight_is_in_view(const World *world, Pose pose, Angle within, Vec place)
{
    const Angle off = pose_turn_to(pose, place);
    return off >= -within && off <= within && ray_is_clear(world, pose.position, place);
}

Point sight_tile_ahead(const World *world, const Things *things, Pose pose)
{
    Ray ray = ray_start(pose.position, angle_direction(pose.heading));
    Point tile = ray.tile;
    for (int i = 0; i < POINTING_STEPS; i++) {
        ray_step(&ray);
        const TileKind kind = world_kind(world, ray.tile);
        if (tile_is_solid(kind) || !scene_is_within_climb(world->scene, ray.tile))
            break;
        tile = ray.tile;
        ThingId creature;
        if (kind >= TILE_BARREL || world_blocks_shots(world, tile) ||
            things_near(things, tile, 0, THING_CREATURE, &creature, 1) > 0)
            break;
    }
    return tile;
}

/*
 * A ray never steps back along either axis. So a flood that only ever moves outward from the eye
 * covers every tile that a ray could enter, and in rooms and corridors little else.
 */
enum {
    FLOOD_CENTRE = SIGHT_THING_RANGE + 1,
    FLOOD_SIDE = 2 * FLOOD_CENTRE + 1,
};

typedef struct {
    int16_t x, y; /* from the eye's tile */
} Offset;

typedef struct {
    const World *world;
    const Things *things;
    Point eye;
    Vec ahead;
    ThingId viewer;
    Point low, high; /* the offsets that are worth flooding */
    bool is_queued[FLOOD_SIDE][FLOOD_SIDE];
    bool is_searched[FLOOD_SIDE][FLOOD_SIDE];
    Offset *queue;
    int queued;
    ThingId *found;
    int count, most;
} Flood;

static Point tile_at(const Flood *flood, int x, int y)
{
    return (Point){flood->eye.x + x, flood->eye.y + y};
}

static void enqueue(Flood *flood, int x, int y)
{
    const bool is_behind = x * flood->ahead.x + y * flood->ahead.y < -2 * FIXED_ONE;
    if (is_behind || x < flood->low.x || x > flood->high.x || y < flood->low.y || y > flood->high.y)
        return;
    /* The near half of a shut door's tile can be seen. */
    const Point tile = tile_at(flood, x, y);
    bool *is_queued = &flood->is_queued[FLOOD_CENTRE + y][FLOOD_CENTRE + x];
    if (!*is_queued &&
        (tile_is_door(world_kind(flood->world, tile)) || !world_is_opaque(flood->world, tile)))
        flood->queue[flood->queued++] = (Offset){(int16_t)x, (int16_t)y};
    *is_queued = true;
}

static void search(Flood *flood, int x, int y)
{
    bool *is_searched = &flood->is_searched[FLOOD_CENTRE + y][FLOOD_CENTRE + x];
    if (*is_searched)
        return;
    *is_searched = true;
    for (ThingId id = things_on(flood->things, tile_at(flood, x, y));
         id && flood->count < flood->most; id = flood->things->pool[id].next)
        if (id != flood->viewer)
            flood->found[flood->count++] = id;
}

static void visit(Flood *flood, Offset at)
{
    /* A thing's picture can reach round a corner from the next tile. */
    for (int y = at.y - 1; y <= at.y + 1; y++)
        for (int x = at.x - 1; x <= at.x + 1; x++)
            search(flood, x, y);
    if (world_is_opaque(flood->world, tile_at(flood, at.x, at.y)))
        return;
    for (int step = -1; step <= 1; step += 2) {
        if (at.x * step >= 0)
            enqueue(flood, at.x + step, at.y);
        if (at.y * step >= 0)
            enqueue(flood, at.x, at.y + step);
    }
}

static int within_range(int offset)
{
    return clamp_int(offset, -SIGHT_THING_RANGE, SIGHT_THING_RANGE);
}

/* The flood need go only a tile beyond the blocks that hold things. */
static void limit_to_things(Flood *flood)
{
    const Scene *scene = flood->world->scene;
    const Point eye = flood->eye;
    const Point last = {min_int(eye.x + FLOOD_CENTRE, scene->width - 1),
                        min_int(eye.y + FLOOD_CENTRE, scene->height - 1)};
    const Point first = {max_int(eye.x - FLOOD_CENTRE, 0) / THINGS_BLOCK * THINGS_BLOCK,
                         max_int(eye.y - FLOOD_CENTRE, 0) / THINGS_BLOCK * THINGS_BLOCK};
    for (int y = first.y; y <= last.y; y += THINGS_BLOCK) {
        for (int x = first.x; x <= last.x; x += THINGS_BLOCK) {
            if (things_in_block(flood->things, (Point){x, y}) == 0)
                continue;
            flood->low = (Point){min_int(flood->low.x, within_range(x - 1 - eye.x)),
                                 min_int(flood->low.y, within_range(y - 1 - eye.y))};
            flood->high = (Point){max_int(flood->high.x, within_range(x + THINGS_BLOCK - eye.x)),
                                  max_int(flood->high.y, within_range(y + THINGS_BLOCK - eye.y))};
        }
    }
}

int sight_things(const World *world, const Things *things, Pose pose, ThingId viewer,
                 ThingId *found, int most)
{
    Offset waiting[FLOOD_SIDE * FLOOD_SIDE];
    Flood flood = {.world = world,
                   .things = things,
                   .eye = vec_tile(pose.position),
                   .ahead = angle_direction(pose.heading),
                   .viewer = viewer,
                   .queue = waiting,
                   .most = most};
    flood.found = found;
    limit_to_things(&flood);
    enqueue(&flood, 0, 0);
    for (int i = 0; i < flood.queued && flood.count < most; i++)
        visit(&flood, waiting[i]);
    return flood.count;
}
