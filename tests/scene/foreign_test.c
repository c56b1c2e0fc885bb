/* Maps that were written for other games. Each is held to the same level in our own words. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/game.h"
#include "scene/loaded.h"
#include "support/scratch.h"
#include "support/suite.h"

#define HALL(row) "11111\n1" row "1\n10N01\n11111\n"
#define PASSAGE(tile) "111\n101\n1" tile "1\n1N1\n111\n"

typedef struct {
    const char *theirs, *ours; /* what follows HEADER */
    const char *message;       /* under the default rules; "" for silence */
} Pair;

static void write_textures(void)
{
    static const char *const names[] = {"a.xpm",     "b.xpm",      "a b#1 # c.xpm", "my door.xpm",
                                        "Wall3.xpm", "door/c.xpm", "sky.xpm"};
    loaded_write_textures();
    for (int i = 0; i < COUNT_OF(names); i++)
        loaded_write_texture(names[i], (Rgb)(0x100 * (i + 1)));
    scratch_write("bad.xpm", "BM");
}

static Loaded load(const char *body, Strictness strictness)
{
    Buffer text = {0};
    buffer_printf(&text, HEADER "%s", body);
    const Loaded loaded = loaded_text(buffer_text(&text), strictness);
    buffer_free(&text);
    return loaded;
}

static void expect_same_art(const Scene *one, const Scene *other)
{
    ck_assert_uint_eq(loaded_color(one->floor.texture), loaded_color(other->floor.texture));
    ck_assert_uint_eq(loaded_color(one->ceiling.texture), loaded_color(other->ceiling.texture));
    ck_assert_uint_eq(loaded_color(one->sky), loaded_color(other->sky));
    for (size_t i = 0; i < scene_area(one); i++) {
        const TileType *const a = &one->legend[one->tiles[i]];
        const TileType *const b = &other->legend[other->tiles[i]];
        ck_assert_int_eq(a->frame_count, b->frame_count);
        for (int frame = 0; frame < a->frame_count; frame++)
            ck_assert_uint_eq(loaded_color(a->frames[frame]), loaded_color(b->frames[frame]));
    }
}

static void expect_pair(Pair pair, bool needs_lenient)
{
    write_textures();
    Loaded ours = load(pair.ours, STRICTNESS_DEFAULT);
    Loaded strict = load(pair.theirs, STRICTNESS_STRICT);
    Loaded usual = load(pair.theirs, STRICTNESS_DEFAULT);
    Loaded lenient = load(pair.theirs, STRICTNESS_LENIENT);
    ck_assert_ptr_null(strict.scene);
    ck_assert_contains(buffer_text(&usual.text), pair.message);
    if (!pair.message[0])
        ck_assert_str_eq(buffer_text(&usual.text), "");
    if (needs_lenient)
        ck_assert_contains(buffer_text(&usual.text), "--lenient plays this map anyway");
    else
        loaded_expect_same(&ours, &usual);
    loaded_expect_same(&ours, &lenient);
    expect_same_art(ours.scene, lenient.scene);
    loaded_free(&ours);
    loaded_free(&strict);
    loaded_free(&usual);
    loaded_free(&lenient);
}

