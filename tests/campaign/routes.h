/* Shortest ways through a level, as play has left it. */
#ifndef TESTS_CAMPAIGN_ROUTES_H
#define TESTS_CAMPAIGN_ROUTES_H

#include "cub3d/game/game.h"

/* The tiles that can be walked to. Locked doors and exits are among them, and end a way. */
typedef struct {
    Point *tiles; /* nearest first; the first is where the search began */
    int *parents; /* for each, the index of the tile before it on the way */
    int count;
} Routes;

/* False if out of memory. Free the routes either way. */
bool routes_find(Routes *routes, const World *world, Point from);
void routes_free(Routes *routes);

/* The index of the nearest tile of a kind, or -1. */
int routes_nearest(const Routes *routes, const World *world, TileKind kind);

/* -1 if there is no way to it. */
int routes_index_of(const Routes *routes, Point tile);

/* The index of the exit if it can be reached, or else of a key, or else of a lock, or -1. */
int routes_goal(const Routes *routes, const Game *game);

/* The furthest tile in a clear line, or else the first, on the way to the one at that index. */
Point routes_waypoint(const Routes *routes, const Game *game, int goal);

/* routes_goal and routes_waypoint from where the player is. False if there is no goal. */
bool routes_next_waypoint(const Game *game, Point *tile);

#endif
