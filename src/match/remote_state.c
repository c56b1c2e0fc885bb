/* A ClientState as bytes, and the copy of it that another process keeps. */
#include "config.h"

#include "cub3d/match/remote_state.h"

#include <stddef.h>
#include <string.h>

#include "cub3d/base/numbers.h"

#define MAX_TICKS (INT64_C(1) << 41) /* some centuries */
#define MAX_ELEVATION ((TILE_MAX_HEIGHT + 1) * FIXED_ONE)

enum {
    TILE_SEEN = 0x80, /* beside a tile's marks */
    MAX_COUNT = 1 << 20,
    MAX_HEALTH = 64,
    MAX_SPRITE_SIZE = 64,
};

typedef struct {
    SlidingDoor doors[WORLD_MAX_SLIDING];
    int count;
} SlidingDoors;

static Rect area_around(const Scene *scene, Vec position)
{
    const Point middle = vec_tile(position);
    const Size size = {min_int(REMOTE_TILES_SIDE, scene->width),
                       min_int(REMOTE_TILES_SIDE, scene->height)};
    return (Rect){clamp_int(middle.x - REMOTE_TILES_SIDE / 2, 0, scene->width - size.cols),
                  clamp_int(middle.y - REMOTE_TILES_SIDE / 2, 0, scene->height - size.rows),
                  size.cols, size.rows};
}

void remote_state_encode(const ClientState *state, Buffer *out)
{
    const Snapshot *snapshot = &state->snapshot;
    const World *world = state->world;
    SlidingDoors sliding = {.count = world->sliding_count};
    memcpy(sliding.doors, world->sliding, sizeof sliding.doors);
    buffer_append(out, snapshot,
                  offsetof(Snapshot, entities) + (size_t)snapshot->entity_count * sizeof(Entity));
    buffer_append(out, &sliding, sizeof sliding);
    const Rect area = area_around(world->scene, snapshot->viewer.pose.position);
    const size_t count = (size_t)area.cols * (size_t)area.rows;
    unsigned char *tile = (unsigned char *)buffer_reserve(out, count);
    for (int y = 0; tile && y < area.rows; y++) {
        const size_t row = scene_index(world->scene, (Point){area.x, area.y + y});
        for (size_t i = row; i < row + (size_t)area.cols; i++)
            *tile++ = (unsigned char)(world->marks[i] | (state->seen->members[i] ? TILE_SEEN : 0));
    }
    if (tile)
        buffer_commit(out, count);
}

void remote_state_free(RemoteState *remote)
{
    tile_set_free(&remote->seen);
    world_free(&remote->world);
    map_destroy(remote->map);
    buffer_free(&remote->tiles);
    *remote = (RemoteState){0};
}

bool remote_state_set_map(RemoteState *remote, Map *map)
{
    remote_state_free(remote);
    remote->map = map;
    return world_init(&remote->world, map->scene) && tile_set_init(&remote->seen, map->scene);
}

static bool is_below(int64_t value, int64_t limit)
{
    return value >= 0 && value < limit;
}

static bool is_within(float value, float limit)
{
    return value >= -limit && value <= limit;
}

static bool is_text(const char *text, size_t size)
{
    return memchr(text, '\0', size) != NULL;
}

static bool position_is_valid(Vec position, const Scene *scene)
{
    return is_below(position.x, (int64_t)scene->width * FIXED_ONE) &&
           is_below(position.y, (int64_t)scene->height * FIXED_ONE);
}

static bool pose_is_valid(Pose pose, const Scene *scene)
{
    return is_below(pose.heading, ANGLE_FULL) && position_is_valid(pose.position, scene);
}

static int index_limit(SpriteKind sprite)
{
    switch (sprite) {
    case SPRITE_PROJECTILE:
        return PROJECTILE_KIND_COUNT;
    case SPRITE_SPAWNED:
        return CREATURE_KIND_COUNT;
    case SPRITE_ICON:
        return ICON_COUNT;
    case SPRITE_RELIC:
        return RELIC_KIND_COUNT;
    default:
        return SCENE_LEGEND_SIZE;
    }
}

static bool entity_is_valid(const Entity *entity, const Scene *scene)
{
    return pose_is_valid(entity->pose, scene) && is_below(entity->sprite, SPRITE_KIND_COUNT) &&
           is_below(entity->index, index_limit(entity->sprite)) &&
           is_below(entity->stance, STANCE_COUNT) && entity->shrink < 1 &&
           is_within(entity->shrink, SPRITE_MAX_SCALE) && is_within(entity->lift, MAX_SPRITE_SIZE);
}

