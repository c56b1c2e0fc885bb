/* The state machine of a waking creature: chase, wind up, attack, recover. */
#include "config.h"

#include "game/ai.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "game/ai_arena.h"
#include "game/ai_attack.h"
#include "game/ai_boss.h"
#include "game/ai_brood.h"
#include "game/ai_hunt.h"
#include "game/ai_mend.h"
#include "game/ai_move.h"
#include "game/ai_remains.h"
#include "game/ai_wake.h"
#include "game/creature.h"
#include "game/player.h"

/* A player this close can block a creature's walk, and the first step of any lunge hits them. */
#define BLOCKING_DISTANCE (CONTACT_DISTANCE + FIXED_ONE / 18)

enum {
    SIGHT = 12,                 /* in tiles, once it is awake */
    FACING = 20 * ANGLE_DEGREE, /* it attacks only a target this close to its heading */
};

static bool is_watched(const Game *game, const Thing *thing)
{
    for (int player = 0; player < game->player_count; player++)
        if (ai_is_watched_by(game, thing, player))
            return true;
    return false;
}

/* Targets the nearest player in sight. With none in sight, the target stays as it was. */
static void look_for_target(Game *game, Thing *thing)
{
    Creature *creature = &thing->creature;
    Fixed nearest = max_int64(SIGHT * FIXED_ONE, length_of(creature_def(creature->kind)->sight));
    creature->sees_target = false;
    for (int player = 0; player < game->player_count; player++) {
        const Vec place = body_of(game, player)->pose.position;
        if (!game_is_in_play(game, player) || !game->players[player].has_moved ||
            !vec_is_within(thing->pose.position, place, nearest) ||
            !ray_is_clear(&game->world, thing->pose.position, place) ||
            ai_arena_excludes(game, creature, vec_tile(place)))
            continue;
        const Vec away = vec_between(thing->pose.position, place);
        nearest = vec_length(away);
        creature->target = player;
        creature->sees_target = true;
        creature->aim = angle_of(away);
    }
    creature->search_timer =
        creature->sees_target ? SEARCH_TICKS : creature->search_timer - THINK_TICKS;
    if (ai_is_hunter(creature) && !creature->sees_target)
        ai_hunt_choose_target(game, thing);
}

/* Whether the way to the target has no detour, as it would round a fence or water. */
static bool has_direct_path(Game *game, const Thing *thing)
{
    const Point tile = tile_of(thing);
    const FlowField *field = player_flow_field(game, thing->creature.target);
    return flow_field_distance(field, tile) <=
           abs(tile.x - field->origin.x) + abs(tile.y - field->origin.y);
}

static bool has_lunge(const Creature *creature)
{
    const Attack *attacks = creature_attacks(creature_def(creature->kind), creature->phase);
    for (int i = 0; i < CREATURE_MAX_ATTACKS && attacks[i].reach > 0; i++)
        if (attacks[i].kind == ATTACK_LUNGE)
            return true;
    return false;
}

static bool has_full_brood(const Game *game, ThingId id)
{
    const Attack *attack = creature_attack(&game->things.pool[id].creature);
    return attack->kind == ATTACK_SUMMON &&
           ai_brood_count(game, id) + attack->brood.count > attack->brood.most;
}

/* A creature skips a blocked lunge, a shot too close to dodge, and a summons that has no room. */
static void choose_attack(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    if (creature_def(creature->kind)->attacks[1].reach == 0 || !creature->sees_target)
        return;
    const AttackKind kind = creature_attack(creature)->kind;
    if (kind == ATTACK_LUNGE)
        creature->attack_count += !has_direct_path(game, thing);
    else if (kind == ATTACK_SHOOT)
        creature->attack_count += ai_sees_target_within(game, thing, POINT_BLANK) &&
                                  (!has_lunge(creature) || has_direct_path(game, thing));
    else
        creature->attack_count += has_full_brood(game, id);
}

static bool can_reach(Game *game, const Thing *thing, int tenths)
{
    const Vec target = body_of(game, thing->creature.target)->pose.position;
    const AttackKind kind = creature_attack(&thing->creature)->kind;
    return ai_sees_target_within(game, thing, tenths) &&
           (thing->creature.detour == 0 ||
            vec_is_within(thing->pose.position, target, BLOCKING_DISTANCE)) &&
           ((kind != ATTACK_LUNGE && kind != ATTACK_BURST) || has_direct_path(game, thing));
}

static bool can_attack(Game *game, ThingId id)
{
    const Thing *thing = thing_at(game, id);
    const Creature *creature = &thing->creature;
    return creature->timer == 0 &&
           abs(angle_between(thing->pose.heading, creature->aim)) <= FACING &&
           can_reach(game, thing, creature_attack(creature)->reach) && !has_full_brood(game, id);
}

