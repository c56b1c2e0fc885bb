/* Where a bot goes next, on a map of which it may know little. */
#ifndef TESTS_CAMPAIGN_NAVIGATOR_H
#define TESTS_CAMPAIGN_NAVIGATOR_H

#include "enemy_memory.h"

typedef struct {
    Random random;
    Point goal;            /* kept until it is reached, so that the bot does not dither */
    bool is_wandering;     /* the goal is random, in search of a creature that has strayed */
    unsigned wanted_items; /* as in the latest observation */
} Navigator;

static inline Navigator navigator_create(uint64_t seed)
{
    return (Navigator){.random = {seed}};
}

/*
 * The tile to make for: on the way to a pick-up close by, the exit, a key, a lock, a creature that
 * holds a key, or else the nearest tile that has not been seen.
 */
Point navigator_next_waypoint(Navigator *navigator, const Game *model, const EnemyMemory *enemies);

/* Finds a waypoint toward open floor away from a creature at `from`. False if none is near. */
bool navigator_retreat(const Game *model, Vec from, Point *waypoint);

#endif