static bool lamp_is_valid(const MovingLamp *lamp, const Scene *scene)
{
    return position_is_valid(lamp->position, scene) && lamp->lamp.radius >= 1 &&
           lamp->lamp.radius <= (float)LAMP_MAX_RADIUS;
}

static bool combat_is_valid(const CombatHud *combat)
{
    return is_below(combat->max_health, MAX_HEALTH) && is_below(combat->max_fuel, MAX_COUNT) &&
           is_below(combat->fuel, combat->max_fuel + 1) &&
           is_below(combat->blow, BLOW_DIRECTIONS + 1) &&
           is_below(combat->boss, CREATURE_KIND_COUNT) &&
           is_below(combat->max_boss_health, MAX_COUNT) &&
           is_below(combat->boss_health, combat->max_boss_health + 1);
}

static bool hint_is_valid(const HintEvent *hint)
{
    return is_below(hint->event.kind, GAME_EVENT_KIND_COUNT) &&
           is_below(hint->event.weapon, WEAPON_KIND_COUNT) &&
           is_below(hint->event.creature, CREATURE_KIND_COUNT) &&
           is_below(hint->event.relic, RELIC_KIND_COUNT) &&
           is_below(hint->event.damage, DAMAGE_KIND_COUNT) &&
           is_below(hint->event.item, ITEM_KIND_COUNT) && is_below(hint->at, MAX_TICKS);
}

static bool source_is_valid(DamageSource source)
{
    return is_below(source.kind, SOURCE_KIND_COUNT) &&
           is_below(source.creature, CREATURE_KIND_COUNT) &&
           is_below(source.variant, VARIANT_KIND_COUNT);
}

static bool inventory_is_valid(const Viewer *viewer)
{
    bool ok = is_below(viewer->gold, PLAYER_MAX_GOLD + 1) && relic_set_is_valid(viewer->relics) &&
              is_below(viewer->ware.status, WARE_STATUS_COUNT) &&
              is_below(viewer->ware.item, ITEM_KIND_COUNT) &&
              is_below(viewer->ware.relic, RELIC_KIND_COUNT);
    for (int i = 0; ok && i < COMMAND_CHOICES; i++)
        ok = is_below(viewer->offer[i], RELIC_KIND_COUNT);
    return ok;
}

static bool viewer_is_valid(const Viewer *viewer, const Scene *scene)
{
    return is_below(viewer->player, GAME_MAX_PLAYERS) && pose_is_valid(viewer->pose, scene) &&
           is_below(viewer->heading, ANGLE_FULL) && is_below(viewer->ticks, MAX_TICKS) &&
           is_below(viewer->hint_ticks, MAX_TICKS) && is_below(viewer->weapon, WEAPON_KIND_COUNT) &&
           combat_is_valid(&viewer->combat) && source_is_valid(viewer->hurt_by) &&
           inventory_is_valid(viewer) && is_below(viewer->lock, LOCK_KIND_COUNT) &&
           viewer->elevation >= -MAX_ELEVATION && viewer->elevation <= MAX_ELEVATION &&
           (viewer->sighted == NO_PLAYER || is_below(viewer->sighted, GAME_MAX_PLAYERS)) &&
           hint_is_valid(&viewer->hint);
}

static bool players_are_valid(const Snapshot *snapshot, const Scene *scene)
{
    bool ok = is_below(snapshot->feed_count, MATCH_FEED_LINES + 1);
    for (const PlayerInfo *info = snapshot->players;
         ok && info < snapshot->players + GAME_MAX_PLAYERS; info++)
        ok = is_text(info->name, sizeof info->name) && is_below(info->score, MAX_TICKS) &&
             scene_contains(scene, info->tile);
    for (const FeedLine *line = snapshot->feed; ok && line < snapshot->feed + snapshot->feed_count;
         line++)
        ok = is_text(line->text.text, sizeof line->text.text) &&
             is_below(line->player, GAME_MAX_PLAYERS);
    return ok;
}

static bool run_is_valid(const RunSummary *run)
{
    return is_below(run->difficulty, DIFFICULTY_COUNT) && is_below(run->end, RUN_END_COUNT) &&
           is_below(run->floors_cleared, INT32_MAX) && is_below(run->ticks, MAX_TICKS) &&
           is_below(run->win_ticks, MAX_TICKS) && relic_set_is_valid(run->relics) &&
           source_is_valid(run->cause);
}

