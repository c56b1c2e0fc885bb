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
    [ITEM_RED_KEY] = {.name = "red-key",
                      .id = 'R',
                      .effect = GIVE_COLOR_KEY,
                      .mark = {L'▲', 'R', 0xff5f5f, false},
                      .hint = "You found the red triangle key",
                      .feed = "found the red key"},
    [ITEM_GREEN_KEY] = {.name = "green-key",
                        .id = 'G',
                        .effect = GIVE_COLOR_KEY,
                        .mark = {L'♣', 'G', 0x5fd75f, false},
                        .hint = "You found the green clover key",
                        .feed = "found the green key"},
    [ITEM_BLUE_KEY] = {.name = "blue-key",
                       .id = 'B',
                       .effect = GIVE_COLOR_KEY,
                       .mark = {L'■', 'B', 0x5fafff, false},
                       .hint = "You found the blue square key",
                       .feed = "found the blue key"},
};

const ItemDef *item_def(ItemKind kind)
{
    return &ITEMS[kind];
}
