/* A breadth-first walk over a grid, in which the caller picks the neighbours. */
#ifndef CUB3D_SCENE_FLOOD_H
#define CUB3D_SCENE_FLOOD_H

#include "cub3d/scene/scene.h"

/* Starts as {0}. */
typedef struct {
    int width, height;
    bool *seen;      /* row by row */
    uint32_t *queue; /* every cell that was ever added, in order */
    size_t taken, added;
} Flood;

/* The steps to the four neighbours, in the order of Compass, and then to the four corners. */
extern const Point flood_steps[8];

/* False if out of memory. The flood is to be freed either way. */
bool flood_start(Flood *flood, int width, int height);
void flood_free(Flood *flood);

static inline Point flood_step(Point cell, int direction)
{
    return (Point){cell.x + flood_steps[direction].x, cell.y + flood_steps[direction].y};
}

static inline bool flood_has(const Flood *flood, Point cell)
{
    return flood->seen[cell.y * flood->width + cell.x];
}

/* Queues a cell of the grid, unless it has been queued before. */
static inline void flood_add(Flood *flood, Point cell)
{
    const int index = cell.y * flood->width + cell.x;
    if (!flood->seen[index])
        flood->queue[flood->added++] = (uint32_t)index;
    flood->seen[index] = true;
}

/*
 * Queues a cell of a scene, and the cells left and right of it as far as a wall or a locked door.
 * Where distance does not matter, walking row by row like this is far kinder to the cache.
 */
void flood_add_run(Flood *flood, const Scene *scene, Point cell);

/* Whether the cell is off the edge and all four of its neighbours have been queued. */
static inline bool flood_surrounds(const Flood *flood, Point cell)
{
    const bool *const seen = &flood->seen[cell.y * flood->width + cell.x];
    return cell.x > 0 && cell.x < flood->width - 1 && cell.y > 0 && cell.y < flood->height - 1 &&
           seen[-1] && seen[1] && seen[-flood->width] && seen[flood->width];
}

/* Takes the cell that has waited longest. False if none is waiting. */
static inline bool flood_next(Flood *flood, Point *cell)
{
    if (flood->taken == flood->added)
        return false;
    const int index = (int)flood->queue[flood->taken++];
    *cell = (Point){index % flood->width, index / flood->width};
    return true;
}

#endif
