/* A scene as play has changed it: doors opened, keys taken, tiles seen. */
#ifndef CUB3D_GAME_WORLD_H
#define CUB3D_GAME_WORLD_H

#include "cub3d/scene/scene.h"

typedef enum {
    MARK_SEEN = 1 << 0,
    MARK_OPEN = 1 << 1,  /* a door that is open or opening */
    MARK_SPENT = 1 << 2, /* a key that was taken, or a lock that was undone */
} Mark;

typedef struct {
    Point tile;
    int progress; /* from 0, shut, to DOOR_TICKS, open */
} SlidingDoor;

enum {
    DOOR_TICKS = 42,
    WORLD_MAX_SLIDING = 8,
};

/* A door at rest is one bit in `marks`, so a map's doors cost nothing until they move. */
typedef struct {
    const Scene *scene;
    unsigned char *marks; /* laid out like the scene's tiles */
    SlidingDoor sliding[WORLD_MAX_SLIDING];
    int sliding_count;
} World;

/* The scene must outlive the world. False if out of memory. */
bool world_init(World *world, const Scene *scene);
void world_free(World *world);

/* Tiles outside the map have no marks and take none. */
bool world_has_mark(const World *world, Point tile, Mark mark);
void world_set_mark(World *world, Point tile, Mark mark);

/* What a tile is now: floor once its key is taken, a plain door once it is unlocked. */
TileKind world_kind(const World *world, Point tile);

/* Whether the player is kept out. A door lets nobody in until it is fully open. */
bool world_blocks(const World *world, Point tile);

/* Whether a door's slab runs from west to east, which it does between walls on those sides. */
bool world_door_spans_x(const World *world, Point tile);

/* Whether a door has nothing on any side to hold it. */
bool world_door_stands_alone(const World *world, Point tile);

/* How far a door has slid aside, from 0 to FIXED_ONE. */
Fixed world_door_gap(const World *world, Point tile);

/* Sets a door sliding the other way. */
void world_toggle_door(World *world, Point tile);

/* Moves the sliding doors on by one tick. */
void world_slide_doors(World *world);

#endif
