/* ray_trace for a scene that has sectors. */
#ifndef CUB3D_WORLD_TRACE_SECTORS_H
#define CUB3D_WORLD_TRACE_SECTORS_H

#include "cub3d/world/trace.h"

void trace_sectors(const World *world, Ray ray, TraceLimits limits, Trace *trace);

#endif
