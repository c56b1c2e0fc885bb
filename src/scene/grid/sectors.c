/* Gives each open tile its ground and its roof. */
#include "config.h"

#include "scene/grid/sectors.h"

#include <limits.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "scene/grid/flood.h"

/* A tile heeds the floor beside it more than a tile that has itself only copied some floor. */
enum {
    VOTE_OF_COPY = 1,
    VOTE_OF_FLOOR = 4,
};

typedef struct {
    Scene *scene;
    const SymbolProps *symbols;
    unsigned char *votes; /* laid out like the tiles; 0 for one that has no sector yet */
    Flood flood;
} SectorBuilder;

static unsigned char symbol_at(const Scene *scene, Point tile)
{
    return scene->tiles[scene_index(scene, tile)];
}

/* The start's tile has become a 0 by now. */
static unsigned char start_letter(const Scene *scene)
{
    return (unsigned char)COMPASS_LETTERS[scene->start.heading / ANGLE_QUARTER];
}

static bool has_heights(const SymbolProps *props)
{
    return props->ground.place.line > 0 || props->roof.place.line > 0;
}

static Sector with_own(Sector sector, const SymbolProps *symbols, unsigned char symbol)
{
    const SymbolProps *own = &symbols[symbol];
    if (own->ground.place.line > 0)
        sector.ground = own->ground.height;
    if (own->ground.place.line > 0 || own->hurt_place.line > 0)
        sector.ground_symbol = symbol;
    if (own->roof.place.line > 0) {
        sector.roof = own->roof.height;
        sector.roof_symbol = symbol;
    }
    return sector;
}

static bool is_plain_floor(const SectorBuilder *builder, Point tile)
{
    const Scene *scene = builder->scene;
    const unsigned char symbol = symbol_at(scene, tile);
    return scene->legend[symbol].kind == TILE_FLOOR && !scene->legend[symbol].creature &&
           (symbol == '0' || has_heights(&builder->symbols[symbol])) &&
           !point_equals(tile, vec_tile(scene->start.position));
}

static int vote_at(const SectorBuilder *builder, Point tile)
{
    return scene_contains(builder->scene, tile) ? builder->votes[scene_index(builder->scene, tile)]
                                                : 0;
}

static int votes_for(const SectorBuilder *builder, Point tile, const Sector *sector)
{
    int votes = 0;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const Point next = flood_step(tile, side);
        const Sector *other = scene_sector_at(builder->scene, next);
        if (other->ground == sector->ground && other->roof == sector->roof)
            votes += vote_at(builder, next);
    }
    return votes;
}

/*
 * What stands on the floor goes with most of its neighbours, and then with the lowest. What divides
 * two floors stands on the higher, and under a roof if either has one.
 */
static Sector inherited(const SectorBuilder *builder, Point tile)
{
    const TileKind kind = scene_type_at(builder->scene, tile)->kind;
    const bool divides = tile_is_door(kind) || tile_is_solid(kind);
    const Sector *best = NULL;
    const Sector *roofed = NULL;
    int best_rank = INT_MIN;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const Point next = flood_step(tile, side);
        if (vote_at(builder, next) == 0)
            continue;
        const Sector *other = scene_sector_at(builder->scene, next);
        const int rank = divides ? vote_at(builder, next) * 65536 + other->ground
                                 : votes_for(builder, tile, other) * 65536 - other->ground;
        if (rank > best_rank) {
            best = other;
            best_rank = rank;
        }
        if (sector_has_roof(other) && (!roofed || other->roof > roofed->roof))
            roofed = other;
    }
    Sector sector = *(best ? best : scene_sector_at(builder->scene, tile));
    if (divides && roofed && !sector_has_roof(&sector)) {
        sector.roof = roofed->roof;
        sector.roof_symbol = roofed->roof_symbol;
    }
    return sector;
}

static void queue_neighbours(SectorBuilder *builder, Point tile)
{
    const Scene *scene = builder->scene;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const Point next = flood_step(tile, side);
        if (!sectors_is_masonry(scene_type_at(scene, next)) && vote_at(builder, next) == 0)
            flood_add(&builder->flood, next);
    }
}

