/* Putting projectiles into a game. */
#include "config.h"

#include "game/projectile.h"

#include "cub3d/base/numbers.h"
#include "game/restock.h"

enum {
    FUSE_TICKS = TICKS_PER_SECOND / 4, /* long enough that a chain is seen to run */
};

Fixed projectile_climb(const Scene *scene, Vec from, Fixed elevation, Vec to)
{
    const Fixed distance = max_int64(vec_distance(from, to), FIXED_HALF);
    return (relief_ground(scene, to) - elevation) * FIXED_ONE / distance;
}

static bool add(Game *game, Pose pose, const Projectile *projectile)
{
    const ThingId id = game->projectile_count < GAME_MAX_PROJECTILES
                           ? things_add(&game->things, THING_PROJECTILE, pose)
                           : THING_NONE;
    if (id == THING_NONE)
        return false;
    thing_at(game, id)->projectile = *projectile;
    thing_at(game, id)->elevation = relief_ground(game->world.scene, pose.position);
    game->projectiles[game->projectile_count++] = id;
    return true;
}

/* In tenths of a tile. A lob that is aimed at nothing goes two thirds as far as it could. */
static int flight_length(const ProjectileDef *def, Vec from, const Vec *aimed_at)
{
    if (def->arc == 0)
        return def->range;
    return aimed_at
               ? (int)clamp_int64(vec_distance(from, *aimed_at) * 10 / FIXED_ONE, 5, def->range)
               : def->range * 2 / 3;
}

void projectiles_fire(Game *game, Pose from, Volley volley, DamageSource source, ThingId target,
                      const Vec *aimed_at)
{
    const Scene *scene = game->world.scene;
    const ProjectileDef *def = projectile_def(volley.projectile);
    const Fixed elevation = relief_ground(scene, from.position);
    const int ticks = flight_length(def, from.position, aimed_at) * TICKS_PER_SECOND / volley.speed;
    const Projectile projectile = {
        .kind = volley.projectile,
        .speed = volley.speed,
        .damage = volley.damage,
        .blast = def->blast,
        .timer = ticks,
        .flight_ticks = ticks,
        .origin = from.position,
        .source = source,
        .relic = source.relic,
        .target = def->homing > 0 ? target : THING_NONE,
        .is_aimed = aimed_at != NULL,
        .climb = aimed_at ? projectile_climb(scene, from.position, elevation, *aimed_at) : 0,
    };
    for (int i = 0; i < volley.count; i++) {
        const Angle off = (2 * i + 1 - volley.count) * volley.spread * ANGLE_DEGREE / 2;
        add(game, (Pose){from.position, angle_wrap(from.heading + off)}, &projectile);
    }
}

void projectiles_boost(Game *game, int first, Boost boost)
{
    for (int i = first; i < game->projectile_count; i++) {
        Projectile *projectile = &thing_at(game, game->projectiles[i])->projectile;
        projectile->damage = boosted_damage(boost, projectile->damage);
        projectile->blast.damage = boosted_damage(boost, projectile->blast.damage);
        projectile->pierces = boost.pierces;
        /* A pot that came back would burst on whoever threw it. */
        projectile->bounces = projectile->blast.radius > 0 ? 0 : boost.bounces;
        projectile->relic = projectile->relic ? projectile->relic : boost.relic;
    }
}

void projectiles_make_stray(Game *game, int first, ThingId ignored)
{
    for (int i = first; i < game->projectile_count; i++) {
        thing_at(game, game->projectiles[i])->projectile.is_stray = true;
        thing_at(game, game->projectiles[i])->projectile.ignored = ignored;
    }
}

void projectile_bounce(Game *game, const Thing *thing, Angle heading, ThingId target)
{
    const Vec from = thing->pose.position;
    Projectile next = thing->projectile;
    next.bounces--;
    next.timer = next.flight_ticks;
    next.origin = from;
    next.is_stray = true;
    next.target = projectile_def(next.kind)->homing > 0 ? target : THING_NONE;
    next.is_aimed = target != THING_NONE;
    next.climb = target ? projectile_climb(game->world.scene, from, thing->elevation,
                                           thing_at(game, target)->pose.position)
                        : 0;
    if (!add(game, (Pose){from, angle_wrap(heading)}, &next))
        return;
    Thing *added = thing_at(game, game->projectiles[game->projectile_count - 1]);
    added->elevation = added->previous_elevation = thing->elevation;
}

void blast_at(Game *game, Vec place, Blast blast, DamageSource source)
{
    add(game, (Pose){place, 0},
        &(Projectile){.kind = PROJECTILE_BLAST, .blast = blast, .timer = 1, .source = source});
}

void barrel_set_off(Game *game, Point tile, DamageSource source)
{
    const Projectile barrel = {.kind = PROJECTILE_BARREL,
                               .blast = projectile_def(PROJECTILE_BARREL)->blast,
                               .timer = FUSE_TICKS,
                               .flight_ticks = FUSE_TICKS,
                               .source = {SOURCE_BARREL, source.player, .tick = source.tick}};
    if (world_has_barrel(&game->world, tile) && add(game, (Pose){point_center(tile), 0}, &barrel))
        restock_take(game, tile);
}

void projectiles_end_of(Game *game, int player)
{
    for (int i = 0; i < game->projectile_count; i++) {
        Projectile *projectile = &thing_at(game, game->projectiles[i])->projectile;
        if (projectile->source.kind != SOURCE_CREATURE && projectile->source.player == player) {
            projectile->has_burst = true;
            projectile->timer = 1;
        }
    }
}

void projectiles_clear(Game *game)
{
    for (int i = 0; i < game->projectile_count; i++)
        things_remove(&game->things, game->projectiles[i]);
    game->projectile_count = 0;
}
