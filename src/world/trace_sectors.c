/*
 * What a ray meets among ground and roofs of any height.
 *
 * The ray crosses a run of like tiles at a time. Each surface of the run is listed if any of it
 * lies in a gap, and then narrows the gaps; the ray ends when none is left. A face is listed whole,
 * and it is the gaps that cut it to the part above the last ground or below the last roof.
 */
#include "config.h"

#include "world/trace_sectors.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

#include "world/face.h"
#include "world/gaps.h"

#define DEEPEST (-2.0F * TILE_MAX_HEIGHT)
#define STEP 0.301F
#define ROOF_STEP 0.501F
#define HORIZON (4096 * FIXED_ONE)

enum {
    MAX_HITS_A_RUN = 12,
    SKIPPED_AT_ONCE = 8,
};

/* A run of like tiles, seen from the side. Heights are in tiles. */
typedef struct {
    Ray ray; /* in its first tile */
    const TileType *type;
    const Sector *sector;
    Fixed near, far;
    float per_near, per_far; /* the reciprocals of those, in tiles */
    Compass exit;            /* the way in which the ray leaves */
    float ground;            /* it is solid up to here, with any wall */
    float roof, top;         /* and between these, if it has a roof */
    float wall_top;          /* of a wall's image; DEEPEST in the open */
    bool has_roof, is_wall;
} TileRun;

typedef struct {
    const World *world;
    TraceLimits limits;
    Trace *trace;
    Gaps gaps;
    TileRun last;
    /* These grow from run to run, and are listed where they end: behind all that is on them. */
    Hit ground, roof;
    int steps, sprites;
    bool has_met_wall;
} SectorTracer;

static float reciprocal(Fixed distance)
{
    return (float)FIXED_ONE / (float)(distance + 1);
}

static float slope_of(const SectorTracer *tracer, float height, float per_distance)
{
    return (height - tracer->limits.eye) * per_distance;
}

static Hit *append(SectorTracer *tracer, const Hit *hit)
{
    Hit *added = &tracer->trace->hits[tracer->trace->count++];
    *added = *hit;
    return added;
}

static void end_plane(SectorTracer *tracer, Hit *plane)
{
    if (plane->kind != HIT_NONE)
        append(tracer, plane);
    plane->kind = HIT_NONE;
}

static Slopes face_slopes(const SectorTracer *tracer, float bottom, float top, float per_distance)
{
    return gaps_clip(&tracer->gaps, (Slopes){slope_of(tracer, bottom, per_distance),
                                             slope_of(tracer, top, per_distance)});
}

static void add_part_of_side(SectorTracer *tracer, const TileRun *run, const Hit *side, float from,
                             float to)
{
    const Slopes visible = face_slopes(tracer, from, to, run->per_near);
    if (slopes_are_empty(visible))
        return;
    if (side->is_over_roof)
        end_plane(tracer, &tracer->roof);
    const Hit face = face_entered(&run->ray, run->type);
    if (face.kind == HIT_NONE)
        return;
    Hit *hit = append(tracer, side);
    hit->type = face.type;
    hit->tile = face.tile;
    hit->facing = face.facing;
    hit->distance = face.distance;
    hit->across = face.across;
    hit->visible = visible;
}

/*
 * Lists the side of a run that faces the eye, to be seen between two heights. The parts under the
 * last roof and over it are lit differently, so each is a hit.
 */
static void add_side(SectorTracer *tracer, const TileRun *run, Hit side, float from, float to)
{
    const TileRun *last = &tracer->last;
    add_part_of_side(tracer, run, &side, from, last->has_roof ? min_float(to, last->roof) : to);
    side.is_over_roof = true;
    side.is_step = false;
    if (last->has_roof && to > last->top)
        add_part_of_side(tracer, run, &side, max_float(from, last->top), to);
}

static void add_whole_side(SectorTracer *tracer, const TileRun *run, HitKind kind, float bottom,
                           float top)
{
    add_side(tracer, run, (Hit){kind, .bottom = bottom, .top = top}, bottom, top);
}

