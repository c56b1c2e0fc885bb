/* Draws what one ray met, and the billboards among it, into a pixel column. */
#include "config.h"

#include "render/walls.h"

#include <math.h>

#include "cub3d/base/numbers.h"
#include "render/planes.h"
#include "render/sprites.h"

/* A face is lit by the light just in front of it. */
#define LIGHT_OFFSET (FIXED_ONE / 32)

#define NOSING 0.035     /* the height of a step's bright edge, in tiles */
#define NOSING_LEAST 0.4 /* in pixels */

enum {
    STEP_SHADE = 184, /* out of 256 */
    NOSING_WHITE = 88,
};

Rows walls_rows_of(const Projection *proj, Slopes slopes)
{
    const double first = proj->height / 2.0 - slopes.high * proj->focal_y;
    const double end = proj->height / 2.0 - slopes.low * proj->focal_y + 1;
    return (Rows){(int)max_double(0, min_double(first, proj->height)),
                  (int)max_double(0, min_double(end, proj->height))};
}

static const Texture *face_texture(const Projection *proj, const Hit *hit)
{
    const Scene *scene = proj->scene;
    if (hit->kind == HIT_FACE || hit->kind == HIT_WALL_TOP)
        return hit->type->texture ? sprites_tile_texture(proj, hit) : scene->walls[hit->facing];
    const Sector *sector = scene_sector_at(scene, hit->tile);
    const Texture *plane = hit->kind == HIT_RISER
                               ? scene->legend[sector->ground_symbol].ground_texture
                               : scene->legend[sector->roof_symbol].roof_texture;
    if (hit->is_step && plane)
        return plane;
    return sector->wall_symbol ? scene->legend[sector->wall_symbol].texture
                               : scene->walls[hit->facing];
}

static double face_distance(const Hit *hit)
{
    return max_double(in_tiles(hit->distance), 1.0 / 256);
}

static void shade(const Projection *proj, const Hit *hit, Vec point, double distance, bool in_shade,
                  Column *column)
{
    const Light light = hit->is_over_roof || hit->kind == HIT_ROOF_TOP
                            ? proj->lightmap->ambient
                            : lightmap_at(proj->lightmap, point);
    column->light = light_dim(light, projection_light(proj, distance, in_shade));
    if (proj->monochrome) {
        /* Washed out, a dark wall still stands out from the floor; doors keep their pattern. */
        const unsigned share = light_in_monochrome(distance, in_shade);
        const bool is_door = hit->kind == HIT_FACE && tile_is_door(hit->type->kind);
        column->glow = is_door ? share / 5 : share * 2 / 3;
        column->light = light_dim(LIGHT_PLAIN, share - column->glow - 2);
    }
}

/* Makes the image repeat for each storey, counted up and down from the height `foot`. */
static void repeat_storeys(const Projection *proj, const Hit *hit, double foot, Rows rows,
                           Column *column)
{
    const double distance = face_distance(hit);
    column->height = proj->focal_y / distance;
    column->top = projection_row(proj, foot + ceil(hit->top - foot), distance);
    if (!proj->scene->sectors)
        return;
    /* Most risers show part of one storey, and the filter then needs only that part. */
    column->to = min_double(column->to, rows.end);
    if (rows.first > column->top)
        column->top += (int)((rows.first - column->top) / column->height) * column->height;
}

/*
 * A picture that ends just where the ground or a roof begins shares a pixel with it. Each covers
 * only part of that pixel, so it is filled first, or the rest would show as a seam.
 */
static void fill_seams(const Projection *proj, const Hit *hit, Column column, Texel *pixels)
{
    const Rows rows = walls_rows_of(proj, hit->visible);
    const float roof = height_in_tiles(scene_sector_at(proj->scene, hit->tile)->roof);
    const double ends[] = {column.to, fabsf(roof - hit->top) < 0.001F ? column.from : -1};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        if (ends[i] < rows.first || ends[i] >= rows.end)
            continue;
        column.from = (int)ends[i];
        column.to = column.from + 1;
        column_fill(&column, pixels);
    }
}

