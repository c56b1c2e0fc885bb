/*
 * The relics, as rows of data. A relic is a few rules, and a rule reads: on this hook, if this
 * condition holds, every so many times, have this effect.
 * Lengths are in tenths of a tile, and times in hundredths of a second.
 */
#ifndef CUB3D_DEFS_RELIC_H
#define CUB3D_DEFS_RELIC_H

#include <stdint.h>

#include "cub3d/base/span.h"
#include "cub3d/defs/item.h"

/* Relics act in this order, and offers are drawn from it: a change needs an edition of the rules.
 */
typedef enum {
    RELIC_NONE,
    RELIC_FORK,
    RELIC_NEEDLE,
    RELIC_MIRROR,
    RELIC_SANDGLASS,
    RELIC_TRIPOD,
    RELIC_EMBER,
    RELIC_PURSE,
    RELIC_PICK,
    RELIC_KNUCKLE,
    RELIC_SLIPPERS,
    RELIC_GLASS,
    RELIC_FLINT,
    RELIC_FROST,
    RELIC_COIL,
    RELIC_CHISEL,
    RELIC_KEG,
    RELIC_JAR,
    RELIC_FANG,
    RELIC_FUNNEL,
    RELIC_HORN,
    RELIC_SHELL,
    RELIC_THORNS,
    RELIC_WATCH,
    RELIC_PHOENIX,
    RELIC_COMET,
    RELIC_SPUR,
    RELIC_LODESTONE,
    RELIC_CHART,
    RELIC_LOAF,
    RELIC_FIREFLY,
    RELIC_SPYGLASS,
    RELIC_LAUREL,
    RELIC_QUIVER,
    RELIC_INGOT,
    RELIC_ROCKET,
    RELIC_ICICLE,
    RELIC_TONIC,
    RELIC_BUCKLER,
    RELIC_FAN,
    RELIC_CHALICE,
    RELIC_KIND_COUNT,
} RelicKind;

/* The bit 1 << RelicKind, for each. */
typedef uint64_t RelicSet;

#define RELIC_BIT(kind) ((RelicSet)1 << (kind))

typedef enum {
    HOOK_NONE,  /* ends a relic's rules */
    HOOK_TAKEN, /* the relic itself */
    HOOK_FLOOR, /* the first command on a floor, and also when the relic is taken */
    HOOK_PULSE, /* four times a second, while anything is happening */
    HOOK_FIRE,
    HOOK_HIT,     /* before the damage is dealt */
    HOOK_BLOCKED, /* by armour */
    HOOK_KILL,
    HOOK_HURT,
    HOOK_DEATH,
    HOOK_DASH,
    HOOK_PICK_UP,
    HOOK_SECRET,
} RelicHook;

typedef enum {
    IF_ALWAYS,
    IF_RESTED,    /* the player has held fire for `limit` */
    IF_STILL,     /* the player has not walked for `limit` */
    IF_DASHED,    /* the player has not fired since the last dash */
    IF_WEAK,      /* the player has `limit` hearts or fewer */
    IF_UNHURT,    /* the player has every heart */
    IF_RICH,      /* the player has `limit` gold or more */
    IF_HUNTED,    /* a waking creature is in sight within `limit` */
    IF_CLOSE,     /* the creature is within `limit` */
    IF_FAR,       /* the creature is beyond `limit` */
    IF_AFFLICTED, /* the creature is burning or chilled */
    IF_PLACED,    /* the map placed the creature, so there is no endless supply */
    IF_TREASURE,  /* that is what was picked up */
    IF_UNAWARE,   /* the creature slept when the attack was made */
} RelicCondition;

typedef enum {
    /* These change the shot or the hit that is under way. */
    DO_ADD_DAMAGE,
    DO_MULTIPLY_DAMAGE,
    DO_PIERCE,  /* it goes on through `amount` creatures, with 1 more damage after each */
    DO_BOUNCE,  /* off `amount` walls or shields, each time toward a creature if there is one */
    DO_QUICKEN, /* the reload takes `amount` percent less */
    DO_BREAK_ARMOR,
    /* These act on the creature. */
    DO_BURN,    /* for `amount` points of damage, one a second */
    DO_CHILL,   /* it lives at half speed for `amount` */
    DO_STAGGER, /* it loses the attack that it was winding up, unless it is a boss */
    /* These act around the place where the hook ran. */
    DO_FAN,    /* fires `volley` the way that the player aims, or on from the creature */
    DO_SEEK,   /* fires `volley`, each at one of the nearest other creatures */
    DO_BLAST,  /* sets off `blast` */
    DO_FREEZE, /* every waking creature stands still for `amount` */
    DO_GATHER, /* takes the free gold and oil in sight within `amount` */
    DO_REVEAL, /* puts the whole floor on the minimap */
    /* These act on the player. */
    DO_HEAL,
    DO_MAX_HEALTH,
    DO_FUEL,
    DO_GOLD,
    DO_SHIELD, /* stops the next hit */
    DO_HASTE,  /* the weapon reloads twice as fast for `amount` */
    DO_DASH,   /* the player can dash, and at once */
    DO_SPEND,  /* the relic is gone for good */
} RelicEffect;

typedef struct {
    RelicHook hook;
    RelicEffect effect;
    int amount;
    RelicCondition condition;
    int limit;
    int every; /* it acts on each so-manyth occasion; only one rule of a relic may count */
    Volley volley;
    Blast blast;
    const char *hint; /* for an effect that would not be seen otherwise; it follows the title */
} RelicRule;

enum {
    RELIC_MAX_RULES = 3,
    RELIC_TEXT_COLUMNS = 56,
};

typedef struct {
    const char *name;  /* one word, which maps and stored files use; see textures/relics/ */
    const char *title; /* as a player reads it */
    const char *text;  /* what it does, in one line of at most RELIC_TEXT_COLUMNS */
    ColorGlyph glyph;  /* on the HUD; its colour also tints the shots and hits that it changes */
    RelicRule rules[RELIC_MAX_RULES];
    int notice_percent; /* is added to the distance from which creatures notice the player */

    /* It is offered only to a player who has a use for it. */
    bool needs_fuel; /* a weapon that burns it */
    bool needs_dash;
    RelicSet needs_one_of;
} RelicDef;

const RelicDef *relic_def(RelicKind kind);

static inline bool relic_set_has(RelicSet set, RelicKind kind)
{
    return (set & RELIC_BIT(kind)) != 0;
}

/* Whether it holds only relics that exist. */
static inline bool relic_set_is_valid(RelicSet set)
{
    return set < RELIC_BIT(RELIC_KIND_COUNT) && !relic_set_has(set, RELIC_NONE);
}

#endif
