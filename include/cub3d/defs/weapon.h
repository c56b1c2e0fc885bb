/*
 * The players' weapons, and the projectiles that weapons and creatures fire, as rows of data.
 * Lengths are in tenths of a tile, speeds in tenths a second, and times in hundredths of a second.
 */
#ifndef CUB3D_DEFS_WEAPON_H
#define CUB3D_DEFS_WEAPON_H

#include <stdbool.h>

#include "cub3d/base/color.h"
#include "cub3d/base/fixed.h"

typedef enum {
    PROJECTILE_BOLT,
    PROJECTILE_SPARK,
    PROJECTILE_KIND_COUNT,
} ProjectileKind;

typedef struct {
    int range;
    int homing;       /* degrees a second that it turns toward the creature that it was aimed at */
    Fixed hit_radius; /* it hits a body whose centre comes this close */

    const char *art;        /* a built-in image, loaded into Scene.projectiles */
    float size, burst_size; /* of the sprite, in tiles: in flight, and once it has hit */
    Rgb light;
    float light_radius; /* in tiles */
} ProjectileDef;

/* The projectiles that one attack fires. */
typedef struct {
    ProjectileKind projectile;
    int count;
    int spread; /* degrees between neighbours in the fan */
    int speed;
    int damage; /* of each */
} Volley;

typedef enum {
    WEAPON_LANTERN, /* every player starts with it */
    WEAPON_KIND_COUNT,
} WeaponKind;

typedef struct {
    Volley volley;
    int pvp_speed; /* replaces the volley's speed where shots hit players, who move faster */
    int reload;
    Angle aim_assist; /* a shot is turned on to a target that it would miss by this much */

    const char *art; /* a built-in image of it in the hand, loaded into Scene.weapons */
} WeaponDef;

const ProjectileDef *projectile_def(ProjectileKind kind);
const WeaponDef *weapon_def(WeaponKind kind);

#endif