/* From below, where its tread is out of sight, a step is known by the light on its edge. */
static void draw_step(Column column, Rows rows, Texel *pixels)
{
    const Texel white = light_apply(column.light, TEXEL_LANES);
    const double end = column.from + max_double(NOSING * column.height, NOSING_LEAST);
    column.light = light_dim(column.light, STEP_SHADE);
    column.glow /= 2;
    column_draw(&column, rows, pixels);
    for (int y = (int)max_double(column.from, rows.first); y < rows.end && y < end; y++) {
        const double covered = min_double(end, y + 1) - max_double(column.from, y);
        pixels[y] = texel_mix(pixels[y], white, (unsigned)(covered * (double)NOSING_WHITE));
    }
}

static void draw_face(const Projection *proj, const Hit *hit, Vec direction, Texel *pixels)
{
    const bool in_shade = hit->facing == COMPASS_EAST || hit->facing == COMPASS_WEST;
    const double squareness = fabs(in_tiles(in_shade ? direction.x : direction.y));
    const double distance = face_distance(hit);
    const Rows rows = walls_rows_of(proj, hit->visible);
    const bool is_own = hit->kind == HIT_FACE && hit->type->texture;
    Column column = {
        .texture = face_texture(proj, hit),
        .wrap = is_own ? WRAP_CLAMP : WRAP_REPEAT,
        .across = in_tiles(hit->across),
        .footprint = distance / (proj->focal_x * squareness),
        .top = projection_row(proj, hit->top, distance),
        .height = (hit->top - hit->bottom) * proj->focal_y / distance,
        .from = projection_row(proj, hit->top, distance),
        .to = projection_row(proj, hit->bottom, distance),
    };
    const bool is_door = hit->type->kind == TILE_DOOR || hit->type->kind == TILE_LOCKED_DOOR;
    if (hit->kind != HIT_FACE)
        repeat_storeys(proj, hit, 0, rows, &column);
    else if (!is_door && texture_repeats(column.texture))
        repeat_storeys(proj, hit, height_in_tiles(scene_sector_at(proj->scene, hit->tile)->ground),
                       rows, &column);
    shade(proj, hit, projection_point(proj, direction, hit->distance - LIGHT_OFFSET), distance,
          in_shade, &column);
    if (proj->scene->sectors && is_own && hit->type->kind == TILE_WALL)
        fill_seams(proj, hit, column, pixels);
    if (hit->is_step && hit->kind == HIT_RISER)
        draw_step(column, rows, pixels);
    else
        column_draw(&column, rows, pixels);
}

/*
 * Draws the top of a wall or a roof in the mean colour of the wall's image, lit a cell at a time.
 * The top extends a row behind whatever is nearer, so that no seam shows.
 */
static void draw_top(const Projection *proj, const Hit *hit, Vec direction, Texel *pixels)
{
    const double near = face_distance(hit);
    const double far = in_tiles(hit->far);
    const double horizon = proj->height / 2.0;
    const double drop = projection_row(proj, hit->top, 1) - horizon; /* one tile away */
    const double limit = proj->scene->sectors ? walls_rows_of(proj, hit->visible).end
                                              : projection_row(proj, 0, near);
    const double foot = min_double(min_double(ceil(horizon + drop / near), limit), proj->height);
    Column column = {.texture = face_texture(proj, hit), .to = horizon + drop / far};
    if (column.texture->solid < 1)
        column.texture = proj->scene->walls[hit->facing];
    while (column.to < foot) {
        const int cell = (int)column.to / proj->cell_rows;
        column.from = column.to;
        column.to = min_double((cell + 1) * proj->cell_rows, foot);
        const double distance = max_double(drop / ((column.from + column.to) / 2 - horizon), near);
        shade(proj, hit, projection_point(proj, direction, (Fixed)(distance * FIXED_ONE)), distance,
              false, &column);
        column_fill(&column, pixels);
    }
}

