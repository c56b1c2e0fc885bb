/* The first-person view, as pixels. */
#include "config.h"

#include "cub3d/render/view.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "render/hand.h"
#include "render/planes.h"
#include "render/sprites.h"
#include "render/surface.h"
#include "render/walls.h"

enum {
    EDGE_RAYS = 4, /* for a column that holds the edge of a wall */
};

_Static_assert((int)VIEW_MAX_ACROSS <= (int)EDGE_RAYS, "both use the same columns and traces");

struct Renderer {
    Shading shading;
    Projection proj;
    Surfaces surfaces;
    Planes planes;
    Trace traces[EDGE_RAYS];
    Trace sides[2];
    Texel columns[EDGE_RAYS][VIEW_MAX_HEIGHT];
    Lightmap lightmap;
};

static const DepthRange ALL_DEPTHS = {-INFINITY, INFINITY};

Renderer *renderer_create(Shading shading)
{
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer)
        renderer->shading = shading;
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    free(renderer);
}

static bool lamps_equal(MovingLamp a, MovingLamp b)
{
    return vec_equals(a.position, b.position) && a.lamp.color == b.lamp.color &&
           a.lamp.radius == b.lamp.radius;
}

static bool billboards_equal(const Billboard *a, const Billboard *b)
{
    return vec_equals(a->position, b->position) && a->texture == b->texture &&
           a->shrink == b->shrink && a->lift == b->lift && a->own_light == b->own_light &&
           a->tint == b->tint && a->is_ghostly == b->is_ghostly &&
           a->is_emphasized == b->is_emphasized;
}

bool view_equals(const View *a, const View *b)
{
    bool equal = pose_equals(a->camera.pose, b->camera.pose) && a->camera.fov == b->camera.fov &&
                 a->elevation == b->elevation && a->world_serial == b->world_serial &&
                 a->world_digest == b->world_digest && a->anim_frame == b->anim_frame &&
                 a->billboard_count == b->billboard_count && a->lamp_count == b->lamp_count &&
                 a->held == b->held && a->is_held_low == b->is_held_low &&
                 a->is_unshaded == b->is_unshaded;
    for (int i = 0; equal && i < a->billboard_count; i++)
        equal = billboards_equal(&a->billboards[i], &b->billboards[i]);
    for (int i = 0; equal && i < a->lamp_count; i++)
        equal = lamps_equal(a->lamps[i], b->lamps[i]);
    return equal;
}

static void trace_at(const Projection *proj, double x, Trace *trace)
{
    ray_trace(proj->view->world, ray_start(proj->eye, projection_direction(proj, x)), proj->limits,
              trace);
}

static bool on_one_plane(const Hit *a, const Hit *b)
{
    const bool along_y = a->facing == COMPASS_EAST || a->facing == COMPASS_WEST;
    return a->kind == b->kind && (a->kind != HIT_FACE || a->type == b->type) && a->top == b->top &&
           a->bottom == b->bottom && a->facing == b->facing &&
           (along_y ? a->tile.x == b->tile.x : a->tile.y == b->tile.y);
}

static const Hit *next_face(const Trace *trace, int *index)
{
    while (*index < trace->count && !hit_is_face(&trace->hits[*index]))
        ++*index;
    return *index < trace->count ? &trace->hits[(*index)++] : NULL;
}

/* Whether two rays met the same flat runs of wall, so that no edge need be sought between them. */
static bool meet_same_faces(const Trace *left, const Trace *right)
{
    for (int i = 0, j = 0;;) {
        const Hit *a = next_face(left, &i);
        const Hit *b = next_face(right, &j);
        if (!a || !b)
            return a == b;
        if (!on_one_plane(a, b))
            return false;
    }
}

