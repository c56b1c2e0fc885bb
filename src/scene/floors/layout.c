/* Chooses a floor's rooms, and sets each against a free doorway of its parent. */
#include "config.h"

#include "scene/floors/layout.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "scene/floors/passages.h"
#include "scene/floors/places.h"

enum {
    TRIES_PER_ROOM = 24,
    MAX_LOOPS = 2,
    LOOP_MAX_SKIP = 2, /* in rooms of the route, so that no loop cuts much of it off */
};

static bool suits(const FloorPlan *plan, const RoomTemplate *room, RoomKind kind)
{
    return room->kind == kind && (room->regions >> plan->region & 1) &&
           room_is_in_edition(room, plan->spec.rooms_edition);
}

static bool is_used(const FloorLayout *layout, const RoomTemplate *room, int before)
{
    for (int i = 0; i < before; i++)
        if (layout->rooms[i].source == room)
            return true;
    return false;
}

/* Each three rooms of a kind are split among a region's three floors, so none repeats there. */
static bool is_for_this_floor(const FloorPlan *plan, int number)
{
    const int64_t first = (int64_t)((plan->spec.depth - 1) / FLOORS_PER_REGION) * ROOM_SET_MAX;
    Random random = plan_random(plan->spec.seed, STREAM_ROOMS, first + number / FLOORS_PER_REGION);
    return (number + random_below(&random, FLOORS_PER_REGION)) % FLOORS_PER_REGION ==
           plan->spec.depth % FLOORS_PER_REGION;
}

/* NULL if the edition has no such room. An unused one that is meant for this floor is preferred. */
static const RoomTemplate *choose_room(FloorLayout *layout, const RoomSet *set, int index)
{
    const RoomKind kind = layout->plan->rooms[index].kind;
    const RoomTemplate *chosen = NULL;
    int best_rank = -1;
    int ties = 0;
    int number = 0;
    for (const RoomTemplate *room = set->rooms; room < set->rooms + set->count; room++) {
        if (!suits(layout->plan, room, kind))
            continue;
        const bool is_fresh = is_for_this_floor(layout->plan, number++) || kind == ROOM_BOSS;
        const int rank = 2 * !is_used(layout, room, index) + is_fresh;
        if (rank > best_rank) {
            best_rank = rank;
            ties = 0;
        }
        if (rank == best_rank && random_below(&layout->random, ++ties) == 0)
            chosen = room;
    }
    return chosen;
}

static void vary(FloorLayout *layout, PlacedRoom *room)
{
    const int option_set = random_below(&layout->random, ROOM_OPTION_SETS);
    const int orientation = random_below(&layout->random, ROOM_ORIENTATIONS);
    room_grid_make(&room->grid, room->source, option_set, orientation);
}

static bool has_space(const FloorLayout *layout, const PlacedRoom *room)
{
    const RoomGrid *const grid = &room->grid;
    if (!layout_contains(room->origin) ||
        !layout_contains(point_sum(room->origin, (Point){grid->width, grid->height})))
        return false;
    for (Point tile = {0, 0}; tile.y < grid->height; tile.y++)
        for (tile.x = 0; tile.x < grid->width; tile.x++)
            if (room_grid_at(grid, tile) != ' ' &&
                layout_letter(layout, point_sum(room->origin, tile)))
                return false;
    return true;
}

static void stamp(FloorLayout *layout, int index)
{
    PlacedRoom *const room = &layout->rooms[index];
    const RoofKind roof = room->source->roof;
    room->has_sky = roof == ROOF_SKY ||
                    (roof == ROOF_ANY && random_percent(&layout->random, FLOOR_TUNING.sky_percent));
    room->style_choice = room->parent == NO_ROOM ? 0 : !layout->rooms[room->parent].style_choice;
    for (Point tile = {0, 0}; tile.y < room->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < room->grid.width; tile.x++) {
            FloorTile stamped = {room_grid_at(&room->grid, tile), .room = (signed char)index};
            if (roof == ROOF_LOW && stamped.letter == '.')
                stamped.letter = '_';
            if (stamped.letter != ' ')
                *layout_at(layout, point_sum(room->origin, tile)) = stamped;
        }
    }
}

/* Tries each of the room's doorways that faces `room->from`. */
static bool align(FloorLayout *layout, PlacedRoom *room, int length)
{
    const Compass side = compass_turned(room->from.side, 2);
    room->entry = (Doorway){point_toward(room->from.tile, room->from.side, length + 1), side};
    for (Point tile = {-1, 0}; room_grid_next(&room->grid, "+", &tile);) {
        room->origin = point_difference(room->entry.tile, tile);
        if (room_grid_side(&room->grid, tile) == side && has_space(layout, room))
            return true;
    }
    return false;
}