static void choose_goal(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    const CreatureDef *def = creature_def(thing->creature.kind);
    if (def->flee_distance > 0 && ai_sees_target_within(game, thing, def->flee_distance)) {
        ai_move_retreat(game, id);
    } else if (!can_reach(game, thing, def->keep_distance)) {
        ai_move_choose_goal(game, id);
        thing->creature.detour -= thing->creature.detour > 0;
    }
}

static void chase(Game *game, ThingId id, bool thinks)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    const CreatureDef *def = creature_def(creature->kind);
    ai_turn(thing, def->turn);
    if (thinks)
        choose_attack(game, id);
    if (thinks && can_attack(game, id)) {
        ai_attack_begin(game, thing);
        return;
    }
    const bool was_walking = creature->steps > 0;
    if (was_walking && creature->flinch == 0)
        ai_move_step(game, id);
    if (creature->steps == 0 && (thinks || was_walking) && def->speed > 0)
        choose_goal(game, id);
}

static void think(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    const Creature *creature = &thing->creature;
    const CreatureDef *def = creature_def(creature->kind);
    const bool saw_target = creature->sees_target;
    look_for_target(game, thing);
    if (def->swarms && creature->sees_target && !saw_target)
        ai_wake_swarm(game, thing);
    if (def->mend_range > 0)
        ai_mend(game, id);
    if (def->opening == OPENING_BROOD && creature->awaits_brood && ai_brood_count(game, id) == 0)
        ai_boss_stun(game, thing, OPENING_BROOD);
    if (def->is_boss) {
        ai_boss_check_phase(game, thing);
        ai_boss_close_if_alone(game, thing);
    }
}

static int rest_ticks(const Game *game, const Creature *creature)
{
    const int rest = add_percent(creature_def(creature->kind)->rest,
                                 variant_def(creature->variant)->rest_percent);
    return ai_scaled_ticks(game, has_map_rule(game, MAP_RULE_FRENZY) ? rest / 2 : rest);
}

/*
 * Runs down the timers of chill and freeze. True if the creature loses this tick. A chilled one
 * loses the odd ticks, since it thinks on even ones.
 */
static bool is_held_by_cold(const Game *game, ThingId id, Creature *creature)
{
    const bool is_held = creature->freeze > 0 || (creature->chill > 0 && (game->ticks + id) % 2);
    creature->freeze -= creature->freeze > 0;
    creature->chill -= creature->chill > 0;
    return is_held;
}

static void creature_tick(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    const CreatureDef *def = creature_def(creature->kind);
    /* Creatures think on different ticks, so that no tick pays for all of them. */
    const bool thinks = (game->ticks + id) % THINK_TICKS == 0;
    creature->flinch -= creature->flinch > 0;
    if (is_held_by_cold(game, id, creature))
        return;
    creature->timer -= creature->timer > 0;
    creature->lost_timer -= creature->lost_timer > 0;
    if (thinks)
        think(game, id);
    if (def->moves_only_unseen && is_watched(game, thing))
        ai_set_state(thing, AI_CHASING, 0);
    else if (creature->state == AI_CHASING)
        chase(game, id, thinks);
    else if (creature->state != AI_RECOVERING && creature->state != AI_STUNNED)
        ai_attack_tick(game, id);
    else if (creature->timer == 0)
        ai_set_state(thing, AI_CHASING, rest_ticks(game, creature));
}

static bool gives_up(const Game *game, const Creature *creature)
{
    return creature->state == AI_CHASING && creature->flinch == 0 &&
           (creature->search_timer <= 0 || ai_must_sleep(game));
}

static bool has_lost_summoner(Game *game, const Thing *thing)
{
    return thing->creature.summoner && is_living_creature(thing) &&
           !is_living_creature(thing_at(game, thing->creature.summoner));
}

static void fall_asleep(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    thing->creature.state = AI_ASLEEP;
    thing->creature.awaits_brood = false;
    thing->creature.burns = thing->creature.chill = thing->creature.freeze = 0;
    thing_stand(thing, game->world.scene);
    ai_move_stop(thing);
    ai_mend_stop(game, id);
}

/* False if the creature has fallen asleep or left the game. */
static bool run(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    const Creature *creature = &thing->creature;
    thing->previous = thing->pose;
    if (creature->is_spawned && (gives_up(game, creature) || has_lost_summoner(game, thing)))
        ai_remains_fade(thing);
    if (gives_up(game, creature)) {
        fall_asleep(game, id);
        return false;
    }
    creature_burn(game, id);
    if (creature->state != AI_DYING)
        creature_tick(game, id);
    else if (!ai_remains_tick(game, id))
        return false;
    thing_follow_ground(thing, game->world.scene);
    return true;
}

/* Creatures search the list as they run, so it is closed up only afterwards. */
void ai_tick(Game *game)
{
    int count = 0;
    for (; count < game->awake_count; count++)
        if (!run(game, game->awake[count]))
            game->awake[count] = THING_NONE;
    game->awake_count = 0;
    for (int i = 0; i < count; i++)
        if (game->awake[i] != THING_NONE)
            game->awake[game->awake_count++] = game->awake[i];
}
