/* Draws the walls, doors, fences, sprites and billboards of one pixel column. */
#include "config.h"

#include "render/walls.h"

#include <math.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"

/* A sprite fades as the player walks into it, before its texels fill the screen. */
static const double SPRITE_GONE = 0.3;
static const double SPRITE_WHOLE = 0.6;
enum {
    GHOST_OPACITY = 170, /* out of 256 */
    LARGE_REACH = 64, /* in tiles; further off, a large picture is cut at the sides of its tile */
};
/* A face is lit by the light just in front of it. */
#define LIGHT_OFFSET (FIXED_ONE / 32)

/* Keeps the image's proportions: `height` tall, or less if it would be wider than `widest`. */
static ScreenSprite project(const Projection *proj, Billboard billboard, double height,
                            double widest)
{
    const double east = in_tiles(billboard.position.x - proj->eye.x);
    const double south = in_tiles(billboard.position.y - proj->eye.y);
    const double width =
        min_double(height * billboard.texture->aspect, widest / billboard.texture->drawn);
    const double distance = east * in_tiles(proj->ahead.x) + south * in_tiles(proj->ahead.y);
    const double right = south * in_tiles(proj->ahead.x) - east * in_tiles(proj->ahead.y);
    return (ScreenSprite){
        .billboard = billboard,
        .distance = distance,
        .right = right,
        .width = width,
        .height = width / billboard.texture->aspect,
        .across_ahead = 0.5 - right / width,
        .footprint = distance / (proj->focal_x * width),
    };
}

static const Texture *tile_texture(const Projection *proj, const Hit *hit)
{
    const TileType *type = hit->type;
    if (type->lit && world_has_mark(proj->view->world, hit->tile, MARK_SPENT))
        return type->lit;
    if (type->frame_count == 0)
        return type->texture;
    /* Each tile has its own phase, so that flames do not flicker in step. */
    const int64_t phase = hit_is_sprite(hit) ? hit->tile.x + 3 * hit->tile.y : 0;
    return type->frames[(proj->view->anim_frame + phase) % type->frame_count];
}

static ScreenSprite project_tile(const Projection *proj, const Hit *hit)
{
    const TileType *type = hit->type;
    const Billboard picture = {.position = point_center(hit->tile),
                               .texture = tile_texture(proj, hit),
                               .lift = type->lift};
    return project(proj, picture, type->height * type->scale, type->scale);
}

/* Inserts by distance. Ties keep their order, so that a picture is the same on every system. */
static bool add_if_in_view(Projection *proj, ScreenSprite sprite)
{
    const double margin = max_double(1, sprite.width / 2);
    if (fabs(sprite.right) > margin + projection_spread(proj, proj->width + 1) * sprite.distance)
        return false;
    ScreenSprite *sorted = proj->billboards;
    int at = proj->billboard_count++;
    for (; at > 0 && sorted[at - 1].distance < sprite.distance; at--)
        sorted[at] = sorted[at - 1];
    sorted[at] = sprite;
    return true;
}

/* Adds the large pictures of the tiles that are just `reach` from the eye's. False if full. */
static bool add_ring(Projection *proj, int reach)
{
    const Point eye = vec_tile(proj->eye);
    for (int south = -reach; south <= reach; south++) {
        const int step = abs(south) == reach ? 1 : 2 * reach;
        for (int east = -reach; east <= reach; east += step) {
            const Point tile = {eye.x + east, eye.y + south};
            const TileType *type = scene_type_at(proj->scene, tile);
            if (type->scale <= 1 || world_kind(proj->view->world, tile) == TILE_FLOOR)
                continue;
            if (proj->billboard_count == COUNT_OF(proj->billboards))
                return false;
            if (add_if_in_view(proj, project_tile(proj, &(Hit){.type = type, .tile = tile})))
                proj->drew_animation |= type->frame_count > 0;
        }
    }
    return true;
}

