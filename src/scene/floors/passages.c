/* Cuts the passages of a layout, three tiles wide, and traces the path to the exit. */
#include "config.h"

#include "scene/floors/passages.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "scene/floors/places.h"

enum {
    LOOP_MAX_STEPS = 16
};

/* The tiles down the middle of a passage. */
typedef struct {
    Point tiles[LOOP_MAX_STEPS + 1];
    int count;
} CenterLine;

static bool has_space(const FloorLayout *layout, Point middle)
{
    bool is_void = layout_contains(middle);
    for (int i = 0; is_void && i < 9; i++)
        is_void = !layout_letter(layout, point_sum(middle, (Point){i % 3 - 1, i / 3 - 1}));
    return is_void;
}

/* Gives the letter to the void within `reach` of the line. */
static void surround(FloorLayout *layout, const CenterLine *line, int reach, char letter)
{
    for (int i = 0; i < line->count; i++)
        for (int y = line->tiles[i].y - reach; y <= line->tiles[i].y + reach; y++)
            for (int x = line->tiles[i].x - reach; x <= line->tiles[i].x + reach; x++)
                if (!layout->tiles[y][x].letter)
                    layout->tiles[y][x] = (FloorTile){.letter = letter, .room = NO_ROOM};
}

/* The walls to the left and right of a tile get pictures, which light the passage. */
static void hang_pictures(FloorLayout *layout, Point middle)
{
    for (Compass side = 0; side < COMPASS_COUNT; side++) {
        FloorTile *const wall = layout_at(layout, point_toward(middle, side, 2));
        if (wall->letter == '#' && wall->room == NO_ROOM)
            wall->letter = '&';
    }
}

static void cut(FloorLayout *layout, const CenterLine *line)
{
    surround(layout, line, 1, '_');
    surround(layout, line, 2, '#');
    for (int i = 0; i < line->count; i += 4)
        hang_pictures(layout, line->tiles[i]);
}

/* As wide as its passage, where the room has floor behind all three tiles. */
static void open_arch(FloorLayout *layout, Doorway doorway)
{
    const Point sides[] = {point_toward(doorway.tile, compass_turned(doorway.side, 1), 1),
                           point_toward(doorway.tile, compass_turned(doorway.side, 3), 1)};
    bool is_wide = true;
    for (int i = 0; i < COUNT_OF(sides); i++)
        is_wide &=
            byte_is_in(layout_letter(layout, sides[i]), "#X") &&
            byte_is_in(layout_letter(layout, point_toward(sides[i], doorway.side, -1)), ".:_");
    layout_at(layout, doorway.tile)->letter = '_';
    for (int i = 0; is_wide && i < COUNT_OF(sides); i++)
        layout_at(layout, sides[i])->letter = '_';
}

bool passage_fits(const FloorLayout *layout, Doorway from, int length)
{
    for (int step = 2; step < length; step++)
        if (!has_space(layout, point_toward(from.tile, from.side, step)))
            return false;
    return true;
}

static int distance_between(Point a, Point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* One door stands between two rooms, so that the creatures of the second sleep until it opens. */
void passage_join(FloorLayout *layout, int room)
{
    const PlacedRoom *const placed = &layout->rooms[room];
    const PlannedRoom *const planned = &layout->plan->rooms[room];
    CenterLine line = {0};
    for (int step = 2; step < distance_between(placed->from.tile, placed->entry.tile) - 1; step++)
        line.tiles[line.count++] = point_toward(placed->from.tile, placed->from.side, step);
    cut(layout, &line);
    layout_at(layout, placed->entry.tile)->letter = 'D';
    if (planned->kind == ROOM_SECRET) {
        layout_at(layout, placed->from.tile)->letter = '?';
        open_arch(layout, placed->entry);
    } else if (planned->is_locked) {
        layout_at(layout, placed->from.tile)->letter = 'D';
    } else {
        open_arch(layout, placed->from);
    }
}

/* Continues the line along x and then along y, or the other way round. False if it is blocked. */
static bool extend(const FloorLayout *layout, CenterLine *line, Point end, bool is_x_first)
{
    for (Point tile = line->tiles[line->count - 1]; !point_equals(tile, end);) {
        if (tile.x != end.x && (is_x_first || tile.y == end.y))
            tile.x += sign_int(end.x - tile.x);
        else
            tile.y += sign_int(end.y - tile.y);
        if (line->count == COUNT_OF(line->tiles) || !has_space(layout, tile))
            return false;
        line->tiles[line->count++] = tile;
    }
    return true;
}

/* A line with one bend, or with two. */
static bool find_line(const FloorLayout *layout, Doorway from, Doorway to, CenterLine *line)
{
    const Point start = point_toward(from.tile, from.side, 2);
    const Point end = point_toward(to.tile, to.side, 2);
    if (distance_between(start, end) > LOOP_MAX_STEPS || !has_space(layout, start))
        return false;
    for (int shape = 0; shape < LOOP_MAX_STEPS; shape++) {
        *line = (CenterLine){{start}, 1};
        if (extend(layout, line, point_toward(start, from.side, shape / 2), true) &&
            extend(layout, line, end, shape % 2))
            return true;
    }
    return false;
}

bool passage_add_loop(FloorLayout *layout, int first, int second)
{
    Places ours;
    Places theirs;
    places_find(&ours, layout, first, "+");
    places_find(&theirs, layout, second, "+");
    for (int i = 0; i < ours.count * theirs.count; i++) {
        const Doorway from = places_doorway(layout, first, ours.tiles[i % ours.count]);
        const Doorway to = places_doorway(layout, second, theirs.tiles[i / ours.count]);
        CenterLine line;
        if (!find_line(layout, from, to, &line))
            continue;
        cut(layout, &line);
        layout_at(layout, from.tile)->letter = 'D';
        layout_at(layout, to.tile)->letter = 'D';
        return true;
    }
    return false;
}

/* The way on that is a step nearer: straight ahead if that is one. */
static Compass next_heading(const RoomGrid *grid, const RoomDistances *distances, Point tile,
                            Compass heading)
{
    for (int quarters = 0; quarters < COMPASS_COUNT; quarters++) {
        const Point next = point_toward(tile, compass_turned(heading, quarters), 1);
        if (room_grid_allows_step(grid, tile, next, "") &&
            distances->steps[next.y][next.x] == distances->steps[tile.y][tile.x] - 1)
            return compass_turned(heading, quarters);
    }
    return COMPASS_COUNT;
}

void passage_mark_path(FloorLayout *layout, int room)
{
    const PlacedRoom *const placed = &layout->rooms[room];
    const PlacedRoom *const parent = &layout->rooms[placed->parent];
    const bool is_first = parent->parent == NO_ROOM;
    const RoomDistances distances = room_grid_distances(
        &parent->grid, point_difference(placed->from.tile, parent->origin), "", true);
    Point tile = is_first ? places_first(layout, placed->parent, "@") : parent->entry.tile;
    Compass heading = is_first ? placed->from.side : parent->from.side;
    while (heading != COMPASS_COUNT && !point_equals(tile, placed->from.tile)) {
        layout_at(layout, tile)->is_path = true;
        heading = next_heading(&parent->grid, &distances, point_difference(tile, parent->origin),
                               heading);
        tile = point_toward(tile, heading, 1);
    }
    for (tile = placed->from.tile; !point_equals(tile, placed->entry.tile);
         tile = point_toward(tile, placed->from.side, 1))
        layout_at(layout, tile)->is_path = true;
}
