/* The maps with which another cub3D is tested: those that the 42 school's rule book decides. */
#include "config.h"

#include "app/tester/test_maps.h"

#include "cub3d/base/numbers.h"

#define NO "NO ~/north%\n"
#define SO "SO ~/south%\n"
#define WE "WE ~/west%\n"
#define EA "EA ~/east%\n"
#define FLOOR "F 96,80,64\n"
#define CEILING "C 150,200,240\n"
#define WALLS NO SO WE EA
#define HEADER WALLS FLOOR CEILING "\n"
#define ROOM "1111111\n1000001\n1000001\n100N001\n1000001\n1111111\n"

/* Each of these is the plain map, but for one part. */
#define WITH_GRID(rows) .text = HEADER rows
#define WITH_ELEMENTS(lines) .text = lines "\n" ROOM
#define WITH_NORTH(line) WITH_ELEMENTS(line "\n" SO WE EA FLOOR CEILING)
#define WITH_EAST(line) WITH_ELEMENTS(NO SO WE line "\n" FLOOR CEILING)
#define WITH_FLOOR(line) WITH_ELEMENTS(WALLS line "\n" CEILING)
#define WITH_CEILING(line) WITH_ELEMENTS(WALLS FLOOR line "\n")
#define WITH_EXTRA(line) WITH_ELEMENTS(WALLS line "\n" FLOOR CEILING)
#define WITH_ROW(row) WITH_GRID("1111111\n1000001\n" row "\n100N001\n1000001\n1111111\n")

/*
 * Some cub3Ds want walls on the diagonals too, and some look beyond what the player can reach. So
 * a good map is closed in every such sense, and a leak is one that the player can walk out of.
 */
