/* What a blast does to all that is around it. */
#include "config.h"

#include "game/blast.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "game/creature.h"
#include "game/health.h"
#include "game/projectile.h"
#include "game/pvp.h"

enum {
    MAX_REACH = BLAST_MAX_RADIUS / 10,
    MAX_NEARBY = (2 * MAX_REACH + 1) * (2 * MAX_REACH + 1),
};

static bool reaches(const Game *game, const Thing *thing, Vec place)
{
    const Scene *scene = game->world.scene;
    const Fixed radius = length_of(thing->projectile.blast.radius);
    return vec_is_within(thing->pose.position, place, radius) &&
           (!scene->has_relief ||
            llabs(thing->elevation - relief_ground(scene, place)) <= radius) &&
           ray_is_clear(&game->world, thing->pose.position, place);
}

static Damage damage_to(const Thing *thing, Vec place, int amount)
{
    return (Damage){amount, angle_toward(thing->pose.position, place), thing->projectile.source,
                    thing->elevation, DAMAGE_BLAST};
}

static void hit_creatures(Game *game, const Thing *thing, int reach)
{
    ThingId near[MAX_NEARBY];
    const int count =
        things_near(&game->things, tile_of(thing), reach, THING_CREATURE, near, COUNT_OF(near));
    for (int i = 0; i < count; i++) {
        const Thing *other = thing_at(game, near[i]);
        const Vec place = other->pose.position;
        if (near[i] != thing->projectile.source.thing && is_living_creature(other) &&
            reaches(game, thing, place))
            creature_damage(game, near[i], damage_to(thing, place, thing->projectile.blast.damage));
    }
}

/* A player's own blast hurts them and their rivals, but never a friend. */
static void hit_player(Game *game, const Thing *thing, int player)
{
    const DamageSource source = thing->projectile.source;
    const bool is_rival =
        game->rules.is_pvp && source.kind != SOURCE_CREATURE && player != source.player;
    const bool is_friend = !is_rival && source.kind == SOURCE_PLAYER && player != source.player;
    const Vec place = is_rival ? pvp_seen_position(game, player, source.player)
                               : game_body(game, player)->pose.position;
    const Damage damage = damage_to(thing, place, thing->projectile.blast.player_damage);
    if (is_friend || damage.amount == 0 || !game_is_in_play(game, player) ||
        !reaches(game, thing, place))
        return;
    if (is_rival)
        pvp_damage(game, player, damage, place);
    else
        health_damage(game, player, damage);
}

static void set_off_barrels(Game *game, const Thing *thing, int reach)
{
    const Point middle = tile_of(thing);
    for (Point tile = {0, middle.y - reach}; tile.y <= middle.y + reach; tile.y++)
        for (tile.x = middle.x - reach; tile.x <= middle.x + reach; tile.x++)
            if (world_has_barrel(&game->world, tile) && reaches(game, thing, point_center(tile)))
                barrel_set_off(game, tile, thing->projectile.source);
}

void blast_deal_damage(Game *game, const Thing *thing)
{
    const int reach = min_int((thing->projectile.blast.radius + 9) / 10, MAX_REACH);
    emit_at(game, GAME_BLAST, thing->projectile.source.player, tile_of(thing));
    hit_creatures(game, thing, reach);
    for (int player = 0; player < game->player_count; player++)
        hit_player(game, thing, player);
    set_off_barrels(game, thing, reach);
}
