/* What a bot remembers of the creatures that it has seen. */
#include "config.h"

#include "enemy_memory.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/defs/creature.h"

enum {
    SURE_VIEW = OBSERVATION_HALF_VIEW * 2 / 3 /* within which an empty place is known to be so */
};

Vec enemy_memory_slide(const EnemyMemory *enemies, const World *known_map, Vec from, Vec step)
{
    const Vec to = {from.x + step.x, from.y + step.y};
    for (const Enemy *enemy = enemies->list; enemy < enemies->list + enemies->count; enemy++) {
        if (enemy->is_lost || !vec_is_within(to, enemy->place, 2 * THING_RADIUS))
            continue;
        const Vec toward = vec_between(from, enemy->place);
        const int64_t into = vec_dot(step, toward);
        if (into > 0)
            step = (Vec){step.x - toward.x * into / vec_dot(toward, toward),
                         step.y - toward.y * into / vec_dot(toward, toward)};
    }
    return thing_slide(known_map, from, step);
}

int enemy_lunge_length(const Enemy *enemy)
{
    const Attack *attacks = creature_def(enemy->last.kind)->attacks;
    int length = 0;
    for (int i = 0; i < CREATURE_MAX_ATTACKS; i++)
        length = max_int(length, attacks[i].lunge.length);
    return length;
}

Vec enemy_lunge_end(const Enemy *enemy, const World *known_map)
{
    const Vec ahead =
        angle_direction(angle_of(vec_between(enemy->last.pose.position, enemy->mark)));
    Vec end = enemy->last.pose.position;
    for (int tenths = enemy_lunge_length(enemy); tenths > 0; tenths--) {
        const Vec next = {end.x + ahead.x / 10, end.y + ahead.y / 10};
        if (world_blocks(known_map, vec_tile(next)))
            break;
        end = next;
    }
    return end;
}

bool enemy_shows_shield(const Enemy *enemy, Vec eye)
{
    const CreatureDef *def = creature_def(enemy->last.kind);
    const Angle to_eye = angle_of(vec_between(enemy->place, eye));
    if (enemy->last.is_mended || def->opening != OPENING_NONE)
        return enemy->last.is_mended || enemy->last.state != AI_STUNNED;
    return def->shield > 0 && enemy->last.state != AI_RECOVERING &&
           abs(angle_between(enemy->last.pose.heading, to_eye)) <= def->shield * ANGLE_DEGREE;
}

/* NULL if it is new and there is no room. */
static Enemy *find_or_add(EnemyMemory *enemies, Sighting sighting)
{
    for (int i = 0; i < enemies->count; i++)
        if (enemies->list[i].last.id == sighting.id)
            return &enemies->list[i];
    if (enemies->count == ENEMY_MEMORY_SIZE)
        return NULL;
    const Vec place = sighting.pose.position;
    sighting.state = AI_ASLEEP;
    enemies->list[enemies->count] = (Enemy){.last = sighting, .place = place, .home = place};
    return &enemies->list[enemies->count++];
}

static void see(EnemyMemory *enemies, Sighting sighting, Vec stood, Time now)
{
    Enemy *enemy = find_or_add(enemies, sighting);
    if (!enemy)
        return;
    if (sighting.state == AI_WINDUP &&
        (enemy->last.state != AI_WINDUP || now > enemy->seen + SECOND))
        enemy->mark = stood;
    /* While it lunges, only its line is worth keeping. */
    if (sighting.state == AI_LUNGING && enemy->last.state == AI_WINDUP)
        sighting = enemy->last;
    enemy->last = sighting;
    enemy->place = sighting.pose.position;
    enemy->seen = now;
    enemy->is_in_view = true;
    enemy->is_lost = false;
}

static void miss(Enemy *enemy, Pose eye, const World *known_map)
{
    if (enemy->last.state == AI_WINDUP) {
        enemy->place = enemy_lunge_end(enemy, known_map);
        enemy->last.state = AI_RECOVERING;
    } else if (observation_covers(known_map, eye, enemy->place, SURE_VIEW) ||
               vec_is_within(eye.position, enemy->place, THING_RADIUS)) {
        enemy->is_lost = true;
    }
}

void enemy_memory_update(EnemyMemory *enemies, const Observation *observation,
                         const World *known_map, Time now)
{
    const Vec stood = enemies->warned ? enemies->warned_at.position : observation->pose.position;
    if (observation->combat.threat_sides && !enemies->warned)
        enemies->warned_at = observation->pose;
    enemies->warned = observation->combat.threat_sides;
    for (int i = 0; i < enemies->count; i++)
        enemies->list[i].is_in_view = false;
    for (int i = 0; i < observation->count; i++)
        if (observation->sightings[i].kind)
            see(enemies, observation->sightings[i], stood, now);
    for (int i = enemies->count - 1; i >= 0; i--) {
        if (enemies->list[i].last.state == AI_DYING)
            enemies->list[i] = enemies->list[--enemies->count];
        else if (!enemies->list[i].is_in_view)
            miss(&enemies->list[i], observation->pose, known_map);
    }
}

void enemy_memory_add_key_holders(EnemyMemory *enemies, const Game *game)
{
    for (int id = 1; id <= game->things.count; id++) {
        const Thing *thing = &game->things.pool[id];
        if (thing->kind == THING_CREATURE &&
            scene_type_at(game->world.scene, thing->creature.home)->kind == TILE_KEY)
            find_or_add(enemies, (Sighting){(ThingId)id, thing->creature.kind, thing->pose,
                                            .holds_key = true});
    }
}

void enemy_memory_reset(EnemyMemory *enemies)
{
    for (Enemy *enemy = enemies->list; enemy < enemies->list + enemies->count; enemy++) {
        *enemy = (Enemy){.last = enemy->last, .place = enemy->home, .home = enemy->home};
        enemy->last.state = AI_ASLEEP;
    }
}
