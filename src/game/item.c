/* Picking up items, and what each effect does. */
#include "config.h"

#include "game/item.h"

/* Returns the player's new total of what the item gives, or 0 if that is not counted. */
static int apply_effect(Game *game, int player, ItemKind kind)
{
    const ItemDef *item = item_def(kind);
    Stats *stats = &game->players[player].stats;
    switch (item->effect) {
    case GIVE_KEYS:
        team_of(game, player)->keys += item->amount;
        return stats->keys += item->amount;
    case GIVE_COLOR_KEY:
        team_of(game, player)->color_keys |= lock_bits_of(kind);
        /* Where keys stay, the count says whether the player has taken the plain one. */
        return stats->keys += !game->rules.keys_stay;
    case GIVE_TREASURE:
        return stats->treasure += item->amount;
    case GIVE_WEAPON:
        game->players[player].weapon = item->weapon;
        break;
    }
    return 0;
}

void item_give(Game *game, int player, ItemKind kind, Point tile)
{
    const int total = apply_effect(game, player, kind);
    emit(game, (GameEvent){GAME_ITEM_TAKEN, player, tile, .item = kind, .total = total});
}

void item_pick_up(Game *game, int player, Point tile)
{
    const ItemKind kind = tile_type_item(scene_type_at(game->world.scene, tile));
    if (kind == ITEM_NONE || world_has_mark(&game->world, tile, MARK_SPENT))
        return;
    const bool is_plain_key = item_def(kind)->effect == GIVE_KEYS;
    const bool stays = game->rules.keys_stay && (is_plain_key || lock_bits_of(kind));
    if (stays && (is_plain_key ? game->players[player].stats.keys > 0
                               : (team_of(game, player)->color_keys & lock_bits_of(kind)) != 0))
        return;
    if (!stays)
        world_set_mark(&game->world, tile, MARK_SPENT);
    item_give(game, player, kind, tile);
}
