/* Tries the orders in which keys can be spent, to find unreachable goals and wasted keys. */
#ifndef CUB3D_SCENE_KEY_ORDER_H
#define CUB3D_SCENE_KEY_ORDER_H

#include "scene/check/regions.h"

typedef enum {
    ACCESS_BEYOND_EXIT, /* every way there crosses an exit */
    ACCESS_LOCKED_AWAY, /* no order of opening locks has the keys for it */
    ACCESS_POSSIBLE,
} Access;

typedef struct {
    Access access; /* of a region with a key or an exit */
    bool is_trap;  /* of a lock: opening it can be the step that puts every exit out of reach */
} Reachability;

/*
 * One prospect for each region, for the caller to free; NULL if out of memory.
 *
 * The question is NP-hard, so the search stops at 2^18 sets of open locks, or after as much work.
 * It may then miss a fault, but what it does report is true.
 */
Reachability *key_order_explore(const Regions *regions);

#endif
