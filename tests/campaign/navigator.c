/* The way that a bot follows to its errand. */
#include "config.h"

#include "navigator.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "support/must.h"

#define PLAN_LASTS (600 * MILLISECOND)
#define PATIENCE (5 * SECOND) /* and as much again for every ten steps */
#define SHUN_TIME (25 * SECOND)
#define RESULT_SHOWS (900 * MILLISECOND)

enum {
    PASSED_WITHIN = 5,  /* steps */
    RETREAT_TILES = 60, /* that are considered */
};

void navigator_init(Navigator *navigator, const Scene *scene, Interests interests)
{
    *navigator = (Navigator){interests, .errand.kind = ERRAND_NONE};
    navigator->interests.shunned = calloc(scene_area(scene), sizeof(Time));
    navigator->interests.passed = calloc(scene_area(scene), sizeof(Time));
    must(navigator->interests.shunned && navigator->interests.passed, "a navigator");
}

void navigator_free(Navigator *navigator)
{
    free(navigator->interests.shunned);
    free(navigator->interests.passed);
}

void navigator_drop_errand(Navigator *navigator, const Scene *scene, Time until)
{
    navigator->interests.shunned[scene_index(scene, navigator->errand.target)] = until;
    navigator->length = 0;
}

static void keep_path(Navigator *navigator, const Routes *routes, int goal)
{
    int length = 0;
    for (int i = goal; i > 0; i = routes->parents[i])
        length++;
    navigator->length = clamp_int(length, 1, NAVIGATOR_PATH_SIZE);
    navigator->next = 0;
    navigator->path[0] = routes->tiles[0];
    for (int i = goal; i > 0; i = routes->parents[i])
        if (--length < NAVIGATOR_PATH_SIZE)
            navigator->path[length] = routes->tiles[i];
}

static void plan(Navigator *navigator, Situation situation)
{
    navigator->patience -= min_int64(situation.now - navigator->planned, PLAN_LASTS);
    if (navigator->patience < 0 && navigator->errand.kind != ERRAND_NONE) {
        navigator_drop_errand(navigator, situation.known_map->scene, situation.now + SHUN_TIME);
        navigator->errand = (Errand){.kind = ERRAND_NONE};
    }
    Routes routes;
    must(routes_find(&routes, situation.known_map, vec_tile(situation.pose.position)), "routes");
    situation.routes = &routes;
    for (int i = 0; i < routes.count && routes.steps[i] <= PASSED_WITHIN; i++)
        navigator->interests.passed[scene_index(situation.known_map->scene, routes.tiles[i])] =
            situation.now;
    const Errand errand = errand_choose(&navigator->interests, &situation, navigator->errand);
    const int goal = routes_index_of(&routes, errand.stand);
    if (!point_equals(errand.target, navigator->errand.target))
        navigator->patience = PATIENCE + PATIENCE * routes.steps[goal] / 10;
    navigator->errand = errand;
    navigator->planned = situation.now;
    keep_path(navigator, &routes, goal);
    routes_free(&routes);
}

static bool is_beside(Point a, Point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y) <= 1;
}

/* Moves on along the path as far as a straight line allows. False if the bot has left the path. */
static bool advance(Navigator *navigator, const World *known_map, Vec position)
{
    const Point tile = vec_tile(position);
    const int before = navigator->next;
    for (int i = before; i + 1 < navigator->length; i++)
        if (point_equals(navigator->path[i], tile))
            navigator->next = i + 1;
    while (navigator->next + 1 < navigator->length &&
           routes_is_straight(known_map, position, navigator->path[navigator->next + 1]))
        navigator->next++;
    const Point next = navigator->path[navigator->next];
    return navigator->next > before ||
           (is_beside(tile, next) && scene_allows_step(known_map->scene, tile, next)) ||
           routes_is_straight(known_map, position, next);
}

static bool is_outdated(const Navigator *navigator, const Situation *situation)
{
    const Errand errand = navigator->errand;
    const bool has_been_seen = !errand.uses && !point_equals(errand.stand, errand.target) &&
                               world_kind(situation->known_map, errand.target) != TILE_VOID;
    return navigator->length == 0 || has_been_seen ||
           situation->now >= navigator->planned + PLAN_LASTS;
}

Waypoint navigator_next_waypoint(Navigator *navigator, Situation situation)
{
    const Vec position = situation.pose.position;
    const Errand *errand = &navigator->errand;
    if (navigator->length > 0 && point_equals(vec_tile(position), errand->target) &&
        !errand->uses && world_kind(situation.known_map, errand->target) != TILE_EXIT)
        navigator_drop_errand(navigator, situation.known_map->scene, situation.now + RESULT_SHOWS);
    if (is_outdated(navigator, &situation) || !advance(navigator, situation.known_map, position)) {
        plan(navigator, situation);
        advance(navigator, situation.known_map, position);
    }
    /* Beyond a door that has only just been opened, it walks on into the unseen. */
    if (point_equals(vec_tile(position), errand->stand))
        return (Waypoint){errand->target, errand->uses, errand->uses};
    const Point next = navigator->path[navigator->next];
    return (Waypoint){next, .uses = world_kind(situation.known_map, next) == TILE_DOOR &&
                                    world_blocks(situation.known_map, next)};
}

static bool is_open_floor(const World *known_map, Point tile)
{
    int blocked = 0;
    for (int y = tile.y - 1; y <= tile.y + 1; y++)
        for (int x = tile.x - 1; x <= tile.x + 1; x++)
            blocked += world_blocks(known_map, (Point){x, y});
    return blocked <= 3;
}

bool navigator_retreat(const World *known_map, Vec position, Vec from, Point *waypoint)
{
    Routes routes;
    must(routes_find(&routes, known_map, vec_tile(position)), "routes");
    bool is_found = false;
    for (int i = 1; i < min_int(routes.count, RETREAT_TILES) && !is_found; i++) {
        if (!is_open_floor(known_map, routes.tiles[i]))
            continue;
        *waypoint = routes_waypoint(&routes, known_map, position, i);
        is_found = vec_dot(vec_between(position, point_center(*waypoint)),
                           vec_between(from, position)) > 0;
    }
    routes_free(&routes);
    return is_found;
}
