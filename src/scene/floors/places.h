/* Finds places in the rooms of a layout. Every point here is a tile of the layout. */
#ifndef CUB3D_SCENE_FLOORS_PLACES_H
#define CUB3D_SCENE_FLOORS_PLACES_H

#include "scene/floors/layout.h"

enum {
    MAX_PLACES = ROOM_MAX_SIDE * ROOM_MAX_SIDE
};

typedef struct {
    Point tiles[MAX_PLACES];
    int count;
} Places;

/* The tiles of a room that have one of the letters and no symbol yet, row by row. */
void places_find(Places *places, const FloorLayout *layout, int room, const char *letters);
void places_shuffle(Places *places, Random *random);

/* The first such tile, in a room whose kind always has one. */
Point places_first(const FloorLayout *layout, int room, const char *letters);

/* The doorway of a room at that tile. */
Doorway places_doorway(const FloorLayout *layout, int room, Point tile);

/*
 * Gives the symbol to `tile`, if it has none, and then to the nearest free and level ground, until
 * `count` tiles have it or no more is near. A creature's place fills none by the entry.
 */
void places_fill(FloorLayout *layout, Point tile, char symbol, int count);

/* Whether a creature or a barrel there would be too near for a player who has just come in. */
bool places_is_by_the_entry(const FloorLayout *layout, int room, Point tile);

/* Whether the tile and all eight round it are bare ground of one height. */
bool places_is_in_the_open(const FloorLayout *layout, Point tile);

#endif
