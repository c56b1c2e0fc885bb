/* Buying, and taking relics from their stands. Among friends, each may have every ware once. */
#include "config.h"

#include "game/ware.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "game/door.h"
#include "game/item.h"
#include "game/offer.h"
#include "game/relic.h"
#include "game/restock.h"
#include "game/trap.h"

#define REACH (FIXED_ONE * 5 / 2)
#define UNDERFOOT (FIXED_ONE * 3 / 4) /* where a player who has overshot still reaches it */
#define VAULT_DEPTH (FIXED_ONE * 5)

enum {
    AHEAD = 25 * ANGLE_DEGREE,
    NO_WARE = -1,
    PAUSE_TICKS = TICKS_PER_SECOND * 3 / 4, /* between two purchases */
};

_Static_assert(SCENE_MAX_WARES <= 64, "Player.wares_taken has a bit for each");

static bool has_had(const Game *game, int player, int index)
{
    return (game->players[player].wares_taken >> index & 1) != 0;
}

static bool is_there(const Game *game, int index)
{
    return !world_has_mark(&game->world, game->world.scene->wares[index], MARK_SPENT);
}

static const TileType *type_of(const Game *game, int index)
{
    return scene_type_at(game->world.scene, game->world.scene->wares[index]);
}

/* Stands draw in the map's order, so that no two show the same relic. */
static RelicKind relic_on(const Game *game, int player, int index)
{
    const Scene *scene = game->world.scene;
    RelicKind kind = type_of(game, index)->relic;
    if (kind != RELIC_NONE)
        return kind;
    RelicSet shown = 0;
    for (int i = 0; i < scene->ware_count; i++)
        shown |= RELIC_BIT(type_of(game, i)->relic);
    for (int i = 0; i <= index; i++) {
        if (type_of(game, i)->item != ITEM_RELIC || type_of(game, i)->relic != RELIC_NONE ||
            !is_there(game, i) || has_had(game, player, i))
            continue;
        kind = offer_draw_at(game, player, scene->wares[i], shown);
        shown |= RELIC_BIT(kind);
    }
    return kind;
}

/* Without combat there are no hearts to pay with, so what costs hearts is free. */
static Price price_at(const Game *game, Point tile)
{
    Price price = scene_type_at(game->world.scene, tile)->price;
    if (price.currency == CURRENCY_GOLD)
        price.amount = add_percent(price.amount, game->hardship.price_percent);
    else if (!game_has_combat(game))
        price = (Price){0};
    return price;
}

/* The last heart cannot be spent. */
static WareStatus status_at(const Player *self, Price price)
{
    const int means = price.currency == CURRENCY_GOLD ? self->gold : self->max_health - 1;
    return price.amount <= means ? WARE_AVAILABLE : WARE_TOO_DEAR;
}

/* A second weapon of a kind gives only oil, which is not worth a weapon's price. */
static bool is_needed(const Game *game, int player, Ware ware)
{
    const Player *self = &game->players[player];
    const ItemDef *item = item_def(ware.item);
    if (ware.item == ITEM_RELIC)
        return ware.relic != RELIC_NONE && !relic_set_has(self->relics, ware.relic);
    return item->effect == GIVE_WEAPON ? !player_owns(self, item->weapon)
                                       : game_wants_item(game, player, ware.item);
}

Ware game_ware(const Game *game, int player, int index)
{
    const Point tile = game->world.scene->wares[index];
    if (!is_there(game, index))
        return (Ware){0};
    Ware ware = {WARE_HAD, tile, type_of(game, index)->item, .price = price_at(game, tile)};
    if (has_had(game, player, index))
        return ware;
    ware.relic = ware.item == ITEM_RELIC ? relic_on(game, player, index) : RELIC_NONE;
    ware.status = is_needed(game, player, ware) ? status_at(&game->players[player], ware.price)
                                                : WARE_NOT_NEEDED;
    return ware;
}