/* A door or a fence, which hides what is behind as far up as its image has no gap. */
static void add_slab(SectorTracer *tracer, const TileRun *run, Hit hit)
{
    if (hit.kind == HIT_NONE)
        return;
    const float per_distance = reciprocal(hit.distance);
    const bool fills_doorway = run->has_roof && tile_is_door(run->type->kind);
    hit.bottom = run->ground;
    hit.top = fills_doorway ? run->roof : run->ground + run->type->height;
    /* A fence is cut off where it meets a roof. */
    const float top = run->has_roof ? min_float(hit.top, run->roof) : hit.top;
    hit.visible = face_slopes(tracer, hit.bottom, top, per_distance);
    if (!slopes_are_empty(hit.visible))
        append(tracer, &hit);
    const float solid = hit.bottom + (hit.top - hit.bottom) * face_solid_share(run->type);
    gaps_hide_below(&tracer->gaps, slope_of(tracer, min_float(solid, top), per_distance));
}

/* Inside a block of walls, only a step up shows a face. */
static void add_wall(SectorTracer *tracer, const TileRun *run)
{
    const Texture *image = run->type->texture;
    if (run->wall_top <= tracer->last.wall_top && run->ground <= tracer->last.ground)
        return;
    if (tile_type_is_tiled(run->type)) {
        add_whole_side(tracer, run, image ? HIT_FACE : HIT_RISER, DEEPEST, run->ground);
        return;
    }
    const float foot = height_in_tiles(run->sector->ground);
    const float solid = foot + run->type->height * face_solid_share(run->type);
    add_whole_side(tracer, run, HIT_FACE, foot, foot + run->type->height);
    /* Plain wall lies below the picture, and above it as far as the wall has been raised. */
    const Hit plain = {HIT_RISER, .bottom = DEEPEST, .top = max_float(run->ground, solid)};
    if (run->ground > solid)
        add_side(tracer, run, plain, solid, run->ground);
    if (foot > tracer->last.ground)
        add_side(tracer, run, plain, DEEPEST, foot);
    gaps_hide_below(&tracer->gaps, slope_of(tracer, solid, run->per_near));
}

static void add_sides(SectorTracer *tracer, const TileRun *run)
{
    const TileRun *last = &tracer->last;
    if (run->is_wall)
        add_wall(tracer, run);
    else if (run->ground > last->ground)
        add_side(tracer, run,
                 (Hit){HIT_RISER, .bottom = DEEPEST, .top = run->ground,
                       .is_step = run->ground - last->ground < STEP},
                 DEEPEST, run->ground);
    gaps_hide_below(&tracer->gaps, slope_of(tracer, run->ground, run->per_near));
    if (run->has_roof && (!last->has_roof || run->roof < last->roof || run->top > last->top)) {
        const bool is_step = last->has_roof && last->roof - run->roof < ROOF_STEP &&
                             run->roof < last->roof && !tile_is_door(run->type->kind);
        add_side(tracer, run,
                 (Hit){HIT_LINTEL, .bottom = run->roof, .top = run->top, .is_step = is_step},
                 run->roof, run->top);
        gaps_hide(&tracer->gaps, (Slopes){slope_of(tracer, run->roof, run->per_near),
                                          slope_of(tracer, run->top, run->per_near)});
    }
}

/* Starts `plane` at this run, or carries it on over the run. */
static void extend_plane(SectorTracer *tracer, Hit *plane, HitKind kind, float height,
                         const TileRun *run)
{
    const float near = slope_of(tracer, height, run->per_near);
    const float far = slope_of(tracer, height, run->per_far);
    const Slopes visible =
        gaps_clip(&tracer->gaps, (Slopes){min_float(near, far), max_float(near, far)});
    if (plane->kind == HIT_NONE && !slopes_are_empty(visible))
        *plane = (Hit){.kind = kind,
                       .type = run->type,
                       .tile = run->ray.tile,
                       .distance = run->near,
                       .bottom = height,
                       .top = height,
                       .visible = visible};
    else if (!slopes_are_empty(visible))
        plane->visible = (Slopes){min_float(plane->visible.low, visible.low),
                                  max_float(plane->visible.high, visible.high)};
    plane->far = run->far;
    plane->facing = kind == HIT_GROUND ? run->exit : COMPASS_EAST;
}

