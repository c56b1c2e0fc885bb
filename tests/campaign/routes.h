/* Shortest ways through a level, as play has left it. */
#ifndef TESTS_CAMPAIGN_ROUTES_H
#define TESTS_CAMPAIGN_ROUTES_H

#include "cub3d/game/game.h"

/* The tiles that can be walked to. Locked doors and exits are among them, and end a way. */
typedef struct {
    Point *tiles; /* nearest first; the first is where the search began */
    int *parents; /* for each, the index of the tile before it on the way */
    int *steps;   /* for each, the length of the way; floor that hurts counts as many */
    int count;
} Routes;

/* False if out of memory. Free the routes either way. */
bool routes_find(Routes *routes, const World *world, Point from);
void routes_free(Routes *routes);

/* The index of the nearest tile of a kind, or -1. */
int routes_nearest(const Routes *routes, const World *world, TileKind kind);

/* -1 if there is no way to it. */
int routes_index_of(const Routes *routes, Point tile);

/* Whether a body can go straight to the middle of a tile, brushing nothing and unhurt. */
bool routes_is_straight(const World *world, Vec from, Point tile);

/* The furthest tile in a straight line, or else the first, on the way to the one at that index. */
Point routes_waypoint(const Routes *routes, const World *world, Vec from, int goal);

/* The player's waypoint to the exit, or else a key, or else a lock. False if there is none. */
bool routes_next_waypoint(const Game *game, Point *tile);

#endif
