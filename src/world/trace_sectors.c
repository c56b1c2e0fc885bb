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

#include "world/face.h"
#include "world/gaps.h"
#include "world/tile_run.h"

#define STEP 0.301F
#define ROOF_STEP 0.501F
#define HORIZON (4096 * FIXED_ONE)

enum {
    MAX_HITS_A_RUN = 12
};

typedef struct {
    TileWalk walk;
    Trace *trace;
    Gaps gaps;
    TileRun last;
    /* These grow from run to run, and are listed where they end: behind all that is on them. */
    Hit ground, roof;
    int sprites;
} SectorTracer;

static float slope_of(const SectorTracer *tracer, float height, float per_distance)
{
    return (height - tracer->walk.limits.eye) * per_distance;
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
    const float per_distance = per_distance_of(hit.distance);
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
    const float eye = tracer->walk.limits.eye;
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
        faces_of_fence(tracer->walk.world, &run->ray, type, arms);
        add_slab(tracer, run, arms[0]);
        add_slab(tracer, run, arms[1]);
    } else if (tile_is_door(type->kind) && !run->is_wall) {
        add_slab(tracer, run, face_of_door(tracer->walk.world, &run->ray, type));
    } else if (tile_has_picture(type->kind) && tracer->sprites < TRACE_MAX_SPRITES &&
               world_kind(tracer->walk.world, run->ray.tile) != TILE_FLOOR) {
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
        const float eye = tracer->walk.limits.eye;
        gaps_hide(
            &tracer->gaps,
            (Slopes){slope_of(tracer, run->roof, run->roof > eye ? run->per_far : run->per_near),
                     slope_of(tracer, run->top, run->top > eye ? run->per_near : run->per_far)});
    }
}

/*
 * Beyond a wall a ray goes on only in case something tall shows above it. This passes quickly over
 * what is too low to, so that rough ground out of sight costs next to nothing.
 */
static bool skip_hidden_tiles(SectorTracer *tracer)
{
    const float slope = tracer->gaps.items[0].low;
    if (slope <= 0 || !tile_walk_skip_below(&tracer->walk, slope, &tracer->last))
        return false;
    end_plane(tracer, &tracer->ground);
    end_plane(tracer, &tracer->roof);
    return true;
}

static bool is_over(const SectorTracer *tracer)
{
    const float tallest =
        slope_of(tracer, tracer->walk.world->scene->tallest, tracer->last.per_far);
    return tracer->gaps.count == 0 || tracer->gaps.items[0].low >= max_float(tallest, 0) ||
           tracer->walk.steps > tracer->walk.limits.max_steps ||
           tracer->trace->count > TRACE_MAX_HITS - 2 * MAX_HITS_A_RUN ||
           (tracer->walk.has_met_wall &&
            !scene_contains(tracer->walk.world->scene, tracer->walk.ray.tile));
}

/* The land goes on to the horizon. */
static void add_land(SectorTracer *tracer, Ray ray)
{
    const Scene *scene = tracer->walk.world->scene;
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
    SectorTracer tracer = {.walk = {.world = world, .limits = limits, .ray = ray},
                           .trace = trace,
                           .gaps = {{{-limits.max_slope, limits.max_slope}}, 1}};
    /* The eye's own tile shows no sides, since nothing rises above this. */
    tracer.last = (TileRun){.type = scene_type_at(world->scene, ray.tile),
                            .sector = scene_sector_at(world->scene, ray.tile),
                            .per_far = per_distance_of(0),
                            .ground = INFINITY,
                            .wall_top = DEEPEST};
    do {
        TileRun run;
        tile_walk_next(&tracer.walk, &tracer.last, &run);
        add_run(&tracer, &run);
        tracer.last = run;
        while (!is_over(&tracer) && skip_hidden_tiles(&tracer))
            continue;
    } while (!is_over(&tracer));
    if (tracer.gaps.count > 0 && tracer.gaps.items[0].low < 0)
        add_land(&tracer, tracer.walk.ray);
    else if (tracer.gaps.count == 0)
        trace->reach = tracer.last.far;
    end_plane(&tracer, &tracer.ground);
    end_plane(&tracer, &tracer.roof);
    trace->open = gaps_clip(&tracer.gaps, (Slopes){-INFINITY, INFINITY});
}
