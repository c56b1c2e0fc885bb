/* Who or what caused some damage. */
#ifndef CUB3D_GAME_DAMAGE_H
#define CUB3D_GAME_DAMAGE_H

#include "cub3d/defs/creature.h"
#include "cub3d/defs/relic.h"
#include "cub3d/defs/variant.h"

/* A thing's index in the pool. */
typedef uint16_t ThingId;

typedef enum {
    SOURCE_PLAYER,
    SOURCE_CREATURE,
    SOURCE_BARREL,
    SOURCE_FLOOR,
    SOURCE_KIND_COUNT,
} SourceKind;

typedef struct {
    SourceKind kind;
    /* Who is credited: the one who fired or set off the barrel, or the creature's target. */
    int player;
    WeaponKind weapon;     /* SOURCE_PLAYER */
    CreatureKind creature; /* SOURCE_CREATURE */
    ThingId thing;         /* SOURCE_CREATURE; it may have gone out since */
    int64_t tick;          /* when the attack was made */
    VariantKind variant;   /* SOURCE_CREATURE */
    RelicKind relic;       /* SOURCE_PLAYER: the one that made the attack, if no weapon did */
} DamageSource;

#endif
