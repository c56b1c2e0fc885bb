/* Whether a room is fit to be part of any floor, whichever options and doorways are chosen. */
#include "config.h"

#include "scene/rooms/room_check.h"

#include "scene/grid/flood.h"
#include "scene/rooms/room_grid.h"

#define LETTERS_KNOWN                                                                              \
    LETTERS_WALL LETTERS_BARRIER LETTERS_GROUND LETTERS_ON_GROUND LETTERS_OBSTACLE " +"

/* The letters that only some kinds of room may have. */
#define LETTERS_RESERVED LETTERS_CREATURE "!@><BPVATa"

typedef struct {
    const char *single;   /* letters of which it has exactly one */
    const char *needed;   /* at least one */
    const char *optional; /* the others of LETTERS_RESERVED that it may have */
    bool is_prize_free;   /* its ! may be a key, so no obstacle may be in the way */
} KindRule;

static const KindRule KIND_RULES[ROOM_KIND_COUNT] = {
    [ROOM_START] = {"@!", "", "", true},
    [ROOM_FIGHT] = {"!", "", LETTERS_CREATURE, true},
    [ROOM_AMBUSH] = {"!", "Aa", LETTERS_CREATURE "T", true},
    [ROOM_TREASURE] = {"!", "", LETTERS_CREATURE, false},
    [ROOM_VAULT] = {"!V", "", LETTERS_CREATURE, false},
    [ROOM_SHRINE] = {"!", "", "", true},
    [ROOM_SHOP] = {"", "P", "", true},
    [ROOM_SECRET] = {"!", "", "", false},
    [ROOM_BOSS] = {"B", "", LETTERS_CREATURE, true},
    [ROOM_EXIT] = {"!><", "", LETTERS_CREATURE, true},
};

static const Point WHOLE_ROOM = {0, -1};

static bool fail(RoomFault *fault, Point tile, ShortString cause)
{
    *fault = (RoomFault){tile, cause};
    return false;
}

static int count_of(const RoomGrid *grid, char letter)
{
    const char letters[] = {letter, '\0'};
    int count = 0;
    for (Point tile = {-1, 0}; room_grid_next(grid, letters, &tile);)
        count++;
    return count;
}

static bool check_counts(const RoomGrid *grid, const KindRule *rule, RoomFault *fault)
{
    for (const char *letter = rule->single; *letter; letter++)
        if (count_of(grid, *letter) != 1)
            return fail(fault, WHOLE_ROOM, shortf("this kind of room has exactly one %c", *letter));
    for (const char *letter = rule->needed; *letter; letter++)
        if (count_of(grid, *letter) == 0)
            return fail(fault, WHOLE_ROOM, shortf("this kind of room needs a %c", *letter));
    for (Point tile = {-1, 0}; room_grid_next(grid, LETTERS_RESERVED, &tile);) {
        const char letter = room_grid_at(grid, tile);
        if (!byte_is_in(letter, rule->single) && !byte_is_in(letter, rule->needed) &&
            !byte_is_in(letter, rule->optional))
            return fail(fault, tile, shortf("this kind of room cannot have a %c", letter));
    }
    if (count_of(grid, '+') == 0 || count_of(grid, '+') > ROOM_MAX_DOORWAYS)
        return fail(fault, WHOLE_ROOM,
                    shortf("a room has from 1 to %d doorways, written +", ROOM_MAX_DOORWAYS));
    if ((count_of(grid, 'G') == 0) != (count_of(grid, '/') == 0))
        return fail(fault, WHOLE_ROOM, shortf("a gate, G, and a switch, /, need each other"));
    return true;
}

/* Whether both neighbours along the axis of `side` are among the letters. */
static bool is_between(const RoomGrid *grid, Point tile, int side, const char *letters)
{
    return byte_is_in(room_grid_at(grid, flood_step(tile, side % 2)), letters) &&
           byte_is_in(room_grid_at(grid, flood_step(tile, side % 2 + 2)), letters);
}

static bool check_doorway(const RoomGrid *grid, Point tile, RoomFault *fault)
{
    const int side = (int)room_grid_side(grid, tile);
    if (side == COMPASS_COUNT || !is_between(grid, tile, side + 1, LETTERS_WALL))
        return fail(fault, tile,
                    shortf("a doorway is between two walls, in an outermost row or column"));
    if (!byte_is_in(room_grid_at(grid, flood_step(tile, (side + 2) % COMPASS_COUNT)), ".:_"))
        return fail(fault, tile, shortf("a doorway needs one of . : _ just inside it"));
    return true;
}

