/* The first-person view, as pixels. */
#include "config.h"

#include "cub3d/render/view.h"

#include <assert.h>
#include <math.h>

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
    double focal; /* how many pixels tall a wall is, one cell away */
    int max_steps;
    bool monochrome;
    Surface ceiling, floor;
    const SurfaceRow *surface_rows; /* by pixel row, where the surface has a texture */
} Lens;

static double in_cells(Fixed length)
{
    return (double)length / FIXED_ONE;
}

/* How far right of the line of sight a ray runs per cell ahead; x is in pixels from the left. */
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
    return a->tile == b->tile && a->facing == b->facing &&
           (faces_east_or_west(a) ? a->cell.x == b->cell.x : a->cell.y == b->cell.y);
}

static Slice wall_slice(const Lens *lens, const Hit *hit, double x)
{
    const bool in_shade = faces_east_or_west(hit);
    const Vec direction = direction_at(lens, x);
    const double squareness = fabs(in_cells(in_shade ? direction.x : direction.y));
    const double distance = fmax(in_cells(hit->distance), 1.0 / 256);
    const Texture *own = hit->tile->texture;
    Slice slice = {
        .texture = own ? own : lens->world->scene->walls[hit->facing],
        .beyond = own ? BEYOND_ITS_EDGE : BEYOND_ITSELF,
        .across = in_cells(hit->across),
        .breadth = distance / (lens->focal * squareness),
        .height = lens->focal / distance,
        .light = light_at(distance, in_shade),
    };
    if (lens->monochrome) {
        /* Washed out, a dark wall still stands out from the floor; doors keep their pattern. */
        const unsigned light = light_in_monochrome(distance, in_shade);
        slice.glow = tile_is_door(hit->tile->kind) ? light / 5 : light * 2 / 3;
        slice.light = light - slice.glow;
    }
    return slice;
}

/* Adds a wall to `sums`, where the weights of all the column's rays come to 256. */
static void add_wall(const Lens *lens, const Hit *hit, double x, unsigned weight, Texel *sums)
{
    if (!hit->tile)
        return;
    Texel texels[VIEW_MAX_HEIGHT];
    const Slice slice = wall_slice(lens, hit, x);
    const Rows rows = slice_sample(&slice, texels, lens->height);
    for (int y = rows.first; y < rows.end; y++)
        sums[y] += texels[y] * weight;
}

static void add_wall_edge(const Lens *lens, int x, Texel *sums)
{
    for (int i = 0; i < EDGE_RAYS; i++) {
        const double at = x + (i + 0.5) / EDGE_RAYS;
        const Hit hit = cast_at(lens, at, NULL);
        add_wall(lens, &hit, at, 256 / EDGE_RAYS, sums);
    }
}

static Texel over(Texel front, Texel back)
{
    const unsigned clear = 255 - texel_alpha(front);
    return front + ((back * (clear + (clear >> 7))) >> 8 & TEXEL_LANES);
}

/* Turns the sums of add_wall into texels, and fills what the walls leave uncovered. */
static void draw_surface(const Lens *lens, const Surface *surface, Vec direction, Rows rows,
                         Texel *column)
{
    const Texel flat = texel_from_rgba(surface->color);
    for (int y = rows.first; y < rows.end; y++) {
        if (column[y] == 0 && !surface->texture) {
            column[y] = flat;
            continue;
        }
        const Texel wall = texel_normalize(column[y]);
        const bool sampled = surface->texture && texel_alpha(wall) < 255;
        column[y] = over(
            wall, sampled ? surface_sample(&lens->surface_rows[y], lens->eye, direction) : flat);
    }
}

/*
 * A sprite faces the camera from the middle of its cell and is one cell wide, so it stays inside
 * that cell. The rays that pass the cell are thus the ones that may see it, in the right order.
 */
static void draw_sprite(const Lens *lens, Point cell, double x, Texel *column)
{
    const Vec center = point_center(cell);
    const double east = in_cells(center.x - lens->eye.x);
    const double south = in_cells(center.y - lens->eye.y);
    const double distance = east * in_cells(lens->ahead.x) + south * in_cells(lens->ahead.y);
    const double right = south * in_cells(lens->ahead.x) - east * in_cells(lens->ahead.y);
    const Slice slice = {
        .texture = scene_tile(lens->world->scene, cell)->texture,
        .beyond = BEYOND_NOTHING,
        .across = 0.5 + slope_at(lens, x) * distance - right,
        .breadth = distance / lens->focal,
        .height = lens->focal / distance,
        .light = light_at(distance, false),
    };
    if (distance <= SPRITE_GONE || fabs(slice.across - 0.5) > 0.5 + slice.breadth)
        return;

    Texel texels[VIEW_MAX_HEIGHT];
    const Rows rows = slice_sample(&slice, texels, lens->height);
    const double presence = fmin((distance - SPRITE_GONE) / (SPRITE_WHOLE - SPRITE_GONE), 1);
    const unsigned opacity = (unsigned)(presence * 256);
    for (int y = rows.first; y < rows.end; y++)
        column[y] = over(texel_normalize(texels[y] * opacity), column[y]);
}

static void draw_column(const Lens *lens, int x, bool holds_edge, Image *image)
{
    Texel column[VIEW_MAX_HEIGHT];
    for (int y = 0; y < lens->height; y++)
        column[y] = 0;

    const double middle = x + 0.5;
    Standing standing;
    const Hit hit = cast_at(lens, middle, &standing);
    if (holds_edge)
        add_wall_edge(lens, x, column);
    else
        add_wall(lens, &hit, middle, 256, column);

    const Vec direction = direction_at(lens, middle);
    const int horizon = lens->height / 2;
    draw_surface(lens, &lens->ceiling, direction, (Rows){0, horizon}, column);
    draw_surface(lens, &lens->floor, direction, (Rows){horizon, lens->height}, column);
    for (int i = standing.count - 1; i >= 0; i--)
        draw_sprite(lens, standing.cells[i], middle, column);

    for (int y = 0; y < lens->height; y++)
        image_row(image, y)[x] = RGBA_OPAQUE | texel_rgb(column[y]);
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
