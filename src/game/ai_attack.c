/* A creature's attack, from its windup to its recovery. */
#include "config.h"

#include "game/ai_attack.h"

#include "game/ai_arena.h"
#include "game/ai_beam.h"
#include "game/ai_boss.h"
#include "game/ai_brood.h"
#include "game/ai_move.h"
#include "game/ai_state.h"
#include "game/creature.h"
#include "game/health.h"
#include "game/projectile.h"

enum {
    DETOUR = 3, /* moves: back to the centre of its tile, on to the next, and off again */
};

void ai_attack_begin(Game *game, Thing *thing)
{
    Creature *creature = &thing->creature;
    const Attack *attack = creature_attack(creature);
    thing->pose.heading = creature->aim;
    ai_set_state(thing, AI_WINDUP, ai_scaled_ticks(game, attack->windup));
    emit_minor(game, creature_event(GAME_CREATURE_WOUND_UP, thing));
    if (attack->kind == ATTACK_BEAM)
        ai_beam_aim(game, thing);
    else if (attack->kind == ATTACK_MORTAR)
        creature->impact = body_of(game, creature->target)->pose.position;
    else
        creature->impact = thing->pose.position;
}

/* A creature that ran into a wall takes half as long again to recover. */
static void end_attack(Thing *thing, bool hit_wall)
{
    ai_set_state(thing, AI_RECOVERING,
                 ticks_of(creature_attack(&thing->creature)->recovery) * (hit_wall ? 3 : 2) / 2);
    thing->creature.attack_count++;
    thing->creature.is_braced = false;
}

static void shoot(Game *game, const Thing *thing, Volley volley)
{
    volley.speed = volley.speed * ai_speed_percent(game) / 100;
    projectiles_fire(game, thing->pose, volley, creature_source(game, thing), THING_NONE,
                     &body_of(game, thing->creature.target)->pose.position);
}

static void glare(Game *game, Thing *thing)
{
    const int damage = creature_attack(&thing->creature)->glare_damage;
    const bool is_seen = ai_is_watched_by(game, thing, thing->creature.target);
    for (int player = 0; player < game->player_count; player++)
        if (ai_is_watched_by(game, thing, player))
            health_damage(game, player,
                          (Damage){damage, bearing(thing, game_body(game, player)),
                                   creature_source(game, thing), .kind = DAMAGE_BEAM});
    end_attack(thing, false);
    if (!is_seen)
        ai_boss_stun(game, thing, OPENING_UNSEEN);
}

static void strike(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    const Attack *attack = creature_attack(&thing->creature);
    GameEvent event = creature_event(GAME_CREATURE_ATTACKED, thing);
    event.attack = attack->kind;
    emit_minor(game, event);
    switch (attack->kind) {
    case ATTACK_LUNGE:
        ai_move_stop(thing);
        thing->creature.step = step_along(thing->pose.heading, attack->lunge.speed);
        ai_set_state(thing, AI_LUNGING,
                     attack->lunge.length * TICKS_PER_SECOND / attack->lunge.speed);
        return;
    case ATTACK_BEAM:
        ai_set_state(thing, AI_SHINING, ticks_of(attack->beam.duration));
        ai_beam_hit_creatures(game, id);
        return;
    case ATTACK_BURST:
        blast_at(game, thing->pose.position, attack->blast, creature_source(game, thing));
        creature_put_out(game, thing, thing->creature.target);
        thing->creature.remains = REMAINS_NONE;
        return;
    case ATTACK_GLARE:
        glare(game, thing);
        return;
    case ATTACK_SHOOT:
        shoot(game, thing, attack->volley);
        break;
    case ATTACK_MORTAR:
        blast_at(game, thing->creature.impact, attack->blast, creature_source(game, thing));
        break;
    case ATTACK_SUMMON:
        ai_brood_summon(game, id, attack->brood);
        break;
    }
    end_attack(thing, false);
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
    const bool meets_wall = 2 * vec_dot(vec_between(from, to), step) < vec_dot(step, step) ||
                            ai_arena_excludes(game, &thing->creature, vec_tile(to));
    const Damage damage = {creature_attack(&thing->creature)->lunge.damage +
                               variant_def(thing->creature.variant)->extra_damage,
                           thing->pose.heading, creature_source(game, thing), thing->elevation,
                           DAMAGE_BLOW};
    const Vec ahead = vec_sum(from, step);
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
        if (meets_wall && !hits)
            ai_boss_stun(game, thing, OPENING_IMPACT);
        return;
    }
    things_place(&game->things, id, to);
    ai_move_stop(thing);
}

void ai_attack_tick(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    const Creature *creature = &thing->creature;
    if (creature->state == AI_LUNGING)
        lunge(game, id);
    else if (creature->state == AI_SHINING && creature->timer > 0)
        ai_beam_shine(game, id);
    else if (creature->state == AI_SHINING)
        end_attack(thing, false);
    else if (creature->timer == 0)
        strike(game, id);
    else if (creature_attack(creature)->kind == ATTACK_SHOOT &&
             !ai_sees_target_within(game, thing, POINT_BLANK))
        ai_turn(thing, creature_def(creature->kind)->turn);
}
