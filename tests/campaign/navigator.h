/* The way that a bot follows to its errand. */
#ifndef TESTS_CAMPAIGN_NAVIGATOR_H
#define TESTS_CAMPAIGN_NAVIGATOR_H

#include "errand.h"

enum {
    NAVIGATOR_PATH_SIZE = 12
};

typedef struct {
    Interests interests;
    Errand errand;
    Time planned;                    /* when the errand was last chosen */
    Time patience;                   /* left for the errand, counting only the time spent on it */
    Point path[NAVIGATOR_PATH_SIZE]; /* the first tiles of the way */
    int length, next;
} Navigator;

/* What to do for the errand at this moment. */
typedef struct {
    Point tile;       /* to face */
    bool has_arrived; /* so the bot is to stand */
    bool uses;        /* the tile takes the use key */
} Waypoint;

void navigator_init(Navigator *navigator, const Scene *scene, Interests interests);
void navigator_free(Navigator *navigator);

/* `situation` needs no routes. */
Waypoint navigator_next_waypoint(Navigator *navigator, Situation situation);

/* Gives up the errand, and takes no other for the same target until then. */
void navigator_drop_errand(Navigator *navigator, const Scene *scene, Time until);

/* Finds a waypoint toward open floor away from a creature at `from`. False if none is near. */
bool navigator_retreat(const World *known_map, Vec position, Vec from, Point *waypoint);

#endif
