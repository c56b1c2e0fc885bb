/* A tour's frames, rendered once so that every contestant gets the same ones. */
#ifndef TESTS_BENCH_REEL_H
#define TESTS_BENCH_REEL_H

#include "bench/tour.h"
#include "cub3d/base/grid.h"
#include "cub3d/base/time.h"

typedef struct {
    TourKind tour;
    Size size; /* the view fills it */
} Shoot;

typedef struct {
    Grid frames[TOUR_FRAMES]; /* in 24-bit colour and lower half blocks */
    Time cpu;                 /* spent on getting from the scene to the cells, in all */
} Reel;

/* False if out of memory. Either way the reel is to be freed. */
bool reel_record(Reel *reel, const Scene *scene, Shoot shoot);
void reel_free(Reel *reel);

#endif
