/* Maps that play: the plain format, its spellings and its extensions. */
#include "config.h"

#include "cub3d/scene/load.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "scene/loaded.h"
#include "support/scratch.h"
#include "support/suite.h"

static const TileType *tile_at(const Loaded *loaded, int x, int y)
{
    return scene_type_at(loaded->scene, (Point){x, y});
}

static Loaded load_cleanly(const char *text)
{
    loaded_write_textures();
    Loaded loaded = loaded_text(text, STRICTNESS_DEFAULT);
    ck_assert_str_eq(buffer_text(&loaded.text), "");
    return loaded;
}

START_TEST(a_plain_map_gives_its_scene)
{
    Loaded loaded = load_cleanly(HEADER "\n 111\n10W01\n 111");
    const Scene *const scene = loaded.scene;
    ck_assert(scene->width == 5 && scene->height == 3 && !scene->has_exit);
    ck_assert_int_eq(scene->reachable_tiles, 3);
    ck_assert_int_eq(scene->start.position.x, 2 * FIXED_ONE + FIXED_HALF);
    ck_assert_int_eq(scene->start.position.y, FIXED_ONE + FIXED_HALF);
    ck_assert_int_eq(scene->start.heading, ANGLE_HALF);
    ck_assert_int_eq(tile_at(&loaded, 0, 0)->kind, TILE_VOID);
    ck_assert_int_eq(tile_at(&loaded, 1, 0)->kind, TILE_WALL);
    ck_assert_int_eq(tile_at(&loaded, 2, 1)->kind, TILE_FLOOR);
    for (int side = 0; side < COMPASS_COUNT; side++)
        ck_assert_int_eq(loaded_color(scene->walls[side]), "eswn"[side]);
    ck_assert_uint_eq(scene->floor.color, 0x0a141e);
    ck_assert_uint_eq(scene->ceiling.color, 0x28323c);
    loaded_free(&loaded);
}

/* Each means the same as HEADER ROOM. Strict rules refuse it with the message, as default ones
 * warn. */
static const struct {
    const char *text, *message;
    int warnings;
} spellings[] = {
    {"# Note\n" HEADER "1111\n# 1111\n1N01\n1111\n\n#end", "1:1: error: comments are an", 0},
    {"NO n.xpm # far\nSO s.xpm\t// s.xpm\nWE w.xpm\nEA e.xpm\nF 10,20,30 # as in floor.png\n"
     "C 40,50,60 // or sky.png\n" ROOM,
     "1:10: error: comments are an", 0},
    {HEADER "HEIGHT 1 1 # low\nTREASURE t # gold\nSKY n.xpm # blue\nPAR 9 # hard\n" ROOM,
     "7:1: error: HEIGHT", 0},
    {"Title: Mill\n" HEADER ROOM, "1:1: error: unknown identifier 'Title:'", 1},
    {"R 1920 1080\n" HEADER ROOM, "1:1: error: R (the resolution) is an extension", 0},
    {"R 0 x\n" HEADER ROOM, "1:1: error: R (the resolution)", 1},
    {"No way out\n" HEADER ROOM, "1:1: error: unknown identifier 'No'", 1},
    {"=========\nLevel 1\n" HEADER ROOM, "2:1: error: unknown identifier 'Level'", 2},
    {"10x10\n\n" HEADER ROOM, "1:1: error: unknown identifier '10x10'", 1},
    {HEADER "FOV 100\nC_ALT 0,1,0\n" ROOM, "7:1: error: unknown identifier 'FOV'", 2},
    {HEADER ROOM "ST sky.xpm\n", "10:1: error: unknown identifier 'ST'", 1},
    {HEADER "SP n.xpm 2.2 2.2\n" ROOM, "7:1: error: unknown element: SP takes the path of one", 1},
    {HEADER "DO n.xpm 2\n" ROOM, "7:1: error: unknown element: DO takes the path of one", 1},
    {HEADER "WALL é n.xpm\n" ROOM, "7:1: error: unknown element: WALL takes one ASCII", 1},
    {WALLS "f 10,20,30\nC 40,50,60\n" ROOM, "5:1: error: lower-case identifier 'f'", 1},
    {WALLS "F\xc2\xa0"
           "10,20,30\nC 40,50,60\n" ROOM,
     "5:2: error: no-break space after F", 1},
    {WALLS "F10,20,30\nC 40,50,60\n" ROOM, "5:1: error: no space after F", 1},
    {WALLS "F 10 20 30\nC 40;50; 60\n" ROOM, "6:3: error: a colour not split by commas", 2},
    {WALLS "F 010,+20,30\nC 40,50,60\n" ROOM, "5:7: error: a plus sign", 1},
    {WALLS ROOM "\nF 10,20,30\nC 40,50,60\n", "9:1: error: element after the map", 1},
    {HEADER "1 1 1 1\n1 N 0 1 \n1 1 1 1\n", "7:1: error: the map has spaces between", 1},
    {"NO N.XPM\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 10,20,30\nC 40,50,60\n" ROOM,
     "1:4: error: the path of texture 'N.XPM' differs", 1},
    {HEADER "S absent.xpm\n" ROOM, "7:1: error: S (the sprite texture)", 1},
};

