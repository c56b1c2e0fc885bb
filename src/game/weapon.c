/* Aiming and firing a player's weapon. */
#include "config.h"

#include "game/weapon.h"

#include <stdlib.h>

#include "cub3d/world/ray.h"
#include "game/creature.h"
#include "game/projectile.h"
#include "game/pvp.h"

/* The search for the target that aim assist picks. */
typedef struct {
    const World *world;
    Pose shooter;
    Fixed range;
    Angle miss; /* from the shooter's heading to the edge of the best target so far */
    Angle heading;
    ThingId target;
    bool is_found;
    Vec place;
} Aim;

/* Makes the target at `place` the best, if it is visible and the shooter faces it more nearly. */
static void consider_target(Aim *aim, Vec place, ThingId target)
{
    if (!vec_is_within(aim->shooter.position, place, aim->range))
        return;
    const Vec away = vec_between(aim->shooter.position, place);
    const Angle half_width = angle_of((Vec){integer_sqrt(vec_dot(away, away)), THING_RADIUS});
    const Angle miss = abs(angle_between(aim->shooter.heading, angle_of(away))) - half_width;
    if (miss < aim->miss && ray_is_clear(aim->world, aim->shooter.position, place)) {
        aim->miss = miss;
        aim->heading = angle_of(away);
        aim->target = target;
        aim->is_found = true;
        aim->place = place;
    }
}

/* A shot homes in on a creature, but flies straight at a player, who can then dodge it. */
static Aim take_aim(Game *game, int player, const WeaponDef *weapon)
{
    const Pose shooter = game_body(game, player)->pose;
    Aim aim = {.world = &game->world,
               .shooter = shooter,
               .range = length_of(projectile_def(weapon->volley.projectile)->range),
               .miss = weapon->aim_assist + 1,
               .heading = shooter.heading};
    for (int i = 0; i < game->awake_count; i++) {
        const Thing *creature = thing_at(game, game->awake[i]);
        if (is_living_creature(creature))
            consider_target(&aim, creature->pose.position, game->awake[i]);
    }
    for (int other = 0; game->rules.is_pvp && other < game->player_count; other++)
        if (other != player && game_is_in_play(game, other))
            consider_target(&aim, pvp_seen_position(game, other, player), THING_NONE);
    return aim;
}

void weapon_fire(Game *game, int player)
{
    const WeaponDef *weapon = weapon_def(game->players[player].weapon);
    const Aim aim = take_aim(game, player, weapon);
    Volley volley = weapon->volley;
    if (game->rules.is_pvp)
        volley.speed = weapon->pvp_speed;
    projectiles_fire(game, (Pose){aim.shooter.position, aim.heading}, volley, player, aim.target,
                     aim.is_found ? &aim.place : NULL);
    game->players[player].reload = ticks_of(weapon->reload);
    emit_at(game, GAME_SHOT_FIRED, player, vec_tile(aim.shooter.position));
}