static HitKind ground_kind(const TileRun *run)
{
    return run->is_wall && run->ground > height_in_tiles(run->sector->ground) ? HIT_WALL_TOP
                                                                              : HIT_GROUND;
}

static void end_changed_planes(SectorTracer *tracer, const TileRun *run)
{
    const TileRun *last = &tracer->last;
    if (run->ground != last->ground || ground_kind(run) != ground_kind(last) ||
        run->sector->ground_symbol != last->sector->ground_symbol ||
        (run->is_wall && run->type != last->type)) {
        tracer->ground.ends_in_drop = run->ground < last->ground;
        end_plane(tracer, &tracer->ground);
    }
    if (!run->has_roof || run->roof != last->roof ||
        run->sector->roof_symbol != last->sector->roof_symbol)
        end_plane(tracer, &tracer->roof);
}

static void add_planes(SectorTracer *tracer, const TileRun *run)
{
    const float eye = tracer->limits.eye;
    if (run->has_roof && run->top < eye) {
        Hit top = {0};
        extend_plane(tracer, &top, HIT_ROOF_TOP, run->top, run);
        end_plane(tracer, &top);
    }
    if (run->ground < eye)
        extend_plane(tracer, &tracer->ground, ground_kind(run), run->ground, run);
    if (run->has_roof && run->roof > eye)
        extend_plane(tracer, &tracer->roof, HIT_ROOF, run->roof, run);
}

static void add_contents(SectorTracer *tracer, const TileRun *run)
{
    const TileType *type = run->type;
    if (type->kind == TILE_FENCE) {
        Hit arms[2];
        faces_of_fence(tracer->world, &run->ray, type, arms);
        add_slab(tracer, run, arms[0]);
        add_slab(tracer, run, arms[1]);
    } else if (tile_is_door(type->kind) && !run->is_wall) {
        add_slab(tracer, run, face_of_door(tracer->world, &run->ray, type));
    } else if (tile_has_picture(type->kind) && tracer->sprites < TRACE_MAX_SPRITES &&
               world_kind(tracer->world, run->ray.tile) != TILE_FLOOR) {
        const Slopes visible = gaps_clip(&tracer->gaps, (Slopes){-INFINITY, INFINITY});
        append(tracer, &(Hit){.kind = HIT_SPRITE,
                              .type = type,
                              .tile = run->ray.tile,
                              .bottom = run->ground,
                              .visible = visible});
        tracer->sprites++;
    }
}

static void add_run(SectorTracer *tracer, const TileRun *run)
{
    end_changed_planes(tracer, run);
    add_sides(tracer, run);
    if (tracer->gaps.count == 0)
        return;
    add_planes(tracer, run);
    if (run->type->kind != TILE_FLOOR)
        add_contents(tracer, run);
    gaps_hide_below(&tracer->gaps, slope_of(tracer, run->ground, run->per_far));
    if (run->has_roof) {
        const float eye = tracer->limits.eye;
        gaps_hide(
            &tracer->gaps,
            (Slopes){slope_of(tracer, run->roof, run->roof > eye ? run->per_far : run->per_near),
                     slope_of(tracer, run->top, run->top > eye ? run->per_near : run->per_far)});
    }
}

