/* What a bot goes for next. */
#include "config.h"

#include "errand.h"

#include "cub3d/base/numbers.h"

/* Distances are in steps. */
enum {
    SHORT_DETOUR = 6,
    LONG_DETOUR = 25,
    LONGEST_DETOUR = 39, /* which is less than a step on to floor that hurts */
    SIDE_ROOM_DETOUR = 22,
    BIAS = 4,          /* toward the current errand, and toward one that lies ahead */
    NOOK_TILES = 7,    /* an unseen patch of no more is not worth a look */
    HEARTS_KEPT = 5,   /* at a shrine */
    SECRET_CHANCE = 3, /* one in so many is noticed */
};

static const Point SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

typedef struct {
    const Interests *interests;
    const Situation *situation;
    Errand current, best;
    int least; /* the cost of the best */
} Search;

static Point beside(Point tile, int side)
{
    return (Point){tile.x + SIDES[side].x, tile.y + SIDES[side].y};
}

static void consider(Search *search, Errand errand, int steps)
{
    const Situation *situation = search->situation;
    if (errand.kind > search->best.kind ||
        situation->now <
            search->interests->shunned[scene_index(situation->known_map->scene, errand.target)])
        return;
    const bool is_ahead =
        vec_dot(vec_between(situation->pose.position, point_center(errand.target)),
                angle_direction(situation->pose.heading)) > 0;
    const int cost =
        steps - BIAS * (is_ahead + 2 * point_equals(errand.target, search->current.target));
    if (errand.kind < search->best.kind || cost < search->least) {
        search->best = errand;
        search->least = cost;
    }
}

/* How far it would go out of its way for an item. */
static int detour_for(const Search *search, ItemKind kind)
{
    const Observation *observation = search->situation->observation;
    const CombatHud *combat = &observation->combat;
    const ItemDef *item = item_def(kind);
    if (!(observation->wanted_items >> kind & 1))
        return -1;
    if (!search->interests->is_thorough)
        return !item_is_pickup(kind)         ? -1
               : item->effect == GIVE_WEAPON ? LONG_DETOUR
                                             : SHORT_DETOUR;
    if (item->effect == GIVE_FUEL)
        return combat->weapons && combat->fuel + item->amount <= combat->max_fuel ? LONG_DETOUR
                                                                                  : SHORT_DETOUR;
    if (item->effect == GIVE_HEALTH && combat->health + item->amount > combat->max_health)
        return LONG_DETOUR;
    return item->effect == GIVE_TREASURE ? LONG_DETOUR : LONGEST_DETOUR;
}

bool errand_needs_item(const Observation *observation, ItemKind kind)
{
    const CombatHud *combat = &observation->combat;
    const ItemDef *item = item_def(kind);
    switch (item->effect) {
    case GIVE_HEALTH:
        return combat->health + item->amount <= combat->max_health;
    case GIVE_FUEL:
    case GIVE_CAPACITY:
        return combat->weapons && 3 * combat->fuel < combat->max_fuel;
    case GIVE_WEAPON:
        return !(combat->weapons >> item->weapon & 1);
    default:
        return observation->wanted_items >> kind & 1;
    }
}

bool errand_would_pay(const Observation *observation)
{
    const Ware ware = observation->ware;
    return ware.status == WARE_AVAILABLE &&
           (ware.price.currency == CURRENCY_GOLD ||
            observation->combat.max_health - ware.price.amount >= HEARTS_KEPT);
}

/* A detour that it has set out on is not dropped for a step or two more. */
static bool is_within(const Search *search, Point target, int steps, int detour)
{
    const bool is_under_way = detour >= 0 && point_equals(target, search->current.target);
    return steps <= min_int(detour + is_under_way * BIAS, LONGEST_DETOUR);
}

static void consider_underfoot(Search *search, Point tile, int steps)
{
    const World *known_map = search->situation->known_map;
    const TileKind kind = world_kind(known_map, tile);
    const ItemKind item = world_item(known_map, tile);
    const TileType *type = scene_type_at(known_map->scene, tile);
    if (item != ITEM_NONE && !tile_type_is_ware(type) &&
        is_within(search, tile, steps, detour_for(search, item)))
        consider(search, (Errand){ERRAND_DETOUR, tile, tile, false}, steps);
    else if (kind == TILE_KEY)
        consider(search, (Errand){ERRAND_UNLOCK, tile, tile, false}, steps);
    else if (kind == TILE_EXIT)
        consider(search,
                 (Errand){type->way == search->interests->way ? ERRAND_EXIT : ERRAND_OTHER_EXIT,
                          tile, tile, false},
                 steps);
}

static bool is_unseen(const World *known_map, Point tile)
{
    return scene_contains(known_map->scene, tile) &&
           known_map->scene->tiles[scene_index(known_map->scene, tile)] == SCENE_VOID;
}

/* Whether the unseen patch that holds `tile` is small, as behind a pillar. */
static bool is_nook(const World *known_map, Point tile)
{
    Point patch[NOOK_TILES] = {tile};
    int count = 1;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < COUNT_OF(SIDES); side++) {
            const Point next = beside(patch[i], side);
            bool is_new = is_unseen(known_map, next);
            for (int j = 0; j < count && is_new; j++)
                is_new = !point_equals(patch[j], next);
            if (is_new && count == NOOK_TILES)
                return false;
            if (is_new)
                patch[count++] = next;
        }
    }
    return true;
}

