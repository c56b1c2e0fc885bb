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
    DAMAGE_BLOW, /* a lunge, or floor that hurts */
    DAMAGE_BOLT,
    DAMAGE_EMBER, /* it also puts out the creatures' projectiles that it meets */
    DAMAGE_BEAM,  /* it arrives at once, and goes on through every body but a shielded one */
    DAMAGE_BLAST, /* it gets round a shield that does not cover every side */
    DAMAGE_BURN,  /* from within, so nothing stops it */
    DAMAGE_KIND_COUNT,
} DamageKind;

enum {
    BLAST_MAX_RADIUS = 60
};

/* Damage to everything in sight within a radius. */
typedef struct {
    int radius;
    int damage; /* to a creature */
    int player_damage;
} Blast;

typedef enum {
    PROJECTILE_BOLT,
    PROJECTILE_SPARK,
    PROJECTILE_EMBER,
    PROJECTILE_BEAM,
    PROJECTILE_POT,
    PROJECTILE_BARREL, /* one that has been set off, in the moment before its blast */
    PROJECTILE_BLAST,
    PROJECTILE_KIND_COUNT,
} ProjectileKind;

typedef struct {
    DamageKind damage_kind;
    int range;
    int homing;       /* degrees a second that it turns toward the creature that it was aimed at */
    Fixed hit_radius; /* it hits a body whose centre comes this close */
    int arc;     /* if not 0 it is lobbed: it is drawn rising this high, and lands where aimed */
    Blast blast; /* if that has a radius, it is set off where the flight ends, in place of a hit */

    const char *art;        /* a built-in image, loaded into Scene.projectiles */
    float size, burst_size; /* of the sprite, in tiles: in flight, and once it has hit */
    Rgb light;
    float light_radius; /* in tiles; 0 for no light */
} ProjectileDef;

/* The projectiles that one attack fires. */
typedef struct {
    ProjectileKind projectile;
    int count;
    int spread; /* degrees between neighbours in the fan */
    int speed;
    int damage; /* of each */
} Volley;

/* In the order of their keys. */
typedef enum {
    WEAPON_LANTERN, /* every player starts with it */
    WEAPON_BELLOWS,
    WEAPON_PRISM,
    WEAPON_SLING,
    WEAPON_KIND_COUNT,
} WeaponKind;

/* All weapons burn one fuel, which players know as oil. */
enum {
    FUEL_CAPACITY = 40, /* at the start */
    FUEL_MAX_CAPACITY = 99,
    FUEL_WITH_WEAPON = 12,
};

typedef struct {
    const char *name;
    Volley volley;
    int cost;       /* in fuel, for each volley */
    int pvp_speed;  /* replaces the volley's speed where shots hit players, who move faster */
    int pvp_damage; /* to a rival, however many of the volley hit */
    int reload;
    Angle aim_assist; /* a shot is turned on to a target that it would miss by this much */

    const char *art; /* a built-in image of it in the hand, loaded into Scene.weapons */
} WeaponDef;

const ProjectileDef *projectile_def(ProjectileKind kind);
const WeaponDef *weapon_def(WeaponKind kind);

static inline const ProjectileDef *weapon_projectile(WeaponKind kind)
{
    return projectile_def(weapon_def(kind)->volley.projectile);
}

#endif
