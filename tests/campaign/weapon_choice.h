/* Which weapon a bot takes to a fight, and from what distance it uses one. */
#ifndef TESTS_CAMPAIGN_WEAPON_CHOICE_H
#define TESTS_CAMPAIGN_WEAPON_CHOICE_H

#include "enemy_memory.h"

typedef enum {
    RANGE_TOO_NEAR, /* its blast would hurt the bot */
    RANGE_GOOD,
    RANGE_TOO_FAR,
} Range;

Range weapon_choice_range(WeaponKind weapon, Vec eye, Vec target);

/* Whether the target is out of range, or so far off that most of a fan would miss it. */
bool weapon_choice_wants_closer(WeaponKind weapon, Vec eye, Vec target);

/* Whether a shot would burn fuel, only to be stopped. */
bool weapon_choice_is_wasted(WeaponKind weapon, const Enemy *enemy, Vec eye);

/* The best of those that the observation shows to be owned and fuelled. */
WeaponKind weapon_choice_for(const Observation *observation, const EnemyMemory *enemies,
                             const Enemy *target, Vec eye);

#endif