/* The rows in which none of the traces leaves the surfaces in sight. */
static Rows hidden_rows(const Renderer *renderer, int count)
{
    Rows hidden = {0, renderer->proj.height};
    if (renderer->proj.scene->sectors) {
        for (int i = 0; i < count; i++)
            if (renderer->traces[i].open.high > renderer->traces[i].open.low)
                hidden.first = max_int(
                    hidden.first, walls_rows_of(&renderer->proj, renderer->traces[i].open).end);
        return hidden;
    }
    for (int i = 0; i < count; i++) {
        const Rows rows = walls_hidden_rows(&renderer->proj, &renderer->traces[i]);
        hidden = (Rows){max_int(hidden.first, rows.first), min_int(hidden.end, rows.end)};
    }
    return (Rows){min_int(hidden.first, hidden.end), hidden.end};
}

/* Casts `count` rays across `span` pixels from x, and gives each a column of surfaces. */
static void cast_rays(Renderer *renderer, int x, int span, int count)
{
    const Projection *proj = &renderer->proj;
    for (int i = 0; i < count; i++)
        trace_at(proj, x + span * (i + 0.5) / count, &renderer->traces[i]);
    renderer->planes.cell++;
    const Rows hidden = hidden_rows(renderer, count);
    Texel *first = renderer->columns[0];
    memset(first + hidden.first, 0, (size_t)(hidden.end - hidden.first) * sizeof(Texel));
    surfaces_draw(&renderer->surfaces, proj, x + span / 2.0, (Rows){hidden.end, proj->height},
                  first);
    /* A floor changes slowly along a row, but a sky has stars: narrow pixels get it twice. */
    const int sharing = span > 1 && renderer->surfaces.sky ? count / 2 : count;
    for (int i = 0; i < count; i++) {
        if (i > 0)
            memcpy(renderer->columns[i], renderer->columns[i - 1],
                   (size_t)proj->height * sizeof(Texel));
        if (i % sharing == 0)
            surfaces_draw(&renderer->surfaces, proj, x + span * (i + sharing / 2.0) / count,
                          (Rows){0, hidden.first}, renderer->columns[i]);
    }
}

/* Leaves the mean of several rays in the first column. Sprites before every face need only one. */
static void draw_edge(Renderer *renderer, int x)
{
    Projection *proj = &renderer->proj;
    cast_rays(renderer, x, 1, EDGE_RAYS);
    /* The ground that a sprite stands on is among the hits, if there are sectors. */
    double nearest = proj->scene->sectors ? -INFINITY : INFINITY;
    for (int i = 0; i < EDGE_RAYS; i++)
        nearest = min_double(nearest, walls_nearest_face(&renderer->traces[i]));
    for (int i = 0; i < EDGE_RAYS; i++)
        walls_draw(proj, &renderer->traces[i], x + (i + 0.5) / (double)EDGE_RAYS,
                   (DepthRange){nearest, INFINITY}, renderer->columns[i]);
    for (int y = 0; y < proj->height; y++) {
        Texel sum = 0;
        for (int i = 0; i < EDGE_RAYS; i++)
            sum += renderer->columns[i][y];
        renderer->columns[0][y] = texel_normalize(sum * (256 / EDGE_RAYS));
    }
    if (nearest > -INFINITY)
        walls_draw(proj, &renderer->traces[EDGE_RAYS / 2], x + 0.5,
                   (DepthRange){-INFINITY, nearest}, renderer->columns[0]);
}

/* Narrowing their lanes to bytes makes pixels of two texels at once. */
static void store(const Texel *pixels, int x, Image *image)
{
    typedef uint8_t Bytes __attribute__((vector_size(2 * sizeof(Rgba))));
    const Image to = *image;
    for (int y = 0; y < to.height; y += 2) {
        TexelPair texels;
        Rgba pair[2];
        memcpy(&texels, pixels + y, sizeof texels);
        const Bytes bytes = __builtin_convertvector(texels, Bytes);
        memcpy(pair, &bytes, sizeof pair);
        image_row(&to, y)[x] = RGBA_OPAQUE | pair[0];
        image_row(&to, y + 1)[x] = RGBA_OPAQUE | pair[1];
    }
}

