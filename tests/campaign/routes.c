/* Shortest ways through a level, as play has left it. */
#include "config.h"

#include "routes.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

enum {
    PROBES_PER_TILE = 8,
    HAZARD_STEPS = 40, /* the longest detour that is made to spare one tile of floor that hurts */
};

/* A tile that has been met. It joins the routes once its wait is over. */
typedef struct {
    Point tile;
    int parent, steps, wait;
} Candidate;

/* No tile is in it twice, so it needs one place for each. */
typedef struct {
    Candidate *ring;
    size_t size, first, count;
    bool *met;
} Queue;

static void push(Queue *queue, Candidate candidate)
{
    queue->ring[(queue->first + queue->count++) % queue->size] = candidate;
}

static Candidate pop(Queue *queue)
{
    const Candidate candidate = queue->ring[queue->first];
    queue->first = queue->first + 1 == queue->size ? 0 : queue->first + 1;
    queue->count--;
    return candidate;
}

static void meet_neighbours(Queue *queue, const World *world, Candidate from, int index)
{
    static const Point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int side = 0; side < COUNT_OF(steps); side++) {
        const Point next = {from.tile.x + steps[side].x, from.tile.y + steps[side].y};
        if (!scene_contains(world->scene, next) || queue->met[scene_index(world->scene, next)] ||
            tile_stops_bodies(world_kind(world, next)) ||
            !scene_allows_step(world->scene, from.tile, next))
            continue;
        const int wait = scene_type_at(world->scene, next)->damage > 0 ? HAZARD_STEPS : 0;
        queue->met[scene_index(world->scene, next)] = true;
        push(queue, (Candidate){next, index, from.steps + 1 + wait, wait});
    }
}

static void spread(Routes *routes, const World *world, Queue *queue)
{
    while (queue->count > 0) {
        Candidate candidate = pop(queue);
        if (candidate.wait-- > 0) {
            push(queue, candidate);
            continue;
        }
        const int index = routes->count++;
        routes->tiles[index] = candidate.tile;
        routes->parents[index] = candidate.parent;
        routes->steps[index] = candidate.steps;
        const TileKind kind = world_kind(world, candidate.tile);
        if (index == 0 || (kind != TILE_LOCKED_DOOR && kind != TILE_EXIT))
            meet_neighbours(queue, world, candidate, index);
    }
}

bool routes_find(Routes *routes, const World *world, Point from)
{
    const size_t area = scene_area(world->scene);
    *routes = (Routes){calloc(area, sizeof(Point)), malloc(area * sizeof(int)),
                       malloc(area * sizeof(int)), 0};
    Queue queue = {malloc(area * sizeof(Candidate)), area, .met = calloc(area, sizeof(bool))};
    const bool allocated =
        routes->tiles && routes->parents && routes->steps && queue.ring && queue.met;
    if (allocated) {
        queue.met[scene_index(world->scene, from)] = true;
        push(&queue, (Candidate){.tile = from});
        spread(routes, world, &queue);
    }
    free(queue.ring);
    free(queue.met);
    return allocated;
}

void routes_free(Routes *routes)
{
    free(routes->tiles);
    free(routes->parents);
    free(routes->steps);
    *routes = (Routes){0};
}

int routes_nearest(const Routes *routes, const World *world, TileKind kind)
{
    for (int i = 0; i < routes->count; i++)
        if (world_kind(world, routes->tiles[i]) == kind)
            return i;
    return -1;
}

static bool is_in_the_way(const World *world, Point middle, Point near, Point end)
{
    const TileType *type = scene_type_at(world->scene, near);
    return world_blocks(world, near) || !scene_allows_step(world->scene, middle, near) ||
           ((type->damage > 0 || type->kind == TILE_EXIT) && !point_equals(near, end));
}

bool routes_is_straight(const World *world, Vec from, Point tile)
{
    const Vec offset = vec_between(from, point_center(tile));
    const int probes = PROBES_PER_TILE * (1 + fixed_floor(llabs(offset.x) + llabs(offset.y)));
    for (int i = 1; i <= probes; i++) {
        const Vec spot = {from.x + offset.x * i / probes, from.y + offset.y * i / probes};
        const Point low = vec_tile((Vec){spot.x - THING_RADIUS, spot.y - THING_RADIUS});
        const Point high = vec_tile((Vec){spot.x + THING_RADIUS, spot.y + THING_RADIUS});
        for (Point near = low; near.y <= high.y; near.y++)
            for (near.x = low.x; near.x <= high.x; near.x++)
                if (is_in_the_way(world, vec_tile(spot), near, tile) && thing_touches(spot, near))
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

/* The index of the exit if it can be reached, or else of a key, or else of a lock, or -1. */
static int goal_of(const Routes *routes, const Game *game)
{
    const int way_out = routes_nearest(routes, &game->world, TILE_EXIT);
    const int key = routes_nearest(routes, &game->world, TILE_KEY);
    const int lock =
        game->teams[0].keys > 0 ? routes_nearest(routes, &game->world, TILE_LOCKED_DOOR) : -1;
    if (way_out >= 0)
        return way_out;
    return key >= 0 ? key : lock;
}

Point routes_waypoint(const Routes *routes, const World *world, Vec from, int goal)
{
    while (routes->parents[goal] != 0 && !routes_is_straight(world, from, routes->tiles[goal]))
        goal = routes->parents[goal];
    return routes->tiles[goal];
}

bool routes_next_waypoint(const Game *game, Point *tile)
{
    Routes routes;
    const bool found =
        routes_find(&routes, &game->world, vec_tile(game_body(game, 0)->pose.position));
    const int goal = found ? goal_of(&routes, game) : -1;
    if (goal >= 0)
        *tile = routes_waypoint(&routes, &game->world, game_body(game, 0)->pose.position, goal);
    routes_free(&routes);
    return goal >= 0;
}