static bool in_range(DepthRange depths, double distance)
{
    return distance >= depths.nearest && distance < depths.furthest;
}

/* Draws the billboards from number `next` on that lie beyond `distance`; returns the next again. */
static int draw_billboards(const Projection *proj, int next, double distance, double x,
                           DepthRange depths, Texel *pixels)
{
    for (; next < proj->billboard_count && proj->billboards[next].distance > distance; next++)
        if (sprite_reaches_column(proj, &proj->billboards[next], x) &&
            in_range(depths, proj->billboards[next].distance))
            sprite_draw(proj, &proj->billboards[next], x, (Rows){0, proj->height}, pixels);
    return next;
}

static void draw_hit(const Projection *proj, const Hit *hit, Vec direction, Texel *pixels)
{
    if (hit_is_face(hit))
        draw_face(proj, hit, direction, pixels);
    else if (hit->kind == HIT_GROUND || hit->kind == HIT_ROOF)
        planes_draw(proj, hit, direction, pixels);
    else
        draw_top(proj, hit, direction, pixels);
}

/* A tile's sprite is seen by the rays that pass the tile, unless it is too large to stay inside. */
void walls_draw(Projection *proj, const Trace *trace, double x, DepthRange depths, Texel *pixels)
{
    const DepthRange unhidden = {depths.nearest,
                                 min_double(depths.furthest, in_tiles(trace->reach))};
    const Vec direction = projection_direction(proj, x);
    int next = 0;
    for (int i = trace->count - 1; i >= 0; i--) {
        const Hit *hit = &trace->hits[i];
        if (hit->kind != HIT_SPRITE) {
            /* Whatever is over the ground or under a roof is in front of all of that plane. */
            const bool is_behind = !hit_is_face(hit) && hit->kind != HIT_ROOF_TOP;
            next = draw_billboards(proj, next, in_tiles(is_behind ? hit->far : hit->distance), x,
                                   unhidden, pixels);
            if (!in_range(depths, in_tiles(hit->distance)))
                continue;
            draw_hit(proj, hit, direction, pixels);
        } else if (!sprites_is_billboard(proj, hit)) {
            const ScreenSprite sprite = sprites_project_tile(proj, hit);
            next = draw_billboards(proj, next, sprite.distance, x, unhidden, pixels);
            if (!in_range(depths, sprite.distance))
                continue;
            if (sprite_reaches_column(proj, &sprite, x))
                sprite_draw(proj, &sprite, x, walls_rows_of(proj, hit->visible), pixels);
        }
        proj->drew_animation |= hit->type->frame_count > 0;
    }
    draw_billboards(proj, next, 0, x, unhidden, pixels);
}

static const Hit *nearest_face(const Trace *trace)
{
    for (int i = 0; i < trace->count; i++)
        if (trace->hits[i].kind != HIT_SPRITE)
            return &trace->hits[i];
    return NULL;
}

double walls_nearest_face(const Trace *trace)
{
    const Hit *hit = nearest_face(trace);
    return hit ? in_tiles(hit->distance) : INFINITY;
}

Rows walls_hidden_rows(const Projection *proj, const Trace *trace)
{
    const Hit *hit = nearest_face(trace);
    if (!hit)
        return (Rows){0, 0};
    const double distance = face_distance(hit);
    /* Filtering blurs a gap a little way down. */
    const float solid = face_texture(proj, hit)->solid;
    const double far = max_double(distance, in_tiles(hit->far));
    const double top = projection_row(proj, hit->type->height * solid, far) + (solid < 1 ? 3 : 1);
    return (Rows){(int)max_double(0, min_double(top, proj->height)),
                  (int)min_double(projection_row(proj, 0, distance), proj->height)};
}
