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
    if (proj->has_plain_floor)
        return (Surface){.color = own && !is_roof ? surface.color : rgb_mix(surface.color, 0, 128)};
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
        lightmap_at(proj->lightmap,
                    projection_point(proj, plane->direction, (Fixed)(distance * (float)FIXED_ONE)));
    const float share = plane->surface.texture ? (float)light_at(distance, false) : 256;
    return light_dim(light, (unsigned)(share * plane->shade));
}

/* The highest ground is lit in full. */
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

/* Rows are counted from the horizon, which is up for a roof and down for the ground. */
void planes_draw(const Projection *proj, const Hit *hit, Vec direction, Texel *pixels)
{
    Planes *planes = proj->planes;
    const Plane plane = plane_of(proj, hit, direction);
    const bool is_roof = hit->kind == HIT_ROOF;
    const int horizon = proj->height / 2;
    const float focal = (float)proj->focal_y;
    const float edge = plane.gap * focal / (float)in_tiles(hit->far + 1);
    const float rim_end = hit->ends_in_drop ? edge + rim_rows(hit, &plane, edge) : 0;
    /* The near end fills its last pixel, for whatever is nearer to blend its own edge over. */
    const int first = (int)((is_roof ? hit->visible.low : -hit->visible.high) * focal);
    const int end =
        min_int((int)((is_roof ? hit->visible.high : -hit->visible.low) * focal) + 1, horizon);
    const Sector *sector = scene_sector_at(proj->scene, hit->tile);
    const uint64_t key = planes->cell << 24 |
                         (uint64_t)(uint16_t)(hit->top * HEIGHT_ONE + 16000) << 8 |
                         (is_roof ? sector->roof_symbol : sector->ground_symbol);
    Light light = 0;
    for (int offset = first; offset < end; offset++) {
        const int y = is_roof ? horizon - 1 - offset : horizon + offset;
        const PlaneRow *row = &planes->rows[offset];
        PlanePixel *shared = &planes->shared[y];
        if (shared->key != key) {
            /* Light changes slowly, so two rows share it, and a cell is more often one colour. */
            if (light == 0 || y % 2 == is_roof)
                light = plane_light(proj, &plane, row);
            const Texel texel = plane.surface.texture
                                    ? plane_texel(proj, &plane, row)
                                    : texel_from_rgba(RGBA_OPAQUE | plane.surface.color);
            *shared = (PlanePixel){key, light_apply(light, texel)};
        }
        Texel texel = shared->texel;
        const float covered = min_float((float)offset + 1 - edge, 1);
        if (covered <= 0)
            continue;
        if ((float)offset < rim_end) {
            const float rim =
                min_float(rim_end, (float)offset + 1) - max_float(edge, (float)offset);
            const Texel white = light_apply(plane_light(proj, &plane, row), TEXEL_LANES);
            texel = texel_mix(texel, white, (unsigned)(256 * RIM_WHITE * rim / covered));
        }
        pixels[y] = covered < 1 ? texel_mix(pixels[y], texel, (unsigned)(256 * covered)) : texel;
    }
}
