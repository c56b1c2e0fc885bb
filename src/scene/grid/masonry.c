/* Raises walls to the ground and the roofs beside them, and builds on the roofs. */
#include "config.h"

#include "scene/grid/sectors.h"

#include <limits.h>

#include "cub3d/base/numbers.h"
#include "scene/grid/flood.h"

enum {
    CANOPY_THICKNESS = HEIGHT_ONE / 4 /* of a roof whose edge meets no wall */
};

static Sector *sector_at(Scene *scene, Point tile)
{
    return &scene->sectors[scene_index(scene, tile)];
}

static bool is_open(const Scene *scene, Point tile)
{
    return !sectors_is_masonry(scene_type_at(scene, tile));
}

static bool is_roofed(const Scene *scene, Point tile)
{
    return is_open(scene, tile) && sector_has_roof(scene_sector_at(scene, tile));
}

/* The highest roof on the first `sides` of flood_steps from a tile, or INT_MIN. */
static int highest_roof_beside(const Scene *scene, Point tile, int sides)
{
    int highest = INT_MIN;
    for (int side = 0; side < sides; side++)
        if (is_roofed(scene, flood_step(tile, side)))
            highest = max_int(highest, scene_sector_at(scene, flood_step(tile, side))->roof);
    return highest;
}

/* The highest ground beside a tile that a body can stand on, or 0 if there is none. */
static int walkable_ground_beside(const Scene *scene, Point tile)
{
    int highest = INT_MIN;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const Point next = flood_step(tile, side);
        const Sector *sector = scene_sector_at(scene, next);
        if (is_open(scene, next) && sector_allows_step(sector, sector))
            highest = max_int(highest, sector->ground);
    }
    return highest == INT_MIN ? 0 : highest;
}

static void raise_wall(Scene *scene, Point tile, bool has_own_ground, int least_top)
{
    const TileType *type = scene_type_at(scene, tile);
    Sector *sector = sector_at(scene, tile);
    const int height = height_of_tiles(type->height);
    int top = sector->ground + height;
    for (int side = 0; side < COUNT_OF(flood_steps) && !has_own_ground; side++) {
        const Point next = flood_step(tile, side);
        if (is_open(scene, next) && !is_roofed(scene, next))
            top = max_int(top, scene_sector_at(scene, next)->ground + HEIGHT_ONE);
    }
    /* A pattern stays level with that of the next wall, but a picture goes with the ground. */
    if (!tile_type_is_tiled(type) && !has_own_ground) {
        const int ground = walkable_ground_beside(scene, tile);
        sector->ground = (Height)(ground < 0 ? ground : max_int(ground + HEIGHT_ONE - height, 0));
        top = max_int(top, sector->ground + height);
    }
    const int roof = highest_roof_beside(scene, tile, COUNT_OF(flood_steps));
    sector->roof = (Height)(roof == INT_MIN ? HEIGHT_NO_ROOF : roof);
    sector->top = (Height)max_int(max_int(top, roof), least_top);
}

/* How high a full wall has no gap. */
static int solid_top(const Scene *scene, Point tile)
{
    const TileType *type = scene_type_at(scene, tile);
    const Sector *sector = scene_sector_at(scene, tile);
    if (!type->texture || sector->top > sector->ground + height_of_tiles(type->height))
        return sector->top;
    return sector->ground + height_of_tiles(type->height * type->texture->solid);
}

static bool is_edge_of_roof(const Scene *scene, Point tile)
{
    if (!is_roofed(scene, tile))
        return false;
    for (int side = 0; side < COUNT_OF(flood_steps); side++)
        if (is_open(scene, flood_step(tile, side)) && !is_roofed(scene, flood_step(tile, side)))
            return true;
    return scene_type_at(scene, tile)->kind == TILE_SECRET;
}

