/* The DDA: a ray walks the grid tile by tile, in exact integer arithmetic. */
#include "config.h"

#include "cub3d/world/ray.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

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
 * and whose texture is pushed `slid` along it. The type is NULL if the meeting misses the texture.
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
        .has_face = true,
        .facing = facing,
        .distance = offset * FIXED_ONE / imaxabs(toward),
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
    return meet_face(ray, type, constant_x, toward > 0 ? offset : -offset, slid);
}

static Hit meet_door(const World *world, const Ray *ray, const TileType *type)
{
    const Fixed gap = world_door_gap(world, ray->tile);
    if (gap == FIXED_ONE)
        return (Hit){0};
    /* In the open a slab would be unseen from its ends, so there the door fills its tile. */
    if (world_door_stands_alone(world, ray->tile))
        return meet_face(ray, type, ray->crossed_x, ray->entered, gap);
    return meet_slab(ray, type, !world_door_spans_x(world, ray->tile), gap);
}

/* A fence has an arm toward each side that it joins, so it can turn a corner. */
static Hit meet_fence(const World *world, const Ray *ray, const TileType *type, bool constant_x)
{
    const Hit hit = meet_slab(ray, type, constant_x, 0);
    if (!hit.type)
        return hit;
    /* The right of a face is a quarter turn on from the way that one looks at it. */
    const int turn = hit.across >= FIXED_HALF ? 1 : COMPASS_COUNT - 1;
    const Compass arm = (Compass)(((int)hit.facing + turn) % COMPASS_COUNT);
    return world_fence_has_arm(world, ray->tile, arm) ? hit : (Hit){0};
}

typedef struct {
    const World *world;
    TraceLimits limits;
    Trace *trace;
    float steps_a_tile; /* of distance */
    int steps, sprites, faces;
    float hidden_below;
    float last_height; /* of the wall that the ray is in; 0 in the open */
    bool is_over;
} Tracer;

static float slope_of(float height, Fixed distance)
{
    return (height - 0.5F) * (float)FIXED_ONE / (float)(distance + 1);
}

static void add_sprite(Tracer *tracer, const Ray *ray, const TileType *type)
{
    if (tracer->sprites == TRACE_MAX_SPRITES)
        return;
    tracer->sprites++;
    tracer->trace->hits[tracer->trace->count++] =
        (Hit){.type = type, .tile = ray->tile, .hidden_below = tracer->hidden_below};
}

/* The share of a tile's image, from its foot, that has no gap in any frame. */
static float solid_share(const TileType *type)
{
    float solid = type->texture ? type->texture->solid : 1;
    for (int i = 1; i < type->frame_count; i++)
        solid = fminf(solid, type->frames[i]->solid);
    return solid;
}

/* Beyond this many steps, even the tallest wall of the map is hidden. */
static int steps_worth_taking(const Tracer *tracer)
{
    const float reach = (tracer->world->scene->tallest - 0.5F) / tracer->hidden_below;
    return (int)fminf(reach * tracer->steps_a_tile + 3, (float)tracer->limits.max_steps);
}

static void add_face(Tracer *tracer, Hit hit)
{
    if (!hit.type || tracer->is_over)
        return;
    const Scene *scene = tracer->world->scene;
    const TileType *type = hit.type;
    const Fixed far_side = hit.top_ends ? hit.top_ends : hit.distance;
    hit.hidden_below = tracer->hidden_below;
    if (slope_of(type->height, far_side) > hit.hidden_below) {
        tracer->trace->hits[tracer->trace->count++] = hit;
        tracer->faces++;
    }
    const bool is_thin = type->kind == TILE_FENCE || tile_is_door(type->kind);
    const float solid = is_thin || scene->has_heights ? solid_share(type) : 1;
    tracer->hidden_below = fmaxf(hit.hidden_below, slope_of(type->height * solid, far_side));
    const float highest = fminf(slope_of(scene->tallest, far_side), tracer->limits.max_slope);
    tracer->is_over = tracer->hidden_below >= highest || tracer->faces == TRACE_MAX_FACES;
    if (tracer->is_over)
        tracer->trace->reach = hit.distance;
    else if (tracer->hidden_below > 0)
        tracer->limits.max_steps = steps_worth_taking(tracer);
}