/* Sets how high a wall's image reaches, and how high the wall is solid right through. */
static void measure_wall(TileRun *run)
{
    const TileType *type = run->type;
    const float foot = run->ground;
    const float solid = type->height * face_solid_share(type);
    run->wall_top = foot + type->height;
    /* A skyline that is cut below the eye, such as a far shore, has the ground behind it. */
    run->ground = solid == type->height || solid > 0.5F ? foot + solid : foot;
    if (type->height < 1)
        return;
    if (run->top > run->wall_top + 0.01F)
        run->ground = run->wall_top = run->top;
    else if (run->has_roof)
        run->ground = max_float(run->ground, run->roof);
    run->has_roof = false;
}

static bool is_wall(const SectorTracer *tracer, const TileType *type, Point tile)
{
    if (type->kind == TILE_SECRET)
        return world_kind(tracer->world, tile) == TILE_WALL;
    /* The void is a wall only where it leaks. Behind a wall it is just the land around the map. */
    return type->kind == TILE_WALL || type->kind == TILE_LEAK ||
           (type->kind == TILE_VOID && !tracer->has_met_wall);
}

/* Takes the ray past every tile that looks like the one it is in, which is inside the map. */
static void skip_like_tiles(SectorTracer *tracer, Ray *ray)
{
    const Scene *scene = tracer->world->scene;
    const size_t first = scene_index(scene, ray->tile);
    Ray onward = *ray;
    int steps = tracer->steps;
    for (ray_step(&onward);
         ++steps <= tracer->limits.max_steps && scene_contains(scene, onward.tile);
         ray_step(&onward)) {
        const size_t index = scene_index(scene, onward.tile);
        if (scene->tiles[index] != scene->tiles[first] ||
            memcmp(&scene->sectors[index], &scene->sectors[first], offsetof(Sector, wall_symbol)) !=
                0)
            break;
    }
    *ray = onward;
    tracer->steps = steps;
}

/* Describes the run that starts at the ray's tile, and takes the ray to the tile after it. */
static void cross_run(SectorTracer *tracer, Ray *ray, TileRun *run)
{
    const Scene *scene = tracer->world->scene;
    const TileType *type = run->type = scene_type_at(scene, ray->tile);
    const Sector *sector = run->sector = scene_sector_at(scene, ray->tile);
    run->ray = *ray;
    run->near = tracer->last.far;
    run->per_near = tracer->last.per_far;
    run->ground = height_in_tiles(sector->ground);
    run->roof = height_in_tiles(sector->roof);
    run->top = height_in_tiles(sector->top);
    run->wall_top = DEEPEST;
    run->has_roof = sector_has_roof(sector);
    run->is_wall = is_wall(tracer, type, ray->tile);
    if (run->is_wall)
        measure_wall(run);
    /* A wall over the eye mostly ends the ray, so there is no use in looking for its far side. */
    const bool goes_on = run->is_wall ? type->kind == TILE_WALL && run->ground < tracer->limits.eye
                                      : type->kind == TILE_FLOOR || type->kind == TILE_VOID;
    if (goes_on && scene_contains(scene, ray->tile)) {
        skip_like_tiles(tracer, ray);
    } else {
        ray_step(ray);
        tracer->steps++;
    }
    run->far = ray_distance(ray);
    run->per_far = reciprocal(run->far);
    run->exit = ray->crossed_x ? COMPASS_EAST : COMPASS_SOUTH;
}

/* Whether a tile is bare ground, a roof or a wall that is no higher than `height`. */
static bool is_below(const Scene *scene, Point tile, int height)
{
    const size_t index = scene_index(scene, tile);
    const TileType *type = &scene->legend[scene->tiles[index]];
    const Sector *sector = &scene->sectors[index];
    if (type->kind == TILE_FLOOR || type->kind == TILE_VOID)
        return (sector_has_roof(sector) ? sector->top : sector->ground) <= height;
    return tile_type_is_full_wall(type) && sector->top <= height;
}

/*
 * Beyond a wall a ray goes on only in case something tall shows above it. This passes quickly over
 * all that is too low to, so that rough ground out of sight costs next to nothing. False if the
 * ray is at no such tile.
 */
