/* The floors of a descent as a line of beads, which shows how far a run has come. */
#ifndef CUB3D_RENDER_TRACK_H
#define CUB3D_RENDER_TRACK_H

#include "cub3d/render/canvas.h"

/* {0} shows nothing. */
typedef struct {
    int floors, region_floors; /* the last floor of each region has a boss */
    int cleared;
    bool has_fallen; /* on the floor after those */
} Track;

static inline bool track_equals(Track a, Track b)
{
    return a.floors == b.floors && a.region_floors == b.region_floors && a.cleared == b.cleared &&
           a.has_fallen == b.has_fallen;
}

/* In the middle of the area's first row. */
void track_draw(Canvas *canvas, Rect area, Track track);

#endif
