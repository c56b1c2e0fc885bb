/* Draws the ground and the roofs of a scene with sectors, in one pixel column. */
#include "config.h"

#include "render/planes.h"

#include <math.h>

#include "render/bilinear.h"

/* Seen from above, a flight of steps is one floor but for a bright rim on each. */
#define RIM_WIDTH 0.07F       /* in tiles */
#define RIM_LEAST 0.45F       /* in pixels */
#define RIM_WHITE 0.3F        /* the share of white in it */
#define LOWER_IS_DARKER 0.16F /* for each tile of height */
#define ROOF_SHADE 0.85F

enum {
    MONOCHROME_GROUND = 0x202020
};

void planes_prepare(Planes *planes, const Projection *proj)
{
    const float focal = (float)proj->focal_y;
    for (int offset = 0; offset < proj->height / 2; offset++) {
        const float distance = focal / ((float)offset + 0.5F);
        const float depth = distance / ((float)offset + 0.5F);
        const float footprint = max_float(distance / focal, depth / 2);
        planes->rows[offset] = (PlaneRow){distance, depth, footprint, log2f(footprint)};
    }
}

/* One plane, as one ray sees it. */
typedef struct {
    Surface surface;
    Vec direction;
    float gap;       /* between it and the eye, in tiles */
    float level;     /* to add to a row's */
    float near, far; /* light is taken from between these, which lie inside its tiles */
    float shade;
    bool is_roof;
    uint64_t key; /* tells its shared pixels from those of other planes and other cells */
} Plane;

static Surface surface_of(const Projection *proj, const Hit *hit)
{
    const Scene *scene = proj->scene;
    const Sector *sector = scene_sector_at(scene, hit->tile);
    const bool is_roof = hit->kind == HIT_ROOF;
    const Texture *own = is_roof ? scene->legend[sector->roof_symbol].roof_texture
                                 : scene->legend[sector->ground_symbol].ground_texture;
    /* The lintel of a doorway is part of the wall. */
    if (is_roof && !own &&
        (sector->roof_symbol == 0 || tile_is_door(scene->legend[sector->roof_symbol].kind)))
        own = scene->walls[0];
    Surface surface = is_roof ? scene->ceiling : scene->floor;
    if (own)
        surface = (Surface){texel_rgb(own->levels[own->bits][0]), own};
    if (proj->monochrome)
        return (Surface){.color = is_roof ? 0 : own ? 2 * MONOCHROME_GROUND : MONOCHROME_GROUND};
    if (proj->has_plain_floor && scene->legend[sector->ground_symbol].damage > 0 && !is_roof)
        return (Surface){.color = surface.color};
    if (proj->has_plain_floor)
        return (Surface){.color = is_roof ? 0 : rgb_mix(surface.color, 0, 128)};
    return surface;
}

static SurfaceTap tap_at(const Texture *texture, float distance, float level)
{
    const int whole_level = clamp_int((int)level, 0, texture->bits);
    return (SurfaceTap){(Fixed)(distance * (float)FIXED_ONE), texture->levels[whole_level],
                        texture->bits - whole_level};
}

static Texel plane_texel(const Projection *proj, const Plane *plane, const PlaneRow *row)
{
    const Texture *texture = plane->surface.texture;
    const float distance = row->distance * plane->gap;
    const float level = row->level + plane->level;
    /* Close by, a pixel lies within one texel, and one sample is as good as two. */
    if (level < 0) {
        const SurfaceTap tap = tap_at(texture, distance, 0);
        const float texels = row->footprint * plane->gap * (float)(1 << texture->bits);
        const int sharpness = (int)(256 / max_float(texels, 1.0F / 256));
        return texel_normalize(2 * bilinear_sample(&tap, sharpness, proj->eye, plane->direction));
    }
    const float offset = row->depth * plane->gap / 4;
    const SurfaceTap taps[] = {tap_at(texture, distance - offset, level + 0.25F),
                               tap_at(texture, distance + offset, level + 0.75F)};
    return texel_normalize(bilinear_sample(&taps[0], 256, proj->eye, plane->direction) +
                           bilinear_sample(&taps[1], 256, proj->eye, plane->direction));
}

static Light plane_light(const Projection *proj, const Plane *plane, const PlaneRow *row)
{
    const float distance =
        max_float(plane->near, min_float(row->distance * plane->gap, plane->far));
    const Light light =
        proj->has_plain_floor
            ? proj->lightmap->ambient
            : lightmap_at(proj->lightmap, projection_point(proj, plane->direction,
                                                           (Fixed)(distance * (float)FIXED_ONE)));
    const float share =
        plane->surface.texture ? (float)projection_light(proj, distance, false) : 256;
    return light_dim(light, (unsigned)(share * plane->shade));
}

