/* Projectiles: how they are launched, how they fly and what they hit. */
#include "config.h"

#include "game/projectile.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "game/creature.h"
#include "game/health.h"
#include "game/pvp.h"

enum {
    BURST_TICKS = TICKS_PER_SECOND / 10, /* a projectile is drawn this long after it hits */
};

/* The climb that takes a projectile to the height of a body at `to` by the time it gets there. */
static Fixed climb_toward(const Scene *scene, Vec from, Fixed elevation, Vec to)
{
    const Vec away = vec_between(from, to);
    const Fixed distance = max_int64(integer_sqrt(vec_dot(away, away)), FIXED_HALF);
    return (relief_ground(scene, to) - elevation) * FIXED_ONE / distance;
}

void projectiles_fire(Game *game, Pose from, Volley volley, int owner, ThingId target,
                      const Vec *aimed_at)
{
    const Scene *scene = game->world.scene;
    const Fixed elevation = relief_ground(scene, from.position);
    const Projectile projectile = {
        .kind = volley.projectile,
        .speed = volley.speed,
        .damage = volley.damage,
        .timer = projectile_def(volley.projectile)->range * TICKS_PER_SECOND / volley.speed,
        .owner = owner,
        .target = target,
        .is_aimed = aimed_at != NULL,
        .climb = aimed_at ? climb_toward(scene, from.position, elevation, *aimed_at) : 0,
    };
    for (int i = 0; i < volley.count && game->projectile_count < GAME_MAX_PROJECTILES; i++) {
        const Angle off = (2 * i + 1 - volley.count) * volley.spread * ANGLE_DEGREE / 2;
        const ThingId id = things_add(&game->things, THING_PROJECTILE,
                                      (Pose){from.position, angle_wrap(from.heading + off)});
        if (id == THING_NONE)
            return;
        thing_at(game, id)->projectile = projectile;
        thing_at(game, id)->elevation = elevation;
        game->projectiles[game->projectile_count++] = id;
    }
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
        thing->projectile.climb = climb_toward(game->world.scene, thing->pose.position,
                                               thing->elevation, target->pose.position);
}

static bool damage_creature_near(Game *game, Vec place, Fixed radius, Damage damage)
{
    ThingId near[MAX_ADJACENT_CREATURES];
    const int count =
        things_near(&game->things, vec_tile(place), 1, THING_CREATURE, near, COUNT_OF(near));
    for (int i = 0; i < count; i++) {
        const Thing *thing = thing_at(game, near[i]);
        if (is_living_creature(thing) &&
            attack_touches(game, place, radius, damage, thing->pose.position)) {
            creature_damage(game, near[i], damage);
            return true;
        }
    }
    return false;
}

/* Damages the first enemy that the projectile touches. False if it touches none. */
static bool hit_enemy(Game *game, const Thing *thing)
{
    const Vec place = thing->pose.position;
    const Fixed radius = projectile_def(thing->projectile.kind)->hit_radius;
    const Damage damage = {thing->projectile.damage, thing->pose.heading, thing->projectile.owner,
                           thing->elevation};
    if (damage.attacker == NO_PLAYER)
        return health_damage_near(game, place, radius, damage);
    return damage_creature_near(game, place, radius, damage) ||
           (game->rules.is_pvp && pvp_damage_near(game, place, radius, damage));
}

/* A projectile may cut one corner, but not slip between two that touch. */
static bool hits_wall(const World *world, Vec from, Vec to, Fixed height)
{
    return relief_blocks(world, vec_tile(to), height) ||
           (relief_blocks(world, vec_tile((Vec){to.x, from.y}), height) &&
            relief_blocks(world, vec_tile((Vec){from.x, to.y}), height));
}

/* One that is not aimed goes up and down steps as a body would, and flies level off a ledge. */
static Fixed next_elevation(const Scene *scene, const Thing *thing, Vec to)
{
    const Projectile *projectile = &thing->projectile;
    if (projectile->is_aimed)
        return thing->elevation + projectile->climb * projectile->speed / 10 / TICKS_PER_SECOND;
    const Fixed footing = relief_footing(scene, to);
    return llabs(footing - thing->elevation) <= height_to_fixed(HEIGHT_STEP) ? footing
                                                                             : thing->elevation;
}

/* Moves the projectile for one tick. False if it hit something. */
static bool fly(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    if (thing->projectile.target)
        home_in(game, thing);
    const Vec from = thing->pose.position;
    const Vec step = step_along(thing->pose.heading, thing->projectile.speed);
    const Vec to = {from.x + step.x, from.y + step.y};
    const Fixed elevation = next_elevation(game->world.scene, thing, to);
    if (hits_wall(&game->world, from, to, elevation + FIXED_HALF))
        return false;
    thing->elevation = elevation;
    things_place(&game->things, id, to);
    return !hit_enemy(game, thing);
}

void projectiles_tick(Game *game)
{
    int kept = 0;
    for (int i = 0; i < game->projectile_count; i++) {
        const ThingId id = game->projectiles[i];
        Thing *thing = thing_at(game, id);
        thing->previous = thing->pose;
        thing->previous_elevation = thing->elevation;
        if (!thing->projectile.has_burst && !fly(game, id)) {
            thing->projectile.has_burst = true;
            thing->projectile.timer = BURST_TICKS;
        }
        if (--thing->projectile.timer > 0)
            game->projectiles[kept++] = id;
        else
            things_remove(&game->things, id);
    }
    game->projectile_count = kept;
}

void projectiles_clear(Game *game)
{
    for (int i = 0; i < game->projectile_count; i++)
        things_remove(&game->things, game->projectiles[i]);
    game->projectile_count = 0;
}