/* Takes the ray to the last of a run of like tiles, and returns the distance at which it leaves. */
static Fixed cross_run(Tracer *tracer, Ray *ray, const TileType *type)
{
    Ray onward = *ray;
    /* Secrets open one at a time. */
    for (ray_step(&onward); type->kind == TILE_WALL && tracer->steps < tracer->limits.max_steps &&
                            scene_type_at(tracer->world->scene, onward.tile) == type;
         ray_step(&onward), tracer->steps++)
        *ray = onward;
    return ray_distance(&onward) + 1;
}

/* Inside a block of walls, only a step up shows a face. A whole pond is one top. */
static void add_wall(Tracer *tracer, Ray *ray, const TileType *type)
{
    const bool shows_top = type->height < 0.5F && (!type->texture || type->texture->solid == 1);
    if (type->height <= tracer->last_height && !shows_top)
        return;
    Hit hit = meet_face(ray, type, ray->crossed_x, ray->entered, 0);
    hit.has_face = type->height > tracer->last_height;
    if (shows_top)
        hit.top_ends = cross_run(tracer, ray, type);
    add_face(tracer, hit);
}

static void add_fence(Tracer *tracer, const Ray *ray, const TileType *type)
{
    const Hit arms[] = {meet_fence(tracer->world, ray, type, false),
                        meet_fence(tracer->world, ray, type, true)};
    const int nearer = arms[1].distance < arms[0].distance;
    add_face(tracer, arms[nearer]);
    add_face(tracer, arms[1 - nearer]);
}

static void visit(Tracer *tracer, Ray *ray, const TileType *type)
{
    const World *world = tracer->world;
    /* The void is a wall only where it leaks. Behind a wall it is just the land around the map. */
    const bool is_land = type->kind == TILE_VOID && tracer->faces > 0;
    if (is_land)
        tracer->is_over = !scene_contains(world->scene, ray->tile);
    else if (type->kind == TILE_FENCE)
        add_fence(tracer, ray, type);
    else if (tile_is_solid(type->kind) ||
             (type->kind == TILE_SECRET && world_kind(world, ray->tile) == TILE_WALL))
        add_wall(tracer, ray, type);
    else if (tile_is_door(type->kind))
        add_face(tracer, meet_door(world, ray, type));
    else if (world_kind(world, ray->tile) != TILE_FLOOR)
        add_sprite(tracer, ray, type);
    tracer->last_height = type->kind == TILE_WALL ? type->height : 0;
}

bool ray_is_clear(const World *world, Vec from, Vec to)
{
    const Point first = vec_tile(from);
    const Point last = vec_tile(to);
    if (point_equals(first, last))
        return true;
    Ray ray = ray_start(from, vec_between(from, to));
    for (int left = abs(last.x - first.x) + abs(last.y - first.y); left > 1; left--) {
        ray_step(&ray);
        if (world_blocks_shots(world, ray.tile))
            return false;
    }
    return true;
}

void ray_trace(const World *world, Ray ray, TraceLimits limits, Trace *trace)
{
    Tracer tracer = {.world = world, .limits = limits, .trace = trace, .hidden_below = -INFINITY};
    tracer.steps_a_tile =
        (float)(imaxabs(ray.direction.x) + imaxabs(ray.direction.y)) / (float)FIXED_ONE;
    trace->count = 0;
    trace->reach = INT64_MAX;
    for (; tracer.steps <= tracer.limits.max_steps && !tracer.is_over;
         tracer.steps++, ray_step(&ray)) {
        const TileType *type = scene_type_at(world->scene, ray.tile);
        if (type->kind == TILE_FLOOR)
            tracer.last_height = 0;
        else
            visit(&tracer, &ray, type);
    }
}
