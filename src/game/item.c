/* Picking up items, and what each effect does. */
#include "config.h"

#include "game/item.h"

#include "cub3d/base/numbers.h"
#include "game/restock.h"

static int add_fuel(Player *self, int amount)
{
    return self->fuel = min_int(self->fuel + amount, self->max_fuel);
}

/* A new weapon is taken up, unless a held trigger would then set off a blast at close range. */
static void add_weapon(Player *self, const ItemDef *item)
{
    const bool is_risky = self->reload > 0 && weapon_projectile(item->weapon)->blast.radius > 0;
    if (!player_owns(self, item->weapon) && !is_risky)
        self->weapon = item->weapon;
    self->weapons |= 1U << item->weapon;
    add_fuel(self, item->amount);
}

void item_give_gold(Game *game, int player, int amount)
{
    for (int other = 0; other < game->player_count; other++)
        if (game_team_index(game, other) == game_team_index(game, player))
            game->players[other].gold =
                min_int(game->players[other].gold + amount, PLAYER_MAX_GOLD);
}

/* Returns the player's new total of what the item gives, or 0 if that is not counted. */
static int apply_effect(Game *game, int player, ItemKind kind)
{
    const ItemDef *item = item_def(kind);
    Player *self = &game->players[player];
    Stats *stats = &self->stats;
    switch (item->effect) {
    case GIVE_KEYS:
        team_of(game, player)->keys += item->amount;
        return stats->keys += item->amount;
    case GIVE_COLOR_KEY:
        team_of(game, player)->color_keys |= lock_bits_of(kind);
        /* Where keys stay, the count says whether the player has taken the plain one. */
        return stats->keys += !game->rules.keys_stay;
    case GIVE_TREASURE:
        item_give_gold(game, player, item->amount);
        return stats->treasure += item->amount;
    case GIVE_WEAPON:
        add_weapon(self, item);
        break;
    case GIVE_FUEL:
        return add_fuel(self, item->amount);
    case GIVE_CAPACITY:
        return self->fuel = self->max_fuel =
                   min_int(self->max_fuel + item->amount, FUEL_MAX_CAPACITY);
    case GIVE_HEALTH:
        return self->health = min_int(self->health + item->amount - game->hardship.heart_loss,
                                      self->max_health);
    case GIVE_DASH:
        self->has_dash = true;
        break;
    case GIVE_RELIC:
        break;
    }
    return 0;
}

void item_give(Game *game, int player, ItemKind kind, Point tile, CreatureKind holder)
{
    const int total = apply_effect(game, player, kind);
    const bool is_gold = kind == ITEM_TREASURE && game->rules.has_inventory;
    emit(game,
         (GameEvent){GAME_ITEM_TAKEN, player, tile, .item = kind, .creature = holder,
                     .total = is_gold ? game->players[player].gold : total, .is_gold = is_gold});
}

/* Whether the item stays on the map, for each player to take once. */
static bool stays(const Game *game, const ItemDef *item)
{
    if (item->effect == GIVE_KEYS || item->effect == GIVE_COLOR_KEY)
        return game->rules.keys_stay;
    return (item->effect == GIVE_WEAPON || item->effect == GIVE_DASH) && game->player_count > 1 &&
           !game->rules.is_pvp;
}

bool game_wants_item(const Game *game, int player, ItemKind kind)
{
    const ItemDef *item = item_def(kind);
    const Player *self = &game->players[player];
    switch (item->effect) {
    case GIVE_KEYS:
        return !stays(game, item) || self->stats.keys == 0;
    case GIVE_COLOR_KEY:
        return !stays(game, item) || !(game_team(game, player)->color_keys & lock_bits_of(kind));
    case GIVE_WEAPON:
        return !player_owns(self, item->weapon) ||
               (!stays(game, item) && self->fuel < self->max_fuel);
    case GIVE_FUEL:
        return self->fuel < self->max_fuel;
    case GIVE_CAPACITY:
        return self->fuel < FUEL_MAX_CAPACITY;
    case GIVE_HEALTH:
        return self->health < self->max_health;
    case GIVE_DASH:
        return !self->has_dash;
    case GIVE_TREASURE:
    case GIVE_RELIC:
        break;
    }
    return true;
}

/* On a descent, oil and hearts go to every friend who is still standing. */
static bool goes_to(const Game *game, const ItemDef *item, int taker, int player)
{
    const bool is_shared =
        game->rules.has_inventory &&
        (item->effect == GIVE_FUEL || item->effect == GIVE_CAPACITY || item->effect == GIVE_HEALTH);
    return player == taker || (is_shared && game_is_in_play(game, player));
}

bool item_pick_up(Game *game, int player, Point tile)
{
    const ItemKind kind = world_item(&game->world, tile);
    if (kind == ITEM_NONE || tile_type_is_ware(scene_type_at(game->world.scene, tile)) ||
        !game_wants_item(game, player, kind))
        return false;
    if (!stays(game, item_def(kind)))
        restock_take(game, tile);
    for (int other = 0; other < game->player_count; other++)
        if (goes_to(game, item_def(kind), player, other))
            item_give(game, other, kind, tile, CREATURE_NONE);
    return true;
}