static void finish_column(const Projection *proj, Texel *pixels, int x, Image *image)
{
    if (proj->view->held)
        hand_draw(proj, x, pixels);
    store(pixels, x, image);
}

static void draw_square_pixels(Renderer *renderer, Image *image)
{
    Projection *proj = &renderer->proj;
    trace_at(proj, 0, &renderer->sides[0]);
    for (int x = 0; x < proj->width; x++) {
        trace_at(proj, x + 1, &renderer->sides[(x + 1) % 2]);
        if (meet_same_faces(&renderer->sides[0], &renderer->sides[1])) {
            cast_rays(renderer, x, 1, 1);
            walls_draw(proj, &renderer->traces[0], x + 0.5, ALL_DEPTHS, renderer->columns[0]);
        } else {
            draw_edge(renderer, x);
        }
        finish_column(proj, renderer->columns[0], x, image);
    }
}

static void draw_narrow_pixels(Renderer *renderer, int across, Image *image)
{
    for (int x = 0; x < image->width; x += across) {
        cast_rays(renderer, x, across, across);
        for (int i = 0; i < across; i++) {
            walls_draw(&renderer->proj, &renderer->traces[i], x + i + 0.5, ALL_DEPTHS,
                       renderer->columns[i]);
            finish_column(&renderer->proj, renderer->columns[i], x + i, image);
        }
    }
}

double view_focal_length(double fov, double width, double height)
{
    return fmin(width, height * 4 / 3) / 2 / tan(fov * M_PI / 360);
}

static void set_projection(Renderer *renderer, const View *view, Supersample supersample,
                           const Image *image)
{
    const double focal =
        view_focal_length(view->camera.fov, (double)image->width / supersample.across,
                          (double)image->height / supersample.down);
    Projection *proj = &renderer->proj;
    proj->view = view;
    proj->scene = view->world->scene;
    proj->lightmap = &renderer->lightmap;
    proj->planes = &renderer->planes;
    proj->eye = view->camera.pose.position;
    proj->ahead = angle_direction(view->camera.pose.heading);
    proj->width = image->width;
    proj->height = image->height;
    proj->cell_rows = 2 * supersample.down;
    proj->focal_x = focal * supersample.across;
    proj->focal_y = focal * supersample.down;
    /* After that many steps a wall is well under a pixel. */
    proj->limits = (TraceLimits){(int)fmin(64 + 4 * focal * proj->scene->tallest, 8192),
                                 (float)(image->height / proj->focal_y / 2),
                                 (float)in_tiles(view->elevation + FIXED_HALF)};
    proj->monochrome = renderer->shading == SHADING_MONOCHROME;
    proj->has_plain_floor =
        renderer->shading == SHADING_BRIGHT && (proj->scene->sky || proj->scene->sectors);
    proj->drew_animation = false;
}

Rendered view_render(Renderer *renderer, const View *view, Supersample supersample, Image *image)
{
    assert(image->height % 2 == 0 && image->height <= VIEW_MAX_HEIGHT);
    assert(supersample.across <= VIEW_MAX_ACROSS && image->width % supersample.across == 0);
    lightmap_begin(&renderer->lightmap, view, renderer->shading);
    set_projection(renderer, view, supersample, image);
    sprites_prepare(&renderer->proj);
    if (view->world->scene->sectors)
        planes_prepare(&renderer->planes, &renderer->proj);
    surfaces_prepare(&renderer->surfaces, &renderer->proj, supersample.across);
    if (supersample.across == 1)
        draw_square_pixels(renderer, image);
    else
        draw_narrow_pixels(renderer, supersample.across, image);

    const Light ambient = renderer->lightmap.ambient;
    return (Rendered){
        renderer->proj.drew_animation,
        texel_rgb(light_apply(ambient, texel_from_rgba(renderer->surfaces.ceiling.color))),
        texel_rgb(light_apply(ambient, texel_from_rgba(renderer->surfaces.floor.color)))};
}