void walls_prepare(Projection *proj)
{
    proj->billboard_count = 0;
    for (int i = proj->view->billboard_count - 1; i >= 0; i--) {
        const double height = 1 - proj->view->billboards[i].shrink;
        add_if_in_view(proj,
                       project(proj, proj->view->billboards[i], height, max_double(height, 1)));
    }
    proj->large_reach = -1;
    while (proj->scene->has_large_pictures && proj->large_reach < LARGE_REACH &&
           add_ring(proj, proj->large_reach + 1))
        proj->large_reach++;
}

static bool is_drawn_as_billboard(const Projection *proj, const Hit *hit)
{
    const Point eye = vec_tile(proj->eye);
    return hit->type->scale > 1 &&
           max_int(abs(hit->tile.x - eye.x), abs(hit->tile.y - eye.y)) <= proj->large_reach;
}

/* The rows that nothing nearer is sure to cover. */
static Rows rows_above(const Projection *proj, float hidden_below)
{
    const double end = proj->height / 2.0 - hidden_below * proj->focal_y + 1;
    return (Rows){0, (int)max_double(0, min_double(end, proj->height))};
}

static Light light_on(const Projection *proj, const ScreenSprite *sprite)
{
    const Billboard *billboard = &sprite->billboard;
    const Light cast = light_dim(lightmap_at(proj->lightmap, billboard->position),
                                 light_at(sprite->distance, false));
    const Light own = texel_from_rgba(billboard->own_light);
    Light light = cast;
    for (Light lane = 0xff; own && (lane & LIGHT_COLOR_LANES); lane <<= 16)
        if ((own & lane) > (cast & lane))
            light = (light & ~lane) | (own & lane);
    if (billboard->tint)
        light = light_apply(
            texel_normalize(texel_from_rgba(RGBA_OPAQUE | billboard->tint) * LIGHT_UNIT), light);
    return billboard->is_ghostly ? texel_normalize(light * GHOST_OPACITY) : light;
}

static double across_at(const Projection *proj, const ScreenSprite *sprite, double x)
{
    return sprite->across_ahead + (x - proj->width / 2.0) * sprite->footprint;
}

static bool reaches_column(const Projection *proj, const ScreenSprite *sprite, double x)
{
    return fabs(across_at(proj, sprite, x) - 0.5) <= 0.5 + sprite->footprint &&
           sprite->distance > SPRITE_GONE;
}

static void draw_projected(const Projection *proj, const ScreenSprite *sprite, double x, Rows rows,
                           Texel *pixels)
{
    const double distance = sprite->distance;
    const double opacity = min_double((distance - SPRITE_GONE) / (SPRITE_WHOLE - SPRITE_GONE), 1);
    const Light light = light_on(proj, sprite);
    const double top = projection_row(proj, sprite->billboard.lift + sprite->height, distance);
    const double foot = projection_row(proj, sprite->billboard.lift, distance);
    const Column column = {
        .texture = sprite->billboard.texture,
        .wrap = WRAP_CLEAR,
        .across = across_at(proj, sprite, x),
        .footprint = sprite->footprint,
        .top = top,
        .height = foot - top,
        .from = top,
        .to = foot,
        .light = texel_normalize(light * (unsigned)(opacity * 256)),
    };
    column_draw(&column, rows, pixels);
}

static const Texture *face_texture(const Projection *proj, const Hit *hit)
{
    return hit->type->texture ? tile_texture(proj, hit) : proj->scene->walls[hit->facing];
}

static double face_distance(const Hit *hit)
{
    return max_double(in_tiles(hit->distance), 1.0 / 256);
}

static void shade(const Projection *proj, const Hit *hit, Vec point, double distance, bool in_shade,
                  Column *column)
{
    column->light = light_dim(lightmap_at(proj->lightmap, point), light_at(distance, in_shade));
    if (proj->monochrome) {
        /* Washed out, a dark wall still stands out from the floor; doors keep their pattern. */
        const unsigned light = light_in_monochrome(distance, in_shade);
        column->glow = tile_is_door(hit->type->kind) ? light / 5 : light * 2 / 3;
        column->light = light_dim(LIGHT_PLAIN, light - column->glow - 2);
    }
}

