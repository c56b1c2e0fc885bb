/* Finds places in the rooms of a layout. */
#include "config.h"

#include "scene/floors/places.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "scene/grid/flood.h"

enum {
    CLEAR_OF_ENTRY = 4, /* in tiles, along either axis */
    FILL_REACH = 5,     /* in steps */
};

void places_find(Places *places, const FloorLayout *layout, int room, const char *letters)
{
    const PlacedRoom *const placed = &layout->rooms[room];
    places->count = 0;
    for (int y = placed->origin.y; y < placed->origin.y + placed->grid.height; y++) {
        for (int x = placed->origin.x; x < placed->origin.x + placed->grid.width; x++) {
            const FloorTile *const tile = &layout->tiles[y][x];
            if (tile->room == room && !tile->symbol && byte_is_in(tile->letter, letters))
                places->tiles[places->count++] = (Point){x, y};
        }
    }
}

void places_shuffle(Places *places, Random *random)
{
    for (int i = 1; i < places->count; i++) {
        const int other = random_below(random, i + 1);
        const Point tile = places->tiles[i];
        places->tiles[i] = places->tiles[other];
        places->tiles[other] = tile;
    }
}

Point places_first(const FloorLayout *layout, int room, const char *letters)
{
    const PlacedRoom *const placed = &layout->rooms[room];
    Point tile = {-1, 0};
    const bool is_found = room_grid_next(&placed->grid, letters, &tile);
    assert(is_found);
    (void)is_found;
    return point_sum(placed->origin, tile);
}

Doorway places_doorway(const FloorLayout *layout, int room, Point tile)
{
    const PlacedRoom *const placed = &layout->rooms[room];
    return (Doorway){tile, room_grid_side(&placed->grid, point_difference(tile, placed->origin))};
}

bool places_is_by_the_entry(const FloorLayout *layout, int room, Point tile)
{
    const Point offset = point_difference(tile, layout->rooms[room].entry.tile);
    return abs(offset.x) < CLEAR_OF_ENTRY && abs(offset.y) < CLEAR_OF_ENTRY;
}

static bool is_bare(const FloorLayout *layout, Point tile)
{
    return !layout->tiles[tile.y][tile.x].symbol &&
           byte_is_in(layout_letter(layout, tile), LETTERS_GROUND);
}

bool places_is_in_the_open(const FloorLayout *layout, Point tile)
{
    bool is_open = is_bare(layout, tile);
    for (int side = 0; side < COUNT_OF(flood_steps); side++)
        is_open &= is_bare(layout, flood_step(tile, side)) &&
                   letter_level(layout_letter(layout, flood_step(tile, side))) ==
                       letter_level(layout_letter(layout, tile));
    return is_open;
}

static bool is_level(const RoomGrid *grid, Point tile)
{
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const Point next = flood_step(tile, side);
        const char letter = room_grid_at(grid, next);
        if (byte_is_in(letter, LETTERS_OBSTACLE "+=|-~") ||
            (byte_is_in(letter, LETTERS_GROUND LETTERS_ON_GROUND) &&
             grid->levels[next.y][next.x] != grid->levels[tile.y][tile.x]))
            return false;
    }
    return true;
}

/*
 * What stands on a tile takes its ground from most of the bare floor beside it. So the tile's own
 * neighbours must agree, and so must those of anything that would lose the tile's vote.
 */
static bool keeps_its_ground(const RoomGrid *grid, Point tile)
{
    for (int side = 0; side < COMPASS_COUNT; side++)
        if (byte_is_in(room_grid_at(grid, flood_step(tile, side)), LETTERS_ON_GROUND) &&
            !is_level(grid, flood_step(tile, side)))
            return false;
    return is_level(grid, tile);
}

void places_fill(FloorLayout *layout, Point tile, char symbol, int count)
{
    if (count > 0 && !layout_at(layout, tile)->symbol) {
        layout_at(layout, tile)->symbol = symbol;
        count--;
    }
    if (count <= 0)
        return;
    const bool is_creature = byte_is_in(layout_letter(layout, tile), LETTERS_CREATURE);
    const int index = (int)layout_at(layout, tile)->room;
    const PlacedRoom *const room = &layout->rooms[index];
    const RoomDistances distances =
        room_grid_distances(&room->grid, point_difference(tile, room->origin), "", false);
    for (int steps = 1; count > 0 && steps <= FILL_REACH; steps++) {
        for (Point near = {-1, 0};
             count > 0 && room_grid_next(&room->grid, LETTERS_GROUND, &near);) {
            const Point place = point_sum(room->origin, near);
            if (distances.steps[near.y][near.x] == steps && is_bare(layout, place) &&
                !(is_creature && places_is_by_the_entry(layout, index, place)) &&
                keeps_its_ground(&room->grid, near)) {
                layout_at(layout, place)->symbol = symbol;
                count--;
            }
        }
    }
}