static void spread_floors(SectorBuilder *builder)
{
    Scene *const scene = builder->scene;
    const Sector flat = {.roof = HEIGHT_NO_ROOF, .top = HEIGHT_ONE};
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            const size_t index = scene_index(scene, tile);
            scene->sectors[index] = with_own(flat, builder->symbols, scene->tiles[index]);
            builder->votes[index] = is_plain_floor(builder, tile) ? VOTE_OF_FLOOR : 0;
        }
    }
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            if (vote_at(builder, tile) > 0)
                queue_neighbours(builder, tile);
    for (Point tile; flood_next(&builder->flood, &tile);) {
        const size_t index = scene_index(scene, tile);
        const bool is_start = point_equals(tile, vec_tile(scene->start.position));
        scene->sectors[index] = with_own(inherited(builder, tile), builder->symbols,
                                         is_start ? start_letter(scene) : scene->tiles[index]);
        builder->votes[index] = VOTE_OF_COPY;
        queue_neighbours(builder, tile);
    }
}

/*
 * Where the walls beside a tile are lowest, the height that they were given; 0 if there are none.
 */
static float lowest_wall_beside(const Scene *scene, Point tile)
{
    float lowest = 0;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const TileType *type = scene_type_at(scene, flood_step(tile, side));
        if (tile_type_is_full_wall(type) && (lowest == 0 || type->height < lowest))
            lowest = type->height;
    }
    return lowest;
}

static bool is_tall_secret(const Scene *scene, Point tile)
{
    return scene_type_at(scene, tile)->kind == TILE_SECRET &&
           !scene_type_at(scene, tile)->has_own_height && lowest_wall_beside(scene, tile) > 1;
}

static bool needs_sectors(const Scene *scene, const SymbolProps *symbols,
                          const SymbolCounts *counts)
{
    bool has_secret = false;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++) {
        if (counts->uses[i] == 0 && i != start_letter(scene))
            continue;
        if (has_heights(&symbols[i]) || scene->legend[i].damage > 0)
            return true;
        has_secret |= scene->legend[i].kind == TILE_SECRET;
    }
    for (Point tile = {0, 0}; has_secret && tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            if (is_tall_secret(scene, tile))
                return true;
    return false;
}

/* Under a high roof, or in a tall wall that it must pass for, a door has a lintel. */
static void fit_doorway(const SectorBuilder *builder, Point tile, Sector *sector)
{
    const Scene *scene = builder->scene;
    const int lintel = sector->ground + height_of_tiles(scene_type_at(scene, tile)->height);
    if (builder->symbols[symbol_at(scene, tile)].roof.place.line == 0 &&
        (sector_has_roof(sector) || is_tall_secret(scene, tile)))
        sector->roof = (Height)min_int(sector->roof, lintel);
}

static void finish_sectors(const SectorBuilder *builder)
{
    Scene *const scene = builder->scene;
    int lowest = INT_MAX;
    int highest = INT_MIN;
    int lowest_wall = INT_MAX;
    int lowest_roof = HEIGHT_NO_ROOF;
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            Sector *sector = &scene->sectors[scene_index(scene, tile)];
            const TileType *type = scene_type_at(scene, tile);
            const TileKind kind = type->kind;
            if (tile_is_door(kind))
                fit_doorway(builder, tile, sector);
            sector->roof = (Height)max_int(sector->roof, sector->ground);
            /* A wall that has been sunk can be shot over. */
            if (kind == TILE_WALL &&
                builder->symbols[symbol_at(scene, tile)].ground.place.line > 0 &&
                !tile_type_is_open_above(type))
                lowest_wall = min_int(lowest_wall, sector->ground + height_of_tiles(type->height));
            if (tile_is_solid(kind))
                continue;
            lowest = min_int(lowest, sector->ground);
            highest = max_int(highest, sector->ground);
            lowest_roof = min_int(lowest_roof, sector->roof);
        }
    }
    scene->highest_ground = (Height)highest;
    scene->has_relief = highest - lowest > HEIGHT_STEP || lowest_roof - highest < HEIGHT_HEADROOM ||
                        lowest_wall < highest + HEIGHT_EYE;
}

bool sectors_build(Scene *scene, const SymbolProps *symbols, const SymbolCounts *counts)
{
    if (!needs_sectors(scene, symbols, counts))
        return true;
    SectorBuilder builder = {
        .scene = scene, .symbols = symbols, .votes = malloc(scene_area(scene))};
    scene->sectors = calloc(scene_area(scene), sizeof *scene->sectors);
    const bool ok =
        flood_start(&builder.flood, scene->width, scene->height) && builder.votes && scene->sectors;
    if (ok) {
        spread_floors(&builder);
        finish_sectors(&builder);
    }
    flood_free(&builder.flood);
    free(builder.votes);
    return ok;
}
