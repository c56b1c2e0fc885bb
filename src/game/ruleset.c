/* The terms on which a game is played. */
#include "config.h"

#include "cub3d/game/ruleset.h"

#include "cub3d/base/random.h"
#include "cub3d/game/command.h"

static const DifficultyDef TERMS[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EXPLORE] = {"explore", 0, 0, 100, 100},
    [DIFFICULTY_EASY] = {"easy", 6, 4 * TICKS_PER_SECOND, 135, 80},
    [DIFFICULTY_NORMAL] = {"normal", 4, 7 * TICKS_PER_SECOND, 100, 100},
    [DIFFICULTY_HARD] = {"hard", 3, 12 * TICKS_PER_SECOND, 80, 120},
};

const DifficultyDef *difficulty_def(Difficulty difficulty)
{
    return &TERMS[difficulty];
}

bool difficulty_parse(Span name, Difficulty *difficulty)
{
    for (Difficulty i = 0; i < DIFFICULTY_COUNT; i++) {
        if (span_equals(name, TERMS[i].name)) {
            *difficulty = i;
            return true;
        }
    }
    return false;
}

/* Recordings keep the hash of these, so they rest on the map's own characters and not on an enum.
 */
static int spell(const Scene *scene, const TileType *type)
{
    static const char spelling[] = {
        [TILE_VOID] = ' ',     [TILE_LEAK] = ' ',        [TILE_WALL] = '1',
        [TILE_DOOR] = 'D',     [TILE_LOCKED_DOOR] = '=', [TILE_FLOOR] = '0',
        [TILE_SPRITE] = '0',   [TILE_KEY] = '$',         [TILE_FENCE] = '1',
        [TILE_EXIT] = '>',     [TILE_SECRET] = 's',      [TILE_OBSTACLE] = 'o',
        [TILE_TREASURE] = 't', [TILE_CHECKPOINT] = 'k',
    };
    if (scene->creature_count > 0 && tile_type_is_open_above(type))
        return '+';
    return spelling[type->kind] | creature_name(type->creature)[0] << 8;
}

uint64_t game_fingerprint(const Scene *scene)
{
    int characters[SCENE_LEGEND_SIZE];
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        characters[i] = spell(scene, &scene->legend[i]);
    uint64_t hash = HASH_START;
    for (int y = 0; y < scene->height; y++) {
        for (int x = 0; x < scene->width; x++) {
            const int character = characters[scene->tiles[scene_index(scene, (Point){x, y})]];
            if (character != ' ')
                hash = hash_add(hash_add(hash_add(hash, x), y), character);
        }
    }
    return hash;
}
