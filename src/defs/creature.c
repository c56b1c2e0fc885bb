/* Each kind of creature, as a row of figures over a few ways of behaving. */
#include "config.h"

#include "cub3d/defs/creature.h"

/* A reaction and a round trip take 0.4 s, so no wind-up is under twice that. */
static const CreatureDef CREATURES[CREATURE_KIND_COUNT] = {
    [CREATURE_CHASER] = {.health = 2,
                         .speed = 30,
                         .turn = 540,
                         .keep_distance = 12,
                         .rest = 40,
                         .attacks = {{ATTACK_LUNGE, .reach = 22, .windup = 85, .recovery = 70,
                                      .lunge = {.speed = 80, .length = 26, .damage = 1}}},
                         .height = 6,
                         .hover = 2,
                         .glow = 0xff7828},
    [CREATURE_THROWER] = {.health = 3,
                          .speed = 18,
                          .turn = 360,
                          .keep_distance = 55,
                          .rest = 110,
                          .attacks = {{ATTACK_SHOOT, .reach = 90, .windup = 80, .recovery = 50,
                                       .volley = {PROJECTILE_SPARK, .count = 1, .speed = 40,
                                                  .damage = 1}}},
                          .height = 10,
                          .glow = 0xe040ff},
    [CREATURE_GUARD] = {.health = 3,
                        .speed = 16,
                        .turn = 75,
                        .keep_distance = 15,
                        .rest = 50,
                        .attacks = {{ATTACK_LUNGE, .reach = 40, .windup = 110, .recovery = 160,
                                     .lunge = {.speed = 70, .length = 65, .damage = 2}}},
                        .shield = 80,
                        .height = 9,
                        .glow = 0x40e0d0},
    [CREATURE_STATUE] = {.health = 6,
                         .speed = 55,
                         .turn = 900,
                         .keep_distance = 9,
                         .rest = 60,
                         .attacks = {{ATTACK_LUNGE, .reach = 16, .windup = 90, .recovery = 80,
                                      .lunge = {.speed = 100, .length = 30, .damage = 2}}},
                         .moves_only_unseen = true,
                         .height = 9,
                         .glow = 0x60ff90},
    [CREATURE_WARDEN] = {.health = 30,
                         .speed = 15,
                         .turn = 110,
                         .keep_distance = 35,
                         .rest = 40,
                         .attacks = {{ATTACK_SHOOT, .reach = 110, .windup = 100, .recovery = 110,
                                      .volley = {PROJECTILE_SPARK, .count = 5, .spread = 24,
                                                 .speed = 45, .damage = 1}},
                                     {ATTACK_LUNGE, .reach = 80, .windup = 100, .recovery = 140,
                                      .lunge = {.speed = 80, .length = 110, .damage = 2}}},
                         .shield = 180,
                         .shield_drops = true,
                         .is_boss = true,
                         .height = 15,
                         .glow = 0xffc040},
};

const CreatureDef *creature_def(CreatureKind kind)
{
    return &CREATURES[kind];
}
