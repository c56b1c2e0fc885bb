/* The variants that any creature may come in, as rows of data. */
#ifndef CUB3D_DEFS_VARIANT_H
#define CUB3D_DEFS_VARIANT_H

#include "cub3d/base/short_string.h"
#include "cub3d/defs/creature.h"
#include "cub3d/defs/icon.h"

typedef enum {
    VARIANT_NONE,
    VARIANT_SWIFT,
    VARIANT_ARMORED,
    VARIANT_VOLATILE,
    VARIANT_GIANT,
    VARIANT_GILDED,
    VARIANT_HUNTER,
    VARIANT_KIND_COUNT,
} VariantKind;

/* Lengths are in tenths of a tile, and times in hundredths of a second. */
typedef struct {
    const char *name;      /* as a map spells it */
    const char *adjective; /* with its article, to go before a creature's name */
    const char *advice;    /* one short sentence */
    int id; /* stands for it in a map's stored fingerprint: positive, unique, and never changed */
    int health_percent, speed_percent, size_percent; /* are added to its kind's */
    int rest_percent;                                /* likewise, between its attacks */
    int plates;                                      /* each stops one hit, except a blast's */
    int extra_damage;                                /* of its lunge */
    int gold;                                        /* for putting it out */
    Blast blast;                                     /* that follows its going out */
    int fuse;                                        /* until that blast */
    int hunts_after; /* if not 0, it then wakes and follows a player through the whole map */
    Rgb tint;
    IconId icon; /* that hangs over it */
} VariantDef;

const VariantDef *variant_def(VariantKind kind);

/* The height of such a creature's sprite, in tiles. */
static inline float variant_sprite_height(const CreatureDef *creature, const VariantDef *variant)
{
    return (float)(creature->height * (100 + variant->size_percent)) / 1000;
}

/* As a sentence names such a creature: "a chaser", "a swift chaser" or "the giant Warden". */
ShortString variant_title(VariantKind variant, CreatureKind creature);

#endif
