/* The tables of weapons and projectiles. */
#include "config.h"

#include "cub3d/defs/weapon.h"

static const ProjectileDef PROJECTILES[PROJECTILE_KIND_COUNT] = {
    [PROJECTILE_BOLT] = {.damage_kind = DAMAGE_BOLT,
                         .range = 140,
                         .homing = 60,
                         .hit_radius = FIXED_ONE * 2 / 5,
                         .art = "textures/bolt.png",
                         .size = 0.2F,
                         .burst_size = 0.45F,
                         .light = 0xc09850,
                         .light_radius = 2.5F},
    [PROJECTILE_SPARK] = {.damage_kind = DAMAGE_BOLT,
                          .range = 140,
                          .hit_radius = FIXED_ONE / 3,
                          .art = "textures/spark.png",
                          .size = 0.3F,
                          .burst_size = 0.45F,
                          .light = 0xa030b0,
                          .light_radius = 1.5F},
    [PROJECTILE_EMBER] = {.damage_kind = DAMAGE_EMBER,
                          .range = 45,
                          .hit_radius = FIXED_ONE * 2 / 5,
                          .art = "textures/ember.png",
                          .size = 0.14F,
                          .burst_size = 0.3F},
    [PROJECTILE_BEAM] = {.damage_kind = DAMAGE_BEAM,
                         .range = 200,
                         .hit_radius = FIXED_ONE / 2,
                         .art = "textures/beam.png",
                         .size = 0.07F,
                         .burst_size = 0.4F,
                         .light = 0x50b0e0,
                         .light_radius = 2.5F},
    [PROJECTILE_POT] = {.damage_kind = DAMAGE_BLAST,
                        .range = 100,
                        .hit_radius = FIXED_ONE * 2 / 5,
                        .arc = 5,
                        .blast = {.radius = 22, .damage = 3, .player_damage = 1},
                        .art = "textures/pot.png",
                        .size = 0.22F,
                        .burst_size = 0.45F,
                        .light = 0x50a040,
                        .light_radius = 1.5F},
    [PROJECTILE_BARREL] = {.damage_kind = DAMAGE_BLAST,
                           .blast = {.radius = 25, .damage = 4, .player_damage = 2},
                           .art = "textures/barrel-lit.png",
                           .size = 1,
                           .light = 0xe09040,
                           .light_radius = 2},
    [PROJECTILE_BLAST] = {.damage_kind = DAMAGE_BLAST,
                          .art = "textures/blast.png",
                          .size = 0.45F,
                          .burst_size = 0.45F,
                          .light = 0xffb050,
                          .light_radius = 4},
};

static const WeaponDef WEAPONS[WEAPON_KIND_COUNT] = {
    [WEAPON_LANTERN] = {.name = "lantern",
                        .volley = {PROJECTILE_BOLT, .count = 1, .speed = 90, .damage = 1},
                        .pvp_speed = 130,
                        .pvp_damage = 1,
                        .reload = 40,
                        .aim_assist = 620, /* a tenth of the usual view */
                        .art = "textures/lantern.png"},
    [WEAPON_BELLOWS] = {.name = "bellows",
                        .volley = {PROJECTILE_EMBER, .count = 5, .spread = 7, .speed = 140,
                                   .damage = 1},
                        .cost = 1,
                        .pvp_speed = 160,
                        .pvp_damage = 2,
                        .reload = 70,
                        .aim_assist = 1200,
                        .art = "textures/held/bellows.png"},
    [WEAPON_PRISM] = {.name = "prism",
                      .volley = {PROJECTILE_BEAM, .count = 1, .speed = 150, .damage = 3},
                      .cost = 2,
                      .pvp_speed = 150,
                      .pvp_damage = 2,
                      .reload = 100,
                      .aim_assist = 500,
                      .art = "textures/held/prism.png"},
    [WEAPON_SLING] = {.name = "sling",
                      .volley = {PROJECTILE_POT, .count = 1, .speed = 90},
                      .cost = 3,
                      .pvp_speed = 110,
                      .pvp_damage = 2,
                      .reload = 110,
                      .aim_assist = 800,
                      .art = "textures/held/sling.png"},
};

const ProjectileDef *projectile_def(ProjectileKind kind)
{
    return &PROJECTILES[kind];
}

const WeaponDef *weapon_def(WeaponKind kind)
{
    return &WEAPONS[kind];
}
