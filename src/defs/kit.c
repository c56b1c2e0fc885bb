/* The table of starting kits. */
#include "config.h"

#include "cub3d/defs/kit.h"

static const KitDef KITS[KIT_KIND_COUNT] = {
    [KIT_KEEPER] = {"keeper", "Keeper", "The lantern, the most hearts, and a little gold.",
                    .health = 3, .gold = 3},
    [KIT_STOKER] = {"stoker", "Stoker", "The bellows and a brass knuckle. Two hearts fewer.",
                    .health = 1, .weapon = WEAPON_BELLOWS, .fuel = 20, .relic = RELIC_KNUCKLE},
    [KIT_SCOUT] = {"scout", "Scout", "Winged boots and felt slippers. Two hearts fewer.",
                   .health = 1, .has_dash = true, .relic = RELIC_SLIPPERS},
    [KIT_SAPPER] = {"sapper", "Sapper", "The sling and a tin funnel. Two hearts fewer.",
                    .health = 1, .weapon = WEAPON_SLING, .fuel = 15, .relic = RELIC_FUNNEL},
    [KIT_SEER] = {"seer", "Seer", "The prism and an old chart. Two hearts fewer.", .health = 1,
                  .weapon = WEAPON_PRISM, .fuel = 20, .relic = RELIC_CHART},
};

const KitDef *kit_def(KitKind kind)
{
    return &KITS[kind];
}
