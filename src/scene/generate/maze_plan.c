/* The floor plan of a generated maze. */
#include "config.h"

#include "scene/generate/maze_plan.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/scene/scene.h"
#include "scene/grid/flood.h"

/*
 * A tile with two odd coordinates is a node, and always ends up as floor. Between two nodes lies a
 * gap, which may be opened. The rest are posts, which only a room removes, so every door has a wall
 * on each side. No expression here draws two random numbers, since C leaves their order open.
 */
enum {
    WALL = '1',
    FLOOR = '0',
    DOOR = 'D',
    SEALED_ROOM = 'r', /* not yet joined to the passages */
    ROOM = '.',
    VAULT = 'v', /* the room that holds the exit */
};

enum {
    TILES_PER_ROOM_TRY = 90,
    GAPS_PER_LOOP = 9,
    ROOMY_SIDE = 13, /* a plan smaller than this has only the smallest rooms */
};

typedef struct {
    char *tiles;
    int width, height;
    Random *random;
} MazePlan;

typedef struct {
    Point first, last; /* nodes at opposite corners */
} Box;

static char *at(const MazePlan *plan, Point tile)
{
    return &plan->tiles[tile.y * plan->width + tile.x];
}

static bool is_inner(const MazePlan *plan, Point tile)
{
    return tile.x > 0 && tile.x < plan->width - 1 && tile.y > 0 && tile.y < plan->height - 1;
}

static bool is_node(Point tile)
{
    return tile.x % 2 == 1 && tile.y % 2 == 1;
}

static bool one_in(const MazePlan *plan, int count)
{
    return random_below(plan->random, count) == 0;
}

static bool is_roomy(const MazePlan *plan)
{
    return min_int(plan->width, plan->height) >= ROOMY_SIDE;
}

static void fill(const MazePlan *plan, Box box, char symbol)
{
    const int length = box.last.x - box.first.x + 1;
    for (Point tile = box.first; tile.y <= box.last.y; tile.y++)
        memset(at(plan, tile), symbol, (size_t)length);
}

static bool is_solid_rock(const MazePlan *plan, Box box)
{
    for (Point node = box.first; node.y <= box.last.y; node.y += 2) {
        for (node.x = box.first.x; node.x <= box.last.x; node.x += 2) {
            if (*at(plan, node) != WALL)
                return false;
        }
    }
    return true;
}

/* The vault takes the top left corner and one room the opposite, so that there always is a room. */
static void place_rooms(const MazePlan *plan, Box vault)
{
    const Point corner = {plan->width - 2, plan->height - 2};
    fill(plan, vault, VAULT);
    fill(plan, (Box){{corner.x - 2, corner.y - 2}, corner}, SEALED_ROOM);

    const int most = is_roomy(plan) ? 3 : 1;
    for (int tries = plan->width * plan->height / TILES_PER_ROOM_TRY; tries > 0; tries--) {
        const int across = random_between(plan->random, 1, most);
        const int down = random_between(plan->random, 1, most);
        const int x = 1 + 2 * random_below(plan->random, plan->width / 2 - across);
        const int y = 1 + 2 * random_below(plan->random, plan->height / 2 - down);
        const Box room = {{x, y}, {x + 2 * across, y + 2 * down}};
        if (is_solid_rock(plan, room))
            fill(plan, room, SEALED_ROOM);
    }
}

static Point slide(const MazePlan *plan, Point tile, int side)
{
    while (*at(plan, flood_step(tile, side)) == SEALED_ROOM)
        tile = flood_step(tile, side);
    return tile;
}

/* Opens a node, or its whole room, and pushes what was opened. Returns the new top. */
static Point *open_node(const MazePlan *plan, Point node, Point *top)
{
    const bool is_room = *at(plan, node) == SEALED_ROOM;
    const Box box = {slide(plan, slide(plan, node, COMPASS_WEST), COMPASS_NORTH),
                     slide(plan, slide(plan, node, COMPASS_EAST), COMPASS_SOUTH)};
    fill(plan, box, is_room ? ROOM : FLOOR);
    for (node.y = box.first.y; node.y <= box.last.y; node.y += 2) {
        for (node.x = box.first.x; node.x <= box.last.x; node.x += 2)
            *top++ = node;
    }
    return top;
}

/* Picks a side of the node that leads to one not yet opened, or returns COMPASS_COUNT. */
static int pick_way_on(const MazePlan *plan, Point node)
{
    int ways[COMPASS_COUNT];
    int count = 0;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const Point next = flood_step(flood_step(node, side), side);
        if (is_inner(plan, next) && (*at(plan, next) == WALL || *at(plan, next) == SEALED_ROOM))
            ways[count++] = side;
    }
    return count > 0 ? ways[random_below(plan->random, count)] : COMPASS_COUNT;
}

/* A random depth-first walk joins every node outside the vault, with no loop. */
static bool dig_passages(const MazePlan *plan)
{
    Point *const stack =
        calloc((size_t)(plan->width / 2) * (size_t)(plan->height / 2), sizeof *stack);
    if (!stack)
        return false;
    Point *top = open_node(plan, (Point){plan->width - 2, plan->height - 2}, stack);
    while (top > stack) {
        const int side = pick_way_on(plan, top[-1]);
        if (side == COMPASS_COUNT) {
            top--;
            continue;
        }
        const Point gap = flood_step(top[-1], side);
        top = open_node(plan, flood_step(gap, side), top);
        *at(plan, gap) = FLOOR;
    }
    free(stack);
    return true;
}

/* How many of the tile's four neighbours hold this symbol. */
static int count_beside(const MazePlan *plan, Point tile, char symbol)
{
    int count = 0;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const Point next = flood_step(tile, side);
        count += is_inner(plan, next) && *at(plan, next) == symbol;
    }
    return count;
}