static const Pair PLAIN[] = {
    {"D a.xpm 4,4 9\nS b.xpm 1.5\n" HALL("D02"), "DO a.xpm\nS b.xpm\n" HALL("D02"),
     "'4,4 9' after the texture path is ignored"},
    {"S my door.xpm 1 2\n" HALL("002"), "S my door.xpm\n" HALL("002"), "'1 2' after"},
    {"SP a.xpm 1 1\nSP b.xpm 2 2\n" HALL("002"), "S a.xpm\n" HALL("002"), "the line is skipped"},
    {"S a.xpm # 1\n" HALL("002"), "S a.xpm\n" HALL("002"), ""},
    {"S a b#1 # c.xpm # d\n" HALL("002"), "S a b#1 # c.xpm\n" HALL("002"), ""},
    {"2 a.xpm b.xpm n.xpm # lit\n* s.xpm\n" HALL("2*0"),
     "S a.xpm\nFRAME 2 b.xpm\nFRAME 2 n.xpm\nSPRITE * s.xpm\n" HALL("2*0"), ""},
    {HALL("900") "9 door/c.xpm 3\n", "SPRITE 9 door/c.xpm\n" HALL("900"), "'3' after"},
    {"2 my door.xpm\n" PASSAGE("2"), "DO my door.xpm\n" PASSAGE("2"), ""},
    {"3 Wall3.xpm\n" HALL("003"), "WALL 3 Wall3.xpm\n" HALL("003"), ""},
    {"3 a.xpm\n13331\n10N01\n11111", "WALL 3 a.xpm\n13331\n10N01\n11111", ""},
    {"FLOOR a.xpm\nceiling b.xpm\nSKYBOX n.xpm\nDOOR_TEX s.xpm\n" PASSAGE("D"),
     "FT a.xpm\nCT b.xpm\nSKY n.xpm\nDO s.xpm\n" PASSAGE("D"), ""},
    {"FLOOR a.xpm\nFT b.xpm\n" ROOM, "FT b.xpm\n" ROOM, "unknown identifier 'FLOOR'"},
    {"SPRITE a.xpm\n" HALL("002"), "S a.xpm\n" HALL("002"), "read as S"},
    {"PT my door.xpm\nST sky.xpm\n" HALL("D00"), "DO my door.xpm\nCT sky.xpm\n" HALL("D00"),
     "read as DO"},
    /* Whatever is wrong with such a line, a map that played without it still plays. */
    {"FLOOR lost.xpm\nS lost.xpm 1\n" HALL("002"), HALL("002"), "cannot be found"},
    {"FLOOR bad.xpm\nD bad.xpm 1\n" HALL("002"), HALL("002"), "the map plays without it"},
    {"2 players, as in notes.txt\n" HALL("002"), HALL("002"), "unknown identifier '2'"},
    {"5 a.xpm\n" ROOM, ROOM, "unknown identifier '5'"},
    {"PROP_2 a.xpm\n" PASSAGE("2"), PASSAGE("2"), "unknown identifier 'PROP_2'"},
    /* A drawing in the comments is no part of the map. */
    {"#####\n# N #\n#####\nWALL x a.xpm\n xxx\nx0N0x\n xxx", "WALL y a.xpm\n yyy\ny0N0y\n yyy", ""},
    {"WALL x a.xpm\n#####\nxxxxx\nx0N0x\nxxxxx\n#####", "WALL y a.xpm\nyyyyy\ny0N0y\nyyyyy", ""},
    /* Rows that start like elements. */
    {"WALL C a.xpm\nWALL R b.xpm\nC CC R\n1C00R1\n10N001\n111111",
     "WALL x a.xpm\nWALL y b.xpm\nx xx y\n1x00y1\n10N001\n111111", ""},
    {"WALL R a.xpm\nR 80 60\nR R\n1R1\n1N1\n111", "WALL x a.xpm\nx x\n1x1\n1N1\n111", ""},
    {"WALL F a.xpm\n\n F\n1N1\n 1", "WALL x a.xpm\n x\n1N1\n 1", ""},
    {"WALL F a.xpm\nF 1 1\n11111\n1N001\n11111", "WALL x a.xpm\nx 1 1\n11111\n1N001\n11111", ""},
};

START_TEST(a_line_with_one_meaning_is_read_by_default)
{
    expect_pair(PLAIN[_i], false);
}