static int choose_parent(FloorLayout *layout, int index)
{
    const FloorPlan *const plan = layout->plan;
    if (plan->rooms[index].parent != NO_ROOM)
        return plan->rooms[index].parent;
    return random_between(&layout->random, 1, plan->def->fights);
}

static bool try_to_attach(FloorLayout *layout, int index)
{
    PlacedRoom *const room = &layout->rooms[index];
    room->parent = choose_parent(layout, index);
    room->route_index =
        index < layout->plan->route_length ? index : layout->rooms[room->parent].route_index;
    Places doorways;
    places_find(&doorways, layout, room->parent, "+");
    if (doorways.count == 0)
        return false;
    const Point tile = doorways.tiles[random_below(&layout->random, doorways.count)];
    const int length = PASSAGE_MIN_LENGTH + random_below(&layout->random, 2);
    room->from = places_doorway(layout, room->parent, tile);
    if (!passage_fits(layout, room->from, length))
        return false;
    vary(layout, room);
    return align(layout, room, length);
}

static bool place_room(FloorLayout *layout, const RoomSet *set, int index)
{
    PlacedRoom *const room = &layout->rooms[index];
    room->source = choose_room(layout, set, index);
    if (!room->source)
        return false;
    if (index == 0) {
        room->parent = NO_ROOM;
        room->origin = (Point){(LAYOUT_SIDE - room->source->width) / 2,
                               (LAYOUT_SIDE - room->source->height) / 2};
        vary(layout, room);
        stamp(layout, index);
        return true;
    }
    for (int i = 0; i < TRIES_PER_ROOM; i++) {
        if (try_to_attach(layout, index)) {
            stamp(layout, index);
            passage_join(layout, index);
            return true;
        }
    }
    return false;
}

static bool may_loop(const FloorLayout *layout, int first, int second)
{
    const PlannedRoom *const planned = layout->plan->rooms;
    const unsigned kinds = 1U << ROOM_FIGHT | 1U << ROOM_AMBUSH | 1U << ROOM_TREASURE |
                           1U << ROOM_SHRINE | 1U << ROOM_VAULT;
    const int low = min_int(layout->rooms[first].route_index, layout->rooms[second].route_index);
    const int high = max_int(layout->rooms[first].route_index, layout->rooms[second].route_index);
    for (int step = low + 1; step <= high; step++)
        if (planned[step].is_locked)
            return false;
    return (kinds >> planned[first].kind & 1) && (kinds >> planned[second].kind & 1) &&
           layout->rooms[second].parent != first && high - low <= LOOP_MAX_SKIP;
}

/* Makes a room's free doorway that is furthest from its entry the switch of a gate. */
static bool place_switch(FloorLayout *layout, int room)
{
    Places doorways;
    places_find(&doorways, layout, room, "+");
    FloorTile *furthest = NULL;
    int most = 0;
    for (int i = 0; i < doorways.count; i++) {
        const Point offset = point_difference(doorways.tiles[i], layout->rooms[room].entry.tile);
        if (abs(offset.x) + abs(offset.y) > most) {
            most = abs(offset.x) + abs(offset.y);
            furthest = layout_at(layout, doorways.tiles[i]);
        }
    }
    if (furthest)
        furthest->letter = LETTER_ROUTE_SWITCH[0];
    return furthest != NULL;
}

bool layout_build(FloorLayout *layout, const FloorPlan *plan, const RoomSet *rooms, Random random)
{
    memset(layout, 0, sizeof *layout);
    layout->plan = plan;
    layout->random = random;
    for (int i = 0; i < plan->room_count; i++)
        if (!place_room(layout, rooms, i))
            return false;
    for (int i = 0; i < plan->lock_count; i++)
        if (!plan->locks[i].color && !place_switch(layout, plan->locks[i].key_room))
            return false;
    for (int second = plan->room_count - 1; second > 0; second--)
        for (int first = 0; first < second && layout->loops < MAX_LOOPS; first++)
            layout->loops +=
                may_loop(layout, first, second) && passage_add_loop(layout, first, second);
    for (int i = 1; i < plan->room_count; i++)
        if (plan->rooms[i].is_needed)
            passage_mark_path(layout, i);
    return true;
}
