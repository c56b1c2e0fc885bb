/* Shortest ways through a level, as play has left it. */
#include "config.h"

#include "routes.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

enum {
    PROBES_PER_TILE = 8
};

static void spread(Routes *routes, const World *world, bool *met)
{
    static const Point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < routes->count; i++) {
        const Point tile = routes->tiles[i];
        const TileKind kind = world_kind(world, tile);
        if (kind == TILE_LOCKED_DOOR || kind == TILE_EXIT)
            continue;
        for (int side = 0; side < COUNT_OF(steps); side++) {
            const Point next = {tile.x + steps[side].x, tile.y + steps[side].y};
            if (tile_stops_bodies(world_kind(world, next)) ||
                met[scene_index(world->scene, next)] ||
                !scene_allows_step(world->scene, tile, next))
                continue;
            met[scene_index(world->scene, next)] = true;
            routes->tiles[routes->count] = next;
            routes->parents[routes->count++] = i;
        }
    }
}

bool routes_find(Routes *routes, const World *world, Point from)
{
    const size_t area = (size_t)world->scene->width * (size_t)world->scene->height;
    *routes = (Routes){calloc(area, sizeof(Point)), calloc(area, sizeof(int)), 0};
    bool *met = calloc(area, sizeof *met);
    const bool allocated = routes->tiles && routes->parents && met;
    if (allocated) {
        routes->tiles[routes->count++] = from;
        met[scene_index(world->scene, from)] = true;
        spread(routes, world, met);
    }
    free(met);
    return allocated;
}

void routes_free(Routes *routes)
{
    free(routes->tiles);
    free(routes->parents);
    *routes = (Routes){0};
}

int routes_nearest(const Routes *routes, const World *world, TileKind kind)
{
    for (int i = 0; i < routes->count; i++)
        if (world_kind(world, routes->tiles[i]) == kind)
            return i;
    return -1;
}

/* Whether the body can go straight to the middle of a tile without brushing anything. */
static bool is_clear(const Game *game, Point tile)
{
    const Vec from = game_body(game, 0)->pose.position;
    const Vec offset = {point_center(tile).x - from.x, point_center(tile).y - from.y};
    const int probes = PROBES_PER_TILE * (1 + fixed_floor(llabs(offset.x) + llabs(offset.y)));
    for (int i = 1; i <= probes; i++) {
        const Vec spot = {from.x + offset.x * i / probes, from.y + offset.y * i / probes};
        const Point middle = vec_tile(spot);
        for (Point near = {0, middle.y - 1}; near.y <= middle.y + 1; near.y++)
            for (near.x = middle.x - 1; near.x <= middle.x + 1; near.x++)
                if ((world_blocks(&game->world, near) ||
                     !scene_allows_step(game->world.scene, middle, near)) &&
                    thing_touches(spot, near))
                    return false;
    }
    return true;
}

int routes_index_of(const Routes *routes, Point tile)
{
    for (int i = 0; i < routes->count; i++)
        if (point_equals(routes->tiles[i], tile))
            return i;
    return -1;
}

int routes_goal(const Routes *routes, const Game *game)
{
    const int way_out = routes_nearest(routes, &game->world, TILE_EXIT);
    const int key = routes_nearest(routes, &game->world, TILE_KEY);
    const int lock =
        game->teams[0].keys > 0 ? routes_nearest(routes, &game->world, TILE_LOCKED_DOOR) : -1;
    if (way_out >= 0)
        return way_out;
    return key >= 0 ? key : lock;
}

Point routes_waypoint(const Routes *routes, const Game *game, int goal)
{
    while (routes->parents[goal] != 0 && !is_clear(game, routes->tiles[goal]))
        goal = routes->parents[goal];
    return routes->tiles[goal];
}

bool routes_next_waypoint(const Game *game, Point *tile)
{
    Routes routes;
    const bool found =
        routes_find(&routes, &game->world, vec_tile(game_body(game, 0)->pose.position));
    const int goal = found ? routes_goal(&routes, game) : -1;
    if (goal >= 0)
        *tile = routes_waypoint(&routes, game, goal);
    routes_free(&routes);
    return goal >= 0;
}
