/* A floor's rooms, each in its place, and the passages between them. */
#ifndef CUB3D_SCENE_FLOORS_LAYOUT_H
#define CUB3D_SCENE_FLOORS_LAYOUT_H

#include "scene/floors/plan.h"
#include "scene/rooms/room_grid.h"

/* The letter of the switch that opens a gate on the route. No room has it. */
#define LETTER_ROUTE_SWITCH "%"

enum {
    LAYOUT_SIDE = 112,
    LAYOUT_MARGIN = 4, /* that stays empty, so that a look at a tile's neighbours needs no check */
};

typedef struct {
    char letter;      /* as in a room, or D for a door; 0 for void */
    signed char room; /* NO_ROOM in a passage */
    bool is_path;     /* on the way to the exit or to a key */
    char symbol;      /* in the map's text; 0 until it is chosen */
} FloorTile;

typedef struct {
    Point tile;
    Compass side; /* of its room, and so the way out */
} Doorway;

typedef struct {
    const RoomTemplate *source;
    RoomGrid grid;
    Point origin; /* of the grid */
    int parent;
    int route_index; /* its own, or that of the room that it branches from */
    Doorway entry;   /* its own; the first room has none */
    Doorway from;    /* its parent's, which leads to `entry` */
    bool has_sky;
    int style_choice; /* 0 or 1: which of the floor's two roofed styles it has */
} PlacedRoom;

typedef struct {
    const FloorPlan *plan;
    Random random;
    FloorTile tiles[LAYOUT_SIDE][LAYOUT_SIDE];
    PlacedRoom rooms[PLAN_MAX_ROOMS]; /* as in the plan */
    int loops;
} FloorLayout;

/* Makes one attempt at a layout. False if the rooms did not fit. */
bool layout_build(FloorLayout *layout, const FloorPlan *plan, const RoomSet *rooms, Random random);

static inline FloorTile *layout_at(FloorLayout *layout, Point tile)
{
    return &layout->tiles[tile.y][tile.x];
}

static inline char layout_letter(const FloorLayout *layout, Point tile)
{
    return layout->tiles[tile.y][tile.x].letter;
}

static inline bool layout_contains(Point tile)
{
    return tile.x >= LAYOUT_MARGIN && tile.x < LAYOUT_SIDE - LAYOUT_MARGIN &&
           tile.y >= LAYOUT_MARGIN && tile.y < LAYOUT_SIDE - LAYOUT_MARGIN;
}

static inline Compass compass_turned(Compass side, int quarters)
{
    return (Compass)(((int)side + quarters) % COMPASS_COUNT);
}

static inline Point point_toward(Point tile, Compass side, int steps)
{
    return (Point){tile.x + steps * ((side == COMPASS_EAST) - (side == COMPASS_WEST)),
                   tile.y + steps * ((side == COMPASS_SOUTH) - (side == COMPASS_NORTH))};
}

#endif
