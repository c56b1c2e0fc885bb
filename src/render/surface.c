/* What lies behind everything in a pixel column: the floor, and the ceiling or the sky. */
#include "config.h"

#include "render/surface.h"

#include <math.h>

#include "cub3d/base/numbers.h"

/* The slope that the top of a panorama has: a little over the top of a usual picture. */
#define SKY_SLOPE 0.5
#define ZENITH_FADE 0.05 /* in slope; the top row, were it to go on, would make pillars */
#define MONOCHROME_FLOOR 0x202020

static SurfaceTap tap_at(const Texture *texture, double distance, double level)
{
    const int whole_level = clamp_int((int)floor(level), 0, texture->bits);
    return (SurfaceTap){(Fixed)(distance * FIXED_ONE), texture->levels[whole_level],
                        texture->bits - whole_level};
}

/* `offset` is how many rows lie between this one and the horizon, and `gap` tiles from the eye. */
static SurfaceRow surface_row(const Projection *proj, const Texture *texture, int offset,
                              double gap)
{
    const double focal = proj->focal_y;
    const double distance = focal * gap / (offset + 0.5);
    if (!texture)
        return (SurfaceRow){.light = 256, .distance = (Fixed)(distance * FIXED_ONE)};
    const double depth = distance / (offset + 0.5);
    const double texels = fmax(distance / focal, depth / 2) * (1 << texture->bits);
    /* The two samples change level on different rows, which halves each step. */
    return (SurfaceRow){
        .taps = {tap_at(texture, distance - depth / 4, log2(texels) + 0.25),
                 tap_at(texture, distance + depth / 4, log2(texels) + 0.75)},
        .sharpness = (int)(256 / fmin(texels, 1)),
        .light = projection_light(proj, distance, false),
        .distance = (Fixed)(distance * FIXED_ONE),
    };
}

/* The mean of 256 places along the panorama's top row. */
static Texel zenith_of(const Texel *sky, int bits)
{
    Texel sum = 0;
    for (int i = 0; i < 256; i++)
        sum += sky[(i * (PANORAMA_SQUARES << bits) / 256) << bits];
    return texel_normalize(sum);
}

/*
 * The sky slides by the same whole number of columns everywhere, which shifting a row does for
 * free.
 */
static void prepare_sky(Surfaces *surfaces, const Projection *proj, int step)
{
    const Texture *sky = proj->scene->sky;
    const double steps = round(2 * M_PI * proj->focal_x / step);
    surfaces->sky_turn = steps * step;
    surfaces->sky_left =
        round(steps * proj->view->camera.pose.heading / (double)ANGLE_FULL) * step -
        proj->width / 2.0;
    const double samples = step > 1 ? 2 * steps : steps;
    const int level =
        clamp_int((int)lround(log2((PANORAMA_SQUARES << sky->bits) / samples)), 0, sky->bits - 1);
    surfaces->sky = sky->levels[level];
    surfaces->sky_bits = sky->bits - level;
    surfaces->zenith = zenith_of(surfaces->sky, surfaces->sky_bits);
    const int side = 1 << surfaces->sky_bits;
    for (int y = 0; y < proj->height / 2; y++) {
        const double slope = (proj->height / 2.0 - y - 0.5) / proj->focal_y;
        const int at =
            clamp_int((int)(((1 - slope / SKY_SLOPE) * side - 0.5) * 256), 0, (side - 1) * 256 - 1);
        surfaces->rows[y].sky_row = at >> 8;
        surfaces->rows[y].sky_share = (unsigned)at & 0xff;
        surfaces->rows[y].zenith_share =
            (unsigned)clamp_int((int)((slope - SKY_SLOPE) / ZENITH_FADE * 256), 0, 256);
    }
}

