/*
 * What a ray meets where everything stands on one floor. Each wall then hides all that is below
 * its top, so one rising slope says what can still be seen.
 */
#include "config.h"

#include "cub3d/world/trace.h"

#include <inttypes.h>
#include <math.h>

#include "world/face.h"
#include "world/trace_sectors.h"

enum {
    MAX_FACES = 24
};

_Static_assert(TRACE_MAX_SPRITES + 2 * MAX_FACES <= TRACE_MAX_HITS, "a face may have a top");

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

static Hit *append(Tracer *tracer, const Hit *hit)
{
    Hit *added = &tracer->trace->hits[tracer->trace->count++];
    *added = *hit;
    added->visible = (Slopes){tracer->hidden_below, INFINITY};
    return added;
}

static void add_sprite(Tracer *tracer, const Ray *ray, const TileType *type)
{
    if (tracer->sprites == TRACE_MAX_SPRITES)
        return;
    tracer->sprites++;
    append(tracer, &(Hit){.kind = HIT_SPRITE, .type = type, .tile = ray->tile});
}

/* Beyond this many steps, even the tallest wall of the map is hidden. */
static int steps_worth_taking(const Tracer *tracer)
{
    const float reach = (tracer->world->scene->tallest - 0.5F) / tracer->hidden_below;
    return (int)fminf(reach * tracer->steps_a_tile + 3, (float)tracer->limits.max_steps);
}

/* `hit` is a face, or a low wall's top, or a face whose `far` says how far its top is seen. */
static void add_face(Tracer *tracer, const Hit *hit)
{
    if (hit->kind == HIT_NONE || tracer->is_over)
        return;
    const Scene *scene = tracer->world->scene;
    const TileType *type = hit->type;
    const Fixed far_side = hit->far ? hit->far : hit->distance;
    if (slope_of(type->height, far_side) > tracer->hidden_below) {
        append(tracer, hit);
        if (hit->kind == HIT_FACE && hit->far)
            append(tracer, hit)->kind = HIT_WALL_TOP;
        tracer->faces++;
    }
    const bool is_thin = type->kind == TILE_FENCE || tile_is_door(type->kind);
    const float solid = is_thin || scene->has_heights ? face_solid_share(type) : 1;
    tracer->hidden_below = fmaxf(tracer->hidden_below, slope_of(type->height * solid, far_side));
    const float highest = fminf(slope_of(scene->tallest, far_side), tracer->limits.max_slope);
    tracer->is_over = tracer->hidden_below >= highest || tracer->faces == MAX_FACES;
    if (tracer->is_over)
        tracer->trace->reach = hit->distance;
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
    Hit hit = face_entered(ray, type);
    if (hit.kind == HIT_FACE && type->height <= tracer->last_height)
        hit.kind = HIT_WALL_TOP;
    if (shows_top)
        hit.far = cross_run(tracer, ray, type);
    add_face(tracer, &hit);
}

static void visit(Tracer *tracer, Ray *ray, const TileType *type)
{
    const World *world = tracer->world;
    /* The void is a wall only where it leaks. Behind a wall it is just the land around the map. */
    if (type->kind == TILE_VOID && tracer->faces > 0) {
        tracer->is_over = !scene_contains(world->scene, ray->tile);
    } else if (type->kind == TILE_FENCE) {
        Hit arms[2];
        faces_of_fence(world, ray, type, arms);
        add_face(tracer, &arms[0]);
        add_face(tracer, &arms[1]);
    } else if (tile_is_solid(type->kind) ||
               (type->kind == TILE_SECRET && world_kind(world, ray->tile) == TILE_WALL)) {
        add_wall(tracer, ray, type);
    } else if (tile_is_door(type->kind)) {
        const Hit door = face_of_door(world, ray, type);
        add_face(tracer, &door);
    } else if (world_kind(world, ray->tile) != TILE_FLOOR) {
        add_sprite(tracer, ray, type);
    }
    tracer->last_height = type->kind == TILE_WALL ? type->height : 0;
}

void ray_trace(const World *world, Ray ray, TraceLimits limits, Trace *trace)
{
    trace->count = 0;
    trace->reach = INT64_MAX;
    if (world->scene->sectors) {
        trace_sectors(world, ray, limits, trace);
        return;
    }
    Tracer tracer = {.world = world, .limits = limits, .trace = trace, .hidden_below = -INFINITY};
    tracer.steps_a_tile =
        (float)(imaxabs(ray.direction.x) + imaxabs(ray.direction.y)) / (float)FIXED_ONE;
    for (; tracer.steps <= tracer.limits.max_steps && !tracer.is_over;
         tracer.steps++, ray_step(&ray)) {
        const TileType *type = scene_type_at(world->scene, ray.tile);
        if (type->kind == TILE_FLOOR)
            tracer.last_height = 0;
        else
            visit(&tracer, &ray, type);
    }
}
