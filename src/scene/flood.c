/* A breadth-first walk over a grid, in which the caller picks the neighbours. */
#include "config.h"

#include "cub3d/scene/flood.h"

#include <stdlib.h>

const Point flood_steps[8] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

bool flood_start(Flood *flood, int width, int height)
{
    const size_t count = (size_t)width * (size_t)height;
    *flood = (Flood){
        .width = width,
        .seen = calloc(count, sizeof(bool)),
        .queue = calloc(count, sizeof(uint32_t)),
    };
    return flood->seen && flood->queue;
}

void flood_free(Flood *flood)
{
    free(flood->seen);
    free(flood->queue);
    *flood = (Flood){0};
}
