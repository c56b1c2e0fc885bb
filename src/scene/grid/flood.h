/* A breadth-first walk over a grid, in which the caller picks the neighbours. */
#ifndef CUB3D_SCENE_FLOOD_H
#define CUB3D_SCENE_FLOOD_H

#include "cub3d/scene/scene.h"

/* Starts as {0}. */
typedef struct {
    int width, height;
    bool *seen;      /* row by row */
    uint32_t *queue; /* every tile that was ever added, in order */
    size_t taken, added;
} Flood;

/* The steps to the four neighbours, in the order of Compass, and then to the four corners. */
extern const Point flood_steps[8];

/* False if out of memory. The flood is to be freed either way. */
bool flood_start(Flood *flood, int width, int height);
void flood_free(Flood *flood);

/* Empties the flood, in time proportional to the tiles added and not to the grid. */
void flood_clear(Flood *flood);

static inline Point flood_step(Point tile, int direction)
{
    return (Point){tile.x + flood_steps[direction].x, tile.y + flood_steps[direction].y};
}

static inline bool flood_has(const Flood *flood, Point tile)
{
    return flood->seen[tile.y * flood->width + tile.x];
}

/* Queues a tile of the grid, unless it has been queued before. */
static inline void flood_add(Flood *flood, Point tile)
{
    const int index = tile.y * flood->width + tile.x;
    if (!flood->seen[index])
        flood->queue[flood->added++] = (uint32_t)index;
    flood->seen[index] = true;
}

/*
 * Queues a tile of a scene, and the tiles left and right of it as far as a wall or a locked door.
 * Where distance does not matter, walking row by row like this is far kinder to the cache.
 */
void flood_add_run(Flood *flood, const Scene *scene, Point tile);

/* Whether the tile is off the edge and all four of its neighbours have been queued. */
static inline bool flood_surrounds(const Flood *flood, Point tile)
{
    const bool *const seen = &flood->seen[tile.y * flood->width + tile.x];
    return tile.x > 0 && tile.x < flood->width - 1 && tile.y > 0 && tile.y < flood->height - 1 &&
           seen[-1] && seen[1] && seen[-flood->width] && seen[flood->width];
}

/* Takes the tile that has waited longest. False if none is waiting. */
static inline bool flood_next(Flood *flood, Point *tile)
{
    if (flood->taken == flood->added)
        return false;
    const int index = (int)flood->queue[flood->taken++];
    *tile = (Point){index % flood->width, index / flood->width};
    return true;
}

#endif
