/* Pictures that face the camera: the sprites on tiles, and the view's billboards. */
#include "config.h"

#include "render/sprites.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

enum {
    GHOST_OPACITY = 170,   /* out of 256 */
    SILHOUETTE_GLOW = 160, /* likewise */
    FLASH_GLOW = 250,
    FAR_LIGHT = 0x909090, /* the least for what is drawn larger than life */
    LARGE_REACH = 64, /* in tiles; further off, a large picture is cut at the sides of its tile */
};

/* For what is emphasized: */
#define LEAST_PIXELS 8.0 /* of half a cell, for each tile of its height */
#define MOST_OF_VIEW 0.8 /* the share of its height that always fits in the picture */
#define OPAQUE_FROM 0.45 /* a creature's distance when it touches the player is a little more */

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
        .roof =
            proj->scene->sectors
                ? height_in_tiles(scene_sector_at(proj->scene, vec_tile(billboard.position))->roof)
                : INFINITY,
        .across_ahead = 0.5 - right / width,
        .footprint = distance / (proj->focal_x * width),
    };
}

/* Either length when it is much the greater, with a gentle bend between. */
static double smooth_max(double a, double b)
{
    return sqrt(sqrt(a * a * a * a + b * b * b * b));
}

/* Slides a far sprite along the line of sight, until a tile's height there spans enough pixels. */
static void bring_nearer(const Projection *proj, ScreenSprite *sprite)
{
    const double pixels = proj->focal_y * 2 / proj->cell_rows / sprite->distance;
    const double share = pixels / smooth_max(pixels, LEAST_PIXELS);
    const Sector *sector = scene_sector_at(proj->scene, vec_tile(sprite->billboard.position));
    const double above_eye = height_in_tiles(sector->ground + HEIGHT_EYE) - proj->limits.eye;
    sprite->distance *= share;
    sprite->right *= share;
    sprite->billboard.lift -= (float)(above_eye * (1 - share));
    sprite->roof -= above_eye * (1 - share);
    sprite->enlarged = min_double((1 - share) * 4, 1);
}

/* Shrinks a near sprite until it about fits the picture, and draws it toward the middle. */
static void fit_in_view(const Projection *proj, ScreenSprite *sprite)
{
    const double fitting = MOST_OF_VIEW * sprite->height * proj->focal_y / proj->height;
    const double share = sprite->distance / smooth_max(sprite->distance, fitting);
    const double middle = sprite->billboard.lift + sprite->height / 2 - proj->limits.eye;
    sprite->width *= share;
    sprite->height *= share;
    sprite->billboard.lift =
        (float)(proj->limits.eye + middle * share * share - sprite->height / 2);
}

static ScreenSprite emphasize(const Projection *proj, ScreenSprite sprite)
{
    if (!sprite.billboard.is_emphasized || sprite.distance <= SPRITE_GONE)
        return sprite;
    bring_nearer(proj, &sprite);
    fit_in_view(proj, &sprite);
    sprite.across_ahead = 0.5 - sprite.right / sprite.width;
    sprite.footprint = sprite.distance / (proj->focal_x * sprite.width);
    return sprite;
}

const Texture *sprites_tile_texture(const Projection *proj, const Hit *hit)
{
    const TileType *type = hit->type;
    if (type->lit && world_has_mark(proj->view->world, hit->tile, MARK_SPENT))
        return type->lit;
    if (type->frame_count == 0)
        return type->texture;
    /* Each tile has its own phase, so that flames do not flicker in step. */
    const int64_t phase = hit->kind == HIT_SPRITE ? hit->tile.x + 3 * hit->tile.y : 0;
    return type->frames[(proj->view->anim_frame + phase) % type->frame_count];
}