/* The ware that the player most nearly faces. Any door in reach comes before one underfoot. */
static int index_in_reach(const Game *game, int player)
{
    const Pose pose = game_body(game, player)->pose;
    int ahead = NO_WARE;
    int underfoot = NO_WARE;
    Angle least = AHEAD;
    for (int i = 0; i < game->world.scene->ware_count; i++) {
        const Vec place = point_center(game->world.scene->wares[i]);
        if (!vec_is_within(pose.position, place, REACH) || !is_there(game, i) ||
            !are_level(game, pose.position, place) ||
            !ray_is_clear(&game->world, pose.position, place))
            continue;
        const Angle off = abs(pose_turn_to(pose, place));
        if (off < least) {
            least = off;
            ahead = i;
        } else if (vec_is_within(pose.position, place, UNDERFOOT)) {
            underfoot = i;
        }
    }
    Point door;
    return ahead != NO_WARE || underfoot == NO_WARE ||
                   door_find_use(game, player, &door) != USE_NOTHING
               ? ahead
               : underfoot;
}

/* The nearest relic that is free to take on the far side of a door, if one is close to it. */
static RelicKind relic_behind(const Game *game, int player, Point door)
{
    const Vec middle = point_center(door);
    const Vec onward = vec_between(game_body(game, player)->pose.position, middle);
    RelicKind nearest = RELIC_NONE;
    Fixed least = VAULT_DEPTH;
    for (int i = 0; i < game->world.scene->ware_count; i++) {
        const Vec away = vec_between(middle, point_center(game->world.scene->wares[i]));
        if (!vec_is_within((Vec){0, 0}, away, least) || vec_dot(away, onward) <= 0)
            continue;
        const Ware ware = game_ware(game, player, i);
        if (ware.status == WARE_AVAILABLE && ware.item == ITEM_RELIC && ware.price.amount == 0) {
            nearest = ware.relic;
            least = vec_length(away);
        }
    }
    return nearest;
}

Ware game_ware_in_reach(const Game *game, int player)
{
    const int index = index_in_reach(game, player);
    Point door;
    if (index != NO_WARE)
        return game_ware(game, player, index);
    if (door_find_use(game, player, &door) != USE_WARE)
        return (Ware){0};
    const Price price = price_at(game, door);
    return (Ware){status_at(&game->players[player], price), door,
                  .relic = relic_behind(game, player, door), .price = price};
}

UseAction game_use_in_reach(const Game *game, int player)
{
    Point door;
    return index_in_reach(game, player) != NO_WARE ? USE_WARE : door_find_use(game, player, &door);
}

static void pay(Game *game, int player, Ware ware)
{
    Player *self = &game->players[player];
    if (ware.price.currency == CURRENCY_GOLD)
        self->gold -= ware.price.amount;
    else
        self->max_health -= ware.price.amount;
    self->health = min_int(self->health, self->max_health);
    self->buys_again_at = game->ticks + PAUSE_TICKS;
    if (ware.price.amount > 0)
        emit_at(game, GAME_BOUGHT, player, ware.tile);
}

static void take_away(Game *game, int player, int index)
{
    bool is_wanted = false;
    if (!game->rules.is_free_for_all) {
        game->players[player].wares_taken |= UINT64_C(1) << index;
        for (int other = 0; other < game->player_count; other++)
            is_wanted |= !game->players[other].finished && !has_had(game, other, index);
    }
    if (!is_wanted)
        restock_take(game, game->world.scene->wares[index]);
}

bool ware_use(Game *game, int player)
{
    const Ware ware = game_ware_in_reach(game, player);
    /* The pause also keeps a door that was just bought from being closed. */
    if (game->ticks < game->players[player].buys_again_at)
        return true;
    if (ware.status != WARE_AVAILABLE) {
        if (ware.status != WARE_ABSENT)
            emit_minor_at(game, GAME_PURCHASE_REFUSED, player, point_center(ware.tile));
        return ware.status != WARE_ABSENT;
    }
    const int index = index_in_reach(game, player);
    pay(game, player, ware);
    if (index == NO_WARE) {
        door_force_open(game, ware.tile);
        emit_at(game, GAME_DOOR_OPENED, player, ware.tile);
        return true;
    }
    take_away(game, player, index);
    if (ware.item == ITEM_RELIC)
        relic_take(game, player, ware.relic);
    else
        item_give(game, player, ware.item, ware.tile, CREATURE_NONE);
    trap_spring(game, player, ware.tile);
    return true;
}
