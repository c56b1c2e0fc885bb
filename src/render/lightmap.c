/* The light on the tiles around the camera, worked out when a tile first shows and then kept. */
#include "config.h"

#include "render/lightmap.h"

#include <math.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"

enum {
    MAX_LAMPS = 16, /* the nearest that reach a tile; any more are left out */
};

/* Right under a white lamp, white is added this many times over. */
#define LAMP_GAIN 1.0F
/* The most by which lamps brighten an image, however many there are. */
#define HEADROOM 0.2F
/* The share of the ambient light that is left under a roof, and how far in daylight reaches. */
#define INDOORS 0.62F
#define DAYLIGHT_REACH 2
/* A sample lies just inside its tile, so that a wall beside it can come between. */
#define INSET (FIXED_ONE / 64)
/* Light comes in bands, which hold still and cost fewer bytes than a smooth slope. */
#define BANDS (UINT64_C(0x00fc00fc00fc00fc))

typedef struct {
    float red, green, blue;
} LightSum;

static void add_light(LightSum *sum, Rgb color, float share)
{
    sum->red += share * (float)rgb_red(color) / 255;
    sum->green += share * (float)rgb_green(color) / 255;
    sum->blue += share * (float)rgb_blue(color) / 255;
}

/* All channels are held back alike, so that strong light keeps its hue and does not turn white. */
static Light light_of(LightSum sum, Shading shading)
{
    const float excess = fmaxf(fmaxf(sum.red, sum.green), fmaxf(sum.blue, 1)) - 1;
    const float scale = (1 + excess / (1 + excess / HEADROOM)) / (1 + excess);
    const float channels[] = {sum.red * scale, sum.green * scale, sum.blue * scale};
    Light light = LIGHT_UNIT;
    for (int i = 0; i < COUNT_OF(channels); i++) {
        const float level = shading == SHADING_BRIGHT ? (channels[i] + 1) / 2 : channels[i];
        light = light << 16 | (Light)min_int((int)(level * (float)LIGHT_UNIT + 0.5F), 255);
    }
    return light;
}

static LightSum ambient_sum(const Scene *scene, float share)
{
    LightSum sum = {0};
    add_light(&sum, scene->ambient, share);
    return sum;
}

void lightmap_begin(Lightmap *map, const View *view, Shading shading)
{
    const Scene *scene = view->world->scene;
    const bool is_lit = shading != SHADING_MONOCHROME && !view->is_unshaded;
    map->generation += map->generation == 0 || map->world_serial != view->world_serial;
    map->world_serial = view->world_serial;
    map->frame++;
    map->view = view;
    map->shading = shading;
    map->ambient = is_lit ? light_of(ambient_sum(scene, 1), shading) & BANDS : LIGHT_PLAIN;
    map->indoors = is_lit ? light_of(ambient_sum(scene, INDOORS), shading) & BANDS : LIGHT_PLAIN;
    map->varies = is_lit && (scene->sectors || scene->widest_lamp > 0 || view->lamp_count > 0);
}

static float in_tiles(Fixed length)
{
    return (float)length / (float)FIXED_ONE;
}

static bool reaches(MovingLamp lamp, Point tile)
{
    const Vec middle = point_center(tile);
    const float x = fmaxf(fabsf(in_tiles(lamp.position.x - middle.x)) - 0.5F, 0);
    const float y = fmaxf(fabsf(in_tiles(lamp.position.y - middle.y)) - 0.5F, 0);
    return x * x + y * y < lamp.lamp.radius * lamp.lamp.radius;
}

/* The share of light that a door lets by: all, if the way does not cross its slab's line. */
static float through_door(const World *world, Point door, Vec from, Vec to)
{
    const Vec middle = point_center(door);
    const bool spans_x = world_door_spans_x(world, door);
    const Fixed start = spans_x ? from.y - middle.y : from.x - middle.x;
    const Fixed end = spans_x ? to.y - middle.y : to.x - middle.x;
    if (start * end > 0 || end == 0 || scene_type_at(world->scene, door)->texture->solid < 1)
        return 1;
    const float gap = in_tiles(world_door_gap(world, door));
    return start == 0 ? (1 + gap) / 2 : gap;
}

static float ground_at(const Scene *scene, Point tile)
{
    return height_in_tiles(scene_sector_at(scene, tile)->ground);
}

static bool is_indoors(const Scene *scene, Point tile)
{
    return sector_has_roof(scene_sector_at(scene, tile)) &&
           !tile_type_is_full_wall(scene_type_at(scene, tile));
}

/*
 * Whether a tile stops light that passes between those heights. A small window does, since light is
 * known only in plan, and would paint a stripe up the whole of the wall opposite.
 */
