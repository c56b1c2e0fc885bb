/* A breadth-first walk over a grid, in which the caller picks the neighbours. */
#include "config.h"

#include "scene/grid/flood.h"

#include <stdlib.h>

const Point flood_steps[8] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

bool flood_start(Flood *flood, int width, int height)
{
    const size_t count = (size_t)width * (size_t)height;
    *flood = (Flood){
        .width = width,
        .height = height,
        .seen = calloc(count, sizeof(bool)),
        .queue = calloc(count, sizeof(uint32_t)),
    };
    return flood->seen && flood->queue;
}

static bool continues_run(const Flood *flood, const Scene *scene, Point tile)
{
    const TileKind kind = scene_type_at(scene, tile)->kind;
    return !tile_stops_bodies(kind) && kind != TILE_LOCKED_DOOR && !flood_has(flood, tile);
}

void flood_add_run(Flood *flood, const Scene *scene, Point tile)
{
    flood_add(flood, tile);
    for (int step = -1; step <= 1; step += 2) {
        for (Point next = {tile.x + step, tile.y}; continues_run(flood, scene, next);
             next.x += step)
            flood_add(flood, next);
    }
}

void flood_clear(Flood *flood)
{
    for (size_t i = 0; i < flood->added; i++)
        flood->seen[flood->queue[i]] = false;
    flood->taken = flood->added = 0;
}

void flood_free(Flood *flood)
{
    free(flood->seen);
    free(flood->queue);
    *flood = (Flood){0};
}
