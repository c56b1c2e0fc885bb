/* Where a bot goes next. */
#include "config.h"

#include "navigator.h"

#include "cub3d/base/numbers.h"
#include "routes.h"
#include "support/must.h"

enum {
    RETREAT_TILES = 60, /* that are considered */
    SIDES = 4,
    WEAPON_DETOUR = 25, /* in steps */
    OTHER_DETOUR = 6,
};

static const Point AROUND[] = {{1, 0}, {0, 1},  {-1, 0}, {0, -1},
                               {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

static Point beside(Point tile, int side)
{
    return (Point){tile.x + AROUND[side].x, tile.y + AROUND[side].y};
}

static Routes routes_from_player(const Game *model)
{
    Routes routes;
    must(routes_find(&routes, &model->world, vec_tile(game_body(model, 0)->pose.position)),
         "routes");
    return routes;
}

static int nearest_holder(const Routes *routes, const EnemyMemory *enemies)
{
    int nearest = -1;
    for (const Enemy *enemy = enemies->list; enemy < enemies->list + enemies->count; enemy++) {
        const int index = enemy->last.holds_key && !enemy->is_lost
                              ? routes_index_of(routes, vec_tile(enemy->place))
                              : -1;
        if (index >= 0 && (nearest < 0 || index < nearest))
            nearest = index;
    }
    return nearest;
}

static int steps_to(const Routes *routes, int index)
{
    int steps = 0;
    for (; index > 0; index = routes->parents[index])
        steps++;
    return steps;
}

/* The nearest pick-up that is worth the detour. The one underfoot is as good as taken. */
static int nearest_pickup(const Routes *routes, const World *known_map, unsigned wanted)
{
    for (int i = 1; i < routes->count; i++) {
        const ItemKind item = world_item(known_map, routes->tiles[i]);
        if (wanted >> item & 1 &&
            steps_to(routes, i) <=
                (item_def(item)->effect == GIVE_WEAPON ? WEAPON_DETOUR : OTHER_DETOUR))
            return i;
    }
    return -1;
}

/* The side on which an unseen tile lies, or -1. */
static int unseen_side(const World *known_map, Point tile)
{
    for (int side = 0; side < SIDES && world_kind(known_map, tile) != TILE_LOCKED_DOOR; side++)
        if (world_kind(known_map, beside(tile, side)) == TILE_VOID)
            return side;
    return -1;
}

/* The nearest tile beside an unseen one. One ahead is preferred, since turning round takes time. */
static int nearest_edge(const Routes *routes, const Game *model)
{
    const Pose pose = game_body(model, 0)->pose;
    int nearest = -1;
    for (int i = 0; i < routes->count && (nearest < 0 || i < 2 * nearest + 20); i++) {
        const Point tile = routes->tiles[i];
        if (unseen_side(&model->world, tile) < 0)
            continue;
        if (vec_dot(vec_between(pose.position, point_center(tile)), angle_direction(pose.heading)) >
            0)
            return i;
        nearest = nearest < 0 ? i : nearest;
    }
    return nearest;
}

static int choose_goal(Navigator *navigator, const Routes *routes, const Game *model)
{
    const int kept = routes_index_of(routes, navigator->goal);
    if (kept >= 0 && unseen_side(&model->world, navigator->goal) >= 0)
        return kept;
    const int edge = nearest_edge(routes, model);
    if (edge < 0 && navigator->is_wandering && kept > COUNT_OF(AROUND))
        return kept;
    const int chosen = edge >= 0 ? edge : random_below(&navigator->random, routes->count);
    navigator->goal = routes->tiles[chosen];
    navigator->is_wandering =
        edge < 0 && world_kind(&model->world, navigator->goal) != TILE_LOCKED_DOOR;
    return chosen;
}

Point navigator_next_waypoint(Navigator *navigator, const Game *model, const EnemyMemory *enemies)
{
    Routes routes = routes_from_player(model);
    int goal = nearest_pickup(&routes, &model->world, navigator->wanted_items);
    goal = goal >= 0 ? goal : routes_goal(&routes, model);
    goal = goal >= 0 ? goal : nearest_holder(&routes, enemies);
    goal = goal >= 0 ? goal : choose_goal(navigator, &routes, model);
    const Point waypoint = routes_waypoint(&routes, model, goal);
    const int side = goal == 0 ? unseen_side(&model->world, waypoint) : -1;
    routes_free(&routes);
    return side >= 0 ? beside(waypoint, side) : waypoint;
}

static bool is_open_floor(const World *known_map, Point tile)
{
    int blocked = 0;
    for (int side = 0; side < COUNT_OF(AROUND); side++)
        blocked += world_blocks(known_map, beside(tile, side));
    return blocked <= 3;
}

bool navigator_retreat(const Game *model, Vec from, Point *waypoint)
{
    const Vec position = game_body(model, 0)->pose.position;
    Routes routes = routes_from_player(model);
    bool is_found = false;
    for (int i = 1; i < min_int(routes.count, RETREAT_TILES) && !is_found; i++) {
        if (!is_open_floor(&model->world, routes.tiles[i]))
            continue;
        *waypoint = routes_waypoint(&routes, model, i);
        is_found = vec_dot(vec_between(position, point_center(*waypoint)),
                           vec_between(from, position)) > 0;
    }
    routes_free(&routes);
    return is_found;
}