START_TEST(a_form_with_one_meaning_plays_but_is_not_strict)
{
    Loaded clean = load_cleanly(HEADER ROOM);
    Loaded usual = loaded_text(spellings[_i].text, STRICTNESS_DEFAULT);
    loaded_expect_same(&clean, &usual);
    ck_assert_msg(usual.warnings == spellings[_i].warnings, "%s", buffer_text(&usual.text));
    Loaded strict = loaded_text(spellings[_i].text, STRICTNESS_STRICT);
    ck_assert_contains(buffer_text(&strict.text), spellings[_i].message);
    loaded_free(&clean);
    loaded_free(&usual);
    loaded_free(&strict);
}

/* A map with doubtful blanks, what it is read as, and its one warning. */
static const char *const blanks[][3] = {
    {HEADER "\t111\n 1\t1N1\n    111\t\n", HEADER "    111\n 1  1N1\n    111", "7:1: warning: tab"},
    {HEADER "  1 1 1\n1 0 N 0 1\n  1 1 1   1", HEADER " 111\n10N01\n 111 1",
     "7:1: warning: the map has spaces"},
    {HEADER ROOM "\n \n11\n\n", HEADER ROOM "\n\n11", "10:1: warning: blank line in the map"},
};

START_TEST(blanks_in_the_map_are_void)
{
    loaded_write_textures();
    Loaded odd = loaded_text(blanks[_i][0], STRICTNESS_DEFAULT);
    Loaded plain = loaded_text(blanks[_i][1], STRICTNESS_DEFAULT);
    loaded_expect_same(&odd, &plain);
    ck_assert_int_eq(odd.warnings, 1);
    ck_assert_contains(buffer_text(&odd.text), blanks[_i][2]);
    loaded_free(&odd);
    loaded_free(&plain);
}

START_TEST(doors_keys_and_exits_have_built_in_art)
{
    static const TileKind kinds[] = {TILE_DOOR, TILE_DOOR,        TILE_DOOR,
                                     TILE_KEY,  TILE_LOCKED_DOOR, TILE_EXIT};
    Loaded loaded = load_cleanly(HEADER "111111111\n1EDd2$=>1\n111111111");
    ck_assert(loaded.scene->has_exit);
    ck_assert_int_eq(loaded.scene->reachable_tiles, 7);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        ck_assert_int_eq(tile_at(&loaded, 2 + i, 1)->kind, kinds[i]);
        ck_assert_ptr_nonnull(tile_at(&loaded, 2 + i, 1)->texture);
    }
    loaded_free(&loaded);
}

static const struct {
    const char *line;
    char symbol;
    TileKind kind;
} declarations[] = {
    {"DO", 'D', TILE_DOOR},     {"D", 'd', TILE_DOOR},          {"DR", '2', TILE_DOOR},
    {"DOOR", 'D', TILE_DOOR},   {"S", '2', TILE_SPRITE},        {"SP", '2', TILE_SPRITE},
    {"WALL F", 'F', TILE_WALL}, {"SPRITE ,", ',', TILE_SPRITE},
};

