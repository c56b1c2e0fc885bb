/* The first-person view, as pixels. */
#include "config.h"

#include "cub3d/render/view.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "render/light.h"
#include "render/slice.h"
#include "render/surface.h"

enum {
    EDGE_RAYS = 4, /* for a column that holds the edge of a wall */
    MONOCHROME_FLOOR = 0x202020,
};

/* A sprite fades as the player walks into it, before its texels fill the screen. */
static const double SPRITE_GONE = 0.3;
static const double SPRITE_WHOLE = 0.6;

/* A billboard or a tile's sprite as the camera has it: how far ahead, and how far to the right. */
typedef struct {
    const Texture *texture;
    double distance, right;
} Projected;

/* How far off the walls are, along each ray that one column cast. */
typedef struct {
    double distances[EDGE_RAYS];
    int count;
} Depths;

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
    const Projected *billboards;    /* the furthest first */
    int billboard_count;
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

/* One column's share of a wall or a billboard, clear outside `rows`. */
typedef struct {
    Rows rows;
    Texel texels[VIEW_MAX_HEIGHT];
} Layer;

static void sample_wall(const Lens *lens, const Hit *hit, double x, Layer *wall, Depths *depths)
{
    depths->distances[depths->count++] = hit->type ? in_tiles(hit->distance) : INFINITY;
    wall->rows = (Rows){lens->height / 2, lens->height / 2};
    if (hit->type) {
        const Slice slice = wall_slice(lens, hit, x);
        wall->rows = slice_sample(&slice, wall->texels, lens->height);
    }
}

