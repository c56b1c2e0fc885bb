/* A creature's beam: a straight line that hurts all on it, as far as the first wall. */
#include "config.h"

#include "game/ai_beam.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "game/ai_state.h"
#include "game/creature.h"
#include "game/health.h"
#include "game/projectile.h"

#define HIT_RADIUS (FIXED_ONE / 3)

static Fixed elevation_at(const Game *game, const Thing *thing, Fixed distance)
{
    return relief_ground(game->world.scene, thing->pose.position) +
           thing->creature.climb * distance / FIXED_ONE;
}

static Fixed length_to_wall(const Game *game, const Thing *thing, Vec ahead)
{
    const Fixed most = length_of(creature_attack(&thing->creature)->beam.length);
    for (Ray ray = ray_start(thing->pose.position, ahead);;) {
        const Point behind = ray.tile;
        ray_step(&ray);
        const Fixed distance = min_int64(ray_distance(&ray), most);
        const Fixed height = elevation_at(game, thing, distance) + FIXED_HALF;
        if (distance == most || relief_blocks(&game->world, behind, height) ||
            relief_blocks(&game->world, ray.tile, height))
            return distance;
    }
}

static void find_end(const Game *game, Thing *thing)
{
    const Vec ahead = angle_direction(thing->pose.heading);
    const Fixed length = length_to_wall(game, thing, ahead);
    thing->creature.impact = (Vec){thing->pose.position.x + ahead.x * length / FIXED_ONE,
                                   thing->pose.position.y + ahead.y * length / FIXED_ONE};
}

void ai_beam_aim(Game *game, Thing *thing)
{
    const Scene *scene = game->world.scene;
    const Vec target = body_of(game, thing->creature.target)->pose.position;
    const Vec from = thing->pose.position;
    thing->creature.climb = projectile_climb(scene, from, relief_ground(scene, from), target);
    find_end(game, thing);
}

static bool touches(const Game *game, const Thing *thing, Vec ahead, Vec body)
{
    const Vec away = vec_between(thing->pose.position, body);
    const int64_t along = vec_dot(away, ahead);
    return along > 0 &&
           along <= vec_dot(vec_between(thing->pose.position, thing->creature.impact), ahead) &&
           llabs(away.x * ahead.y - away.y * ahead.x) <= HIT_RADIUS * FIXED_ONE &&
           relief_is_level_with(game->world.scene, elevation_at(game, thing, along / FIXED_ONE),
                                body);
}

static Damage damage_of(const Game *game, const Thing *thing)
{
    return (Damage){creature_attack(&thing->creature)->beam.damage, thing->pose.heading,
                    creature_source(game, thing), thing->elevation, DAMAGE_BEAM};
}

void ai_beam_hit_creatures(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    const Vec ahead = angle_direction(thing->pose.heading);
    const Damage damage = damage_of(game, thing);
    /* A door may have moved during the windup. */
    find_end(game, thing);
    for (int i = 0; i < game->awake_count; i++) {
        const Thing *other = thing_at(game, game->awake[i]);
        if (is_living_creature(other) && touches(game, thing, ahead, other->pose.position))
            creature_damage(game, game->awake[i], damage);
    }
}

void ai_beam_shine(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    ai_turn(thing, creature_attack(&thing->creature)->beam.sweep);
    find_end(game, thing);
    const Vec ahead = angle_direction(thing->pose.heading);
    for (int player = 0; player < game->player_count; player++)
        if (touches(game, thing, ahead, body_of(game, player)->pose.position))
            health_damage(game, player, damage_of(game, thing));
}
