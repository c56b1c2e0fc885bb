/* Shortest ways through a level, as play has left it. */
#include "config.h"

#include "routes.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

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
            if (tile_is_solid(world_kind(world, next)) || met[scene_index(world->scene, next)])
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