static const TestMap MAPS[] = {
    [TEST_MAP_PLAIN] = {NULL, "plain.cub", WITH_GRID(ROOM)},
    {NULL, "facing-south.cub", WITH_GRID("11111\n10001\n10S01\n10001\n11111\n")},
    {NULL, "facing-west.cub", WITH_GRID("11111\n10001\n10W01\n10001\n11111\n")},
    {NULL, "facing-east.cub", WITH_GRID("11111\n10001\n10E01\n10001\n11111\n")},
    {NULL, "start-in-corner.cub", WITH_GRID("11111\n10001\n10001\n100N1\n11111\n")},
    {NULL, "one-cell.cub", WITH_GRID("111\n1N1\n111\n")},
    {NULL, "pillars.cub",
     WITH_GRID("111111111\n100000001\n101010101\n100000001\n101010101\n100N00001\n111111111\n")},
    {NULL, "thick-walls.cub", WITH_GRID("111111\n111111\n110011\n11N011\n111111\n111111\n")},
    {NULL, "sealed-room.cub", WITH_GRID("111111111\n100010001\n10N010001\n111111111\n")},
    {NULL, "ragged-rows.cub",
     WITH_GRID("1111\n1001\n100111111\n1000000N1\n100001111\n100001\n111111\n")},
    {NULL, "indented-rows.cub",
     WITH_GRID("    11111\n    10001\n111110001\n1E0000001\n111000111\n  11111\n")},
    {NULL, "spaces-between-walls.cub",
     WITH_GRID("1111   1111\n1001   1001\n10011111001\n1000000N001\n11111111111\n")},
    {NULL, "spaces-inside-pillar.cub",
     WITH_GRID("11111111\n10000001\n10111101\n101  101\n10111101\n1E000001\n11111111\n")},
    {NULL, "wide.cub", .text = HEADER, .room = {150, 4}},
    {NULL, "tall.cub", .text = HEADER, .room = {4, 150}},
    {NULL, "large.cub", .text = HEADER, .room = {60, 60}},
    {NULL, "no-final-newline.cub", WITH_GRID("11111\n10N01\n11111")},
    {NULL, "no-blank-line.cub", .text = WALLS FLOOR CEILING ROOM},
    {NULL, "many-blank-lines.cub",
     WITH_ELEMENTS(NO "\n" SO "\n\n" WE "\n\n\n" EA "\n" FLOOR "\n\n" CEILING "\n\n")},
    {NULL, "colours-first.cub", WITH_ELEMENTS(CEILING FLOOR WALLS)},
    {NULL, "elements-shuffled.cub", WITH_ELEMENTS(EA FLOOR SO CEILING NO WE)},
    {NULL, "spaces-after-identifiers.cub",
     WITH_ELEMENTS("NO   ~/north%\nSO  ~/south%\n" WE EA "F     96,80,64\n" CEILING)},
    {NULL, "colours-0-and-255.cub", WITH_ELEMENTS(WALLS "F 0,0,0\nC 255,255,255\n")},
    {NULL, "name.with.dots.cub", WITH_GRID(ROOM)},

    {"file-name", "no-ending", WITH_GRID(ROOM)},
    {"file-name", "other-ending.txt", WITH_GRID(ROOM)},
    {"file-name", "short-ending.cu", WITH_GRID(ROOM)},
    {"file-name", "long-ending.cube", WITH_GRID(ROOM)},
    {"file-name", "second-ending.cub.txt", WITH_GRID(ROOM)},
    {"file-name", "no-dot-before-cub", WITH_GRID(ROOM)},

    {"not-a-file", "folder.cub", .type = ENTRY_FOLDER},
    {"not-a-file", "missing.cub", .type = ENTRY_NONE},

    {"empty-file", "no-bytes.cub", .text = ""},
    {"empty-file", "blank-lines.cub", .text = "\n\n\n"},

    {"missing-element", "north.cub", WITH_ELEMENTS(SO WE EA FLOOR CEILING)},
    {"missing-element", "south.cub", WITH_ELEMENTS(NO WE EA FLOOR CEILING)},
    {"missing-element", "west.cub", WITH_ELEMENTS(NO SO EA FLOOR CEILING)},
    {"missing-element", "east.cub", WITH_ELEMENTS(NO SO WE FLOOR CEILING)},
    {"missing-element", "floor.cub", WITH_ELEMENTS(WALLS CEILING)},
    {"missing-element", "ceiling.cub", WITH_ELEMENTS(WALLS FLOOR)},

    {"duplicate-element", "north.cub", WITH_EXTRA("NO ~/south%")},
    {"duplicate-element", "same-line-twice.cub", WITH_EXTRA("EA ~/east%")},
    {"duplicate-element", "floor.cub", WITH_EXTRA("F 10,20,30")},
    {"duplicate-element", "floor-first-black.cub", WITH_EXTRA("F 0,0,0")},
    {"duplicate-element", "seventh-line.cub", WITH_ELEMENTS(WALLS FLOOR CEILING "C 10,20,30\n")},

    {"unknown-identifier", "two-letters.cub", WITH_EXTRA("UP ~/north%")},
    {"unknown-identifier", "starts-like-north.cub", WITH_EXTRA("NOT ~/north%")},
    {"unknown-identifier", "colour.cub", WITH_EXTRA("G 10,20,30")},
    {"unknown-identifier", "first-line.cub", .text = "hello\n" HEADER ROOM},
    {"unknown-identifier", "seventh-line.cub", WITH_ELEMENTS(WALLS FLOOR CEILING "hello\n")},

    {"empty-path", "north.cub", WITH_NORTH("NO")},
    {"empty-path", "only-spaces.cub", WITH_EAST("EA   ")},

    {"extra-token", "word-after-path.cub", WITH_NORTH("NO ~/north% shiny")},
    {"extra-token", "two-paths.cub", WITH_EAST("EA ~/east% ~/west%")},

    {"texture-missing", "north.cub", WITH_NORTH("NO ~/nothing%")},
    {"texture-missing", "east.cub", WITH_EAST("EA ~/nothing%")},
    {"texture-missing", "its-folder.cub", WITH_NORTH("NO ~/nowhere/north%")},
    {"texture-missing", "its-ending.cub", WITH_NORTH("NO ~/north")},

    {"texture-unreadable", "folder.cub", WITH_NORTH("NO ~/folder%")},
    {"texture-unreadable", "empty.cub", WITH_NORTH("NO ~/empty%")},
    {"texture-unreadable", "text.cub", WITH_EAST("EA ~/text%")},

    {"bad-colour", "red-256.cub", WITH_FLOOR("F 256,80,64")},
    {"bad-colour", "green-256.cub", WITH_CEILING("C 150,256,240")},
    {"bad-colour", "blue-256.cub", WITH_FLOOR("F 96,80,256")},
    {"bad-colour", "negative.cub", WITH_CEILING("C 150,-1,240")},
    {"bad-colour", "overflows-32-bits.cub", WITH_FLOOR("F 4294967392,80,64")},
    {"bad-colour", "overflows-64-bits.cub", WITH_FLOOR("F 96,18446744073709551696,64")},
    {"bad-colour", "no-numbers.cub", WITH_FLOOR("F")},
    {"bad-colour", "one-number.cub", WITH_FLOOR("F 96")},
    {"bad-colour", "two-numbers.cub", WITH_CEILING("C 150,200")},
    {"bad-colour", "four-numbers.cub", WITH_CEILING("C 150,200,240,255")},
    {"bad-colour", "empty-number.cub", WITH_FLOOR("F 96,,64")},
    {"bad-colour", "only-commas.cub", WITH_FLOOR("F ,,")},
    {"bad-colour", "leading-comma.cub", WITH_FLOOR("F ,96,80,64")},
    {"bad-colour", "doubled-comma.cub", WITH_CEILING("C 150,,200,240")},
    {"bad-colour", "trailing-comma.cub", WITH_CEILING("C 150,200,240,")},
    {"bad-colour", "letters.cub", WITH_FLOOR("F r,g,b")},
    {"bad-colour", "letter-after-number.cub", WITH_FLOOR("F 96,80x,64")},
    {"bad-colour", "space-inside-number.cub", WITH_CEILING("C 150,2 00,240")},
    {"bad-colour", "fraction.cub", WITH_FLOOR("F 96,80.5,64")},
    {"bad-colour", "word-after-it.cub", WITH_CEILING("C 150,200,240 blue")},

    {"no-map", "after-elements.cub", .text = WALLS FLOOR CEILING},
    {"no-map", "only-blank-lines.cub", .text = HEADER "\n\n"},

    {"map-not-last", "before-elements.cub", .text = ROOM "\n" WALLS FLOOR CEILING},
    {"map-not-last", "between-elements.cub", .text = WALLS "\n" ROOM "\n" FLOOR CEILING},
    {"map-not-last", "ceiling-after-it.cub", .text = WALLS FLOOR "\n" ROOM CEILING},

    {"blank-line-in-map", "through-room.cub",
     WITH_GRID("1111111\n100N001\n1000001\n\n1000001\n1111111\n")},

    {"unknown-map-char", "letter.cub", WITH_ROW("10z0001")},
    {"unknown-map-char", "digit.cub", WITH_ROW("1000901")},
    {"unknown-map-char", "sign.cub", WITH_ROW("100?001")},
    {"unknown-map-char", "in-wall.cub", WITH_GRID("1111111\n10N01z1\n1111111\n")},
    {"unknown-map-char", "text-after-map.cub", WITH_GRID(ROOM "\nthe end\n")},

    {"tab-in-map", "before-rows.cub", WITH_GRID("\t11111\n\t10N01\n\t11111\n")},

    {"no-player", "in-room.cub", WITH_GRID("11111\n10001\n10001\n11111\n")},
    {"no-player", "only-walls.cub", WITH_GRID("111\n111\n111\n")},

    {"several-players", "same-letter.cub", WITH_ROW("10N0001")},
    {"several-players", "other-letter.cub", WITH_ROW("1000W01")},
    {"several-players", "same-row.cub", WITH_GRID("111111\n1E00W1\n111111\n")},
    {"several-players", "sealed-room.cub", WITH_GRID("1111111\n1N010S1\n1111111\n")},

    {"open-map", "north-wall.cub", WITH_GRID("11011\n10001\n10N01\n11111\n")},
    {"open-map", "south-wall.cub", WITH_GRID("11111\n10N01\n10001\n11011\n")},
    {"open-map", "west-wall.cub", WITH_ROW("0000001")},
    {"open-map", "east-wall.cub", WITH_ROW("1000000")},
    {"open-map", "space-in-wall.cub", WITH_GRID("11 11\n10001\n10N01\n11111\n")},
    {"open-map", "space-in-floor.cub", WITH_ROW("100 001")},
    {"open-map", "short-row-above.cub", WITH_GRID("1111\n10N001\n111111\n")},
    {"open-map", "short-row-below.cub", WITH_GRID("111111\n10N001\n1111\n")},
    {"open-map", "indented-row-above.cub", WITH_GRID("  1111\n100N01\n111111\n")},
    {"open-map", "start-in-north-wall.cub", WITH_GRID("11S11\n10001\n11111\n")},
    {"open-map", "start-in-west-wall.cub", WITH_GRID("11111\nE0001\n11111\n")},
    {"open-map", "last-line-unended.cub", WITH_GRID("11111\n10N01\n11011")},
    {"open-map", "end-of-passage.cub",
     WITH_GRID("111111111\n1E0000001\n111111101\n100000001\n101111111\n100000000\n111111111\n")},
};