START_TEST(an_element_gives_a_character_its_texture)
{
    Buffer text = {0};
    loaded_write_texture("my art é.xpm", 0x123456);
    buffer_printf(&text, "%s my art é.xpm\n" HEADER "1111\n1N%c1\n1111", declarations[_i].line,
                  declarations[_i].symbol);
    Loaded loaded = load_cleanly(text.data);
    ck_assert_int_eq(tile_at(&loaded, 2, 1)->kind, declarations[_i].kind);
    ck_assert_uint_eq(loaded_color(tile_at(&loaded, 2, 1)->texture), 0x123456);
    Loaded strict = loaded_text(text.data, STRICTNESS_STRICT);
    ck_assert_int_eq(strict.errors, 2);
    loaded_free(&loaded);
    loaded_free(&strict);
    buffer_free(&text);
}

START_TEST(a_map_may_be_built_of_declared_walls_alone)
{
    Loaded loaded = load_cleanly(HEADER "WALL C n.xpm\nWALL R s.xpm\n CCC\nR0N0R\n CCC\n");
    ck_assert_int_eq(loaded.scene->height, 3);
    ck_assert_int_eq(loaded_color(tile_at(&loaded, 0, 1)->texture), 's');
    loaded_free(&loaded);
}

START_TEST(an_s_line_of_colours_leaves_2_a_door)
{
    loaded_write_textures();
    Loaded loaded =
        loaded_text(HEADER "S 15,222,180/15,164,124\n11111\n1N201\n11111", STRICTNESS_DEFAULT);
    ck_assert_int_eq(loaded.warnings, 1);
    ck_assert_int_eq(tile_at(&loaded, 2, 1)->kind, TILE_DOOR);
    loaded_free(&loaded);
}

static const char *const surfaces[] = {
    WALLS "F n.xpm\nC ./s.xpm\n" ROOM,
    WALLS "FT n.xpm\nCT s.xpm\n" ROOM,
    HEADER "FT n.xpm\nCT s.xpm\n" ROOM,
};

START_TEST(floor_and_ceiling_take_textures)
{
    Loaded loaded = load_cleanly(surfaces[_i]);
    ck_assert_int_eq(loaded_color(loaded.scene->floor.texture), 'n');
    ck_assert_int_eq(loaded_color(loaded.scene->ceiling.texture), 's');
    loaded_free(&loaded);
}

START_TEST(the_examples_in_the_manual_load)
{
    char *const manual = scratch_read(source_path("man/cub.5.in").text);
    int count = 0;
    loaded_link_bundled_art();
    for (char *example = strstr(manual, ".Bd -literal"); example; count++) {
        char *const end = strstr(example, "\n.Ed");
        *end = '\0';
        Loaded loaded =
            loaded_text(strchr(example, '\n'), count == 0 ? STRICTNESS_STRICT : STRICTNESS_DEFAULT);
        ck_assert_str_eq(buffer_text(&loaded.text), "");
        loaded_free(&loaded);
        example = strstr(end + 1, ".Bd -literal");
    }
    ck_assert_int_ge(count, 2);
    free(manual);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_plain_map_gives_its_scene);
    tcase_add_loop_test(tests, a_form_with_one_meaning_plays_but_is_not_strict, 0,
                        COUNT_OF(spellings));
    tcase_add_loop_test(tests, blanks_in_the_map_are_void, 0, COUNT_OF(blanks));
    tcase_add_test(tests, doors_keys_and_exits_have_built_in_art);
    tcase_add_loop_test(tests, an_element_gives_a_character_its_texture, 0, COUNT_OF(declarations));
    tcase_add_test(tests, a_map_may_be_built_of_declared_walls_alone);
    tcase_add_test(tests, an_s_line_of_colours_leaves_2_a_door);
    tcase_add_loop_test(tests, floor_and_ceiling_take_textures, 0, COUNT_OF(surfaces));
    tcase_add_test(tests, the_examples_in_the_manual_load);
}
