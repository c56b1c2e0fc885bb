/* A hash of how a map plays, which recordings and records store. */
#include "config.h"

#include "cub3d/game/ruleset.h"

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"

/* Stored hashes depend on these codes, so no code may change, and none is an enumerator. */
static int tile_code(const Scene *scene, const TileType *type)
{
    static const char codes[] = {
        [TILE_VOID] = ' ',   [TILE_LEAK] = ' ',        [TILE_WALL] = '1',
        [TILE_DOOR] = 'D',   [TILE_LOCKED_DOOR] = '=', [TILE_FLOOR] = '0',
        [TILE_SPRITE] = '0', [TILE_FENCE] = '1',       [TILE_EXIT] = '>',
        [TILE_SECRET] = 's', [TILE_OBSTACLE] = 'o',    [TILE_CHECKPOINT] = 'k',
        [TILE_BARREL] = 'x',
    };
    if (scene->creature_count > 0 && tile_type_is_open_above(type))
        return '+';
    const ItemKind item = tile_type_item(type);
    return (item != ITEM_NONE ? item_def(item)->id : codes[type->kind]) |
           creature_def(type->creature)->id << 8;
}

/* 0 if there is nothing in `hash` yet, and every part is 0. */
static uint64_t hash_if_any(uint64_t hash, const int64_t *parts, int count)
{
    bool has_any = hash != HASH_START;
    for (int i = 0; i < count; i++) {
        hash = hash_add(hash, parts[i]);
        has_any |= parts[i] != 0;
    }
    return has_any ? hash : 0;
}

/* A hash of the further rules that a kind of tile has, or 0 for none. */
static uint64_t rules_code(const Scene *scene, int symbol)
{
    const TileType *type = &scene->legend[symbol];
    bool is_switched = false;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        is_switched |= symbol != 0 && scene->legend[i].opens == symbol;
    const int64_t parts[] = {type->kind == TILE_LOCKED_DOOR ? lock_def(type->lock)->id : 0,
                             type->opens,
                             is_switched ? symbol : 0,
                             type->damage,
                             type->has_facing ? type->facing + 1 : 0,
                             type->absent_on};
    return hash_if_any(HASH_START, parts, COUNT_OF(parts));
}

/* The same for variants, relics, prices, ways and traps. */
static uint64_t extras_code(const Scene *scene, int symbol)
{
    const TileType *type = &scene->legend[symbol];
    bool is_trapped = false;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        is_trapped |= symbol != 0 && scene->legend[i].trap == symbol;
    const int64_t parts[] = {variant_def(type->variant)->id,
                             type->price.amount,
                             type->price.currency == CURRENCY_HEARTS,
                             type->way,
                             type->trap,
                             is_trapped ? symbol : 0};
    uint64_t hash = HASH_START;
    for (const char *letter = relic_def(type->relic)->name; *letter; letter++)
        hash = hash_add(hash, *letter);
    return hash_if_any(hash, parts, COUNT_OF(parts));
}

/* Heights count only where there is relief, so a roof or a low dais costs a map no record. */
static uint64_t add_heights(uint64_t hash, const Scene *scene, Point tile)
{
    const TileType *type = scene_type_at(scene, tile);
    const Sector *sector = scene_sector_at(scene, tile);
    if (tile_type_is_full_wall(type))
        return hash_add(hash, sector->top);
    hash = hash_add(hash_add(hash, sector->ground), sector->roof);
    const bool stops_shots = tile_stops_bodies(type->kind) && type->kind != TILE_FENCE;
    return stops_shots ? hash_add(hash, height_of_tiles(type->height)) : hash;
}

uint64_t game_fingerprint(const Scene *scene)
{
    int codes[SCENE_LEGEND_SIZE];
    uint64_t rules[SCENE_LEGEND_SIZE];
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++) {
        codes[i] = tile_code(scene, &scene->legend[i]);
        rules[i] = rules_code(scene, i) ^ extras_code(scene, i);
    }
    uint64_t hash = scene->rules ? hash_add(HASH_START, scene->rules) : HASH_START;
    for (int y = 0; y < scene->height; y++) {
        for (int x = 0; x < scene->width; x++) {
            const unsigned char symbol = scene->tiles[scene_index(scene, (Point){x, y})];
            if (codes[symbol] == ' ')
                continue;
            hash = hash_add(hash_add(hash_add(hash, x), y), codes[symbol]);
            if (rules[symbol] != 0)
                hash = hash_add(hash, (int64_t)rules[symbol]);
            if (scene->has_relief)
                hash = add_heights(hash, scene, (Point){x, y});
        }
    }
    return hash;
}