void surfaces_prepare(Surfaces *surfaces, const Projection *proj, int step)
{
    surfaces->ceiling = proj->monochrome ? (Surface){0} : proj->scene->ceiling;
    surfaces->floor = proj->monochrome ? (Surface){.color = MONOCHROME_FLOOR} : proj->scene->floor;
    if (proj->has_plain_floor)
        surfaces->floor = (Surface){.color = rgb_mix(surfaces->floor.color, 0, 128)};
    const int horizon = proj->height / 2;
    /* With sectors the floor is among the hits, and is never drawn from these rows. */
    if (proj->scene->sectors)
        surfaces->floor.texture = NULL;
    for (int offset = 0; offset < horizon; offset++) {
        surfaces->rows[horizon - 1 - offset] =
            surface_row(proj, surfaces->ceiling.texture, offset,
                        proj->scene->ceiling_height - proj->limits.eye);
        surfaces->rows[horizon + offset] = surface_row(proj, surfaces->floor.texture, offset, 0.5);
    }
    surfaces->sky = NULL;
    if (proj->scene->sky && !proj->monochrome)
        prepare_sky(surfaces, proj, step);
}

static void draw_sky(const Surfaces *surfaces, double x, Rows rows, Texel *pixels)
{
    const int64_t columns = PANORAMA_SQUARES << surfaces->sky_bits;
    const double pixel = fmod(surfaces->sky_left + x, surfaces->sky_turn);
    const double turns = (pixel < 0 ? pixel + surfaces->sky_turn : pixel) / surfaces->sky_turn;
    const int64_t at = (int64_t)((turns + 1) * (double)columns * 256) - 128;
    const Texel *left = surfaces->sky + ((at >> 8 & (columns - 1)) << surfaces->sky_bits);
    const Texel *right = surfaces->sky + ((((at >> 8) + 1) & (columns - 1)) << surfaces->sky_bits);
    for (int y = rows.first; y < rows.end; y++) {
        const SurfaceRow *row = &surfaces->rows[y];
        pixels[y] =
            texel_mix(texel_mix(left[row->sky_row], left[row->sky_row + 1], row->sky_share),
                      texel_mix(right[row->sky_row], right[row->sky_row + 1], row->sky_share),
                      (unsigned)at & 0xff);
        if (row->zenith_share > 0)
            pixels[y] = texel_mix(pixels[y], surfaces->zenith, row->zenith_share);
    }
}

static void draw_plane(const Surfaces *surfaces, const Projection *proj, Surface surface,
                       Vec direction, Rows rows, Texel *pixels)
{
    const Texel plain = texel_from_rgba(surface.color);
    const Texel unlit = light_apply(proj->lightmap->ambient, plain);
    const bool is_even = !surface.texture &&
                         (!proj->lightmap->varies || proj->scene->sectors || proj->has_plain_floor);
    for (int y = rows.first; y < rows.end && is_even; y++)
        pixels[y] = unlit;
    Light light = 0;
    for (int y = rows.first; y < rows.end && !is_even; y++) {
        const SurfaceRow *row = &surfaces->rows[y];
        const Texel texel =
            !surface.texture
                ? plain
                : texel_normalize(
                      bilinear_sample(&row->taps[0], row->sharpness, proj->eye, direction) +
                      bilinear_sample(&row->taps[1], row->sharpness, proj->eye, direction));
        /* Light changes slowly, so two rows share it, and a cell is more often one colour. */
        const int nearer = y - y % 2 + (y >= proj->height / 2);
        if (y == rows.first || y % 2 == 0)
            light = lightmap_at(proj->lightmap,
                                projection_point(proj, direction, surfaces->rows[nearer].distance));
        pixels[y] = light_apply(texel_normalize(light * row->light), texel);
    }
}

void surfaces_draw(const Surfaces *surfaces, const Projection *proj, double x, Rows rows,
                   Texel *pixels)
{
    const Vec direction = projection_direction(proj, x);
    const Rows above = {rows.first, min_int(rows.end, proj->height / 2)};
    const Rows below = {max_int(rows.first, proj->height / 2), rows.end};
    if (surfaces->sky)
        draw_sky(surfaces, x, above, pixels);
    else
        draw_plane(surfaces, proj, surfaces->ceiling, direction, above, pixels);
    draw_plane(surfaces, proj, surfaces->floor, direction, below, pixels);
}
