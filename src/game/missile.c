/* The players' bolts and the creatures' sparks. */
#include "config.h"

#include "game/tick.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"

enum {
    RANGE = 140, /* in tenths of a tile */
    BURST_TICKS = TICKS_PER_SECOND / 10,
    AIM_HELP = 620, /* a tenth of the usual view, to each side of a target's own width */
    BEND = 50,      /* of a bolt toward its target, each tick */
    MAX_NEIGHBOURS = 9,
};

#define BOLT_HITS (FIXED_ONE * 2 / 5)
#define SPARK_HITS (FIXED_ONE / 3)

static void launch(Game *game, Pose from, Projectile missile)
{
    const ThingId id = game->projectile_count < GAME_MAX_PROJECTILES
                           ? things_add(&game->things, THING_PROJECTILE, from)
                           : THING_NONE;
    if (!id)
        return;
    missile.timer = RANGE * TICKS_PER_SECOND / missile.speed;
    thing_at(game, id)->projectile = missile;
    game->projectiles[game->projectile_count++] = id;
}

static bool is_target(const Thing *thing)
{
    return thing->state == THING_PRESENT && thing->kind == THING_CREATURE &&
           thing->creature.state != AI_DYING;
}

typedef struct {
    Angle miss; /* from the edge of the target */
    Angle heading;
    ThingId target;
} Aim;

/* Takes a target in place of the best so far, if the thrower faces it more nearly. */
static void consider(Game *game, const Thing *thrower, Vec place, ThingId quarry, Aim *best)
{
    if (!vec_is_within(thrower->pose.position, place, length_of(RANGE)))
        return;
    const Vec away = vec_between(thrower->pose.position, place);
    const Angle half_width = angle_of((Vec){integer_sqrt(vec_dot(away, away)), THING_RADIUS});
    const Angle miss = abs(angle_between(thrower->pose.heading, angle_of(away))) - half_width;
    if (miss < best->miss && ray_is_clear(&game->world, thrower->pose.position, place))
        *best = (Aim){miss, angle_of(away), quarry};
}

/* A bolt bends after a creature, but flies straight at a player, who can then step aside. */
static Aim take_aim(Game *game, int player)
{
    const Thing *thrower = body_of(game, player);
    Aim aim = {AIM_HELP + 1, thrower->pose.heading, THING_NONE};
    for (int i = 0; i < game->awake_count; i++)
        if (is_target(thing_at(game, game->awake[i])))
            consider(game, thrower, thing_at(game, game->awake[i])->pose.position, game->awake[i],
                     &aim);
    for (int other = 0; other < game->player_count && game->rules.is_pvp; other++)
        if (other != player && game_is_in_play(game, other))
            consider(game, thrower, tag_place_seen(game, other, player), THING_NONE, &aim);
    return aim;
}

void missile_throw_bolt(Game *game, int player)
{
    const Aim aim = take_aim(game, player);
    const Pose from = {body_of(game, player)->pose.position, aim.heading};
    const WeaponDef *weapon = weapon_def(game->players[player].weapon);
    const int speed = game->rules.is_pvp ? weapon->pvp_speed : weapon->volley.speed;
    launch(game, from,
           (Projectile){weapon->volley.projectile, speed, weapon->volley.damage, .owner = player,
                        .target = aim.target});
    game->players[player].reload = ticks_of(weapon->reload);
    game_report(game, GAME_SHOT_FIRED, player, vec_tile(from.position));
}

void missile_throw_spark(Game *game, Pose from, const Attack *strike)
{
    const int speed =
        strike->volley.speed * difficulty_def(game->rules.difficulty)->speed_percent / 100;
    launch(
        game, from,
        (Projectile){strike->volley.projectile, speed, strike->volley.damage, .owner = NO_PLAYER});
}

static void bend(Game *game, Thing *bolt)
{
    const Thing *quarry = thing_at(game, bolt->projectile.target);
    if (!is_target(quarry)) {
        bolt->projectile.target = THING_NONE;
        return;
    }
    const Angle off = angle_between(bolt->pose.heading, bearing(bolt, quarry));
    bolt->pose.heading = angle_wrap(bolt->pose.heading + clamp_int(off, -BEND, BEND));
}

static bool bolt_strikes(Game *game, const Thing *bolt)
{
    ThingId near[MAX_NEIGHBOURS];
    const int count = things_near(&game->things, vec_tile(bolt->pose.position), 1, THING_CREATURE,
                                  near, MAX_NEIGHBOURS);
    for (int i = 0; i < count; i++) {
        const Thing *thing = thing_at(game, near[i]);
        if (is_target(thing) &&
            vec_is_within(bolt->pose.position, thing->pose.position, BOLT_HITS)) {
            creature_take_bolt(game, near[i], bolt->projectile.owner, bolt->pose.heading);
            return true;
        }
    }
    return game->rules.is_pvp && tag_strike(game, bolt);
}

static bool spark_strikes(Game *game, const Thing *spark)
{
    for (int player = 0; player < game->player_count; player++) {
        if (game_is_in_play(game, player) &&
            vec_is_within(spark->pose.position, body_of(game, player)->pose.position, SPARK_HITS)) {
            hearts_take(game, player, spark->projectile.damage, spark->pose.heading + ANGLE_HALF);
            return true;
        }
    }
    return false;
}

/* False if its flight is over. */
static bool fly(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    if (thing->projectile.target)
        bend(game, thing);
    const Vec from = thing->pose.position;
    const Vec step = step_along(thing->pose.heading, thing->projectile.speed);
    const Vec to = {from.x + step.x, from.y + step.y};
    /* It may cut one corner, but not slip between two. */
    const World *world = &game->world;
    if (world_blocks_shots(world, vec_tile(to)) ||
        (world_blocks_shots(world, vec_tile((Vec){to.x, from.y})) &&
         world_blocks_shots(world, vec_tile((Vec){from.x, to.y}))))
        return false;
    things_place(&game->things, id, to);
    return !(thing->projectile.owner != NO_PLAYER ? bolt_strikes(game, thing)
                                                  : spark_strikes(game, thing));
}

void missiles_tick(Game *game)
{
    int kept = 0;
    for (int i = 0; i < game->projectile_count; i++) {
        const ThingId id = game->projectiles[i];
        Thing *thing = thing_at(game, id);
        thing->previous = thing->pose;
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
