/* Aim assist: the target that a player's shot would go to. */
#include "config.h"

#include "game/aim.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "game/pvp.h"

enum {
    MAX_NEARBY = 1024
};

typedef struct {
    const Game *game;
    Pose shooter;
    Fixed range;
    Angle miss; /* from the shooter's heading to the edge of the best target so far */
    Aim best;
} Search;

/* Makes the target at `place` the best, if it is visible and the shooter faces it more nearly. */
static void consider(Search *search, Vec place, ThingId creature)
{
    const Pose shooter = search->shooter;
    if (!vec_is_within(shooter.position, place, search->range))
        return;
    const Angle heading = angle_toward(shooter.position, place);
    const Angle half_width = angle_of((Vec){vec_distance(shooter.position, place), THING_RADIUS});
    const Angle miss = abs(angle_between(shooter.heading, heading)) - half_width;
    if (miss < search->miss && ray_is_clear(&search->game->world, shooter.position, place)) {
        search->miss = miss;
        search->best = (Aim){heading, true, place, creature};
    }
}

static void consider_creatures(Search *search, const ThingId *ids, int count)
{
    for (int i = 0; i < count; i++) {
        const Thing *thing = &search->game->things.pool[ids[i]];
        if (is_living_creature(thing))
            consider(search, thing->pose.position, ids[i]);
    }
}

/* No shot is turned on to a barrel that it would have passed, since the blast may hurt. */
static void consider_barrel_ahead(Search *search)
{
    const World *world = &search->game->world;
    Ray ray = ray_start(search->shooter.position, angle_direction(search->shooter.heading));
    do
        ray_step(&ray);
    while (ray_distance(&ray) <= search->range && !world_blocks_shots(world, ray.tile));
    if (!world_has_barrel(world, ray.tile))
        return;
    if (!search->best.is_found)
        search->miss = ANGLE_QUARTER;
    consider(search, point_center(ray.tile), THING_NONE);
}

static Search search_for(const Game *game, int player)
{
    const WeaponKind weapon = game->players[player].weapon;
    const Pose shooter = game_body(game, player)->pose;
    Search search = {game, shooter, length_of(weapon_projectile(weapon)->range),
                     .miss = weapon_def(weapon)->aim_assist + 1,
                     .best = {.heading = shooter.heading}};
    consider_creatures(&search, game->awake, game->awake_count);
    for (int other = 0; game->rules.is_pvp && other < game->player_count; other++)
        if (other != player && game_is_in_play(game, other))
            consider(&search, pvp_seen_position(game, other, player), THING_NONE);
    if (game->world.scene->has_combat_tiles)
        consider_barrel_ahead(&search);
    return search;
}

static void consider_sleepers(Search *search)
{
    ThingId near[MAX_NEARBY];
    const int count =
        things_near(&search->game->things, vec_tile(search->shooter.position),
                    fixed_floor(search->range + FIXED_ONE - 1), THING_CREATURE, near, MAX_NEARBY);
    consider_creatures(search, near, count);
}

/* A shot wakes those ahead before it is aimed, but only within the lantern's range and assist. */
Aim aim_find(const Game *game, int player)
{
    Search search = search_for(game, player);
    if (game->players[player].weapon != WEAPON_LANTERN)
        consider_sleepers(&search);
    return search.best;
}

ThingId aim_nearest(const Game *game, Vec from, int tenths, ThingId except, ThingId nor)
{
    ThingId best = THING_NONE;
    int64_t least = length_of(tenths) * length_of(tenths);
    for (int i = 0; i < game->awake_count; i++) {
        const ThingId id = game->awake[i];
        const Thing *thing = &game->things.pool[id];
        const Vec away = vec_between(from, thing->pose.position);
        if (id != except && id != nor && is_living_creature(thing) && vec_dot(away, away) < least &&
            ray_is_clear(&game->world, from, thing->pose.position)) {
            least = vec_dot(away, away);
            best = id;
        }
    }
    return best;
}

bool game_has_target(const Game *game, int player)
{
    if (!game_has_combat(game) || !game_is_in_play(game, player))
        return false;
    Search search = search_for(game, player);
    if (!search.best.is_found && game->has_creatures)
        consider_sleepers(&search);
    return search.best.is_found;
}
