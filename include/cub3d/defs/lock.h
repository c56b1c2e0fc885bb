/* The kinds of locked door, as rows of data. */
#ifndef CUB3D_DEFS_LOCK_H
#define CUB3D_DEFS_LOCK_H

#include "cub3d/defs/item.h"

typedef enum {
    LOCK_PLAIN, /* takes any plain key, and uses it up */
    LOCK_RED,   /* takes the key of that colour, which is kept */
    LOCK_GREEN,
    LOCK_BLUE,
    LOCK_GATE, /* only a switch opens it */
    LOCK_KIND_COUNT,
} LockKind;

typedef struct {
    const char *color_name; /* as a map spells it, or NULL */
    const char *art;        /* the door's built-in image is textures/ART.png */
    const char *hint;       /* for a player who faces it and cannot open it */
    ItemKind key;
    int id; /* stands for it in a map's stored fingerprint, and never changes */
} LockDef;

const LockDef *lock_def(LockKind kind);

/* The bit 1 << LockKind of the coloured lock that an item opens, or 0. */
unsigned lock_bits_of(ItemKind item);

static inline bool lock_has_color(LockKind kind)
{
    return kind != LOCK_PLAIN && kind != LOCK_GATE;
}

#endif
