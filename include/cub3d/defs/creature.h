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
    CREATURE_MOTH,
    CREATURE_SPLITTER,
    CREATURE_DROPLET,
    CREATURE_MENDER,
    CREATURE_HIVE,
    CREATURE_WATCHER,
    CREATURE_PUFFBALL,
    CREATURE_CRAB,
    CREATURE_QUEEN,
    CREATURE_BELL,
    CREATURE_ECLIPSE,
    CREATURE_KIND_COUNT,
} CreatureKind;

typedef enum {
    ATTACK_LUNGE,  /* charges along the line that it faced when the windup began */
    ATTACK_SHOOT,  /* tracks the target during the windup, except at point-blank range */
    ATTACK_BEAM,   /* shines along the line that it faced when the windup began */
    ATTACK_MORTAR, /* a blast where the target stood when the windup began */
    ATTACK_BURST,  /* a blast around itself, in which it goes out */
    ATTACK_SUMMON, /* adds to its brood, which goes out when it does */
    ATTACK_GLARE,  /* hurts every player who is looking at it, however far off */
} AttackKind;

typedef struct {
    int speed, length, damage;
} Lunge;

typedef struct {
    int length, damage, duration;
    int sweep; /* degrees a second that it follows the target while it shines */
} CreatureBeam;

typedef struct {
    CreatureKind kind;
    int count; /* at a time */
    int most;  /* alive at once, for a summons */
} Brood;

typedef struct {
    AttackKind kind;
    int reach; /* the attack starts when the target is this close */
    int windup, recovery;
    Lunge lunge;       /* for ATTACK_LUNGE */
    Volley volley;     /* for ATTACK_SHOOT */
    CreatureBeam beam; /* for ATTACK_BEAM */
    Blast blast;       /* for ATTACK_MORTAR and ATTACK_BURST */
    Brood brood;       /* for ATTACK_SUMMON */
    int glare_damage;  /* for ATTACK_GLARE */
} Attack;

enum {
    CREATURE_MAX_ATTACKS = 5,
    CREATURE_LATER_PHASES = 2,
};

/* A later part of a boss's fight. */
typedef struct {
    int health; /* it begins when the boss has this much or less; 0 if there is no such phase */
    const char *hint;
    Attack attacks[CREATURE_MAX_ATTACKS];
} Phase;

/* What stuns a boss that can be hurt only while it is stunned. */
typedef enum {
    OPENING_NONE,   /* it is no such boss */
    OPENING_BROOD,  /* the last of its brood goes out */
    OPENING_IMPACT, /* a blast reaches it, or it lunges into a wall */
    OPENING_UNSEEN, /* its target is not looking when it glares */
} Opening;

typedef struct {
    const char *name;   /* as a map spells it; its built-in art is textures/creatures/NAME.png */
    const char *title;  /* as a sentence names it to a player, with its article */
    const char *advice; /* one short sentence on how to beat it */
    int id; /* stands for it in a map's stored fingerprint: positive, unique, and never changed */
    int health;
    int speed;                            /* 0 if it never walks */
    int turn;                             /* degrees a second */
    int keep_distance;                    /* it stops this far from a target that it sees */
    int rest;                             /* between attacks */
    Attack attacks[CREATURE_MAX_ATTACKS]; /* used in turn; a reach of 0 ends the list */
    int shield;             /* shots from within this many degrees of its front do no damage */
    bool shield_drops;      /* the shield is down while it recovers from an attack */
    bool moves_only_unseen; /* it freezes while any player looks at it */
    bool swarms;            /* it wakes others of its kind, and weaves as it comes */
    bool is_frail;          /* an ember that puts it out flies on */
    int sight;              /* how far it notices a player, if that is further than usual */
    int flee_distance;      /* it backs away from a target that is closer */
    int mend_range;    /* while it sees a player, it shields and heals one creature this close */
    Brood splits_into; /* when it is put out */
    int fuse;          /* if not 0, its first attack also goes off this long after it is put out */

    Phase phases[CREATURE_LATER_PHASES]; /* each replaces the attacks */
    Opening opening;
    int stun; /* how long the opening lasts */

    bool is_boss; /* its health is shown as a bar */
    int height;   /* of the sprite */
    int hover;    /* lifts a short sprite, which would drop out of view when close */
    Rgb glow;     /* the light that it casts during a windup */
    Rgb debris;   /* of the pieces that a boss breaks into, besides those of its glow */
} CreatureDef;

const CreatureDef *creature_def(CreatureKind kind);

/* The attacks of a phase. Every creature starts in phase 0. */
static inline const Attack *creature_attacks(const CreatureDef *def, int phase)
{
    return phase == 0 ? def->attacks : def->phases[phase - 1].attacks;
}

/* The bit 1 << CreatureKind for each kind that this one summons or splits into. */
uint32_t creature_offspring(CreatureKind kind);

static inline const char *creature_name(CreatureKind kind)
{
    return creature_def(kind)->name;
}

#endif
