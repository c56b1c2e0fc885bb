/* How projectiles fly, and what they hit. */
#include "config.h"

#include "game/flight.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "game/aim.h"
#include "game/blast.h"
#include "game/creature.h"
#include "game/health.h"
#include "game/projectile.h"
#include "game/pvp.h"

enum {
    MAX_PIERCED = 64, /* bodies that one beam goes through */
    MAX_MET = 16,     /* projectiles around an ember */
};

static Damage damage_of(const Thing *thing)
{
    const Projectile *projectile = &thing->projectile;
    return (Damage){projectile->damage, thing->pose.heading, projectile->source, thing->elevation,
                    projectile_def(projectile->kind)->damage_kind};
}

static void home_in(Game *game, Thing *thing)
{
    const Thing *target = thing_at(game, thing->projectile.target);
    if (!is_living_creature(target)) {
        thing->projectile.target = THING_NONE;
        return;
    }
    const Angle most =
        projectile_def(thing->projectile.kind)->homing * ANGLE_DEGREE / TICKS_PER_SECOND;
    const Angle off = angle_between(thing->pose.heading, bearing(thing, target));
    thing->pose.heading = angle_wrap(thing->pose.heading + clamp_int(off, -most, most));
    if (game->world.scene->sectors)
        thing->projectile.climb = projectile_climb(game->world.scene, thing->pose.position,
                                                   thing->elevation, target->pose.position);
}

/* A projectile may cut one corner, but not slip between two that touch. */
static bool hits_wall(const World *world, Vec from, Vec to, Fixed height)
{
    return relief_blocks(world, vec_tile(to), height) ||
           (relief_blocks(world, vec_tile((Vec){to.x, from.y}), height) &&
            relief_blocks(world, vec_tile((Vec){from.x, to.y}), height));
}

/* A shot that is not aimed goes up and down steps as a body would, and flies level off a ledge. */
static Fixed next_elevation(const Scene *scene, const Thing *thing, Vec to)
{
    const Projectile *projectile = &thing->projectile;
    if (projectile->is_aimed)
        return thing->elevation + projectile->climb * projectile->speed / 10 / TICKS_PER_SECOND;
    const Fixed footing = relief_footing(scene, to);
    return llabs(footing - thing->elevation) <= height_to_fixed(HEIGHT_STEP) ? footing
                                                                             : thing->elevation;
}

/* A projectile that can bounce goes on at the nearest creature, or else along `heading`. */
static void bounce(Game *game, const Thing *thing, Angle heading)
{
    const Projectile *projectile = &thing->projectile;
    if (projectile->bounces == 0)
        return;
    const ThingId target =
        aim_nearest(game, thing->pose.position, projectile_def(projectile->kind)->range,
                    projectile->ignored, THING_NONE);
    projectile_bounce(game, thing, target ? bearing(thing, thing_at(game, target)) : heading,
                      target);
}

/* Takes one step. False if the map stops it, which sets off any barrel there. */
static bool move(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    const Vec from = thing->pose.position;
    const Vec step = step_along(thing->pose.heading, thing->projectile.speed);
    const Vec to = vec_sum(from, step);
    const Fixed elevation = next_elevation(game->world.scene, thing, to);
    if (hits_wall(&game->world, from, to, elevation + FIXED_HALF)) {
        if (relief_is_level_with(game->world.scene, elevation, to))
            barrel_set_off(game, vec_tile(to), thing->projectile.source);
        emit_minor_at(game, GAME_SHOT_STOPPED, thing->projectile.source.player, from);
        const bool is_side =
            relief_blocks(&game->world, vec_tile((Vec){to.x, from.y}), elevation + FIXED_HALF);
        bounce(game, thing, (is_side ? (Angle)ANGLE_HALF : 0) - thing->pose.heading);
        return false;
    }
    thing->elevation = elevation;
    things_place(&game->things, id, to);
    return true;
}

/* Lists the bodies that a projectile touches and may hurt. */
static int touched_bodies(Game *game, const Thing *thing, ThingId found[MAX_TOUCHED])
{
    const Vec place = thing->pose.position;
    const Fixed radius = projectile_def(thing->projectile.kind)->hit_radius;
    const Damage damage = damage_of(thing);
    const int creatures = creatures_touched(game, place, radius, damage, found);
    int count = 0;
    for (int i = 0; i < creatures; i++)
        if (found[i] != thing->projectile.ignored)
            found[count++] = found[i];
    for (int player = 0; player < game->player_count; player++) {
        const bool is_touched = damage.source.kind == SOURCE_PLAYER
                                    ? pvp_touches(game, player, place, radius, damage)
                                    : health_is_touched(game, player, place, radius, damage);
        if (is_touched)
            found[count++] = game->players[player].body;
    }
    return count;
}