static bool check_tile(const RoomGrid *grid, Point tile, RoofKind roof, RoomFault *fault)
{
    const char letter = room_grid_at(grid, tile);
    if (!byte_is_in(letter, LETTERS_KNOWN))
        return fail(fault, tile, shortf("this character means nothing in a room"));
    if (letter == '+')
        return check_doorway(grid, tile, fault);
    if (byte_is_in(letter, LETTERS_WALL " "))
        return true;
    for (int side = 0; side < COMPASS_COUNT; side++)
        if (room_grid_at(grid, flood_step(tile, side)) == ' ')
            return fail(fault, tile, shortf("the room is open here: it needs a wall all round"));
    if (byte_is_in(letter, "GAV?") && !is_between(grid, tile, 0, LETTERS_WALL "|GA") &&
        !is_between(grid, tile, 1, LETTERS_WALL "|GA"))
        return fail(fault, tile, shortf("this door is not between two walls"));
    if (roof == ROOF_LOW && letter_level(letter) > 0)
        return fail(fault, tile, shortf("raised ground does not fit under a low roof"));
    return true;
}

static bool is_reached(const RoomDistances *distances, Point tile)
{
    return distances->steps[tile.y][tile.x] != ROOM_UNREACHED;
}

static bool check_goals(const RoomGrid *grid, Point doorway, const char *passed, const char *goals,
                        RoomFault *fault)
{
    const RoomDistances there = room_grid_distances(grid, doorway, passed, false);
    const RoomDistances back = room_grid_distances(grid, doorway, passed, true);
    const char *const how = *passed ? "" : " without a gate, a barrel or floor that hurts";
    for (Point tile = {-1, 0}; room_grid_next(grid, goals, &tile);)
        if (!is_reached(&there, tile))
            return fail(fault, tile,
                        shortf("this cannot be reached from the first doorway%s", how));
    for (Point tile = {-1, 0}; room_grid_next(grid, LETTERS_KNOWN, &tile);)
        if (is_reached(&there, tile) && !is_reached(&back, tile))
            return fail(fault, tile, shortf("a player who drops here cannot get back%s", how));
    return true;
}

static bool check_switches(const RoomGrid *grid, Point doorway, RoomFault *fault)
{
    for (Point tile = {-1, 0}; room_grid_next(grid, "/", &tile);) {
        const RoomDistances there = room_grid_distances(grid, doorway, "^b?", false);
        bool is_in_reach = false;
        for (int side = 0; side < COMPASS_COUNT; side++) {
            const Point next = flood_step(tile, side);
            is_in_reach |= room_grid_at(grid, next) != ' ' && is_reached(&there, next);
        }
        if (!is_in_reach)
            return fail(fault, tile, shortf("this switch cannot be reached"));
    }
    return true;
}

static bool check_option_set(const RoomTemplate *room, int option_set, RoomFault *fault)
{
    const KindRule *const rule = &KIND_RULES[room->kind];
    RoomGrid grid;
    room_grid_make(&grid, room, option_set, 0);
    for (Point tile = {0, 0}; tile.y < grid.height; tile.y++)
        for (tile.x = 0; tile.x < grid.width; tile.x++)
            if (!check_tile(&grid, tile, room->roof, fault))
                return false;
    Point doorway = {-1, 0};
    return check_counts(&grid, rule, fault) && room_grid_next(&grid, "+", &doorway) &&
           check_goals(&grid, doorway, "", rule->is_prize_free ? "+@><BPT!" : "+", fault) &&
           check_goals(&grid, doorway, LETTERS_OBSTACLE, "$o!a?V", fault) &&
           check_switches(&grid, doorway, fault);
}

bool room_check(const RoomTemplate *room, RoomFault *fault)
{
    bool has_options = false;
    for (int y = 0; y < room->height; y++)
        has_options |= span_has_any((Span){room->letters[y], (size_t)room->width}, LETTERS_OPTION);
    for (int option_set = 0; option_set < (has_options ? ROOM_OPTION_SETS : 1); option_set++)
        if (!check_option_set(room, option_set, fault))
            return false;
    return true;
}
