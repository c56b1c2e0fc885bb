/* What a bot goes for next, on a map of which it may know little. */
#ifndef TESTS_CAMPAIGN_ERRAND_H
#define TESTS_CAMPAIGN_ERRAND_H

#include "enemy_memory.h"
#include "routes.h"

/* The most pressing first. */
typedef enum {
    ERRAND_DETOUR, /* something close by that is worth having, or a side room */
    ERRAND_EXIT,
    ERRAND_UNLOCK, /* a key, a lock that it has the key to, or a switch */
    ERRAND_KEY_HOLDER,
    ERRAND_EXPLORE,
    ERRAND_OTHER_EXIT,
    ERRAND_LAST_RESORT, /* a nook, or a wall that may be a secret */
    ERRAND_WANDER,      /* in search of a creature that has strayed */
    ERRAND_NONE,
} ErrandKind;

typedef struct {
    ErrandKind kind;
    Point stand;  /* the tile to walk to */
    Point target; /* the same, or one beside it that is to be faced */
    bool uses;    /* the target takes the use key */
} Errand;

/* How a bot weighs errands on one map. */
typedef struct {
    bool is_thorough; /* it goes far for pick-ups, and into side rooms, shops and secrets */
    int way;          /* the exit that it prefers */
    uint64_t seed;    /* decides which secrets it notices */
    Time *passed;     /* for each tile, when the bot was last close to it */
    Time *shunned;    /* for each tile, until when it is no target */
} Interests;

/* What the choice is made from. */
typedef struct {
    const World *known_map;
    const Observation *observation;
    const EnemyMemory *enemies;
    const Routes *routes; /* from `pose` */
    Pose pose;
    Time now;
} Situation;

/* The nearest of the most pressing kind, with a bias toward `current` so as not to dither. */
Errand errand_choose(const Interests *interests, const Situation *situation, Errand current);

/* Whether it is short enough of an item to buy one. */
bool errand_needs_item(const Observation *observation, ItemKind kind);

/* Whether it takes the ware that it faces, at the price that it reads. */
bool errand_would_pay(const Observation *observation);

#endif
