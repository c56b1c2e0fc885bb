/* The first-person view, as pixels. */
#include "config.h"

#include "cub3d/render/view.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/ray.h"
#include "cub3d/render/light.h"
#include "cub3d/render/slice.h"
#include "cub3d/render/surface.h"

enum {
    EDGE_RAYS = 4, /* for a column that holds the edge of a wall */
    MONOCHROME_FLOOR = 0x202020,
};

/* A sprite fades as the player walks into it, before its texels fill the screen. */
static const double SPRITE_GONE = 0.3;
static const double SPRITE_WHOLE = 0.6;

/* What every column of one frame needs. */
typedef struct {
    const World *world;
    Vec eye, ahead;
    int width, height;
    double focal; /* how many pixels tall a wall is, one tile away */
    int max_steps;
    bool monochrome;
    Surface ceiling, floor;
    const SurfaceRow *surface_rows; /* by pixel row, where the surface has a texture */
} Lens;

static double in_tiles(Fixed length)
{
    return (double)length / FIXED_ONE;
}

/* How far right of the line of sight a ray runs per tile ahead; x is in pixels from the left. */
static double slope_at(const Lens *lens, double x)
{
    return (x - lens->width / 2.0) / lens->focal;
}

static Vec direction_at(const Lens *lens, double x)
{
    const double slope = slope_at(lens, x);
    return (Vec){lens->ahead.x - (Fixed)(slope * (double)lens->ahead.y),
                 lens->ahead.y + (Fixed)(slope * (double)lens->ahead.x)};
}

static Hit cast_at(const Lens *lens, double x, Standing *standing)
{
    const Ray ray = ray_start(lens->eye, direction_at(lens, x));
    return ray_cast(lens->world, ray, lens->max_steps, standing);
}

static bool faces_east_or_west(const Hit *hit)
{
    return hit->facing == COMPASS_EAST || hit->facing == COMPASS_WEST;
}

/* Whether two hits lie on one flat run of wall, so that no edge need be sought between them. */
static bool on_one_face(const Hit *a, const Hit *b)
{
    return a->type == b->type && a->facing == b->facing &&
           (faces_east_or_west(a) ? a->tile.x == b->tile.x : a->tile.y == b->tile.y);
}

static Slice wall_slice(const Lens *lens, const Hit *hit, double x)
{
    const bool in_shade = faces_east_or_west(hit);
    const Vec direction = direction_at(lens, x);
    const double squareness = fabs(in_tiles(in_shade ? direction.x : direction.y));
    const double distance = max_double(in_tiles(hit->distance), 1.0 / 256);
    const Texture *own = hit->type->texture;
    Slice slice = {
        .texture = own ? own : lens->world->scene->walls[hit->facing],
        .beyond = own ? BEYOND_ITS_EDGE : BEYOND_ITSELF,
        .across = in_tiles(hit->across),
        .breadth = distance / (lens->focal * squareness),
        .height = lens->focal / distance,
        .light = light_at(distance, in_shade),
    };
    if (lens->monochrome) {
        /* Washed out, a dark wall still stands out from the floor; doors keep their pattern. */
        const unsigned light = light_in_monochrome(distance, in_shade);
        slice.glow = tile_is_door(hit->type->kind) ? light / 5 : light * 2 / 3;
        slice.light = light - slice.glow;
    }
    return slice;
}

/* One column's share of one thing in the scene, clear outside `rows`. */
typedef struct {
    Rows rows;
    Texel texels[VIEW_MAX_HEIGHT];
} Layer;

static void sample_wall(const Lens *lens, const Hit *hit, double x, Layer *wall)
{
    wall->rows = (Rows){lens->height / 2, lens->height / 2};
    if (hit->type) {
        const Slice slice = wall_slice(lens, hit, x);
        wall->rows = slice_sample(&slice, wall->texels, lens->height);
    }
}

static void sample_wall_edge(const Lens *lens, int x, Layer *wall)
{
    memset(wall->texels, 0, (size_t)lens->height * sizeof(Texel));
    wall->rows = (Rows){lens->height / 2, lens->height / 2};
    for (int i = 0; i < EDGE_RAYS; i++) {
        const double at = x + (i + 0.5) / EDGE_RAYS;
        const Hit hit = cast_at(lens, at, NULL);
        Layer part;
        sample_wall(lens, &hit, at, &part);
        for (int y = part.rows.first; y < part.rows.end; y++)
            wall->texels[y] += part.texels[y];
        if (part.rows.end > wall->rows.end)
            wall->rows = part.rows;
    }
    for (int y = wall->rows.first; y < wall->rows.end; y++)
        wall->texels[y] = texel_normalize(wall->texels[y] * (256 / EDGE_RAYS));
}

static void draw_layer(const Layer *layer, Texel *column)
{
    for (int y = layer->rows.first; y < layer->rows.end; y++) {
        const unsigned clear = 255 - texel_alpha(layer->texels[y]);
        column[y] = layer->texels[y] + ((column[y] * (clear + (clear >> 7))) >> 8 & TEXEL_LANES);
    }
}