static bool snapshot_is_valid(const Snapshot *snapshot, const Scene *scene)
{
    bool ok =
        is_below(snapshot->mode, MODE_COUNT) && is_below(snapshot->phase, MATCH_PHASE_COUNT) &&
        is_below(snapshot->phase_ticks, MAX_COUNT) && is_below(snapshot->game_ticks, MAX_TICKS) &&
        is_below(snapshot->run_ticks, MAX_TICKS) && is_below(snapshot->match_ticks, MAX_TICKS) &&
        is_below(snapshot->anim_frame, MAX_TICKS) && is_below(snapshot->slot, GAME_MAX_PLAYERS) &&
        is_below(snapshot->lamp_count, VIEW_MAX_LAMPS + 1) && run_is_valid(&snapshot->run) &&
        viewer_is_valid(&snapshot->viewer, scene) && players_are_valid(snapshot, scene);
    for (int i = 0; ok && i < snapshot->lamp_count; i++)
        ok = lamp_is_valid(&snapshot->lamps[i], scene);
    for (int i = 0; ok && i < snapshot->entity_count; i++)
        ok = entity_is_valid(&snapshot->entities[i], scene);
    return ok;
}

static bool doors_are_valid(const SlidingDoors *sliding, const Scene *scene)
{
    bool ok = is_below(sliding->count, WORLD_MAX_SLIDING + 1);
    for (int i = 0; ok && i < sliding->count; i++)
        ok = is_below(sliding->doors[i].progress, DOOR_TICKS + 1) &&
             scene_contains(scene, sliding->doors[i].tile);
    return ok;
}

static bool take(Span *bytes, void *destination, size_t size)
{
    if (bytes->length < size)
        return false;
    memcpy(destination, bytes->start, size);
    *bytes = span_skip(*bytes, size);
    return true;
}

static void apply_tiles(RemoteState *remote, Rect area, const Snapshot *snapshot, Span tiles)
{
    /* Another viewer, a new match on the same map, or one who forgets, may have seen less. */
    const bool starts_afresh = snapshot->viewer.player != remote->viewer ||
                               snapshot->match_ticks < remote->match_ticks ||
                               scene_has_rule(remote->map->scene, MAP_RULE_BLIND);
    remote->viewer = snapshot->viewer.player;
    remote->match_ticks = snapshot->match_ticks;
    if (starts_afresh)
        tile_set_clear(&remote->seen);
    else if (memcmp(&area, &remote->area, sizeof area) == 0 &&
             remote->tiles.length == tiles.length &&
             memcmp(remote->tiles.data, tiles.start, tiles.length) == 0)
        return;
    const unsigned char *tile = (const unsigned char *)tiles.start;
    for (int y = area.y; y < area.y + area.rows; y++) {
        for (int x = area.x; x < area.x + area.cols; x++, tile++) {
            world_put_marks(&remote->world, (Point){x, y}, *tile & ~(unsigned)TILE_SEEN);
            if (*tile & TILE_SEEN)
                tile_set_add(&remote->seen, (Point){x, y});
        }
    }
    remote->area = area;
    buffer_clear(&remote->tiles);
    buffer_append(&remote->tiles, tiles.start, tiles.length);
}

bool remote_state_decode(RemoteState *remote, Span bytes, ClientState *state)
{
    const Scene *scene = remote->map->scene;
    Snapshot *snapshot = &state->snapshot;
    SlidingDoors sliding;
    state->map = NULL;
    if (!take(&bytes, snapshot, offsetof(Snapshot, entities)) ||
        !is_below(snapshot->entity_count, COUNT_OF(snapshot->entities) + 1) ||
        !take(&bytes, snapshot->entities, (size_t)snapshot->entity_count * sizeof(Entity)) ||
        !take(&bytes, &sliding, sizeof sliding) || !snapshot_is_valid(snapshot, scene) ||
        !doors_are_valid(&sliding, scene))
        return false;
    snapshot->run.floor = remote->map->id;
    const Rect area = area_around(scene, snapshot->viewer.pose.position);
    if (bytes.length != (size_t)area.cols * (size_t)area.rows)
        return false;
    apply_tiles(remote, area, snapshot, bytes);
    memcpy(remote->world.sliding, sliding.doors, sizeof sliding.doors);
    remote->world.sliding_count = sliding.count;
    state->map = remote->map;
    state->world = &remote->world;
    state->seen = &remote->seen;
    state->ghost_count = 0;
    return true;
}
