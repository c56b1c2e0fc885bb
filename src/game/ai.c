/* The state machine of a waking creature: chase, wind up, attack, recover. */
#include "config.h"

#include "game/ai.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "game/ai_move.h"
#include "game/ai_wake.h"
#include "game/creature.h"
#include "game/health.h"
#include "game/player.h"
#include "game/projectile.h"

/* A player this close can block a creature's walk, and the first step of any lunge hits them. */
#define BLOCKING_DISTANCE (CONTACT_DISTANCE + FIXED_ONE / 18)

enum {
    THINK_TICKS = 6,             /* between a creature's decisions */
    SIGHT = 12,                  /* in tiles, once it is awake */
    FACING = 20 * ANGLE_DEGREE,  /* it attacks only a target this close to its heading */
    WATCHED = 48 * ANGLE_DEGREE, /* a player watches this far to each side, in any window */
    DETOUR = 3,       /* moves: back to the centre of its tile, on to the next, and off again */
    POINT_BLANK = 30, /* in tenths of a tile: a shot from closer is too fast to react to */
};

static const Attack *next_attack(const Creature *creature)
{
    const Attack *attacks = creature_def(creature->kind)->attacks;
    return &attacks[attacks[1].reach > 0 ? creature->attack_count % CREATURE_MAX_ATTACKS : 0];
}

static int scaled_ticks(const Game *game, int hundredths)
{
    return ticks_of(hundredths) * difficulty_of(game)->windup_percent / 100;
}

static void set_state(Thing *thing, AiState state, int ticks)
{
    thing->creature.state = state;
    thing->creature.timer = ticks;
}

static bool is_watched(Game *game, const Thing *thing)
{
    for (int player = 0; player < game->player_count; player++) {
        const Thing *body = body_of(game, player);
        if (game_is_in_play(game, player) &&
            vec_is_within(body->pose.position, thing->pose.position, 2 * FIXED_ONE * SIGHT) &&
            abs(angle_between(body->pose.heading, bearing(body, thing))) <= WATCHED &&
            ray_is_clear(&game->world, body->pose.position, thing->pose.position))
            return true;
    }
    return false;
}

/* Targets the nearest player in sight. With none in sight, the target stays as it was. */
static void look_for_target(Game *game, Thing *thing)
{
    Creature *creature = &thing->creature;
    Fixed nearest = SIGHT * FIXED_ONE;
    creature->sees_target = false;
    for (int player = 0; player < game->player_count; player++) {
        const Vec place = body_of(game, player)->pose.position;
        if (!game_is_in_play(game, player) || !game->players[player].has_moved ||
            !vec_is_within(thing->pose.position, place, nearest) ||
            !ray_is_clear(&game->world, thing->pose.position, place))
            continue;
        const Vec away = vec_between(thing->pose.position, place);
        nearest = integer_sqrt(vec_dot(away, away));
        creature->target = player;
        creature->sees_target = true;
        creature->aim = angle_of(away);
    }
    creature->search_timer =
        creature->sees_target ? SEARCH_TICKS : creature->search_timer - THINK_TICKS;
}

static bool sees_target_within(Game *game, const Thing *thing, int tenths)
{
    return thing->creature.sees_target &&
           vec_is_within(thing->pose.position, body_of(game, thing->creature.target)->pose.position,
                         length_of(tenths));
}

/* Whether the way to the target has no detour, as it would round a fence or water. */
static bool has_direct_path(Game *game, const Thing *thing)
{
    const Point tile = tile_of(thing);
    const FlowField *field = player_flow_field(game, thing->creature.target);
    return flow_field_distance(field, tile) <=
           abs(tile.x - field->origin.x) + abs(tile.y - field->origin.y);
}

/* A creature with two attacks skips a lunge that is blocked, and a shot too close to dodge. */
static void choose_attack(Game *game, Thing *thing)
{
    Creature *creature = &thing->creature;
    if (creature_def(creature->kind)->attacks[1].reach == 0 || !creature->sees_target)
        return;
    const bool may_lunge = has_direct_path(game, thing);
    creature->attack_count += next_attack(creature)->kind == ATTACK_LUNGE
                                  ? !may_lunge
                                  : may_lunge && sees_target_within(game, thing, POINT_BLANK);
}

static bool can_reach(Game *game, const Thing *thing, int tenths)
{
    const Vec target = body_of(game, thing->creature.target)->pose.position;
    return sees_target_within(game, thing, tenths) &&
           (thing->creature.detour == 0 ||
            vec_is_within(thing->pose.position, target, BLOCKING_DISTANCE)) &&
           (next_attack(&thing->creature)->kind == ATTACK_SHOOT || has_direct_path(game, thing));
}

static bool can_attack(Game *game, const Thing *thing)
{
    const Creature *creature = &thing->creature;
    return creature->timer == 0 &&
           abs(angle_between(thing->pose.heading, creature->aim)) <= FACING &&
           can_reach(game, thing, next_attack(creature)->reach);
}

static void turn(Thing *thing)
{
    const Angle most = creature_def(thing->creature.kind)->turn * ANGLE_DEGREE / TICKS_PER_SECOND;
    const Angle off = angle_between(thing->pose.heading, thing->creature.aim);
    thing->pose.heading = angle_wrap(thing->pose.heading + clamp_int(off, -most, most));
}

