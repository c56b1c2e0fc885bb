/* What wakes a creature: seeing a player, or seeing or hearing a shot. */
#include "config.h"

#include "game/ai_wake.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "game/player.h"

enum {
    SIGHT = 9,       /* in tiles */
    SHOT_SIGHT = 14, /* in tiles: the range of a bolt, and the most that any row gives */
    SHOT_CONE = 10 * ANGLE_DEGREE,
    HEARING = 7,                         /* in steps, round walls and through doors */
    ALARM_PERCENT = 100,                 /* on both of those */
    SWARM_REACH = 4,                     /* in tiles, along either axis */
    WAKING_TICKS = TICKS_PER_SECOND / 2, /* before its first attack */
    MAX_NEARBY = (2 * SHOT_SIGHT + 1) * (2 * SHOT_SIGHT + 1),
};

void ai_wake(Game *game, ThingId id, int player)
{
    Thing *thing = thing_at(game, id);
    if (thing->creature.state != AI_ASLEEP || game->awake_count == GAME_MAX_AWAKE)
        return;
    thing->creature.state = AI_CHASING;
    thing->creature.timer = WAKING_TICKS;
    thing->creature.target = player;
    thing->creature.woke_at = game->ticks;
    thing->creature.search_timer = SEARCH_TICKS;
    thing->creature.aim = thing->pose.heading;
    game->awake[game->awake_count++] = id;
    game->players[player].creatures_met |= UINT32_C(1) << thing->creature.kind;
    emit_minor(game, creature_event(GAME_CREATURE_WOKE, thing));
}

/* Where a map allows ambushes, a sleeper sees only what is ahead of it or about to touch it. */
static bool is_behind(const Game *game, const Thing *thing, const Thing *body)
{
    return has_map_rule(game, MAP_RULE_AMBUSH) &&
           abs(angle_between(thing->pose.heading, bearing(thing, body))) > ANGLE_QUARTER &&
           !vec_is_within(thing->pose.position, body->pose.position, FIXED_ONE);
}

/* What the map and the player's relics add to the distances from which a creature notices. */
static int notice_percent(const Game *game, int player)
{
    const RelicSet relics = game->players[player].relics;
    int percent = has_map_rule(game, MAP_RULE_ALARM) ? ALARM_PERCENT : 0;
    for (RelicKind kind = RELIC_NONE + 1; relics >> kind != 0; kind++)
        percent += relic_set_has(relics, kind) ? relic_def(kind)->notice_percent : 0;
    return percent;
}

/* A shot fired toward a creature wakes it from further off, so that aim assist can find it. */
static bool notices(Game *game, const Thing *thing, int player, bool has_fired)
{
    const Thing *body = body_of(game, player);
    const Vec place = thing->pose.position;
    const bool is_shot_at =
        has_fired && abs(angle_between(body->pose.heading, bearing(body, thing))) <= SHOT_CONE;
    const int percent = notice_percent(game, player);
    const int tenths =
        add_percent(max_int(SIGHT * 10, creature_def(thing->creature.kind)->sight), percent);
    const Fixed sight = length_of(is_shot_at ? SHOT_SIGHT * 10 : min_int(tenths, SHOT_SIGHT * 10));
    return (vec_is_within(body->pose.position, place, sight) &&
            (is_shot_at || !is_behind(game, thing, body)) &&
            ray_is_clear(&game->world, place, body->pose.position)) ||
           (has_fired && flow_field_distance(player_flow_field(game, player), vec_tile(place)) <=
                             add_percent(HEARING, percent));
}

void ai_wake_near(Game *game, int player, bool has_fired)
{
    if (ai_must_sleep(game))
        return;
    ThingId near[MAX_NEARBY];
    const int count = things_near(&game->things, tile_of(body_of(game, player)), SHOT_SIGHT,
                                  THING_CREATURE, near, MAX_NEARBY);
    for (int i = 0; i < count; i++) {
        const Thing *thing = thing_at(game, near[i]);
        if (thing->creature.state == AI_ASLEEP && notices(game, thing, player, has_fired))
            ai_wake(game, near[i], player);
    }
}

void ai_wake_swarm(Game *game, const Thing *thing)
{
    if (ai_must_sleep(game))
        return;
    ThingId near[(2 * SWARM_REACH + 1) * (2 * SWARM_REACH + 1)];
    const int count = things_near(&game->things, tile_of(thing), SWARM_REACH, THING_CREATURE, near,
                                  COUNT_OF(near));
    for (int i = 0; i < count; i++) {
        const Thing *other = thing_at(game, near[i]);
        if (other->creature.state == AI_ASLEEP && other->creature.kind == thing->creature.kind &&
            ray_is_clear(&game->world, thing->pose.position, other->pose.position))
            ai_wake(game, near[i], thing->creature.target);
    }
}
