/* What one waking creature does: hunt, wind up, strike, recover, and go out. */
#include "config.h"

#include "game/tick.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"

/* A walk can be held up by a player from this far, and the first step of any lunge then hits. */
#define PRESSING (TOUCH + FIXED_ONE / 18)

enum {
    TICKS_PER_THOUGHT = 6,
    SIGHT = 12,                  /* in tiles, once it is awake */
    FACING = 20 * ANGLE_DEGREE,  /* near enough to strike */
    WATCHED = 48 * ANGLE_DEGREE, /* to each side of a player's heading, whatever the window */
    DETOUR = 3,                  /* back to the middle of its tile, on to the next, and off again */
    POINT_BLANK = 30, /* in tenths: a spark from nearer outruns a reaction, so its aim is held */
};

static const Attack *next_strike(const Creature *creature)
{
    const Attack *strikes = creature_def(creature->kind)->attacks;
    return &strikes[strikes[1].reach > 0 ? creature->attack_count % CREATURE_MAX_ATTACKS : 0];
}

static int warning_ticks(const Game *game, int hundredths)
{
    return ticks_of(hundredths) * difficulty_def(game->rules.difficulty)->windup_percent / 100;
}

static void begin(Thing *thing, AiState act, int ticks)
{
    thing->creature.state = act;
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

/* It goes for the nearest player in sight, and else keeps after the last. */
static void look_for_quarry(Game *game, Thing *thing)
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
        creature->sees_target ? PATIENCE_TICKS : creature->search_timer - TICKS_PER_THOUGHT;
}

static bool has_quarry_within(Game *game, const Thing *thing, int tenths)
{
    return thing->creature.sees_target &&
           vec_is_within(thing->pose.position, body_of(game, thing->creature.target)->pose.position,
                         length_of(tenths));
}

/* With no fence or water to go round. */
static bool has_straight_way(Game *game, const Thing *thing)
{
    const Point tile = vec_tile(thing->pose.position);
    const FlowField *trail = roam_trail(game, thing->creature.target);
    return flow_field_distance(trail, tile) <=
           abs(tile.x - trail->origin.x) + abs(tile.y - trail->origin.y);
}

/* One that has both throws where it cannot lunge, and lunges where nobody could dodge a throw. */
static void choose_strike(Game *game, Thing *thing)
{
    Creature *creature = &thing->creature;
    if (creature_def(creature->kind)->attacks[1].reach == 0 || !creature->sees_target)
        return;
    const bool may_lunge = has_straight_way(game, thing);
    creature->attack_count += next_strike(creature)->kind == ATTACK_LUNGE
                                  ? !may_lunge
                                  : may_lunge && has_quarry_within(game, thing, POINT_BLANK);
}

static bool can_reach(Game *game, const Thing *thing, int tenths)
{
    const Vec quarry = body_of(game, thing->creature.target)->pose.position;
    return has_quarry_within(game, thing, tenths) &&
           (thing->creature.detour == 0 || vec_is_within(thing->pose.position, quarry, PRESSING)) &&
           (next_strike(&thing->creature)->kind == ATTACK_SHOOT || has_straight_way(game, thing));
}

static bool can_strike(Game *game, const Thing *thing)
{
    const Creature *creature = &thing->creature;
    return creature->timer == 0 &&
           abs(angle_between(thing->pose.heading, creature->aim)) <= FACING &&
           can_reach(game, thing, next_strike(creature)->reach);
}

static void turn(Thing *thing)
{
    const Angle most = creature_def(thing->creature.kind)->turn * ANGLE_DEGREE / TICKS_PER_SECOND;
    const Angle off = angle_between(thing->pose.heading, thing->creature.aim);
    thing->pose.heading = angle_wrap(thing->pose.heading + clamp_int(off, -most, most));
}

static void hunt(Game *game, ThingId id, bool thinks)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    turn(thing);
    if (thinks)
        choose_strike(game, thing);
    if (thinks && can_strike(game, thing)) {
        thing->pose.heading = creature->aim;
        begin(thing, AI_WINDUP, warning_ticks(game, next_strike(creature)->windup));
        return;
    }
    const bool was_walking = creature->steps > 0;
    if (was_walking && creature->flinch == 0)
        roam_walk(game, id);
    if (creature->steps == 0 && (thinks || was_walking) &&
        !can_reach(game, thing, creature_def(creature->kind)->keep_distance)) {
        roam_choose_goal(game, id);
        creature->detour -= creature->detour > 0;
    }
}

static void end_strike(Thing *thing, bool is_dazed)
{
    begin(thing, AI_RECOVERING,
          ticks_of(next_strike(&thing->creature)->recovery) * (is_dazed ? 3 : 2) / 2);
    thing->creature.attack_count++;
}

