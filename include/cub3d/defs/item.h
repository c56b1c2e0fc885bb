/* The things that a player picks up, as rows of data. */
#ifndef CUB3D_DEFS_ITEM_H
#define CUB3D_DEFS_ITEM_H

#include <stdbool.h>

#include "cub3d/base/color.h"
#include "cub3d/defs/weapon.h"

typedef enum {
    ITEM_NONE,
    ITEM_KEY,
    ITEM_TREASURE,
    ITEM_RED_KEY,
    ITEM_GREEN_KEY,
    ITEM_BLUE_KEY,
    ITEM_BELLOWS,
    ITEM_PRISM,
    ITEM_SLING,
    ITEM_OIL,
    ITEM_CAN,
    ITEM_HEART,
    ITEM_BOOTS,
    ITEM_RELIC, /* a stand, with a relic on it */
    ITEM_KIND_COUNT,
} ItemKind;

/* What an item gives to the player who takes it. */
typedef enum {
    GIVE_KEYS,
    GIVE_TREASURE,
    GIVE_COLOR_KEY, /* for the lock whose LockDef.key is this item */
    /* Those from here on are pick-ups. */
    GIVE_DASH,
    /* Those from here on serve only in a fight. */
    GIVE_WEAPON, /* and `amount` of fuel */
    GIVE_FUEL,
    GIVE_CAPACITY, /* room for more fuel, all filled */
    GIVE_HEALTH,
    GIVE_RELIC, /* which depends on the tile and the player */
} ItemEffect;

/* One character that stands for an item or a relic, as on the minimap. */
typedef struct {
    uint32_t unicode;
    char ascii;
    Rgb color;
    bool is_inverse; /* the colour fills the tile behind the character */
} ColorGlyph;

typedef struct {
    const char *name; /* for messages; its built-in art is textures/NAME.png */
    int id; /* stands for it in a map's stored fingerprint: 1 to 255, unique, and never changed */
    ItemEffect effect;
    int amount;
    WeaponKind weapon; /* for GIVE_WEAPON */
    int return_time;   /* in tag, in hundredths of a second; 0 if it does not come back */

    ColorGlyph glyph;
    bool hint_shows_total; /* the hint is followed by a space and the player's total */
    const char *hint;      /* shown to the player who took it */
    const char *feed;      /* shown to the others after that player's name, or NULL */
    const char *label;     /* of a pick-up: what a player reads who faces one with a price */
} ItemDef;

const ItemDef *item_def(ItemKind kind);

/* Whether a map declares it with PICKUP or RELIC. */
static inline bool item_is_pickup(ItemKind kind)
{
    return item_def(kind)->effect >= GIVE_DASH;
}

static inline bool item_needs_combat(ItemKind kind)
{
    return item_def(kind)->effect >= GIVE_WEAPON;
}

#endif