/* The rows around the horizon through which nothing shows. */
static Rows opaque_rows(const Layer *wall, int horizon)
{
    Rows rows = {horizon, horizon};
    while (rows.first > wall->rows.first && texel_alpha(wall->texels[rows.first - 1]) == 255)
        rows.first--;
    while (rows.end < wall->rows.end && texel_alpha(wall->texels[rows.end]) == 255)
        rows.end++;
    return rows;
}

static void draw_surface(const Lens *lens, const Surface *surface, Vec direction, Rows rows,
                         Texel *column)
{
    if (surface->texture) {
        surface_sample(&lens->surface_rows[rows.first], rows.end - rows.first, lens->eye, direction,
                       &column[rows.first]);
        return;
    }
    const Texel flat = texel_from_rgba(surface->color);
    for (int y = rows.first; y < rows.end; y++)
        column[y] = flat;
}

/*
 * A sprite faces the camera from the middle of its tile and is one tile wide, so it stays inside
 * that tile. The rays that pass the tile are thus the ones that may see it, in the right order.
 */
static void draw_sprite(const Lens *lens, Point tile, double x, Texel *column)
{
    const Vec center = point_center(tile);
    const double east = in_tiles(center.x - lens->eye.x);
    const double south = in_tiles(center.y - lens->eye.y);
    const double distance = east * in_tiles(lens->ahead.x) + south * in_tiles(lens->ahead.y);
    const double right = south * in_tiles(lens->ahead.x) - east * in_tiles(lens->ahead.y);
    const Slice slice = {
        .texture = scene_type_at(lens->world->scene, tile)->texture,
        .beyond = BEYOND_NOTHING,
        .across = 0.5 + slope_at(lens, x) * distance - right,
        .breadth = distance / lens->focal,
        .height = lens->focal / distance,
        .light = light_at(distance, false),
    };
    if (distance <= SPRITE_GONE || fabs(slice.across - 0.5) > 0.5 + slice.breadth)
        return;

    Layer sprite;
    sprite.rows = slice_sample(&slice, sprite.texels, lens->height);
    if (distance < SPRITE_WHOLE) {
        const double presence = (distance - SPRITE_GONE) / (SPRITE_WHOLE - SPRITE_GONE);
        for (int y = sprite.rows.first; y < sprite.rows.end; y++)
            sprite.texels[y] = texel_normalize(sprite.texels[y] * (unsigned)(presence * 256));
    }
    draw_layer(&sprite, column);
}

static void draw_column(const Lens *lens, int x, bool holds_edge, Image *image)
{
    const double middle = x + 0.5;
    Standing standing;
    const Hit hit = cast_at(lens, middle, &standing);
    Layer wall;
    if (holds_edge)
        sample_wall_edge(lens, x, &wall);
    else
        sample_wall(lens, &hit, middle, &wall);

    Texel column[VIEW_MAX_HEIGHT];
    memset(column, 0, (size_t)lens->height * sizeof(Texel));
    const Vec direction = direction_at(lens, middle);
    const Rows hidden = opaque_rows(&wall, lens->height / 2);
    draw_surface(lens, &lens->ceiling, direction, (Rows){0, hidden.first}, column);
    draw_surface(lens, &lens->floor, direction, (Rows){hidden.end, lens->height}, column);
    draw_layer(&wall, column);
    for (int i = standing.count - 1; i >= 0; i--)
        draw_sprite(lens, standing.tiles[i], middle, column);

    const size_t width = (size_t)image->width;
    Rgba *top = image->pixels + x;
    for (size_t y = 0, height = (size_t)lens->height; y < height; y++)
        top[y * width] = RGBA_OPAQUE | texel_rgb(column[y]);
}

static void prepare_surface_rows(const Lens *lens, SurfaceRow *rows)
{
    const int horizon = lens->height / 2;
    for (int offset = 0; offset < horizon; offset++) {
        if (lens->ceiling.texture)
            rows[horizon - 1 - offset] = surface_row(lens->ceiling.texture, offset, lens->focal);
        if (lens->floor.texture)
            rows[horizon + offset] = surface_row(lens->floor.texture, offset, lens->focal);
    }
}

void view_render(const World *world, const Camera *camera, Image *image)
{
    assert(image->height % 2 == 0 && image->height <= VIEW_MAX_HEIGHT);
    const double span = fmin(image->width, image->height * 4.0 / 3);
    const double focal = span / 2 / tan(camera->fov * M_PI / 360);
    SurfaceRow surface_rows[VIEW_MAX_HEIGHT];
    const Lens lens = {
        .world = world,
        .eye = camera->pose.position,
        .ahead = angle_direction(camera->pose.heading),
        .width = image->width,
        .height = image->height,
        .focal = focal,
        .max_steps = (int)fmin(64 + 4 * focal, 8192), /* by then a wall is well under a pixel */
        .monochrome = camera->monochrome,
        .ceiling = camera->monochrome ? (Surface){0} : world->scene->ceiling,
        .floor = camera->monochrome ? (Surface){.color = MONOCHROME_FLOOR} : world->scene->floor,
        .surface_rows = surface_rows,
    };
    prepare_surface_rows(&lens, surface_rows);

    Hit left = cast_at(&lens, 0, NULL);
    for (int x = 0; x < lens.width; x++) {
        const Hit right = cast_at(&lens, x + 1, NULL);
        draw_column(&lens, x, !on_one_face(&left, &right), image);
        left = right;
    }
}
