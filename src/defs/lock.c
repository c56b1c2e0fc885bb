/* The table of locks. */
#include "config.h"

#include "cub3d/defs/lock.h"

#include <stddef.h>

static const LockDef LOCKS[LOCK_KIND_COUNT] = {
    [LOCK_PLAIN] = {NULL, "locked-door", "Locked: find a key", ITEM_KEY, 0},
    [LOCK_RED] = {"red", "red-lock", "Locked: find the red triangle key", ITEM_RED_KEY, 'R'},
    [LOCK_GREEN] = {"green", "green-lock", "Locked: find the green clover key", ITEM_GREEN_KEY,
                    'G'},
    [LOCK_BLUE] = {"blue", "blue-lock", "Locked: find the blue square key", ITEM_BLUE_KEY, 'B'},
    [LOCK_GATE] = {NULL, "gate", "This gate opens from somewhere else", ITEM_NONE, '/'},
};

const LockDef *lock_def(LockKind kind)
{
    return &LOCKS[kind];
}

unsigned lock_bits_of(ItemKind item)
{
    for (LockKind kind = 0; kind < LOCK_KIND_COUNT; kind++)
        if (lock_has_color(kind) && LOCKS[kind].key == item)
            return 1U << kind;
    return 0;
}