static ErrandKind errand_for_unseen(const Search *search, Point tile, int steps)
{
    if (is_nook(search->situation->known_map, tile))
        return ERRAND_LAST_RESORT;
    return search->interests->is_thorough && is_within(search, tile, steps, SIDE_ROOM_DETOUR)
               ? ERRAND_DETOUR
               : ERRAND_EXPLORE;
}

static ErrandKind errand_for_secret(const Search *search, Point tile, int steps)
{
    Random random = {hash_add(hash_add(search->interests->seed, tile.x), tile.y)};
    const bool is_noticed =
        search->interests->is_thorough && random_below(&random, SECRET_CHANCE) == 0;
    return is_noticed && is_within(search, tile, steps, LONG_DETOUR) ? ERRAND_DETOUR
                                                                     : ERRAND_LAST_RESORT;
}

static bool has_key_for(const Observation *observation, LockKind lock)
{
    return lock == LOCK_PLAIN ? observation->keys > 0 : observation->color_keys >> lock & 1;
}

/* A price is read only from close by, so it goes to look at whatever it could use. */
static bool is_worth_a_look(const Search *search, Point tile, int steps)
{
    const Observation *observation = search->situation->observation;
    const ItemKind item = world_item(search->situation->known_map, tile);
    if (item == ITEM_RELIC)
        return is_within(search, tile, steps,
                         search->interests->is_thorough ? LONGEST_DETOUR : SHORT_DETOUR);
    return search->interests->is_thorough && observation->gold > 0 &&
           (item == ITEM_NONE || errand_needs_item(observation, item)) &&
           is_within(search, tile, steps, LONG_DETOUR);
}

/* For a tile that is faced from the one beside it. */
static ErrandKind errand_for_faced(const Search *search, Point tile, int steps)
{
    const World *known_map = search->situation->known_map;
    const TileType *type = scene_type_at(known_map->scene, tile);
    if (type->kind == TILE_FLOOR || !scene_contains(known_map->scene, tile))
        return ERRAND_NONE;
    if (is_unseen(known_map, tile))
        return errand_for_unseen(search, tile, steps);
    if (type->price.amount > 0 || tile_type_is_ware(type))
        return !world_has_mark(known_map, tile, MARK_SPENT) && is_worth_a_look(search, tile, steps)
                   ? ERRAND_DETOUR
                   : ERRAND_NONE;
    if (type->opens)
        return world_has_mark(known_map, tile, MARK_SPENT) ? ERRAND_NONE : ERRAND_UNLOCK;
    if (type->kind == TILE_SECRET && world_kind(known_map, tile) == TILE_WALL)
        return errand_for_secret(search, tile, steps);
    if (type->kind == TILE_LOCKED_DOOR && world_kind(known_map, tile) == TILE_LOCKED_DOOR &&
        has_key_for(search->situation->observation, type->lock))
        return ERRAND_UNLOCK;
    return ERRAND_NONE;
}

static void consider_around(Search *search, Point tile, int steps)
{
    const World *known_map = search->situation->known_map;
    const TileKind here = world_kind(known_map, tile);
    for (int side = 0; side < COUNT_OF(SIDES) && here != TILE_LOCKED_DOOR && here != TILE_EXIT;
         side++) {
        const Point target = beside(tile, side);
        const ErrandKind kind = errand_for_faced(search, target, steps);
        const bool is_out_of_reach = kind != ERRAND_NONE &&
                                     world_kind(known_map, target) == TILE_ITEM &&
                                     !scene_allows_step(known_map->scene, tile, target);
        if (kind != ERRAND_NONE && !is_out_of_reach)
            consider(search, (Errand){kind, tile, target, !is_unseen(known_map, target)}, steps);
    }
}

static void consider_key_holders(Search *search)
{
    const EnemyMemory *enemies = search->situation->enemies;
    const Routes *routes = search->situation->routes;
    for (const Enemy *enemy = enemies->list; enemy < enemies->list + enemies->count; enemy++) {
        const Point tile = vec_tile(enemy->place);
        const int index =
            enemy->last.holds_key && !enemy->is_lost ? routes_index_of(routes, tile) : -1;
        if (index >= 0)
            consider(search, (Errand){ERRAND_KEY_HOLDER, tile, tile, false}, routes->steps[index]);
    }
}

/* To the nearest of the tiles that it has longest been away from. */
static Errand wander(const Interests *interests, const Situation *situation)
{
    const Routes *routes = situation->routes;
    const World *known_map = situation->known_map;
    Point best = routes->tiles[0];
    for (int i = 1; i < routes->count; i++) {
        const Point tile = routes->tiles[i];
        const size_t index = scene_index(known_map->scene, tile);
        if (world_kind(known_map, tile) == TILE_FLOOR &&
            situation->now >= interests->shunned[index] &&
            scene_type_at(known_map->scene, tile)->damage == 0 &&
            interests->passed[index] < interests->passed[scene_index(known_map->scene, best)])
            best = tile;
    }
    return (Errand){ERRAND_WANDER, best, best, false};
}

Errand errand_choose(const Interests *interests, const Situation *situation, Errand current)
{
    const Routes *routes = situation->routes;
    Search search = {interests, situation, current, .best.kind = ERRAND_NONE};
    for (int i = 0; i < routes->count; i++) {
        if (search.best.kind == ERRAND_DETOUR && routes->steps[i] > search.least + 3 * BIAS)
            break;
        consider_underfoot(&search, routes->tiles[i], routes->steps[i]);
        consider_around(&search, routes->tiles[i], routes->steps[i]);
    }
    consider_key_holders(&search);
    return search.best.kind == ERRAND_NONE ? wander(interests, situation) : search.best;
}