static bool casts_shadow(const Scene *scene, Point tile, float low, float high)
{
    const TileType *type = scene_type_at(scene, tile);
    const Sector *sector = scene_sector_at(scene, tile);
    if (tile_type_is_full_wall(type) || type->kind == TILE_VOID)
        return true;
    const float wall = type->kind == TILE_WALL ? type->height : 0;
    return height_in_tiles(sector->ground) + wall > high || height_in_tiles(sector->roof) < low ||
           !sector_allows_step(sector, sector);
}

/* The share of a lamp's light that gets to a sample. The lamp's own tile never stops it. */
static float transmittance(const World *world, Vec sample, Vec lamp, LightTile *cached)
{
    const Point end = vec_tile(lamp);
    const float heights[] = {ground_at(world->scene, vec_tile(sample)) + 0.5F,
                             ground_at(world->scene, end) + 0.5F};
    float share = 1;
    Ray ray = ray_start(sample, (Vec){lamp.x - sample.x, lamp.y - sample.y});
    for (int left = abs(end.x - ray.tile.x) + abs(end.y - ray.tile.y); left > 0;
         left--, ray_step(&ray)) {
        const TileType *type = scene_type_at(world->scene, ray.tile);
        if (tile_is_door(type->kind)) {
            cached->depends_on_world = true;
            share *= through_door(world, ray.tile, sample, lamp);
        } else if (casts_shadow(world->scene, ray.tile, min_float(heights[0], heights[1]),
                                max_float(heights[0], heights[1]))) {
            return 0;
        }
    }
    return share;
}

typedef struct {
    MovingLamp items[MAX_LAMPS + VIEW_MAX_LAMPS];
    int count;
    /* For a tile under a roof: the tiles nearby that are under the sky. */
    Point openings[(2 * DAYLIGHT_REACH + 1) * (2 * DAYLIGHT_REACH + 1)];
    int opening_count;
} Lamps;

static void add_lamp(const World *world, Point tile, LightTile *cached, Lamps *lamps)
{
    const TileType *type = scene_type_at(world->scene, tile);
    const MovingLamp lamp = {point_center(tile), type->lamp};
    if (type->lamp.radius == 0 || lamps->count == MAX_LAMPS || !reaches(lamp, cached->tile))
        return;
    /* An item or a barrel shines until it is gone, and a checkpoint once it is reached. */
    const bool is_item = tile_type_item(type) != ITEM_NONE || type->kind == TILE_BARREL;
    const bool may_change = is_item || type->kind == TILE_CHECKPOINT;
    cached->depends_on_world |= may_change;
    if (!may_change || world_has_mark(world, tile, MARK_SPENT) != is_item)
        lamps->items[lamps->count++] = lamp;
}

/* Ring by ring, so the nearest come first. */
static void find_lamps(const View *view, LightTile *cached, Lamps *lamps)
{
    const Point at = cached->tile;
    const int rings = (int)(view->world->scene->widest_lamp + 0.5F);
    lamps->count = 0;
    for (int ring = 0; ring <= rings && lamps->count < MAX_LAMPS; ring++)
        for (int y = -ring; y <= ring; y++)
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring)
                add_lamp(view->world, (Point){at.x + x, at.y + y}, cached, lamps);
    for (int i = 0; i < view->lamp_count; i++) {
        if (reaches(view->lamps[i], at)) {
            lamps->items[lamps->count++] = view->lamps[i];
            cached->has_moving_lamp = true;
        }
    }
}

static void find_openings(const Scene *scene, Point at, Lamps *lamps)
{
    lamps->opening_count = 0;
    if (!is_indoors(scene, at))
        return;
    for (Point tile = {0, at.y - DAYLIGHT_REACH}; tile.y <= at.y + DAYLIGHT_REACH; tile.y++) {
        for (tile.x = at.x - DAYLIGHT_REACH; tile.x <= at.x + DAYLIGHT_REACH; tile.x++) {
            const TileType *type = scene_type_at(scene, tile);
            if (!sector_has_roof(scene_sector_at(scene, tile)) && type->kind != TILE_VOID &&
                type->kind != TILE_SECRET && !tile_type_is_full_wall(type))
                lamps->openings[lamps->opening_count++] = tile;
        }
    }
}

/*
 * The share of the ambient light at a sample. Under a roof it falls off from the nearest opening.
 */
static float ambient_share(const World *world, const Lamps *lamps, Vec sample, LightTile *cached)
{
    if (!is_indoors(world->scene, cached->tile))
        return 1;
    float daylight = 0;
    for (int i = 0; i < lamps->opening_count; i++) {
        const Vec corner = {lamps->openings[i].x * FIXED_ONE, lamps->openings[i].y * FIXED_ONE};
        const Vec nearest = {clamp_int64(sample.x, corner.x + INSET, corner.x + FIXED_ONE - INSET),
                             clamp_int64(sample.y, corner.y + INSET, corner.y + FIXED_ONE - INSET)};
        const float nearness =
            1 -
            hypotf(in_tiles(nearest.x - sample.x), in_tiles(nearest.y - sample.y)) / DAYLIGHT_REACH;
        if (nearness > daylight)
            daylight =
                max_float(daylight, nearness * transmittance(world, sample, nearest, cached));
    }
    return INDOORS + (1 - INDOORS) * daylight * daylight;
}

