/* What the minimap shows for each tile. */
#ifndef CUB3D_RENDER_MAP_SYMBOLS_H
#define CUB3D_RENDER_MAP_SYMBOLS_H

#include "cub3d/render/canvas.h"
#include "cub3d/world/world.h"

enum {
    SYMBOL_COLS = 2,
    MAP_WALL_COLOR = 0x8d95a3,
    MAP_PLAYER_COLOR = 0x4fe3ff,
};

/* A symbol is a TileKind or one of these. */
enum {
    SYMBOL_OPEN_DOOR = TILE_EXIT + 1,
    SYMBOL_LOW_WALL,
    SYMBOL_SWITCH,
    SYMBOL_USED_SWITCH,
    SYMBOL_SECOND_EXIT,
    SYMBOL_HAZARD,
    SYMBOL_WINDOW, /* too low for a body */
    SYMBOL_STEP,
    SYMBOL_LEDGE,                                /* plus the Compass side on which it drops */
    SYMBOL_ITEM = SYMBOL_LEDGE + COMPASS_COUNT,  /* plus an ItemKind */
    SYMBOL_LOCK = SYMBOL_ITEM + ITEM_KIND_COUNT, /* plus a LockKind, unless that is plain */
    SYMBOL_COUNT = SYMBOL_LOCK + LOCK_KIND_COUNT,
};

enum {
    MAP_SHADES = 5, /* of the floor, from deep to high */
    MAP_LEVEL_SHADE = MAP_SHADES / 2,
};

typedef struct {
    int symbol, shade;
    Rgb tint; /* of a floor with its own picture, or of a second exit; 0 for none */
} MapTile;

/* Each symbol differs from the others by its characters as well as by its colours. */
typedef struct {
    uint32_t unicode[SYMBOL_COLS];
    char ascii[SYMBOL_COLS];
    Style style;
} MapSymbol;

MapTile map_tile_at(const World *world, Point tile);
MapSymbol map_symbol_of(MapTile tile);

/* Whether it is void or some kind of floor, which any other symbol may cover in a small map. */
bool map_symbol_is_background(int symbol);

#endif
