/* What a player carries from one floor of a descent to the next. */
#ifndef CUB3D_GAME_INVENTORY_H
#define CUB3D_GAME_INVENTORY_H

#include "cub3d/defs/kit.h"
#include "cub3d/game/state.h"

/* A plain value. The fields are as in a Player. */
typedef struct {
    int health, max_health;
    WeaponKind weapon;
    unsigned weapons;
    int fuel, max_fuel;
    bool has_dash;
    RelicSet relics;
    RelicMemory relic_memory;
    int gold;
    int offers_owed; /* choices of a relic that the player is owed */
} Inventory;

Inventory inventory_of_kit(KitKind kit, Ruleset rules);

Inventory game_inventory(const Game *game, int player);

/* Also makes the first offer that is owed. A player who had fallen gets up, as if revived. */
void game_set_inventory(Game *game, int player, const Inventory *inventory);

#endif
