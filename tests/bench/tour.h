/* The walks that the benchmarks take, as commands that held keys could give. */
#ifndef TESTS_BENCH_TOUR_H
#define TESTS_BENCH_TOUR_H

#include "cub3d/game/game.h"
#include "cub3d/render/view.h"

enum {
    TOUR_FRAMES = 120,
    TOUR_FRAMES_PER_SECOND = 30,
};

typedef enum {
    TOUR_CIRCLES,   /* forward and left: two circles in TOUR_FRAMES */
    TOUR_CORRIDORS, /* down the longest passage in sight, weaving from side to side */
} TourKind;

/* Starts as {.kind = kind}. */
typedef struct {
    TourKind kind;
    Angle heading; /* of the passage being walked, or turned toward */
    int walked;    /* ticks along it */
    int length;    /* ticks that it takes */
} Tour;

const char *tour_name(TourKind kind);

/* The command for the game's next tick. A tour never ends, and it works on any map. */
Command tour_next(Tour *tour, const Game *game);

/* What the player sees, `lerp` of the way through the last tick, with no things and no animation.
 */
View tour_view(const Game *game, Fixed lerp);

#endif