static bool could_be_loop(const MazePlan *plan, Point gap)
{
    return *at(plan, gap) == WALL && count_beside(plan, gap, VAULT) == 0;
}

static bool could_be_door(const MazePlan *plan, Point gap)
{
    return *at(plan, gap) == FLOOR && count_beside(plan, gap, ROOM) > 0;
}

/* Changes the first gap that suits, so that there always is one, and then one in `rarity`. */
static void change_gaps(const MazePlan *plan, bool suits(const MazePlan *, Point), int rarity,
                        char symbol)
{
    bool is_first = true;
    for (Point gap = {0, 1}; gap.y < plan->height - 1; gap.y++) {
        for (gap.x = 1 + gap.y % 2; gap.x < plan->width - 1; gap.x += 2) {
            if (suits(plan, gap) && (is_first || one_in(plan, rarity))) {
                *at(plan, gap) = symbol;
                is_first = false;
            }
        }
    }
}

/* How many tiles of plain floor lie straight ahead. */
static int view_length(const MazePlan *plan, Point tile, int side)
{
    int length = 0;
    for (tile = flood_step(tile, side); *at(plan, tile) == FLOOR || *at(plan, tile) == ROOM;
         length++)
        tile = flood_step(tile, side);
    return length;
}

/* The node with the longest walk to the nearer of two tiles, leaving out any shut in by doors. */
static bool find_farthest(const MazePlan *plan, Point one, Point other, Point *farthest)
{
    Flood flood;
    const bool started = flood_start(&flood, plan->width, plan->height);
    if (started) {
        flood_add(&flood, one);
        flood_add(&flood, other);
    }
    for (Point tile; flood_next(&flood, &tile);) {
        bool has_view = false;
        for (int side = 0; side < COMPASS_COUNT; side++) {
            const char symbol = *at(plan, flood_step(tile, side));
            has_view |= symbol == FLOOR || symbol == ROOM;
            if (symbol != WALL && symbol != VAULT)
                flood_add(&flood, flood_step(tile, side));
        }
        if (has_view && is_node(tile))
            *farthest = tile;
    }
    flood_free(&flood);
    return started;
}

static char start_facing_longest_view(const MazePlan *plan, Point start)
{
    int best = 0;
    for (int side = 1; side < COMPASS_COUNT; side++) {
        if (view_length(plan, start, side) > view_length(plan, start, best))
            best = side;
    }
    return COMPASS_LETTERS[best];
}

/* Landmarks: all the vault's walls, many in rooms and a few in passages. */
static bool suits_feature(const MazePlan *plan, Point wall)
{
    if (count_beside(plan, wall, VAULT) > 0)
        return true;
    return (wall.x + wall.y) % 2 == 1 && one_in(plan, count_beside(plan, wall, ROOM) > 0 ? 3 : 24);
}

static void decorate(const MazePlan *plan)
{
    for (Point tile = {0, 0}; tile.y < plan->height; tile.y++) {
        for (tile.x = 0; tile.x < plan->width; tile.x++) {
            const bool is_post = tile.x % 2 == 0 && tile.y % 2 == 0;
            if (*at(plan, tile) == WALL && suits_feature(plan, tile))
                *at(plan, tile) = MAZE_PLAN_FEATURE_WALL;
            else if (*at(plan, tile) == ROOM && is_post && one_in(plan, 2))
                *at(plan, tile) = MAZE_PLAN_PROP;
        }
    }
}

static void swap_tiles(const MazePlan *plan, Point one, Point other)
{
    const char symbol = *at(plan, one);
    *at(plan, one) = *at(plan, other);
    *at(plan, other) = symbol;
}

/* Flips the plan at random, so that the vault may be in any corner. Returns where `spot` went. */
static Point flip(const MazePlan *plan, Point spot)
{
    const bool across = one_in(plan, 2);
    const bool down = one_in(plan, 2);
    for (Point tile = {0, 0}; tile.y < plan->height; tile.y++) {
        for (tile.x = 0; tile.x < plan->width; tile.x++) {
            const Point twin = {across ? plan->width - 1 - tile.x : tile.x,
                                down ? plan->height - 1 - tile.y : tile.y};
            if (at(plan, tile) < at(plan, twin))
                swap_tiles(plan, tile, twin);
        }
    }
    return (Point){across ? plan->width - 1 - spot.x : spot.x,
                   down ? plan->height - 1 - spot.y : spot.y};
}

bool maze_plan_build(char *tiles, int width, int height, Random *random)
{
    const MazePlan plan = {tiles, width, height, random};
    const size_t count = (size_t)width * (size_t)height;
    memset(tiles, WALL, count);
    const int vault_side = is_roomy(&plan) ? 3 : 1;
    place_rooms(&plan, (Box){{1, 1}, {vault_side, vault_side}});
    if (!dig_passages(&plan))
        return false;
    change_gaps(&plan, could_be_loop, GAPS_PER_LOOP, FLOOR);
    change_gaps(&plan, could_be_door, 2, DOOR);

    const Point lock = one_in(&plan, 2) ? (Point){vault_side + 1, 1} : (Point){1, vault_side + 1};
    Point start = lock;
    Point key = lock;
    if (!find_farthest(&plan, lock, lock, &start) || !find_farthest(&plan, lock, start, &key))
        return false;
    *at(&plan, lock) = '=';
    decorate(&plan);
    *at(&plan, (Point){1, 1}) = '>';
    *at(&plan, key) = '$';
    start = flip(&plan, start);
    *at(&plan, start) = start_facing_longest_view(&plan, start);
    for (size_t i = 0; i < count; i++) {
        if (tiles[i] == ROOM || tiles[i] == VAULT)
            tiles[i] = FLOOR;
    }
    return true;
}
