/* What can be seen from a pose: tiles for the minimap, and things for the picture. */
#include "config.h"

#include "cub3d/game/sight.h"

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"

enum {
    SIGHT_HALF_CONE = 48 * ANGLE_DEGREE,
    SIGHT_RAY_SPACING = 3 * ANGLE_DEGREE / 2, /* under one tile apart at the end of their reach */
    SIGHT_STEPS = 32,
};

/* Walls met at a graze, and those in corners, would otherwise leave a room's outline ragged. */
static void reveal_walls_around(const World *world, Point tile, TileSet *seen)
{
    for (int y = tile.y - 1; y <= tile.y + 1; y++)
        for (int x = tile.x - 1; x <= tile.x + 1; x++)
            if (tile_is_solid(world_kind(world, (Point){x, y})))
                tile_set_add(seen, (Point){x, y});
}

static int reveal_along(const World *world, Ray ray, TileSet *seen)
{
    int found = 0;
    for (int steps = 0; steps < SIGHT_STEPS; steps++, ray_step(&ray)) {
        if (tile_set_add(seen, ray.tile) && !tile_is_solid(world_kind(world, ray.tile))) {
            found++;
            reveal_walls_around(world, ray.tile, seen);
        }
        if (world_blocks_shots(world, ray.tile) && world_kind(world, ray.tile) != TILE_OBSTACLE)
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

bool sight_is_in_view(const World *world, Pose pose, Angle within, Vec place)
{
    const Angle off = angle_between(pose.heading, angle_of(vec_between(pose.position, place)));
    return off >= -within && off <= within && ray_is_clear(world, pose.position, place);
}

/*
 * A ray never steps back along either axis. So a flood that only ever moves outward from the eye
 * covers every tile that a ray could enter, and in rooms and corridors little else.
 */
enum {
    SWEEP_MIDDLE = SIGHT_THING_RANGE + 1,
    SWEEP_SIDE = 2 * SWEEP_MIDDLE + 1,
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
    bool is_queued[SWEEP_SIDE][SWEEP_SIDE];
    bool is_searched[SWEEP_SIDE][SWEEP_SIDE];
    Offset *queue;
    int queued;
    ThingId *found;
    int count, most;
} Sweep;

static Point tile_at(const Sweep *sweep, int x, int y)
{
    return (Point){sweep->eye.x + x, sweep->eye.y + y};
}

static void queue(Sweep *sweep, int x, int y)
{
    const bool is_behind = x * sweep->ahead.x + y * sweep->ahead.y < -2 * FIXED_ONE;
    if (is_behind || x < sweep->low.x || x > sweep->high.x || y < sweep->low.y || y > sweep->high.y)
        return;
    /* The near half of a shut door's tile can be seen. */
    const Point tile = tile_at(sweep, x, y);
    bool *is_queued = &sweep->is_queued[SWEEP_MIDDLE + y][SWEEP_MIDDLE + x];
    if (!*is_queued &&
        (tile_is_door(world_kind(sweep->world, tile)) || !world_is_opaque(sweep->world, tile)))
        sweep->queue[sweep->queued++] = (Offset){(int16_t)x, (int16_t)y};
    *is_queued = true;
}

static void search(Sweep *sweep, int x, int y)
{
    bool *is_searched = &sweep->is_searched[SWEEP_MIDDLE + y][SWEEP_MIDDLE + x];
    if (*is_searched)
        return;
    *is_searched = true;
    for (ThingId id = things_on(sweep->things, tile_at(sweep, x, y));
         id && sweep->count < sweep->most; id = sweep->things->pool[id].next)
        if (id != sweep->viewer)
            sweep->found[sweep->count++] = id;
}

static void visit(Sweep *sweep, Offset at)
{
    /* A thing's picture can reach round a corner from the next tile. */
    for (int y = at.y - 1; y <= at.y + 1; y++)
        for (int x = at.x - 1; x <= at.x + 1; x++)
            search(sweep, x, y);
    if (world_is_opaque(sweep->world, tile_at(sweep, at.x, at.y)))
        return;
    for (int step = -1; step <= 1; step += 2) {
        if (at.x * step >= 0)
            queue(sweep, at.x + step, at.y);
        if (at.y * step >= 0)
            queue(sweep, at.x, at.y + step);
    }
}

static int within_range(int offset)
{
    return clamp_int(offset, -SIGHT_THING_RANGE, SIGHT_THING_RANGE);
}

/* The flood need go only a tile beyond the blocks that hold things. */
static void bound(Sweep *sweep)
{
    const Scene *scene = sweep->world->scene;
    const Point eye = sweep->eye;
    const Point last = {min_int(eye.x + SWEEP_MIDDLE, scene->width - 1),
                        min_int(eye.y + SWEEP_MIDDLE, scene->height - 1)};
    const Point first = {max_int(eye.x - SWEEP_MIDDLE, 0) / THINGS_BLOCK * THINGS_BLOCK,
                         max_int(eye.y - SWEEP_MIDDLE, 0) / THINGS_BLOCK * THINGS_BLOCK};
    for (int y = first.y; y <= last.y; y += THINGS_BLOCK) {
        for (int x = first.x; x <= last.x; x += THINGS_BLOCK) {
            if (things_in_block(sweep->things, (Point){x, y}) == 0)
                continue;
            sweep->low = (Point){min_int(sweep->low.x, within_range(x - 1 - eye.x)),
                                 min_int(sweep->low.y, within_range(y - 1 - eye.y))};
            sweep->high = (Point){max_int(sweep->high.x, within_range(x + THINGS_BLOCK - eye.x)),
                                  max_int(sweep->high.y, within_range(y + THINGS_BLOCK - eye.y))};
        }
    }
}

int sight_things(const World *world, const Things *things, Pose pose, ThingId viewer,
                 ThingId *found, int most)
{
    Offset waiting[SWEEP_SIDE * SWEEP_SIDE];
    Sweep sweep = {.world = world,
                   .things = things,
                   .eye = vec_tile(pose.position),
                   .ahead = angle_direction(pose.heading),
                   .viewer = viewer,
                   .queue = waiting,
                   .most = most};
    sweep.found = found;
    bound(&sweep);
    queue(&sweep, 0, 0);
    for (int i = 0; i < sweep.queued && sweep.count < most; i++)
        visit(&sweep, waiting[i]);
    return sweep.count;
}