ScreenSprite sprites_project_tile(const Projection *proj, const Hit *hit)
{
    const TileType *type = hit->type;
    const bool is_lit = type->kind == TILE_BARREL || (type->item && item_is_pickup(type->item));
    const Billboard picture = {.position = point_center(hit->tile),
                               .texture = sprites_tile_texture(proj, hit),
                               .lift = hit->bottom + type->lift,
                               .own_light = is_lit ? OWN_LIGHT_PLAIN : 0,
                               .tint = type->way > 0 ? type->lamp.color : 0};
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

/* Adds the large pictures on the map that are just `reach` tiles from the eye. False if full. */
static bool add_ring(Projection *proj, int reach)
{
    const Point eye = vec_tile(proj->eye);
    const Point last = {min_int(reach, proj->scene->width - 1 - eye.x),
                        min_int(reach, proj->scene->height - 1 - eye.y)};
    for (int south = max_int(-reach, -eye.y); south <= last.y; south++) {
        const int step = abs(south) == reach ? 1 : 2 * reach;
        for (int east = step == 1 ? max_int(-reach, -eye.x) : -reach; east <= last.x;
             east += step) {
            const Point tile = {eye.x + east, eye.y + south};
            const TileType *type = scene_type_at(proj->scene, tile);
            if (type->scale <= 1 || world_kind(proj->view->world, tile) == TILE_FLOOR)
                continue;
            if (proj->billboard_count == COUNT_OF(proj->billboards))
                return false;
            const float ground = height_in_tiles(scene_sector_at(proj->scene, tile)->ground);
            const Hit hit = {HIT_SPRITE, .type = type, .tile = tile, .bottom = ground};
            if (add_if_in_view(proj, sprites_project_tile(proj, &hit)))
                proj->drew_animation |= type->frame_count > 0;
        }
    }
    return true;
}

void sprites_prepare(Projection *proj)
{
    proj->billboard_count = 0;
    for (int i = proj->view->billboard_count - 1; i >= 0; i--) {
        const double height = 1 - proj->view->billboards[i].shrink;
        add_if_in_view(proj, emphasize(proj, project(proj, proj->view->billboards[i], height,
                                                     max_double(height, 1))));
    }
    const Point eye = vec_tile(proj->eye);
    const int to_edge = max_int(max_int(eye.x, proj->scene->width - 1 - eye.x),
                                max_int(eye.y, proj->scene->height - 1 - eye.y));
    proj->large_reach = -1;
    while (proj->scene->has_large_pictures && proj->large_reach < min_int(to_edge, LARGE_REACH) &&
           add_ring(proj, proj->large_reach + 1))
        proj->large_reach++;
}

bool sprites_is_billboard(const Projection *proj, const Hit *hit)
{
    const Point eye = vec_tile(proj->eye);
    return hit->type->scale > 1 &&
           max_int(abs(hit->tile.x - eye.x), abs(hit->tile.y - eye.y)) <= proj->large_reach;
}

static Light light_on(const Projection *proj, const ScreenSprite *sprite)
{
    const Billboard *billboard = &sprite->billboard;
    const Light cast = light_dim(lightmap_at(proj->lightmap, billboard->position),
                                 projection_light(proj, sprite->distance, false));
    const Light own = texel_mix(
        texel_from_rgba(billboard->own_light),
        texel_from_rgba(billboard->own_light > FAR_LIGHT ? billboard->own_light : FAR_LIGHT),
        (unsigned)(sprite->enlarged * 256));
    Light light = cast;
    for (Light lane = 0xff; own && (lane & LIGHT_COLOR_LANES); lane <<= 16)
        if ((own & lane) > (cast & lane))
            light = (light & ~lane) | (own & lane);
    if (billboard->tint)
        light = light_apply(
            texel_normalize(texel_from_rgba(RGBA_OPAQUE | billboard->tint) * LIGHT_UNIT), light);
    return billboard->is_ghostly ? texel_normalize(light * GHOST_OPACITY) : light;
}

/* Without colour a creature is as grey as the wall behind it, so it is drawn much paler. */
static unsigned glow_on(const Projection *proj, const Billboard *billboard)
{
    if (!proj->monochrome || !billboard->is_emphasized || billboard->is_ghostly)
        return 0;
    return billboard->own_light == RGB_MASK ? FLASH_GLOW : SILHOUETTE_GLOW;
}

/* Black copies to either side make a rim, which parts a pale creature from the wall behind it. */
static void draw_rim(Column column, Rows rows, Texel *pixels)
{
    const double middle = column.across;
    column.light &= TEXEL_OPAQUE;
    column.glow = 0;
    for (int shift = -SPRITE_RIM; shift <= SPRITE_RIM; shift++) {
        column.across = middle + shift * column.footprint;
        if (fabs(column.across - 0.5) <= 0.5 + column.footprint)
            column_draw(&column, rows, pixels);
    }
}

void sprite_draw(const Projection *proj, const ScreenSprite *sprite, double x, Rows rows,
                 Texel *pixels)
{
    const double distance = sprite->distance;
    const double opacity = min_double(
        (distance - SPRITE_GONE) /
            ((sprite->billboard.is_emphasized ? OPAQUE_FROM : SPRITE_WHOLE) - SPRITE_GONE),
        1);
    const unsigned glow = glow_on(proj, &sprite->billboard);
    const Light light = glow ? light_dim(LIGHT_PLAIN, 254 - glow) : light_on(proj, sprite);
    const double top = projection_row(proj, sprite->billboard.lift + sprite->height, distance);
    const double foot = projection_row(proj, sprite->billboard.lift, distance);
    const Column column = {
        .texture = sprite->billboard.texture,
        .wrap = WRAP_CLEAR,
        .across = sprite_across(proj, sprite, x),
        .footprint = sprite->footprint,
        .top = top,
        .height = foot - top,
        .from = max_double(top, projection_row(proj, sprite->roof, distance)),
        .to = foot,
        .light = texel_normalize(light * (unsigned)(opacity * 256)),
        .glow = glow,
    };
    if (glow)
        draw_rim(column, rows, pixels);
    if (fabs(column.across - 0.5) > 0.5 + column.footprint)
        return;
    /* Filtering makes thin limbs faint, and drawing them twice makes up for it. */
    if (sprite->enlarged > 0.25 && !sprite->billboard.is_ghostly)
        column_draw(&column, rows, pixels);
    column_draw(&column, rows, pixels);
}