static void sample_wall_edge(const Lens *lens, int x, Layer *wall, Depths *depths)
{
    memset(wall->texels, 0, (size_t)lens->height * sizeof(Texel));
    wall->rows = (Rows){lens->height / 2, lens->height / 2};
    for (int i = 0; i < EDGE_RAYS; i++) {
        const double at = x + (i + 0.5) / (double)EDGE_RAYS;
        const Hit hit = cast_at(lens, at, NULL);
        Layer part;
        sample_wall(lens, &hit, at, &part, depths);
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

static Projected project(const Lens *lens, Billboard billboard)
{
    const double east = in_tiles(billboard.position.x - lens->eye.x);
    const double south = in_tiles(billboard.position.y - lens->eye.y);
    return (Projected){
        .texture = billboard.texture,
        .distance = east * in_tiles(lens->ahead.x) + south * in_tiles(lens->ahead.y),
        .right = south * in_tiles(lens->ahead.x) - east * in_tiles(lens->ahead.y),
    };
}

/* The share of a column in which no wall is nearer than `distance`. */
static double clear_share(const Depths *walls, double distance)
{
    int clear = 0;
    for (int i = 0; i < walls->count; i++)
        clear += distance < walls->distances[i];
    return walls->count > 0 ? (double)clear / walls->count : 1;
}

static void draw_projected(const Lens *lens, Projected projected, double x, const Depths *walls,
                           Texel *column)
{
    const double distance = projected.distance;
    const double across = 0.5 + slope_at(lens, x) * distance - projected.right;
    const double breadth = distance / lens->focal;
    if (distance <= SPRITE_GONE || fabs(across - 0.5) > 0.5 + breadth)
        return;
    const double presence = clear_share(walls, distance) *
                            min_double((distance - SPRITE_GONE) / (SPRITE_WHOLE - SPRITE_GONE), 1);
    if (presence == 0)
        return;
    const Slice slice = {
        .texture = projected.texture,
        .beyond = BEYOND_NOTHING,
        .across = across,
        .breadth = breadth,
        .height = lens->focal / distance,
        .light = light_at(distance, false),
    };
    Layer layer;
    layer.rows = slice_sample(&slice, layer.texels, lens->height);
    for (int y = layer.rows.first; presence < 1 && y < layer.rows.end; y++)
        layer.texels[y] = texel_normalize(layer.texels[y] * (unsigned)(presence * 256));
    draw_layer(&layer, column);
}

/*
 * A tile's own sprite stays inside that tile, so the rays that pass the tile are the ones that see
 * it, already in order. The view's billboards, sorted once, are merged in by their distance.
 */
static void draw_standing(const Lens *lens, const Standing *standing, double x, const Depths *walls,
                          Texel *column)
{
    static const Depths no_walls;
    int next = 0;
    for (int i = standing->count - 1; i >= 0; i--) {
        const Point tile = standing->tiles[i];
        const Texture *texture = scene_type_at(lens->world->scene, tile)->texture;
        const Projected own = project(lens, (Billboard){point_center(tile), texture});
        for (; next < lens->billboard_count && lens->billboards[next].distance > own.distance;
             next++)
            draw_projected(lens, lens->billboards[next], x, walls, column);
        draw_projected(lens, own, x, &no_walls, column);
    }
    for (; next < lens->billboard_count; next++)
        draw_projected(lens, lens->billboards[next], x, walls, column);
}

static void draw_column(const Lens *lens, int x, bool holds_edge, Image *image)
{
    const double middle = x + 0.5;
    Standing standing;
    const Hit hit = cast_at(lens, middle, &standing);
    Layer wall;
    Depths depths = {.count = 0};
    if (holds_edge)
        sample_wall_edge(lens, x, &wall, &depths);
    else
        sample_wall(lens, &hit, middle, &wall, &depths);

    Texel column[VIEW_MAX_HEIGHT];
    memset(column, 0, (size_t)lens->height * sizeof(Texel));
    const Vec direction = direction_at(lens, middle);
    const Rows hidden = opaque_rows(&wall, lens->height / 2);
    draw_surface(lens, &lens->ceiling, direction, (Rows){0, hidden.first}, column);
    draw_surface(lens, &lens->floor, direction, (Rows){hidden.end, lens->height}, column);
    draw_layer(&wall, column);
    draw_standing(lens, &standing, middle, &depths, column);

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

/* Those at one distance keep the view's order, so that a picture is the same on every system. */
static int sort_billboards(const Lens *lens, const View *view, Projected *billboards)
{
    int count = 0;
    for (int i = view->billboard_count - 1; i >= 0; i--) {
        const Projected projected = project(lens, view->billboards[i]);
        if (fabs(projected.right) > 1 + slope_at(lens, lens->width + 1) * projected.distance)
            continue;
        int at = count++;
        for (; at > 0 && billboards[at - 1].distance < projected.distance; at--)
            billboards[at] = billboards[at - 1];
        billboards[at] = projected;
    }
    return count;
}

bool view_equals(const View *a, const View *b)
{
    if (!pose_equals(a->camera.pose, b->camera.pose) || a->camera.fov != b->camera.fov ||
        a->world_digest != b->world_digest || a->billboard_count != b->billboard_count)
        return false;
    for (int i = 0; i < a->billboard_count; i++)
        if (!vec_equals(a->billboards[i].position, b->billboards[i].position) ||
            a->billboards[i].texture != b->billboards[i].texture)
            return false;
    return true;
}

void view_render(const View *view, bool monochrome, Image *image)
{
    const World *world = view->world;
    const Camera *camera = &view->camera;
    assert(image->height % 2 == 0 && image->height <= VIEW_MAX_HEIGHT);
    const double span = fmin(image->width, image->height * 4.0 / 3);
    const double focal = span / 2 / tan(camera->fov * M_PI / 360);
    SurfaceRow surface_rows[VIEW_MAX_HEIGHT];
    Projected billboards[VIEW_MAX_BILLBOARDS];
    Lens lens = {
        .world = world,
        .eye = camera->pose.position,
        .ahead = angle_direction(camera->pose.heading),
        .width = image->width,
        .height = image->height,
        .focal = focal,
        .max_steps = (int)fmin(64 + 4 * focal, 8192), /* by then a wall is well under a pixel */
        .monochrome = monochrome,
        .ceiling = monochrome ? (Surface){0} : world->scene->ceiling,
        .floor = monochrome ? (Surface){.color = MONOCHROME_FLOOR} : world->scene->floor,
        .surface_rows = surface_rows,
        .billboards = billboards,
    };
    lens.billboard_count = sort_billboards(&lens, view, billboards);
    prepare_surface_rows(&lens, surface_rows);

    Hit left = cast_at(&lens, 0, NULL);
    for (int x = 0; x < lens.width; x++) {
        const Hit right = cast_at(&lens, x + 1, NULL);
        draw_column(&lens, x, !on_one_face(&left, &right), image);
        left = right;
    }
}