/* Sunken ground is darker, the deeper it lies. */
static float shade_of(const Hit *hit)
{
    if (hit->kind == HIT_ROOF)
        return ROOF_SHADE;
    return max_float(1 + LOWER_IS_DARKER * min_float(hit->top, 0), 0.7F);
}

static Plane plane_of(const Projection *proj, const Hit *hit, Vec direction)
{
    const float inset = 1.0F / 128;
    Plane plane = {.surface = surface_of(proj, hit),
                   .direction = direction,
                   .gap = fabsf(hit->top - proj->limits.eye),
                   .near = (float)in_tiles(hit->distance) + inset,
                   .far = (float)in_tiles(hit->far) - inset,
                   .shade = shade_of(hit)};
    const Sector *sector = scene_sector_at(proj->scene, hit->tile);
    plane.is_roof = hit->kind == HIT_ROOF;
    plane.key = proj->planes->cell << 24 |
                (uint64_t)(uint16_t)height_of_tiles(hit->top + (float)TILE_MAX_HEIGHT) << 8 |
                (plane.is_roof ? sector->roof_symbol : sector->ground_symbol);
    if (plane.surface.texture)
        plane.level = log2f(plane.gap) + (float)plane.surface.texture->bits;
    return plane;
}

/* How many rows the rim takes, from the far edge, which lies `edge` rows from the horizon. */
static float rim_rows(const Hit *hit, const Plane *plane, float edge)
{
    const Fixed toward = hit->facing == COMPASS_EAST ? plane->direction.x : plane->direction.y;
    const float depth = RIM_WIDTH / max_float(fabsf((float)in_tiles(toward)), 0.2F);
    const float inner = max_float(plane->far - depth, plane->near);
    return max_float(edge * (plane->far / inner - 1), RIM_LEAST);
}

/* Rows are counted from the horizon: upward for a roof, and downward for the ground. */
static int row_at(const Projection *proj, const Plane *plane, int offset)
{
    return plane->is_roof ? proj->height / 2 - 1 - offset : proj->height / 2 + offset;
}

static void fill_rows(const Projection *proj, const Plane *plane, Rows offsets, Texel *pixels)
{
    Planes *planes = proj->planes;
    const Texel plain = texel_from_rgba(RGBA_OPAQUE | plane->surface.color);
    const int step = plane->is_roof ? -1 : 1;
    Light light = 0;
    for (int offset = offsets.first, y = row_at(proj, plane, offset); offset < offsets.end;
         offset++, y += step) {
        PlanePixel *shared = &planes->shared[y];
        if (shared->key != plane->key) {
            const PlaneRow *row = &planes->rows[offset];
            /* Light changes slowly, so two rows share it, and a cell is more often one colour. */
            if (light == 0 || (y & 1) == plane->is_roof)
                light = plane_light(proj, plane, row);
            const Texel texel = plane->surface.texture ? plane_texel(proj, plane, row) : plain;
            *shared = (PlanePixel){plane->key, light_apply(light, texel)};
        }
        pixels[y] = shared->texel;
    }
}

static void draw_rim(const Projection *proj, const Plane *plane, float from, float to, Rows offsets,
                     Texel *pixels)
{
    const Texel white =
        light_apply(plane_light(proj, plane, &proj->planes->rows[offsets.first]), TEXEL_LANES);
    for (int offset = offsets.first; offset < offsets.end && (float)offset < to; offset++) {
        const float start = max_float(from, (float)offset);
        const float share =
            (min_float(to, (float)offset + 1) - start) / ((float)offset + 1 - start);
        Texel *pixel = &pixels[row_at(proj, plane, offset)];
        *pixel = texel_mix(*pixel, white, (unsigned)(256 * RIM_WHITE * share));
    }
}

void planes_draw(const Projection *proj, const Hit *hit, Vec direction, Texel *pixels)
{
    const Plane plane = plane_of(proj, hit, direction);
    const float focal = (float)proj->focal_y;
    const float edge = plane.gap * focal / (float)in_tiles(hit->far + 1);
    const Slopes seen =
        plane.is_roof ? hit->visible : (Slopes){-hit->visible.high, -hit->visible.low};
    /* The near end fills its last pixel, for whatever is nearer to blend its own edge over. */
    const Rows offsets = {(int)max_float(seen.low * focal, min_float(edge, (float)proj->height)),
                          min_int((int)(seen.high * focal) + 1, proj->height / 2)};
    if (offsets.first >= offsets.end)
        return;
    Texel *far_pixel = &pixels[row_at(proj, &plane, offsets.first)];
    const Texel behind = *far_pixel;
    fill_rows(proj, &plane, offsets, pixels);
    if (hit->ends_in_drop)
        draw_rim(proj, &plane, edge, edge + rim_rows(hit, &plane, edge), offsets, pixels);
    const float covered = (float)offsets.first + 1 - edge;
    if (covered < 1)
        *far_pixel = texel_mix(behind, *far_pixel, (unsigned)(256 * covered));
}
