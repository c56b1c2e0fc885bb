/* The floors of an endless descent, as the text of a .cub file. */
#include "config.h"

#include "cub3d/scene/dungeon_gen.h"

#include <inttypes.h>
#include <string.h>

#include "cub3d/base/fixed.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"

/* Rooms stand in a grid. One row above it holds the exit, and one below the secret. */
enum {
    PITCH = 10,
    MIDDLE = PITCH / 2,
    MARGIN = 3,
    MAX_ACROSS = 4,
    MAX_WIDTH = MAX_ACROSS * PITCH + 1,
    MAX_HEIGHT = MAX_WIDTH + 2 * MARGIN,
    WARDEN_EVERY = 5,
};

typedef struct {
    Random random;
    int depth;
    Point rooms; /* across and down */
    char tiles[MAX_HEIGHT][MAX_WIDTH];
} Dungeon;

static char *tile_in(Dungeon *dungeon, Point room, int x, int y)
{
    return &dungeon->tiles[MARGIN + room.y * PITCH + y][room.x * PITCH + x];
}

/* Pillars and props keep off the lines between doors, and leave room to step aside. */
static void carve_room(Dungeon *dungeon, Point room)
{
    const int inset = random_between(&dungeon->random, 2, 3);
    const char piece = "X*Xp0"[random_below(&dungeon->random, 5)];
    for (int y = 1; y < PITCH; y++)
        memset(tile_in(dungeon, room, 1, y), '0', PITCH - 1);
    for (int i = 0; i < 4; i++)
        *tile_in(dungeon, room, i % 2 ? inset : PITCH - inset, i / 2 ? inset : PITCH - inset) =
            piece;
    *tile_in(dungeon, room, 1, 1) = *tile_in(dungeon, room, PITCH - 1, PITCH - 1) = '*';
}

/* Cuts a door, or an opening three tiles wide, in the room's east or south wall. */
static void join(Dungeon *dungeon, Point room, bool is_east)
{
    const int reach = random_below(&dungeon->random, 3) == 0;
    for (int along = MIDDLE - reach; along <= MIDDLE + reach; along++)
        *tile_in(dungeon, room, is_east ? PITCH : along, is_east ? along : PITCH) =
            reach ? '0' : 'D';
}

/* Each room leads east or south, so all lead to the last; some do both, which makes loops. */
static void join_rooms(Dungeon *dungeon, Point room)
{
    const bool may_east = room.x + 1 < dungeon->rooms.x;
    const bool may_south = room.y + 1 < dungeon->rooms.y;
    const int roll = random_below(&dungeon->random, 5);
    if (may_east && (roll <= 2 || !may_south))
        join(dungeon, room, true);
    if (may_south && (roll >= 2 || !may_east))
        join(dungeon, room, false);
}

static void scatter(Dungeon *dungeon, Point room, char symbol)
{
    char *tile = NULL;
    do {
        const int x = random_between(&dungeon->random, 2, PITCH - 2);
        tile = tile_in(dungeon, room, x, random_between(&dungeon->random, 2, PITCH - 2));
    } while (*tile != '0');
    *tile = symbol;
}

/* Each of the first floors adds a kind of creature. */
static void add_creatures(Dungeon *dungeon, Point room)
{
    static const char kinds[] = "ctcgsctc";
    const int known = min_int(dungeon->depth, (int)strlen(kinds));
    const int count =
        min_int((min_int(dungeon->depth, 30) + 2 + random_below(&dungeon->random, 4)) / 4, 8);
    for (int i = 0; i < count; i++)
        scatter(dungeon, room, kinds[random_below(&dungeon->random, known)]);
    if (random_below(&dungeon->random, 2) == 0)
        scatter(dungeon, room, '%');
}

static char key_holder(int depth)
{
    if (depth % WARDEN_EVERY == 0)
        return 'V';
    return "CTG"[min_int(depth / 2, 2)];
}