int test_map_count(void)
{
    return COUNT_OF(MAPS);
}

const TestMap *test_map(int index)
{
    return &MAPS[index];
}

const char *texture_format_ending(TextureFormat format)
{
    return format == TEXTURES_PNG ? ".png" : ".xpm";
}

ShortString test_map_path(const TestMap *map, TextureFormat format)
{
    const char *const suffix = format == TEXTURES_PNG ? "-png" : "";
    return map->fault ? shortf("bad%s/%s-%s", suffix, map->fault, map->name)
                      : shortf("good%s/%s", suffix, map->name);
}

static void append_room(Size size, Buffer *out)
{
    for (int y = 0; y < size.rows; y++) {
        for (int x = 0; x < size.cols; x++) {
            const bool is_wall = x == 0 || y == 0 || x == size.cols - 1 || y == size.rows - 1;
            const bool is_start = x == size.cols - 2 && y == size.rows - 2;
            buffer_append_text(out, is_wall ? "1" : is_start ? "N" : "0");
        }
        buffer_append_text(out, "\n");
    }
}

void test_map_text(const TestMap *map, TextureFormat format, const char *root, Buffer *out)
{
    for (const char *next = map->text; *next; next++) {
        if (*next == '~')
            buffer_printf(out, "%s/textures", root);
        else if (*next == '%')
            buffer_append_text(out, texture_format_ending(format));
        else
            buffer_append(out, next, 1);
    }
    append_room(map->room, out);
}