static void draw_face(const Projection *proj, const Hit *hit, Vec direction, Texel *pixels)
{
    const bool in_shade = hit->facing == COMPASS_EAST || hit->facing == COMPASS_WEST;
    const double squareness = fabs(in_tiles(in_shade ? direction.x : direction.y));
    const double distance = face_distance(hit);
    const Texture *texture = face_texture(proj, hit);
    const double height = hit->type->height;
    /* Storeys repeat, but an image with a skyline, or a tall one, shows the whole wall. */
    const bool repeats = texture->solid == 1 && texture->aspect >= 1;
    Column column = {
        .texture = texture,
        .wrap = hit->type->texture ? WRAP_CLAMP : WRAP_REPEAT,
        .across = in_tiles(hit->across),
        .footprint = distance / (proj->focal_x * squareness),
        .top = projection_row(proj, repeats ? ceil(height) : height, distance),
        .height = (repeats ? 1 : height) * proj->focal_y / distance,
        .from = projection_row(proj, height, distance),
        .to = projection_row(proj, 0, distance),
    };
    shade(proj, hit, projection_point(proj, direction, hit->distance - LIGHT_OFFSET), distance,
          in_shade, &column);
    column_draw(&column, rows_above(proj, hit->hidden_below), pixels);
}

/*
 * Draws a low wall's top in the mean colour of its image, lit a cell at a time. The top extends a
 * row behind whatever is nearer, so that no seam shows.
 */
static void draw_top(const Projection *proj, const Hit *hit, Vec direction, Texel *pixels)
{
    const double near = face_distance(hit);
    const double far = in_tiles(hit->top_ends);
    const double horizon = proj->height / 2.0;
    const double drop = projection_row(proj, hit->type->height, 1) - horizon; /* one tile away */
    const double foot = min_double(
        min_double(ceil(horizon + drop / near), projection_row(proj, 0, near)), proj->height);
    Column column = {.texture = face_texture(proj, hit), .to = horizon + drop / far};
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
        if (reaches_column(proj, &proj->billboards[next], x) &&
            in_range(depths, proj->billboards[next].distance))
            draw_projected(proj, &proj->billboards[next], x, (Rows){0, proj->height}, pixels);
    return next;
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
        if (is_drawn_as_billboard(proj, hit))
            continue;
        const ScreenSprite sprite = hit_is_sprite(hit)
                                        ? project_tile(proj, hit)
                                        : (ScreenSprite){.distance = in_tiles(hit->distance)};
        const bool is_drawn = in_range(depths, sprite.distance);
        /* Whatever flies over a top is in front of all of it. */
        if (hit->top_ends > 0 && is_drawn) {
            next = draw_billboards(proj, next, in_tiles(hit->top_ends), x, unhidden, pixels);
            draw_top(proj, hit, direction, pixels);
        }
        next = draw_billboards(proj, next, sprite.distance, x, unhidden, pixels);
        if (!is_drawn)
            continue;
        proj->drew_animation |= hit->type->frame_count > 0;
        if (hit_is_sprite(hit) && reaches_column(proj, &sprite, x))
            draw_projected(proj, &sprite, x, rows_above(proj, hit->hidden_below), pixels);
        if (hit->has_face)
            draw_face(proj, hit, direction, pixels);
    }
    draw_billboards(proj, next, 0, x, unhidden, pixels);
}

static const Hit *nearest_face(const Trace *trace)
{
    for (int i = 0; i < trace->count; i++)
        if (!hit_is_sprite(&trace->hits[i]))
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
    const double far = max_double(distance, in_tiles(hit->top_ends));
    const double top = projection_row(proj, hit->type->height * solid, far) + (solid < 1 ? 3 : 1);
    return (Rows){(int)max_double(0, min_double(top, proj->height)),
                  (int)min_double(projection_row(proj, 0, distance), proj->height)};
}
