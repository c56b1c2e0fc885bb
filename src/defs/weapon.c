/* The tables of weapons and projectiles. */
#include "config.h"

#include "cub3d/defs/weapon.h"

static const ProjectileDef PROJECTILES[PROJECTILE_KIND_COUNT] = {
    [PROJECTILE_BOLT] = {.range = 140,
                         .homing = 60,
                         .hit_radius = FIXED_ONE * 2 / 5,
                         .art = "textures/bolt.png",
                         .size = 0.2F,
                         .burst_size = 0.45F,
                         .light = 0xc09850,
                         .light_radius = 2.5F},
    [PROJECTILE_SPARK] = {.range = 140,
                          .hit_radius = FIXED_ONE / 3,
                          .art = "textures/spark.png",
                          .size = 0.3F,
                          .burst_size = 0.45F,
                          .light = 0xa030b0,
                          .light_radius = 1.5F},
};

static const WeaponDef WEAPONS[WEAPON_KIND_COUNT] = {
    [WEAPON_LANTERN] = {.volley = {PROJECTILE_BOLT, .count = 1, .speed = 90, .damage = 1},
                        .pvp_speed = 130,
                        .reload = 40,
                        .aim_assist = 620, /* a tenth of the usual view */

                        .art = "textures/lantern.png"},
};

const ProjectileDef *projectile_def(ProjectileKind kind)
{
    return &PROJECTILES[kind];
}

const WeaponDef *weapon_def(WeaponKind kind)
{
    return &WEAPONS[kind];
}
