/* A room with its options chosen, turned and mirrored, and where a player can walk in it. */
#ifndef CUB3D_SCENE_ROOM_GRID_H
#define CUB3D_SCENE_ROOM_GRID_H

#include "cub3d/scene/scene.h"
#include "scene/rooms/room.h"

/* The letters of a room, by what they are to a walking player. */
#define LETTERS_WALL "#X&/"
#define LETTERS_BARRIER "~|-=IO"
#define LETTERS_GROUND ".:_1234789"
#define LETTERS_CREATURE "mrhsu"
#define LETTERS_ON_GROUND LETTERS_CREATURE "aB*\";$o!PT@><"
#define LETTERS_OBSTACLE "^bGAV?" /* which a player can get past, at a cost or after a step */
#define LETTERS_OPTION "xyzwq"

enum {
    ROOM_OPTION_SETS = 8,  /* of the letters that are options */
    ROOM_ORIENTATIONS = 8, /* the first is as written */
    ROOM_UNREACHED = -1,
};

typedef struct {
    int width, height;
    char letters[ROOM_MAX_SIDE][ROOM_MAX_SIDE];
    signed char levels[ROOM_MAX_SIDE][ROOM_MAX_SIDE]; /* of the ground, in steps */
} RoomGrid;

typedef struct {
    short steps[ROOM_MAX_SIDE][ROOM_MAX_SIDE];
} RoomDistances;

void room_grid_make(RoomGrid *grid, const RoomTemplate *room, int option_set, int orientation);

/* The height of one of LETTERS_GROUND, in steps. */
int letter_level(char letter);

/* A space outside the grid. */
char room_grid_at(const RoomGrid *grid, Point tile);

/* Moves `tile`, which starts at {-1, 0}, to the next that has one of `letters`, if there is one. */
bool room_grid_next(const RoomGrid *grid, const char *letters, Point *tile);

/* The side of the grid that a tile is on, or COMPASS_COUNT. */
Compass room_grid_side(const RoomGrid *grid, Point tile);

/* Whether a player can go from a tile to its neighbour, if they pass those of LETTERS_OBSTACLE. */
bool room_grid_allows_step(const RoomGrid *grid, Point from, Point to, const char *passed);

/* The steps from `tile` to each other, or if `is_toward` from each other to `tile`. */
RoomDistances room_grid_distances(const RoomGrid *grid, Point tile, const char *passed,
                                  bool is_toward);

#endif
