/* A hash of how a map plays, which recordings and records store. */
#include "config.h"

#include "cub3d/game/ruleset.h"

#include "cub3d/base/random.h"

/* Stored hashes depend on these codes, so no code may change, and none is an enumerator. */
static int tile_code(const Scene *scene, const TileType *type)
{
    static const char codes[] = {
        [TILE_VOID] = ' ',   [TILE_LEAK] = ' ',        [TILE_WALL] = '1',
        [TILE_DOOR] = 'D',   [TILE_LOCKED_DOOR] = '=', [TILE_FLOOR] = '0',
        [TILE_SPRITE] = '0', [TILE_FENCE] = '1',       [TILE_EXIT] = '>',
        [TILE_SECRET] = 's', [TILE_OBSTACLE] = 'o',    [TILE_CHECKPOINT] = 'k',
    };
    if (scene->creature_count > 0 && tile_type_is_open_above(type))
        return '+';
    const ItemKind item = tile_type_item(type);
    return (item != ITEM_NONE ? item_def(item)->id : codes[type->kind]) |
           creature_def(type->creature)->id << 8;
}

uint64_t game_fingerprint(const Scene *scene)
{
    int codes[SCENE_LEGEND_SIZE];
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        codes[i] = tile_code(scene, &scene->legend[i]);
    uint64_t hash = HASH_START;
    for (int y = 0; y < scene->height; y++) {
        for (int x = 0; x < scene->width; x++) {
            const int code = codes[scene->tiles[scene_index(scene, (Point){x, y})]];
            if (code != ' ')
                hash = hash_add(hash_add(hash_add(hash, x), y), code);
        }
    }
    return hash;
}
