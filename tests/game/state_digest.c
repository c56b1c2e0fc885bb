/*
 * A hash of what can be observed in a game. tests/released stores such hashes, so the values, their
 * order and the words in quotes must never change. When a field or an enumerator is renamed, follow
 * it here and keep the word. A kind of thing or event that has no word here is left out, so that a
 * later version may add some.
 */
#include "config.h"

#include "game/state_digest.h"

#include "cub3d/base/numbers.h"
#include "support/must.h"

/* NULL for an enumerator that the table lacks. */
#define WORD(table, value) ((int)(value) < COUNT_OF(table) ? (table)[value] : NULL)

static const char *const TILES[] = {
    [TILE_DOOR] = "door",     [TILE_LOCKED_DOOR] = "lock",
    [TILE_SECRET] = "secret", [TILE_CHECKPOINT] = "checkpoint",
    [TILE_KEY] = "key",
};

static const char *const CREATURES[] = {
    [CREATURE_CHASER] = "chaser", [CREATURE_THROWER] = "thrower", [CREATURE_GUARD] = "guard",
    [CREATURE_STATUE] = "statue", [CREATURE_WARDEN] = "warden",
};

static const char *const AI_STATES[] = {
    [AI_ASLEEP] = "sleep",  [AI_CHASING] = "hunt",       [AI_WINDUP] = "wind up",
    [AI_LUNGING] = "lunge", [AI_RECOVERING] = "recover", [AI_DYING] = "die",
};

static const char *const PROJECTILES[] = {[PROJECTILE_BOLT] = "bolt", [PROJECTILE_SPARK] = "spark"};

static const char *const EVENTS[] = {
    [GAME_DOOR_OPENED] = "door opened",     [GAME_DOOR_CLOSED] = "door shut",
    [GAME_DOOR_UNLOCKED] = "door unlocked", [GAME_EXIT_REACHED] = "exit reached",
    [GAME_SECRET_FOUND] = "secret found",   [GAME_CHECKPOINT_REACHED] = "checkpoint reached",
    [GAME_SHOT_FIRED] = "bolt thrown",      [GAME_SHOT_BLOCKED] = "bolt blocked",
    [GAME_CREATURE_HIT] = "creature hit",   [GAME_PLAYER_DIED] = "player died",
    [GAME_PLAYER_TAGGED] = "player tagged",
};

static const char *const ITEM_EVENTS[] = {
    [ITEM_KEY] = "key taken", [ITEM_TREASURE] = "treasure taken"};

/* The game has a hash function too, but is free to change it. */
static uint64_t mix(uint64_t hash, int64_t value)
{
    const uint64_t product = (hash + (uint64_t)value + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return product ^ product >> 29;
}

static uint64_t mix_word(uint64_t hash, const char *word)
{
    for (; word && *word; word++)
        hash = mix(hash, *word);
    return hash;
}

static uint64_t mix_all(uint64_t hash, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++)
        hash = mix(hash, values[i]);
    return hash;
}

static uint64_t mix_pose(uint64_t hash, Pose pose)
{
    return mix(mix(mix(hash, pose.position.x), pose.position.y), pose.heading);
}

static uint64_t hash_player(const Game *game, int number)
{
    const Player *player = &game->players[number];
    const Team *team = game_team(game, number);
    const Stats *stats = &player->stats;
    const int64_t values[] = {
        player->ticks, player->finished, player->health,      player->hurt > 0, player->reload > 0,
        team->keys,    stats->keys,      stats->creatures,    stats->treasure,  stats->secrets,
        stats->deaths, stats->tags,      stats->damage_taken, team->seen.count,
    };
    return mix_pose(mix_all(0, values, COUNT_OF(values)), game_body(game, number)->pose);
}

static uint64_t hash_thing(const Thing *thing)
{
    const uint64_t hash = mix_pose(0, thing->pose);
    if (thing->kind == THING_CREATURE) {
        const Creature *creature = &thing->creature;
        const uint64_t named = mix_word(hash, WORD(CREATURES, creature->kind));
        return mix(mix_word(named, WORD(AI_STATES, creature->state)), creature->health);
    }
    const char *projectile =
        thing->kind == THING_PROJECTILE ? WORD(PROJECTILES, thing->projectile.kind) : NULL;
    return projectile ? mix(mix_word(hash, projectile), thing->projectile.has_burst) : 0;
}

/* The hashes are summed, so that the things' order in the pool does not count. */
static uint64_t hash_things(const Things *things)
{
    uint64_t sum = 0;
    for (int id = 1, left = things->count; left > 0; id++) {
        const Thing *thing = &things->pool[id];
        left -= thing->state != THING_FREE;
        sum += thing->state == THING_PRESENT ? hash_thing(thing) : 0;
    }
    return sum;
}

static uint64_t hash_tile(const World *world, Point tile)
{
    const bool is_door = tile_is_door(scene_type_at(world->scene, tile)->kind);
    return mix(mix(0, world_has_mark(world, tile, MARK_SPENT)),
               is_door ? world_door_gap(world, tile) : 0);
}

static uint64_t mix_event(uint64_t hash, const GameEvent *event)
{
    const char *word =
        event->kind == GAME_ITEM_TAKEN ? WORD(ITEM_EVENTS, event->item) : WORD(EVENTS, event->kind);
    const int64_t values[] = {event->player, event->tile.x, event->tile.y,
                              event->kind == GAME_PLAYER_TAGGED ? event->victim : 0};
    return word ? mix_all(mix_word(hash, word), values, COUNT_OF(values)) : hash;
}

void state_digest_start(StateDigest *digest, const Scene *scene)
{
    *digest = (StateDigest){.hash = mix_pose(0, scene->start)};
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            const TileType *type = scene_type_at(scene, tile);
            const TileKind kind = type->kind;
            const char *word = type->item == ITEM_TREASURE ? "treasure" : WORD(TILES, kind);
            digest->hash = mix(mix_word(digest->hash, word), tile_stops_bodies(kind));
            if (!word)
                continue;
            must(digest->tile_count < STATE_DIGEST_MAX_TILES, "room for the map's tiles");
            digest->tiles[digest->tile_count++] = tile;
        }
    }
}

void state_digest_add(StateDigest *digest, const Game *game)
{
    uint64_t hash = mix(mix(digest->hash, game->ticks), (int64_t)game->random.state);
    for (int i = 0; i < game->player_count; i++)
        hash = mix(hash, (int64_t)hash_player(game, i));
    hash = mix(hash, (int64_t)hash_things(&game->things));
    for (int i = 0; i < digest->tile_count; i++)
        hash = mix(hash, (int64_t)hash_tile(&game->world, digest->tiles[i]));
    for (int i = 0; i < game->event_count; i++)
        hash = mix_event(hash, &game->events[i]);
    digest->hash = hash;
}