static bool skip_hidden_tiles(SectorTracer *tracer, Ray *ray)
{
    const Scene *scene = tracer->world->scene;
    const float slope = tracer->gaps.items[0].low;
    const float lowest = tracer->limits.eye + slope / tracer->last.per_far;
    const int height = (int)(min_float(lowest, 2 * TILE_MAX_HEIGHT) * (float)HEIGHT_ONE) - 1;
    if (slope <= 0 || !scene_contains(scene, ray->tile) || !is_below(scene, ray->tile, height))
        return false;
    const int last_step = tracer->steps + SKIPPED_AT_ONCE;
    Point skipped;
    do {
        skipped = ray->tile;
        ray_step(ray);
    } while (++tracer->steps < last_step && scene_contains(scene, ray->tile) &&
             is_below(scene, ray->tile, height));
    end_plane(tracer, &tracer->ground);
    end_plane(tracer, &tracer->roof);
    TileRun *last = &tracer->last;
    last->far = ray_distance(ray);
    last->per_far = reciprocal(last->far);
    last->ground = last->roof = last->top = last->wall_top = DEEPEST;
    last->has_roof = sector_has_roof(scene_sector_at(scene, skipped));
    return true;
}

static bool is_over(const SectorTracer *tracer, Point tile)
{
    const float tallest = slope_of(tracer, tracer->world->scene->tallest, tracer->last.per_far);
    return tracer->gaps.items[0].low >= max_float(tallest, 0) ||
           tracer->steps > tracer->limits.max_steps ||
           tracer->trace->count > TRACE_MAX_HITS - 2 * MAX_HITS_A_RUN ||
           (tracer->has_met_wall && !scene_contains(tracer->world->scene, tile));
}

/* The land goes on to the horizon. */
static void add_land(SectorTracer *tracer, Ray ray)
{
    const Scene *scene = tracer->world->scene;
    ray.tile = (Point){-1, -1};
    const TileRun land = {.ray = ray,
                          .type = scene_type_at(scene, ray.tile),
                          .sector = scene_sector_at(scene, ray.tile),
                          .near = tracer->last.far,
                          .far = HORIZON,
                          .per_near = tracer->last.per_far,
                          .ground = min_float(tracer->last.ground, 0)};
    end_changed_planes(tracer, &land);
    add_planes(tracer, &land);
    gaps_hide_below(&tracer->gaps, 0);
}

void trace_sectors(const World *world, Ray ray, TraceLimits limits, Trace *trace)
{
    SectorTracer tracer = {.world = world,
                           .limits = limits,
                           .trace = trace,
                           .gaps = {{{-limits.max_slope, limits.max_slope}}, 1}};
    /* The eye's own tile shows no sides, since nothing rises above this. */
    tracer.last = (TileRun){.type = scene_type_at(world->scene, ray.tile),
                            .sector = scene_sector_at(world->scene, ray.tile),
                            .per_far = reciprocal(0),
                            .ground = INFINITY,
                            .wall_top = DEEPEST};
    do {
        TileRun run;
        cross_run(&tracer, &ray, &run);
        add_run(&tracer, &run);
        tracer.has_met_wall |= run.is_wall || run.type->kind == TILE_FENCE;
        tracer.last = run;
        while (tracer.gaps.count > 0 && !is_over(&tracer, ray.tile) &&
               skip_hidden_tiles(&tracer, &ray))
            continue;
    } while (tracer.gaps.count > 0 && !is_over(&tracer, ray.tile));
    if (tracer.gaps.count > 0 && tracer.gaps.items[0].low < 0)
        add_land(&tracer, ray);
    else if (tracer.gaps.count == 0)
        trace->reach = tracer.last.far;
    end_plane(&tracer, &tracer.ground);
    end_plane(&tracer, &tracer.roof);
    trace->open = gaps_clip(&tracer.gaps, (Slopes){-INFINITY, INFINITY});
}
