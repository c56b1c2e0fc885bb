/*
 * The kinds of creature, as rows of data over a few behaviours.
 * Lengths are in tenths of a tile, speeds in tenths a second, and times in hundredths of a second.
 */
#ifndef CUB3D_DEFS_CREATURE_H
#define CUB3D_DEFS_CREATURE_H

#include "cub3d/defs/weapon.h"

typedef enum {
    CREATURE_NONE,
    CREATURE_CHASER,
    CREATURE_THROWER,
    CREATURE_GUARD,
    CREATURE_STATUE,
    CREATURE_WARDEN,
    CREATURE_KIND_COUNT,
} CreatureKind;

typedef enum {
    ATTACK_LUNGE, /* charges along the line that it faced when the windup began */
    ATTACK_SHOOT, /* tracks the target during the windup, except at point-blank range */
} AttackKind;

typedef struct {
    int speed, length, damage;
} Lunge;

typedef struct {
    AttackKind kind;
    int reach; /* the attack starts when the target is this close */
    int windup, recovery;
    Lunge lunge;   /* for ATTACK_LUNGE */
    Volley volley; /* for ATTACK_SHOOT */
} Attack;

enum {
    CREATURE_MAX_ATTACKS = 2
};

typedef struct {
    const char *name;   /* as a map spells it; its built-in art is textures/creatures/NAME.png */
    const char *title;  /* as a sentence names it to a player, with its article */
    const char *advice; /* one short sentence on how to beat it */
    int id; /* stands for it in a map's stored fingerprint: positive, unique, and never changed */
    int health;
    int speed;
    int turn;                             /* degrees a second */
    int keep_distance;                    /* it stops this far from a target that it sees */
    int rest;                             /* between attacks */
    Attack attacks[CREATURE_MAX_ATTACKS]; /* used in turn; a reach of 0 means no second attack */
    int shield;             /* shots from within this many degrees of its front do no damage */
    bool shield_drops;      /* the shield is down while it recovers from an attack */
    bool moves_only_unseen; /* it freezes while any player looks at it */

    bool is_boss; /* its health is shown as a bar */
    int height;   /* of the sprite */
    int hover;    /* lifts a short sprite, which would drop out of view when close */
    Rgb glow;     /* the light that it casts during a windup */
} CreatureDef;

const CreatureDef *creature_def(CreatureKind kind);

static inline const char *creature_name(CreatureKind kind)
{
    return creature_def(kind)->name;
}

#endif
