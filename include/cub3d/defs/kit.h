/* What a player may start a descent with, as rows of data. Kits differ in style, not in power. */
#ifndef CUB3D_DEFS_KIT_H
#define CUB3D_DEFS_KIT_H

#include "cub3d/defs/relic.h"

/* Kit n opens with the nth win. */
typedef enum {
    KIT_KEEPER,
    KIT_STOKER,
    KIT_SCOUT,
    KIT_SAPPER,
    KIT_SEER,
    KIT_KIND_COUNT,
} KitKind;

typedef struct {
    const char *name;  /* one word, which stored files use */
    const char *title; /* as a player reads it */
    const char *text;  /* one line of at most RELIC_TEXT_COLUMNS */
    int health;        /* is added to the difficulty's */
    WeaponKind weapon; /* besides the lantern */
    int fuel, gold;
    bool has_dash;
    RelicKind relic; /* one with no rule on HOOK_TAKEN */
} KitDef;

const KitDef *kit_def(KitKind kind);

#endif