/* False if a shield stopped the hit. */
static bool hit(Game *game, ThingId body, Thing *thing)
{
    if (thing_at(game, body)->kind == THING_CREATURE) {
        if (creature_damage(game, body, damage_of(thing)))
            return true;
        thing->projectile.ignored = body;
        bounce(game, thing, thing->pose.heading + ANGLE_HALF);
        return false;
    }
    if (thing->projectile.source.kind == SOURCE_PLAYER)
        pvp_damage(game, thing_at(game, body)->player, damage_of(thing), thing->pose.position);
    else
        health_damage(game, thing_at(game, body)->player, damage_of(thing));
    return true;
}

static void burst(Projectile *projectile, int ticks)
{
    projectile->has_burst = true;
    projectile->timer = ticks;
}

/* Puts out the creatures' projectiles that an ember touches. */
static void put_out_shots(Game *game, const Thing *ember)
{
    ThingId near[MAX_MET];
    const int count =
        things_near(&game->things, tile_of(ember), 1, THING_PROJECTILE, near, COUNT_OF(near));
    const Fixed radius = projectile_def(ember->projectile.kind)->hit_radius;
    for (int i = 0; i < count; i++) {
        Thing *other = thing_at(game, near[i]);
        Projectile *shot = &other->projectile;
        if (shot->source.kind == SOURCE_CREATURE && shot->speed > 0 && !shot->has_burst &&
            llabs(other->elevation - ember->elevation) <= FIXED_HALF &&
            vec_is_within(ember->pose.position, other->pose.position, radius)) {
            shot->blast = (Blast){0};
            burst(shot, BURST_TICKS);
        }
    }
}

static bool has_burnt_up(const Thing *body)
{
    return body->kind == THING_CREATURE && body->creature.state == AI_DYING &&
           creature_def(body->creature.kind)->is_frail;
}

/* False if it can go through no more creatures. */
static bool pierce(Projectile *projectile, const Thing *body, ThingId id)
{
    if (projectile->pierces == 0 || body->kind != THING_CREATURE)
        return false;
    projectile->pierces--;
    projectile->damage++;
    projectile->ignored = id;
    projectile->target = THING_NONE;
    return true;
}

/* Moves the projectile for one tick. False if it hit something. */
static bool fly(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    if (thing->projectile.target)
        home_in(game, thing);
    if (!move(game, id))
        return false;
    if (damage_of(thing).kind == DAMAGE_EMBER && thing->projectile.source.kind == SOURCE_PLAYER)
        put_out_shots(game, thing);
    ThingId touched[MAX_TOUCHED];
    if (touched_bodies(game, thing, touched) == 0)
        return true;
    if (thing->projectile.blast.radius == 0 && hit(game, touched[0], thing) &&
        pierce(&thing->projectile, thing_at(game, touched[0]), touched[0]))
        return true;
    return damage_of(thing).kind == DAMAGE_EMBER && has_burnt_up(thing_at(game, touched[0]));
}

static bool is_listed(ThingId id, const ThingId *list, int count)
{
    for (int i = 0; i < count; i++)
        if (list[i] == id)
            return true;
    return false;
}

/* Takes a beam the whole way, and hits each body on it once. */
static void shine(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    ThingId pierced[MAX_PIERCED];
    int count = 0;
    for (int steps = thing->projectile.timer; steps > 0 && move(game, id); steps--) {
        ThingId touched[MAX_TOUCHED];
        const int touched_count = touched_bodies(game, thing, touched);
        for (int i = 0; i < touched_count; i++) {
            if (is_listed(touched[i], pierced, count))
                continue;
            if (count == MAX_PIERCED || !hit(game, touched[i], thing))
                return;
            pierced[count++] = touched[i];
            pierce(&thing->projectile, thing_at(game, touched[i]), touched[i]);
        }
    }
}

static void advance(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    Projectile *projectile = &thing->projectile;
    if (damage_of(thing).kind == DAMAGE_BEAM) {
        shine(game, id);
        thing->previous = thing->pose;
        thing->previous_elevation = thing->elevation;
        burst(projectile, BEAM_TICKS);
        return;
    }
    const bool has_hit = projectile->speed > 0 && !fly(game, id);
    if (projectile->blast.radius > 0 && (has_hit || projectile->timer <= 1)) {
        projectile->kind = PROJECTILE_BLAST;
        burst(projectile, BLAST_TICKS);
        blast_deal_damage(game, thing);
    } else if (has_hit) {
        burst(projectile, BURST_TICKS);
    }
}

/* Projectiles that are added meanwhile go on the end of the list, and so move in this tick too. */
void flight_tick(Game *game)
{
    int kept = 0;
    for (int i = 0; i < game->projectile_count; i++) {
        const ThingId id = game->projectiles[i];
        Thing *thing = thing_at(game, id);
        thing->previous = thing->pose;
        thing->previous_elevation = thing->elevation;
        if (!thing->projectile.has_burst)
            advance(game, id);
        if (--thing->projectile.timer > 0)
            game->projectiles[kept++] = id;
        else
            things_remove(&game->things, id);
    }
    game->projectile_count = kept;
}
