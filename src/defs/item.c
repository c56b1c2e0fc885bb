/* The table of items. */
#include "config.h"

#include "cub3d/defs/item.h"

static const ItemDef ITEMS[ITEM_KIND_COUNT] = {
    [ITEM_KEY] = {.name = "key",
                  .id = '$',
                  .effect = GIVE_KEYS,
                  .amount = 1,
                  .mark = {'$', '$', .color = 0xffd75f, .is_inverse = true},
                  .hint = "You found a key",
                  .feed = "found a key"},
    [ITEM_TREASURE] = {.name = "treasure",
                       .id = 't',
                       .effect = GIVE_TREASURE,
                       .amount = 1,
                       .mark = {L'♦', '%', .color = 0x4fe3ff},
                       .hint = "Treasure! That makes",
                       .hint_shows_total = true},
};

const ItemDef *item_def(ItemKind kind)
{
    return &ITEMS[kind];
}