static const Pair LENIENT[] = {
    {"111111\n1  1 1\n1N 1 1\n111111", "111111\n1001 1\n1N01 1\n111111",
     "with --lenient, enclosed spaces are floor"},
    {"11111\n1.0.1\n1.w.1\n11111", "11111\n10001\n10W01\n11111", "with --lenient, it is the start"},
    {"111\n1s1\n111", "111\n1S1\n111", "it is the start"},
    {"xxxxx\nx0x0x\nx0N0x\nxxxxx", "11111\n10101\n10N01\n11111", "with --lenient, it is a wall"},
    {"  HHH\n HH0HH\nH00000H\nH00N00H\nHH0HHHH HH\n HHH",
     "  111\n 11011\n1000001\n100N001\n1101111 11\n 111", "it is a wall"},
    {"WWWWW\nW000W\nW0N0W\nWWWWW", HALL("000"), "it is a wall"},
    {"12221\n10003\n10N03\n11111", HALL("000"), "it is a wall"},
    {"QQQQQQQ\nQ00 00Q\nQ00N00Q\nQQQQQQQ", "1111111\n1000001\n100N001\n1111111", "it is a wall"},
    {"DO a.xpm\n11111\n1NP01\n11111", "DO a.xpm\n11111\n1ND01\n11111", "it is a door"},
    {"DO a.xpm\nS b.xpm\n111111\n1N20X1\n111111", "DO a.xpm\nS b.xpm\n111111\n1ND021\n111111",
     "it is the sprite"},
    {"S a.xpm\nS2 b.xpm\nTORCH n.xpm\n" HALL("23t"),
     "S a.xpm\nSPRITE 3 b.xpm\nSPRITE t n.xpm\n" HALL("23t"), "did you mean SPRITE t?"},
    {"S \"Wall3.png\"\n" HALL("002"), "S Wall3.xpm\n" HALL("002"), "did you mean Wall3.xpm?"},
    {"WALL x 0,1,0\n" HALL("00x"), "WALL x a.xpm\n" HALL("00x"), "it is a plain colour"},
    /* Grids without digits. */
    {"\nzzzzz\nz   z\nz N z\nzzzzz\n\n", HALL("000"), "it is a wall"},
    {"# My map\n#####\n#...#\n#.N.#\n#####", HALL("000"), "it is a wall"},
    {"#####\n#000#\n#0N0#\n#####", HALL("000"), "it is a wall"},
    {"+---+\n|   |\n| N |\n+---+", HALL("000"), "enclosed spaces are floor"},
    {"┌───┐\n│   │\n│ N │\n└───┘", HALL("000"), "enclosed spaces are floor"},
    {"WWWWW\nW   W\nW N W\nWWWWW", HALL("000"), "it is a wall"},
    {"  xxx\nxxx xx\nx N  x\nxxxxxx", "  111\n111011\n10N001\n111111", "it is a wall"},
    {"xxxxx\nx   x\nx 1 x\nx N x\nxxxxx", "11111\n10001\n10101\n10N01\n11111", "it is a wall"},
    /* Identifiers that name their character. */
    {"OBJ_j a.xpm\nOBJ_o b.xpm\n" HALL("jo0"), "SPRITE j a.xpm\nSPRITE o b.xpm\n" HALL("jo0"),
     "did you mean SPRITE j?"},
    {"TEX[*] a.xpm\n" HALL("0*0"), "SPRITE * a.xpm\n" HALL("0*0"), "did you mean SPRITE *?"},
    {"z_EA a.xpm\nz_WE b.xpm\n" HALL("0z0"), "WALL z a.xpm\n" HALL("0z0"), "did you mean WALL z?"},
    {"WALL2 a.xpm\nWALL3 b.xpm\n" HALL("230"), "WALL x a.xpm\nWALL y b.xpm\n" HALL("xy0"),
     "did you mean WALL 2?"},
    {"DOOR_g a.xpm\n" PASSAGE("g"), "DO a.xpm\n" PASSAGE("D"), "it is a door with this image"},
    /* Doors without an image. */
    {PASSAGE("-"), PASSAGE("D"), "with --lenient, it is a door"},
    {"111111\n100|01\n1--111\n1N0111\n111111", "111111\n100D01\n1DD111\n1N0111\n111111",
     "it is a door"},
    {"S a.xpm\n" PASSAGE("x"), "S a.xpm\n" PASSAGE("2"), "it is the sprite"},
};

START_TEST(a_guess_waits_for_lenient_rules)
{
    expect_pair(LENIENT[_i], true);
}

START_TEST(each_unknown_object_gets_a_sign_of_its_own)
{
    write_textures();
    Loaded loaded = load("1111111\n1000001\n1E02EM1\n1m0N001\n1111111", STRICTNESS_LENIENT);
    const Scene *const scene = loaded.scene;
    ck_assert(point_equals(vec_tile(scene->start.position), (Point){3, 3}));
    const char *const symbols = "E2Mm";
    for (const char *one = symbols; *one; one++) {
        const TileType *const type = &scene->legend[(int)*one];
        ck_assert(type->kind == TILE_SPRITE && type->texture);
        for (const char *other = symbols; other < one; other++)
            ck_assert_uint_ne(loaded_color(type->texture),
                              loaded_color(scene->legend[(int)*other].texture));
    }
    loaded_free(&loaded);
}

