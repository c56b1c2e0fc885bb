/* A room with its options chosen, turned and mirrored, and where a player can walk in it. */
#include "config.h"

#include "scene/rooms/room_grid.h"

#include <limits.h>
#include <string.h>

#include "scene/grid/flood.h"

enum {
    LEVEL_UNKNOWN = SCHAR_MAX
};

int letter_level(char letter)
{
    if (letter >= '1' && letter <= '4')
        return letter - '0';
    return letter >= '7' && letter <= '9' ? '6' - letter : 0;
}

static char choose_option(char letter, int option_set)
{
    switch (letter) {
    case 'x':
        return option_set & 1 ? '#' : '.';
    case 'y':
        return option_set & 1 ? '.' : '#';
    case 'z':
        return option_set & 2 ? '^' : '.';
    case 'w':
        return option_set & 4 ? '~' : '.';
    case 'q':
        return option_set & 4 ? '.' : 'I';
    default:
        return letter;
    }
}

char room_grid_at(const RoomGrid *grid, Point tile)
{
    if (tile.x < 0 || tile.x >= grid->width || tile.y < 0 || tile.y >= grid->height)
        return ' ';
    return grid->letters[tile.y][tile.x];
}

static int level_at(const RoomGrid *grid, Point tile)
{
    return room_grid_at(grid, tile) == ' ' ? LEVEL_UNKNOWN : grid->levels[tile.y][tile.x];
}

/* As the loader does it: that of most of the neighbours, and then the lowest. */
static int inherited_level(const RoomGrid *grid, Point tile)
{
    int best = LEVEL_UNKNOWN;
    int best_votes = 0;
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const int level = level_at(grid, flood_step(tile, side));
        int votes = 0;
        for (int other = 0; other < COMPASS_COUNT && level != LEVEL_UNKNOWN; other++)
            votes += level_at(grid, flood_step(tile, other)) == level;
        if (votes > best_votes || (votes == best_votes && level < best)) {
            best = level;
            best_votes = votes;
        }
    }
    return best;
}

static void spread_levels(RoomGrid *grid)
{
    for (bool has_spread = true; has_spread;) {
        const RoomGrid before = *grid;
        has_spread = false;
        for (Point tile = {-1, 0};
             room_grid_next(grid, LETTERS_ON_GROUND LETTERS_OBSTACLE, &tile);) {
            if (level_at(grid, tile) != LEVEL_UNKNOWN)
                continue;
            grid->levels[tile.y][tile.x] = (signed char)inherited_level(&before, tile);
            has_spread |= level_at(grid, tile) != LEVEL_UNKNOWN;
        }
    }
}

void room_grid_make(RoomGrid *grid, const RoomTemplate *room, int option_set, int orientation)
{
    const bool is_transposed = orientation & 4;
    *grid = (RoomGrid){.width = is_transposed ? room->height : room->width,
                       .height = is_transposed ? room->width : room->height};
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            const int across = orientation & 1 ? grid->width - 1 - x : x;
            const int down = orientation & 2 ? grid->height - 1 - y : y;
            const char *const written =
                is_transposed ? &room->letters[across][down] : &room->letters[down][across];
            const char letter = choose_option(*written, option_set);
            const bool has_level = byte_is_in(letter, LETTERS_GROUND "+");
            grid->letters[y][x] = letter;
            grid->levels[y][x] = (signed char)(has_level ? letter_level(letter) : LEVEL_UNKNOWN);
        }
    }
    spread_levels(grid);
}

bool room_grid_next(const RoomGrid *grid, const char *letters, Point *tile)
{
    for (tile->x++; tile->y < grid->height; *tile = (Point){0, tile->y + 1})
        for (; tile->x < grid->width; tile->x++)
            if (byte_is_in(grid->letters[tile->y][tile->x], letters))
                return true;
    return false;
}

Compass room_grid_side(const RoomGrid *grid, Point tile)
{
    return tile.x == grid->width - 1    ? COMPASS_EAST
           : tile.y == grid->height - 1 ? COMPASS_SOUTH
           : tile.x == 0                ? COMPASS_WEST
           : tile.y == 0                ? COMPASS_NORTH
                                        : COMPASS_COUNT;
}

static bool is_walkable(char letter, const char *passed)
{
    return byte_is_in(letter, LETTERS_GROUND LETTERS_ON_GROUND "+") || byte_is_in(letter, passed);
}

bool room_grid_allows_step(const RoomGrid *grid, Point from, Point to, const char *passed)
{
    return is_walkable(room_grid_at(grid, from), passed) &&
           is_walkable(room_grid_at(grid, to), passed) &&
           level_at(grid, to) - level_at(grid, from) <= 1;
}

RoomDistances room_grid_distances(const RoomGrid *grid, Point tile, const char *passed,
                                  bool is_toward)
{
    RoomDistances distances;
    memset(&distances, ROOM_UNREACHED, sizeof distances);
    Point queue[ROOM_MAX_SIDE * ROOM_MAX_SIDE] = {tile};
    distances.steps[tile.y][tile.x] = 0;
    for (int taken = 0, added = 1; taken < added; taken++) {
        const Point here = queue[taken];
        for (int side = 0; side < COMPASS_COUNT; side++) {
            const Point next = flood_step(here, side);
            if (room_grid_at(grid, next) == ' ' ||
                distances.steps[next.y][next.x] != ROOM_UNREACHED ||
                !room_grid_allows_step(grid, is_toward ? next : here, is_toward ? here : next,
                                       passed))
                continue;
            distances.steps[next.y][next.x] = (short)(distances.steps[here.y][here.x] + 1);
            queue[added++] = next;
        }
    }
    return distances;
}
