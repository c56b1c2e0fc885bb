/* A scene as play has changed it: doors opened and keys taken. */
#ifndef CUB3D_WORLD_WORLD_H
#define CUB3D_WORLD_WORLD_H

#include "cub3d/scene/scene.h"

typedef enum {
    MARK_OPEN = 1 << 0,  /* a door that is open or opening */
    MARK_SPENT = 1 << 1, /* an item taken, a barrel gone, a lock undone, a checkpoint lit */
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
    uint64_t marks_digest;
    SlidingDoor sliding[WORLD_MAX_SLIDING];
    int sliding_count;
} World;

/* The scene must outlive the world. False if out of memory. */
bool world_init(World *world, const Scene *scene);
void world_free(World *world);

/* A hash of all that play has changed, in constant time. */
uint64_t world_digest(const World *world);

/* Tiles outside the map have no marks and take none. */
bool world_has_mark(const World *world, Point tile, Mark mark);
void world_set_mark(World *world, Point tile, Mark mark);

/* Replaces the marks of a tile, which must be inside the map. */
void world_put_marks(World *world, Point tile, unsigned marks);

/*
 * What a tile is now: floor once its key or treasure is taken, a plain door once it is unlocked,
 * for a secret a wall and then a door, and for a barrel an obstacle and then floor.
 */
TileKind world_kind(const World *world, Point tile);

/* Whether the tile is an exit, or a key, a switch or a locked door that is yet to be used. */
bool world_is_landmark(const World *world, Point tile);

static inline bool world_has_barrel(const World *world, Point tile)
{
    return scene_type_at(world->scene, tile)->kind == TILE_BARREL &&
           !world_has_mark(world, tile, MARK_SPENT);
}

/* The item that lies on a tile now, or ITEM_NONE. */
static inline ItemKind world_item(const World *world, Point tile)
{
    const ItemKind item = tile_type_item(scene_type_at(world->scene, tile));
    return item == ITEM_NONE || world_has_mark(world, tile, MARK_SPENT) ? ITEM_NONE : item;
}

/* Whether bodies are kept out. A door lets nobody in until it is fully open. */
bool world_blocks(const World *world, Point tile);

/* Whether a tile stops shots and creatures' sight. Fences and walls under eye height do not. */
bool world_blocks_shots(const World *world, Point tile);

/* Whether a door's slab runs from west to east, which it does between walls on those sides. */
bool world_door_spans_x(const World *world, Point tile);

/* Whether a door has nothing on any side to hold it. */
bool world_door_stands_alone(const World *world, Point tile);

/* Whether a fence reaches that side of its tile. One that joins nothing runs from west to east. */
bool world_fence_has_arm(const World *world, Point tile, Compass side);

/* Whether nothing that stands behind a tile shows through it or over it. */
bool world_is_opaque(const World *world, Point tile);

/* How far a door has slid aside, from 0 to FIXED_ONE. */
Fixed world_door_gap(const World *world, Point tile);

/* Sets a door sliding the other way. */
void world_toggle_door(World *world, Point tile);

/* Moves the sliding doors on by one tick. */
void world_slide_doors(World *world);

enum {
    TILE_SET_LANDMARKS = 32
};

/* Some of a scene's tiles, such as those that one player has seen. */
typedef struct {
    const Scene *scene;
    bool *members; /* laid out like the scene's tiles */
    int count;
    Point low, high; /* the corners of the box around them, if there are any */
    /* The keys, switches, locked doors and exits that were added last; the count is of all. */
    Point landmarks[TILE_SET_LANDMARKS];
    int landmark_count;
} TileSet;

/* False if out of memory. */
bool tile_set_init(TileSet *set, const Scene *scene);
void tile_set_free(TileSet *set);
void tile_set_clear(TileSet *set);

static inline bool tile_set_has(const TileSet *set, Point tile)
{
    return scene_contains(set->scene, tile) && set->members[scene_index(set->scene, tile)];
}

/* False if the tile was there already, or lies outside the map. */
bool tile_set_add(TileSet *set, Point tile);

#endif