START_TEST(signs_are_outside_the_limit_on_textures)
{
    write_textures();
    Buffer rows = {0};
    buffer_append_text(&rows, "1111\n1N01\n");
    for (int symbol = '!'; symbol <= '~'; symbol++)
        buffer_printf(&rows, "1%c01\n", symbol);
    buffer_append_text(&rows, "1111\n");
    Loaded loaded = load(buffer_text(&rows), STRICTNESS_LENIENT);
    ck_assert_ptr_nonnull(loaded.scene);
    ck_assert_int_gt(loaded.scene->texture_count, SCENE_MAX_TEXTURES);
    loaded_free(&loaded);
    buffer_free(&rows);
}

/* A map, and the tiles that release 1.0.0 made of it. */
static const char *const RELEASED[][2] = {
    {HEADER "S a.xpm 1 1\n" HALL("002"), HEADER HALL("00D")},
    {HEADER "2 a.xpm\n" HALL("002"), HEADER HALL("00D")},
    {HEADER "11111\n1N 01\n11111", HEADER "11111\n1N 01\n11111"},
    {HEADER "11x11\n10n01\n11111", HEADER "11011\n1E001\n11111"},
    {HEADER "WALL R a.xpm\nR R\n111\n1N1\n111", HEADER "111\n1N1\n111"},
};

START_TEST(the_reading_of_1_0_0_gives_the_tiles_of_its_recordings)
{
    write_textures();
    Loaded now = loaded_text(RELEASED[_i][0], STRICTNESS_LENIENT);
    Loaded old = loaded_by_edition(RELEASED[_i][0], READING_1_0_0);
    Loaded then = loaded_by_edition(RELEASED[_i][1], READING_1_0_0);
    ck_assert_uint_eq(game_fingerprint(old.scene), game_fingerprint(then.scene));
    ck_assert_uint_ne(game_fingerprint(old.scene), game_fingerprint(now.scene));
    loaded_free(&now);
    loaded_free(&old);
    loaded_free(&then);
}

START_TEST(a_character_that_also_stands_in_the_open_is_no_door)
{
    write_textures();
    Loaded loaded = load("11111\n100x1\n11x11\n10N01\n11111", STRICTNESS_LENIENT);
    ck_assert_int_eq(scene_type_at(loaded.scene, (Point){2, 2})->kind, TILE_SPRITE);
    loaded_free(&loaded);
}

/* A map, and the tiles that release 1.1.0 made of it. */
static const char *const SECOND_RELEASE[][2] = {
    {HEADER PASSAGE("-"), HEADER PASSAGE("0")},
    {HEADER "z_EA a.xpm\n" HALL("0z0"), HEADER HALL("000")},
    {HEADER "WALL2 a.xpm\nWALL3 b.xpm\n" HALL("230"), HEADER HALL("000")},
};

START_TEST(the_reading_of_1_1_0_leaves_out_newer_guesses)
{
    write_textures();
    Loaded now = loaded_text(SECOND_RELEASE[_i][0], STRICTNESS_LENIENT);
    Loaded old = loaded_by_edition(SECOND_RELEASE[_i][0], READING_1_1_0);
    Loaded then = loaded_text(SECOND_RELEASE[_i][1], STRICTNESS_DEFAULT);
    ck_assert_uint_eq(game_fingerprint(old.scene), game_fingerprint(then.scene));
    ck_assert_uint_ne(game_fingerprint(old.scene), game_fingerprint(now.scene));
    ck_assert(now.scene->is_repaired && !then.scene->is_repaired);
    loaded_free(&now);
    loaded_free(&old);
    loaded_free(&then);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_character_that_also_stands_in_the_open_is_no_door);
    tcase_add_loop_test(tests, the_reading_of_1_1_0_leaves_out_newer_guesses, 0,
                        COUNT_OF(SECOND_RELEASE));
    tcase_add_loop_test(tests, a_line_with_one_meaning_is_read_by_default, 0, COUNT_OF(PLAIN));
    tcase_add_loop_test(tests, a_guess_waits_for_lenient_rules, 0, COUNT_OF(LENIENT));
    tcase_add_test(tests, each_unknown_object_gets_a_sign_of_its_own);
    tcase_add_test(tests, signs_are_outside_the_limit_on_textures);
    tcase_add_loop_test(tests, the_reading_of_1_0_0_gives_the_tiles_of_its_recordings, 0,
                        COUNT_OF(RELEASED));
}