static void chase(Game *game, ThingId id, bool thinks)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    turn(thing);
    if (thinks)
        choose_attack(game, thing);
    if (thinks && can_attack(game, thing)) {
        thing->pose.heading = creature->aim;
        set_state(thing, AI_WINDUP, scaled_ticks(game, next_attack(creature)->windup));
        return;
    }
    const bool was_walking = creature->steps > 0;
    if (was_walking && creature->flinch == 0)
        ai_move_step(game, id);
    if (creature->steps == 0 && (thinks || was_walking) &&
        !can_reach(game, thing, creature_def(creature->kind)->keep_distance)) {
        ai_move_choose_goal(game, id);
        creature->detour -= creature->detour > 0;
    }
}

/* A creature that ran into a wall takes half as long again to recover. */
static void end_attack(Thing *thing, bool hit_wall)
{
    set_state(thing, AI_RECOVERING,
              ticks_of(next_attack(&thing->creature)->recovery) * (hit_wall ? 3 : 2) / 2);
    thing->creature.attack_count++;
}

static void start_attack(Game *game, Thing *thing)
{
    const Attack *attack = next_attack(&thing->creature);
    switch (attack->kind) {
    case ATTACK_LUNGE:
        ai_move_stop(thing);
        thing->creature.step = step_along(thing->pose.heading, attack->lunge.speed);
        set_state(thing, AI_LUNGING, attack->lunge.length * TICKS_PER_SECOND / attack->lunge.speed);
        break;
    case ATTACK_SHOOT: {
        Volley volley = attack->volley;
        volley.speed = volley.speed * difficulty_of(game)->speed_percent / 100;
        projectiles_fire(game, thing->pose, volley, creature_source(game, thing), THING_NONE,
                         &body_of(game, thing->creature.target)->pose.position);
        end_attack(thing, false);
        break;
    }
    }
}

static bool bumps_creature(Game *game, ThingId id, Vec to)
{
    const Vec from = thing_at(game, id)->pose.position;
    ThingId near[MAX_ADJACENT_CREATURES];
    const int count =
        things_near(&game->things, vec_tile(to), 1, THING_CREATURE, near, COUNT_OF(near));
    for (int i = 0; i < count; i++) {
        const Vec other = thing_at(game, near[i])->pose.position;
        if (near[i] != id && pushes_against(from, to, other) && are_level(game, to, other))
            return true;
    }
    return !point_equals(vec_tile(to), vec_tile(from)) &&
           ai_move_is_claimed(game, id, vec_tile(to));
}

static void lunge(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    const Vec step = thing->creature.step;
    const Vec from = thing->pose.position;
    const Vec to = thing_slide(&game->world, from, step);
    const bool meets_wall = 2 * vec_dot(vec_between(from, to), step) < vec_dot(step, step);
    const Damage damage = {next_attack(&thing->creature)->lunge.damage, thing->pose.heading,
                           creature_source(game, thing), thing->elevation, DAMAGE_BLOW};
    const Vec ahead = {from.x + step.x, from.y + step.y};
    const bool hits = health_damage_near(game, ahead, CONTACT_DISTANCE, damage);
    const bool is_stopped = !hits && (meets_wall || bumps_creature(game, id, to));
    if (is_stopped && !meets_wall)
        creature_damage_near(game, ahead, FIXED_ONE, damage);
    if (hits || is_stopped || thing->creature.timer == 0) {
        /* A second lunge from this spot would be stopped by the same corner or creature. */
        const Vec target = body_of(game, thing->creature.target)->pose.position;
        thing->creature.detour =
            is_stopped && vec_dot(vec_between(to, target), step) > 0 ? DETOUR : 0;
        end_attack(thing, meets_wall);
        return;
    }
    things_place(&game->things, id, to);
    ai_move_stop(thing);
}

static void creature_tick(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    const CreatureDef *def = creature_def(creature->kind);
    /* Creatures think on different ticks, so that no tick pays for all of them. */
    const bool thinks = (game->ticks + id) % THINK_TICKS == 0;
    creature->timer -= creature->timer > 0;
    creature->flinch -= creature->flinch > 0;
    if (creature->state == AI_DYING)
        return;
    if (thinks)
        look_for_target(game, thing);
    if (def->moves_only_unseen && is_watched(game, thing))
        set_state(thing, AI_CHASING, 0);
    else if (creature->state == AI_CHASING)
        chase(game, id, thinks);
    else if (creature->state == AI_LUNGING)
        lunge(game, id);
    else if (creature->state == AI_RECOVERING && creature->timer == 0)
        set_state(thing, AI_CHASING, scaled_ticks(game, def->rest));
    else if (creature->state == AI_WINDUP && creature->timer == 0)
        start_attack(game, thing);
    else if (creature->state == AI_WINDUP && next_attack(creature)->kind == ATTACK_SHOOT &&
             !sees_target_within(game, thing, POINT_BLANK))
        turn(thing);
}

void ai_tick(Game *game)
{
    int kept = 0;
    for (int i = 0; i < game->awake_count; i++) {
        const ThingId id = game->awake[i];
        Thing *thing = thing_at(game, id);
        Creature *creature = &thing->creature;
        thing->previous = thing->pose;
        if (creature->state == AI_CHASING && creature->flinch == 0 &&
            (creature->search_timer <= 0 || ai_must_sleep(game))) {
            creature->state = AI_ASLEEP;
            thing_stand(thing, game->world.scene);
            ai_move_stop(thing);
        } else if (creature->state == AI_DYING && creature->timer == 0) {
            things_remove(&game->things, id);
        } else {
            creature_tick(game, id);
            thing_follow_ground(thing, game->world.scene);
            game->awake[kept++] = id;
        }
    }
    game->awake_count = kept;
}