static void strike(Game *game, Thing *thing)
{
    const Attack *strike = next_strike(&thing->creature);
    if (strike->kind == ATTACK_LUNGE) {
        roam_halt(thing);
        thing->creature.step = step_along(thing->pose.heading, strike->lunge.speed);
        begin(thing, AI_LUNGING, strike->lunge.length * TICKS_PER_SECOND / strike->lunge.speed);
        return;
    }
    for (int i = 0; i < strike->volley.count; i++) {
        const Angle heading = thing->pose.heading + (2 * i + 1 - strike->volley.count) *
                                                        strike->volley.spread * ANGLE_DEGREE / 2;
        missile_throw_spark(game, (Pose){thing->pose.position, angle_wrap(heading)}, strike);
    }
    end_strike(thing, false);
}

static bool hits_player(Game *game, const Thing *thing, Vec place)
{
    for (int player = 0; player < game->player_count; player++) {
        if (game_is_in_play(game, player) &&
            vec_is_within(place, body_of(game, player)->pose.position, TOUCH)) {
            hearts_take(game, player, next_strike(&thing->creature)->lunge.damage,
                        thing->pose.heading + ANGLE_HALF);
            return true;
        }
    }
    return false;
}

static bool bumps_creature(Game *game, ThingId id, Vec to)
{
    const Vec from = thing_at(game, id)->pose.position;
    ThingId near[9];
    const int count =
        things_near(&game->things, vec_tile(to), 1, THING_CREATURE, near, COUNT_OF(near));
    for (int i = 0; i < count; i++) {
        const Vec other = thing_at(game, near[i])->pose.position;
        if (near[i] != id && presses_into(from, to, other))
            return true;
    }
    return !point_equals(vec_tile(to), vec_tile(from)) && roam_is_claimed(game, id, vec_tile(to));
}

static void lunge(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    const Vec step = thing->creature.step;
    const Vec from = thing->pose.position;
    const Vec to = thing_slide(&game->world, from, step);
    const bool meets_wall = 2 * vec_dot(vec_between(from, to), step) < vec_dot(step, step);
    const bool hits = hits_player(game, thing, (Vec){from.x + step.x, from.y + step.y});
    const bool is_stopped = !hits && (meets_wall || bumps_creature(game, id, to));
    if (hits || is_stopped || thing->creature.timer == 0) {
        /* From the same spot, the same corner or neighbour would stop it for ever. */
        const Vec quarry = body_of(game, thing->creature.target)->pose.position;
        thing->creature.detour =
            is_stopped && vec_dot(vec_between(to, quarry), step) > 0 ? DETOUR : 0;
        end_strike(thing, meets_wall);
        return;
    }
    things_place(&game->things, id, to);
    roam_halt(thing);
}

void creature_tick(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    const CreatureDef *species = creature_def(creature->kind);
    /* They take turns to think, so that no tick pays for all of them. */
    const bool thinks = (game->ticks + id) % TICKS_PER_THOUGHT == 0;
    creature->timer -= creature->timer > 0;
    creature->flinch -= creature->flinch > 0;
    if (creature->state == AI_DYING)
        return;
    if (thinks)
        look_for_quarry(game, thing);
    if (species->moves_only_unseen && is_watched(game, thing))
        begin(thing, AI_CHASING, 0);
    else if (creature->state == AI_CHASING)
        hunt(game, id, thinks);
    else if (creature->state == AI_LUNGING)
        lunge(game, id);
    else if (creature->state == AI_RECOVERING && creature->timer == 0)
        begin(thing, AI_CHASING, warning_ticks(game, species->rest));
    else if (creature->state == AI_WINDUP && creature->timer == 0)
        strike(game, thing);
    else if (creature->state == AI_WINDUP && next_strike(creature)->kind == ATTACK_SHOOT &&
             !has_quarry_within(game, thing, POINT_BLANK))
        turn(thing);
}

static void put_out(Game *game, Thing *thing, int player)
{
    Player *victor = &game->players[player];
    begin(thing, AI_DYING, DYING_TICKS);
    victor->stats.creatures++;
    if (scene_type_at(game->world.scene, thing->creature.home)->kind == TILE_KEY)
        item_give(game, player, ITEM_KEY, vec_tile(thing->pose.position));
}

void creature_take_bolt(Game *game, ThingId id, int player, Angle heading)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    const CreatureDef *species = creature_def(creature->kind);
    const Angle off = abs(angle_between(thing->pose.heading, angle_wrap(heading + ANGLE_HALF)));
    const bool is_shielded = species->shield > 0 && off <= species->shield * ANGLE_DEGREE &&
                             !(species->shield_drops && creature->state == AI_RECOVERING);
    herd_wake(game, id, player);
    if (is_shielded) {
        game_report(game, GAME_SHOT_BLOCKED, player, vec_tile(thing->pose.position));
    } else if (creature->state != AI_ASLEEP) {
        game_report(game, GAME_CREATURE_HIT, player, vec_tile(thing->pose.position));
        creature->flinch = FLINCH_TICKS;
        if (--creature->health == 0)
            put_out(game, thing, player);
    }
}