/* The image for a tile's sides is that of the wall in which it is a gap, if that repeats. */
static unsigned char wall_around(const Scene *scene, Point tile)
{
    const TileType *own = scene_type_at(scene, tile);
    if (own->kind == TILE_SECRET && own->texture && texture_repeats(own->texture))
        return (unsigned char)(own - scene->legend);
    for (int side = 0; side < 2; side++) {
        const TileType *type = scene_type_at(scene, flood_step(tile, side));
        if (type == scene_type_at(scene, flood_step(tile, side + 2)) && type->kind == TILE_WALL &&
            type->texture && tile_type_is_tiled(type) &&
            (tile_is_door(own->kind) || is_edge_of_roof(scene, tile)))
            return (unsigned char)(type - scene->legend);
    }
    return 0;
}

/* Queues a tile at the edge of a roof, as high as the lowest wall beside it, if it has one. */
static void start_facade(Scene *scene, Point tile, Flood *facade)
{
    Sector *sector = sector_at(scene, tile);
    int top = INT_MAX;
    for (int side = 0; side < COMPASS_COUNT; side++)
        if (tile_type_is_full_wall(scene_type_at(scene, flood_step(tile, side))))
            top = min_int(top, solid_top(scene, flood_step(tile, side)));
    sector->top = (Height)(top == INT_MAX ? sector->roof + CANOPY_THICKNESS : top);
    if (top != INT_MAX)
        flood_add(facade, tile);
}

/* Only the edge of a roof is built up, or a tower beside a hall would stand on half of its roof. */
static void build_facades(Scene *scene, Flood *facade)
{
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            if (is_edge_of_roof(scene, tile))
                start_facade(scene, tile, facade);
    for (Point tile; flood_next(facade, &tile);) {
        for (int side = 0; side < COMPASS_COUNT; side++) {
            const Point next = flood_step(tile, side);
            if (is_edge_of_roof(scene, next) && !flood_has(facade, next)) {
                sector_at(scene, next)->top = sector_at(scene, tile)->top;
                flood_add(facade, next);
            }
        }
    }
}

static void finish_open_tile(Scene *scene, Point tile)
{
    const TileType *type = scene_type_at(scene, tile);
    Sector *sector = sector_at(scene, tile);
    sector->wall_symbol = wall_around(scene, tile);
    if (!sector_has_roof(sector)) {
        sector->top = (Height)(sector->ground + height_of_tiles(type->height));
        return;
    }
    /* No sky may show between a low roof and a high one. */
    const int least = max_int(sector->roof, highest_roof_beside(scene, tile, COMPASS_COUNT));
    sector->top = (Height)(is_edge_of_roof(scene, tile) ? max_int(sector->top, least) : least);
}

static float tallest_on(const Scene *scene, Point tile)
{
    const TileType *type = scene_type_at(scene, tile);
    const Sector *sector = scene_sector_at(scene, tile);
    const bool is_bare = type->kind == TILE_FLOOR || type->kind == TILE_VOID;
    const float own = is_bare ? 0 : type->lift + type->height * type->scale;
    const int top = is_bare && !sector_has_roof(sector) ? sector->ground : sector->top;
    return max_float(height_in_tiles(top), height_in_tiles(sector->ground) + own);
}

bool sectors_raise_walls(Scene *scene, const SymbolProps *symbols)
{
    /* A textured ceiling clears the highest ground, and the walls go up to meet it. */
    const int ceiling = max_int(scene->highest_ground, 0) + HEIGHT_ONE;
    const int least_top = !scene->sky && scene->ceiling.texture ? ceiling : INT_MIN;
    scene->ceiling_height = height_in_tiles(ceiling);
    scene->has_heights = true;
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            if (tile_type_is_full_wall(scene_type_at(scene, tile)))
                raise_wall(scene, tile,
                           symbols[scene->tiles[scene_index(scene, tile)]].ground.place.line > 0,
                           least_top);
    Flood facade;
    const bool ok = flood_start(&facade, scene->width, scene->height);
    if (ok)
        build_facades(scene, &facade);
    flood_free(&facade);
    for (Point tile = {0, 0}; ok && tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            if (is_open(scene, tile))
                finish_open_tile(scene, tile);
            scene->tallest = max_float(scene->tallest, tallest_on(scene, tile));
        }
    }
    return ok;
}