static void place_goals(Dungeon *dungeon, Point start)
{
    const Point exit_room = {random_below(&dungeon->random, dungeon->rooms.x), 0};
    const Point key_room = {start.x < dungeon->rooms.x / 2 ? dungeon->rooms.x - 1 : 0,
                            random_below(&dungeon->random, dungeon->rooms.y - 1)};
    const Point secret_room = {random_below(&dungeon->random, dungeon->rooms.x),
                               dungeon->rooms.y - 1};
    *tile_in(dungeon, start, MIDDLE, PITCH - 2) = 'N';
    *tile_in(dungeon, exit_room, MIDDLE, 0) = '=';
    *tile_in(dungeon, exit_room, MIDDLE, -1) = '0';
    *tile_in(dungeon, exit_room, MIDDLE, -2) = '>';
    *tile_in(dungeon, key_room, MIDDLE, MIDDLE) = key_holder(dungeon->depth);
    const int x = random_between(&dungeon->random, 2, PITCH - 3);
    *tile_in(dungeon, secret_room, x, PITCH) = '?';
    *tile_in(dungeon, secret_room, x, PITCH + 1) =
        *tile_in(dungeon, secret_room, x + 1, PITCH + 1) = '%';
}

static void lay_out(Dungeon *dungeon)
{
    const Point start = {random_below(&dungeon->random, dungeon->rooms.x), dungeon->rooms.y - 1};
    memset(dungeon->tiles, '1', sizeof dungeon->tiles);
    for (int i = 0; i < dungeon->rooms.x * dungeon->rooms.y; i++) {
        carve_room(dungeon, (Point){i % dungeon->rooms.x, i / dungeon->rooms.x});
        join_rooms(dungeon, (Point){i % dungeon->rooms.x, i / dungeon->rooms.x});
    }
    place_goals(dungeon, start);
    for (int i = 0; i < dungeon->rooms.x * dungeon->rooms.y; i++) {
        const Point room = {i % dungeon->rooms.x, i / dungeon->rooms.x};
        /* The Warden has a room to itself. */
        if (!point_equals(room, start) && *tile_in(dungeon, room, MIDDLE, MIDDLE) != 'V')
            add_creatures(dungeon, room);
    }
}

static void write_header(int depth, Buffer *out)
{
    static const char *const art[][2] = {
        {"NO", "wall"},     {"SO", "wall"},       {"WE", "side"},
        {"EA", "side"},     {"F", "floor"},       {"WALL X", "wall2"},
        {"WALL p", "side"}, {"SPRITE *", "prop"}, {"SECRET ?", "secret"},
    };
    const bool is_crypt = (depth - 1) / WARDEN_EVERY % 2 == 0;
    for (int i = 0; i < COUNT_OF(art); i++)
        buffer_printf(out, "%s textures/%s/%s.png\n", art[i][0], is_crypt ? "crypt" : "cavern",
                      art[i][1]);
    buffer_printf(out, "ROOF 0 2 textures/%s.png\n", is_crypt ? "crypt/ribs" : "cavern/glimmer");
    buffer_printf(out, "C 16,16,32\nAMBIENT %s\nLIGHT * %s 5\n",
                  is_crypt ? "215,215,255" : "220,240,245", is_crypt ? "220,150,70" : "70,190,170");
    buffer_append_text(
        out, "HEIGHT X 2\nHEIGHT p 0.3\nLIGHT > 80,220,130 5\nTREASURE %\n"
             "CREATURE c chaser\nCREATURE t thrower\nCREATURE g guard\nCREATURE s statue\n"
             "CREATURE C chaser key\nCREATURE T thrower key\nCREATURE G guard key\nCREATURE V "
             "warden key\n\n");
}

bool dungeon_generate(int depth, uint64_t seed, Buffer *out)
{
    Dungeon dungeon = {
        .random = {hash_add(hash_add(HASH_START, (int64_t)seed), depth)},
        .depth = depth,
        .rooms = {min_int(2 + depth / 3, MAX_ACROSS), min_int(2 + depth / 6, MAX_ACROSS)}};
    lay_out(&dungeon);
    buffer_printf(out, "# Floor %d of the descent from seed %" PRIu64 "\n", depth, seed);
    write_header(depth, out);
    for (int y = 0; y <= dungeon.rooms.y * PITCH + 2 * MARGIN; y++)
        buffer_printf(out, "%.*s\n", dungeon.rooms.x * PITCH + 1, dungeon.tiles[y]);
    return !out->failed;
}
