/* What a player carries from one floor of a descent to the next. */
#include "config.h"

#include "cub3d/game/inventory.h"

#include "cub3d/base/numbers.h"
#include "game/offer.h"

Inventory inventory_of_kit(KitKind kit, Ruleset rules)
{
    const KitDef *def = kit_def(kit);
    const int health = max_int(difficulty_def(rules.difficulty)->health + def->health -
                                   hardship_at(rules.rank, 0).health_loss,
                               1);
    return (Inventory){.health = health,
                       .max_health = health,
                       .weapon = def->weapon,
                       .weapons = 1U << WEAPON_LANTERN | 1U << def->weapon,
                       .fuel = def->fuel,
                       .max_fuel = FUEL_CAPACITY,
                       .has_dash = def->has_dash,
                       .relics = def->relic == RELIC_NONE ? 0 : RELIC_BIT(def->relic),
                       .gold = def->gold};
}

Inventory game_inventory(const Game *game, int player)
{
    const Player *self = &game->players[player];
    return (Inventory){.health = self->health,
                       .max_health = self->max_health,
                       .weapon = self->weapon,
                       .weapons = self->weapons,
                       .fuel = self->fuel,
                       .max_fuel = self->max_fuel,
                       .has_dash = self->has_dash,
                       .relics = self->relics,
                       .relic_memory = self->relic_memory,
                       .gold = self->gold,
                       .offers_owed = self->offers_owed};
}

void game_set_inventory(Game *game, int player, const Inventory *inventory)
{
    Player *self = &game->players[player];
    self->max_health = inventory->max_health;
    self->health = inventory->health > 0 ? inventory->health : player_revived_health(self);
    self->weapon = inventory->weapon;
    self->weapons = inventory->weapons;
    self->fuel = inventory->fuel;
    self->max_fuel = inventory->max_fuel;
    if (!player_can_fire(self, self->weapon))
        self->weapon = WEAPON_LANTERN;
    self->has_dash = inventory->has_dash;
    self->relics = inventory->relics;
    self->relics_met |= inventory->relics;
    self->relic_memory = inventory->relic_memory;
    self->gold = inventory->gold;
    self->offers_owed = inventory->offers_owed;
    offer_make(game, player);
}
