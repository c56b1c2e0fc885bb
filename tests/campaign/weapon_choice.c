/* Which weapon a bot takes to a fight, and from what distance it uses one. */
#include "config.h"

#include "weapon_choice.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

enum {
    BLAST_MARGIN = 18, /* in tenths of a tile */
    IN_LINE = 5 * ANGLE_DEGREE,
};

Range weapon_choice_range(WeaponKind weapon, Vec eye, Vec target)
{
    const ProjectileDef *shot = weapon_projectile(weapon);
    if (shot->blast.radius > 0 &&
        vec_is_within(eye, target, (shot->blast.radius + BLAST_MARGIN) * FIXED_ONE / 10))
        return RANGE_TOO_NEAR;
    return vec_is_within(eye, target, shot->range * FIXED_ONE / 10) ? RANGE_GOOD : RANGE_TOO_FAR;
}

bool weapon_choice_wants_closer(WeaponKind weapon, Vec eye, Vec target)
{
    const Fixed range = weapon_projectile(weapon)->range * FIXED_ONE / 10;
    return !vec_is_within(eye, target,
                          weapon_def(weapon)->volley.count > 1 ? range * 2 / 3 : range);
}

/* The damage that a shot at `target` should do to `enemy`, by a rule of thumb. */
static int expected_damage(WeaponKind weapon, const Enemy *enemy, const Enemy *target, Vec eye)
{
    const Volley volley = weapon_def(weapon)->volley;
    const Blast blast = weapon_projectile(weapon)->blast;
    const Angle off = abs(angle_between(angle_of(vec_between(eye, target->place)),
                                        angle_of(vec_between(eye, enemy->place))));
    const CreatureDef *def = creature_def(enemy->last.kind);
    /* A boss's opening is too short to change weapons in, so the choice is made ahead of it. */
    const bool is_shielded = !(def->is_boss && enemy == target) && enemy_shows_shield(enemy, eye);
    if (enemy->last.is_mended || (def->is_boss && is_shielded))
        return 0;
    if (blast.radius > 0)
        return vec_is_within(target->place, enemy->place, blast.radius * FIXED_ONE / 10) *
               blast.damage;
    if (is_shielded)
        return 0;
    if (weapon_projectile(weapon)->damage_kind == DAMAGE_BEAM)
        return (off <= IN_LINE) * volley.damage;
    return (enemy == target) * volley.damage * (volley.count + 1) / 2;
}

/* Damage for each ten seconds, less something for the fuel. */
static int worth(WeaponKind weapon, const Observation *observation, const EnemyMemory *enemies,
                 const Enemy *target, Vec eye)
{
    const bool is_scarce = 2 * observation->combat.fuel < observation->combat.max_fuel &&
                           observation->combat.max_boss_health == 0;
    int damage = 0;
    for (const Enemy *enemy = enemies->list; enemy < enemies->list + enemies->count; enemy++)
        if (enemy->is_in_view || enemy == target)
            damage += min_int(expected_damage(weapon, enemy, target, eye),
                              creature_def(enemy->last.kind)->health);
    return damage * 1000 / weapon_def(weapon)->reload -
           (is_scarce ? 5 : 2) * weapon_def(weapon)->cost;
}

bool weapon_choice_is_wasted(WeaponKind weapon, const Enemy *enemy, Vec eye)
{
    const CreatureDef *def = creature_def(enemy->last.kind);
    const bool gets_round = weapon_projectile(weapon)->blast.radius > 0 && !enemy->last.is_mended &&
                            (!def->is_boss || def->opening == OPENING_IMPACT);
    return weapon_def(weapon)->cost > 0 && !gets_round && enemy_shows_shield(enemy, eye);
}

WeaponKind weapon_choice_for(const Observation *observation, const EnemyMemory *enemies,
                             const Enemy *target, Vec eye)
{
    WeaponKind best = WEAPON_LANTERN;
    for (WeaponKind weapon = best + 1; weapon < WEAPON_KIND_COUNT; weapon++)
        if (observation->usable_weapons >> weapon & 1 &&
            weapon_choice_range(weapon, eye, target->place) == RANGE_GOOD &&
            worth(weapon, observation, enemies, target, eye) >
                worth(best, observation, enemies, target, eye))
            best = weapon;
    return best;
}