static Light sample_light(const Lightmap *map, const Lamps *lamps, Vec sample, LightTile *cached)
{
    const World *world = map->view->world;
    LightSum sum = ambient_sum(world->scene, ambient_share(world, lamps, sample, cached));
    const float ground = ground_at(world->scene, cached->tile);
    for (const MovingLamp *lamp = lamps->items; lamp < lamps->items + lamps->count; lamp++) {
        const float x = in_tiles(lamp->position.x - sample.x);
        const float y = in_tiles(lamp->position.y - sample.y);
        const float z = ground_at(world->scene, vec_tile(lamp->position)) - ground;
        const float nearness = 1 - sqrtf(x * x + y * y + z * z) / lamp->lamp.radius;
        if (nearness > 0)
            add_light(&sum, lamp->lamp.color,
                      LAMP_GAIN * nearness * nearness * (3 - 2 * nearness) *
                          transmittance(world, sample, lamp->position, cached));
    }
    return light_of(sum, map->shading);
}

static Light unlit(const Lightmap *map, Point tile)
{
    return is_indoors(map->view->world->scene, tile) ? map->indoors : map->ambient;
}

static void compute_tile(const Lightmap *map, Point tile, LightTile *cached)
{
    /* The row of floor at a wall's foot may fall under the wall, so there the edges lie outside. */
    const bool is_wall = scene_type_at(map->view->world->scene, tile)->kind == TILE_WALL;
    const Fixed inset = is_wall ? -INSET : INSET;
    const Fixed offsets[LIGHT_SAMPLES] = {inset, FIXED_HALF, FIXED_ONE - inset};
    *cached = (LightTile){
        .tile = tile, .generation = map->generation, .world_digest = map->view->world_digest};
    Lamps lamps;
    find_lamps(map->view, cached, &lamps);
    find_openings(map->view->world->scene, tile, &lamps);
    cached->is_even = lamps.count == 0 && lamps.opening_count == 0;
    cached->samples[0][0] = unlit(map, tile);
    for (int y = 0; y < LIGHT_SAMPLES && !cached->is_even; y++)
        for (int x = 0; x < LIGHT_SAMPLES; x++)
            cached->samples[y][x] = sample_light(
                map, &lamps,
                (Vec){tile.x * FIXED_ONE + offsets[x], tile.y * FIXED_ONE + offsets[y]}, cached);
}

static bool is_current(const Lightmap *map, const LightTile *cached, Point tile)
{
    const View *view = map->view;
    for (int i = 0; i < view->lamp_count; i++)
        if (reaches(view->lamps[i], tile))
            return false;
    return cached->generation == map->generation && point_equals(cached->tile, tile) &&
           !cached->has_moving_lamp &&
           (!cached->depends_on_world || cached->world_digest == view->world_digest);
}

Light lightmap_blend(Lightmap *map, Vec position)
{
    const Vec eye = map->view->camera.pose.position;
    const Fixed left = (LIGHTMAP_REACH - 1) * FIXED_ONE -
                       max_int64(llabs(position.x - eye.x), llabs(position.y - eye.y));
    const Point tile = vec_tile(position);
    if (left <= 0)
        return unlit(map, tile);
    LightTile *cached = &map->tiles[tile.y & (LIGHTMAP_SIDE - 1)][tile.x & (LIGHTMAP_SIDE - 1)];
    if (cached->frame != map->frame) {
        if (!is_current(map, cached, tile))
            compute_tile(map, tile, cached);
        cached->frame = map->frame;
    }
    if (cached->is_even)
        return cached->samples[0][0];

    /* In 256ths of half a tile. */
    const unsigned x = (unsigned)(position.x >> (FIXED_BITS - 9)) & 0x1ff;
    const unsigned y = (unsigned)(position.y >> (FIXED_BITS - 9)) & 0x1ff;
    const Light *upper = &cached->samples[y >> 8][x >> 8];
    const Light *lower = &cached->samples[(y >> 8) + 1][x >> 8];
    const Light light = texel_mix(texel_mix(upper[0], upper[1], x & 0xff),
                                  texel_mix(lower[0], lower[1], x & 0xff), y & 0xff);
    if (left >= LIGHTMAP_FADE * FIXED_ONE)
        return light & BANDS;
    return texel_mix(unlit(map, tile), light,
                     (unsigned)(left * 256 / (LIGHTMAP_FADE * FIXED_ONE))) &
           BANDS;
}
