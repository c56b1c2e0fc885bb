/* A tour's frames, rendered once so that every encoder gets the same ones. */
#ifndef TESTS_BENCH_CLIP_H
#define TESTS_BENCH_CLIP_H

#include "bench/tour.h"
#include "cub3d/base/grid.h"
#include "cub3d/base/time.h"

typedef struct {
    TourKind tour;
    Size size; /* the view fills it */
} ClipSpec;

typedef struct {
    Grid frames[TOUR_FRAMES]; /* in 24-bit colour and lower half blocks */
    Time cpu;                 /* spent on getting from the scene to the cells, in all */
} Clip;

/* False if out of memory. Either way the clip is to be freed. */
bool clip_render(Clip *clip, const Scene *scene, ClipSpec spec);
void clip_free(Clip *clip);

#endif
