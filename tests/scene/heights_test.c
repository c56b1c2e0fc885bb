/* The lines for ground, roofs, coloured keys, switches and their like, and the checks on them. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "scene/loaded.h"
#include "support/suite.h"

static Loaded load(const char *body, Strictness strictness)
{
    Buffer text = {0};
    loaded_write_textures();
    buffer_printf(&text, HEADER "%s", body);
    const Loaded loaded = loaded_text(buffer_text(&text), strictness);
    buffer_free(&text);
    return loaded;
}

static Loaded load_clean(const char *body)
{
    Loaded loaded = load(body, STRICTNESS_DEFAULT);
    ck_assert_str_eq(buffer_text(&loaded.text), "");
    return loaded;
}

static Sector sector_at(const Loaded *loaded, int x, int y)
{
    return *scene_sector_at(loaded->scene, (Point){x, y});
}

START_TEST(what_stands_on_a_floor_takes_its_ground_and_roof)
{
    Loaded loaded = load_clean("GROUND a -1.25 e.xpm\nROOF a 2 # a hall\nSPRITE * n.xpm\n"
                               "CREATURE c chaser\nLIGHT , 9,9,9 2\nTREASURE t\nGROUND t -1\n"
                               "1111111111\n1aN*c,$ta1\n1aaaaaaaa1\n1111111111\n");
    for (int x = 1; x < 9; x++) {
        const Sector sector = sector_at(&loaded, x, 1);
        ck_assert_int_eq(sector.ground, x == 7 ? -1000 : -1250);
        ck_assert_int_eq(sector.roof, 2000);
    }
    const Texture *image =
        loaded.scene->legend[sector_at(&loaded, 2, 1).ground_symbol].ground_texture;
    ck_assert_uint_eq(loaded_color(image), 'e');
    loaded_free(&loaded);
}
END_TEST

START_TEST(walls_rise_to_the_ground_and_the_roofs_beside_them)
{
    Loaded loaded = load_clean("GROUND a 2\nROOF r 2.5\nWALL T n.xpm\nHEIGHT T 4\n"
                               "111111111T11\n1a00N00Drr01\n111111111T11\n");
    ck_assert_int_eq(sector_at(&loaded, 1, 0).top, 3000);
    ck_assert_int_eq(sector_at(&loaded, 4, 0).top, 1000);
    ck_assert_int_eq(sector_at(&loaded, 8, 0).top, 2500);
    /* The door has a lintel, and the wall over it reaches the roof behind. */
    ck_assert_int_eq(sector_at(&loaded, 7, 1).roof, 1000);
    ck_assert_int_eq(sector_at(&loaded, 7, 1).top, 2500);
    ck_assert_int_eq(sector_at(&loaded, 9, 1).top, 4000);
    loaded_free(&loaded);
}
END_TEST

static const char *const LINES[] = {"GROUND 0 1\n",
                                    "ROOF 0 1\n",
                                    "COLORKEY r red\n",
                                    "COLORLOCK R Blue n.xpm\n",
                                    "SWITCH s G\n",
                                    "GATE G\n",
                                    "HURT x 2 n.xpm\n",
                                    "SIGN i Hello.\n",
                                    "CREATURE c guard\nFACING c west\n",
                                    "CREATURE c guard\nDIFFICULTY c easy hard # not normal\n"};

START_TEST(each_line_is_an_extension)
{
    Buffer body = {0};
    buffer_printf(&body, "%s" ROOM, LINES[_i]);
    Loaded loaded = load_clean(buffer_text(&body));
    loaded_free(&loaded);
    loaded = load(buffer_text(&body), STRICTNESS_STRICT);
    ck_assert_ptr_null(loaded.scene);
    const char *last = strstr(LINES[_i], "guard\n") ? strchr(LINES[_i], '\n') + 1 : LINES[_i];
    buffer_clear(&body);
    buffer_printf(&body, "error: %.*s (", (int)strcspn(last, " "), last);
    ck_assert_contains(buffer_text(&loaded.text), buffer_text(&body));
    buffer_free(&body);
    loaded_free(&loaded);
}
END_TEST

#define KEYS "COLORKEY r red\nCOLORLOCK R red\nCOLORKEY b blue\nCOLORLOCK B blue\n"
#define STEPS "GROUND a 0.3\nGROUND b 0.6\nGROUND x -1\nROOF w 0.5\n"
#define CORRIDOR(row) "1111111111\n" row "\n1111111111\n"

static const struct {
    const char *body, *says;
    int errors, warnings;
} FAULTS[] = {
    {"GRUOND a 1\n" ROOM, "did you mean GROUND?", 0, 1},
    {"COLOURKEY r red\n" ROOM, "did you mean COLORKEY?", 0, 1},
    {"SWICH s G\n" ROOM, "did you mean SWITCH?", 0, 1},
    {"COLORKEY r gren\n" CORRIDOR("1E00r00001"), "did you mean green?", 0, 1},
    {"COLORLOCK R\n" ROOM, "a word is missing", 0, 1},
    {"CREATURE c gaurd\n" ROOM, "did you mean guard?", 0, 1},
    {"CREATURE c guard\nFACING c nort\n" ROOM, "did you mean north?", 0, 1},
    {"CREATURE c guard\nDIFFICULTY c easy hrad\n" ROOM, "did you mean hard?", 0, 1},
    {"GROUND a high\n" CORRIDOR("1E00a00001"), "this is not a number", 0, 1},
    {"GROUND a nan\n" ROOM, "this number is out of range", 0, 1},
    {"GROUND a -16.1\n" ROOM, "past the limit of -16 to 16", 1, 0},
    {"ROOF a 1e30\n" ROOM, "past the limit of -16 to 16", 1, 0},
    {"GROUND 0 1 none.xpm\n" ROOM, "cannot find texture 'none.xpm'", 1, 0},
    {"GROUND a 1\nGROUND a 2\n" ROOM, "this GROUND was given already", 0, 1},
    {"GROUND a 1\nROOF a 0.5\n" ROOM, "is not above its ground", 0, 1},
    {"ROOF 1 2\n" ROOM, "'1' is a wall, so it has no roof", 0, 1},
    {"HURT x 0\n" ROOM, "not a number of hearts from 1 to 9", 0, 1},
    {"HURT 1\n" ROOM, "'1' cannot be stood on", 0, 1},
    {"FACING 0 east\n" ROOM, "'0' is no creature", 0, 1},
    {"SWITCH s 1\n" ROOM, "a switch for something that is no door", 0, 1},
    {"SIGN i\xc2\xa0Mind the step.\n" CORRIDOR("1E00i00001"), "", 0, 0},
    {"SIGN i\n" ROOM, "the text is missing", 0, 1},
    {"KEY r n.xpm\n" ROOM, "KEY takes no character", 0, 1},
    {"LOCK r n.xpm\n" ROOM, "COLORLOCK does, as in: COLORLOCK r red n.xpm", 0, 1},
    {"ROOF 0 0.4\n" ROOM, "the start has no headroom", 0, 1},

    {STEPS CORRIDOR("1E0ab00>01"), "", 0, 0},
    {STEPS CORRIDOR("1E0b000>01"), "a step up of more than 0.3", 0, 1},
    {STEPS CORRIDOR("1E0w000>01"), "less than 0.7 between its ground and its roof", 0, 1},
    {STEPS CORRIDOR("1E0xxx>xx1"), "", 0, 0},
    {STEPS CORRIDOR("1xx0E00>01"), "a player who drops here cannot get to the exit", 0, 1},
    {STEPS CORRIDOR("1xx0E00001"), "", 0, 0},
    {STEPS "111111111\n1E$0=0>01\n1b11111b1\n1bbbbbbb1\n111111111\n", "", 0, 0},
    {STEPS "1111111\n1E00001\n1=111b1\n1abbbb1\n11111>1\n1111111\n", "whose key cannot be reached",
     0, 1},
    {STEPS "COLORLOCK R red\n"
           "1111111\n1E00001\n1R111b1\n1abbbb1\n11111>1\n1111111\n",
     "whose key cannot be reached", 0, 2},
    {STEPS CORRIDOR("1E$=a=0>01"), "too few keys", 0, 1},
    {"GROUND x -1\n" KEYS CORRIDOR("1E0r0xRx>1"), "", 0, 0},
    {"GROUND x -1\n" KEYS CORRIDOR("1r0E0xRx>1"), "the red key is needed, and can be left behind",
     0, 1},
    {KEYS CORRIDOR("1ErRbBR0>1"), "", 0, 0},
    {KEYS CORRIDOR("1EbRrB00>1"), "behind a locked door whose key cannot be reached", 0, 2},
    {KEYS CORRIDOR("1Eb0R00001"), "the map has no red key for this lock", 0, 1},
    {"SWITCH s G\n" CORRIDOR("s0E0G00>01"), "", 0, 0},
    {"SWITCH s =\n" CORRIDOR("s0E0=00>01"), "", 0, 0},
    {"SWITCH s G\nGROUND x 0.5\n" CORRIDOR("sx0E0G0>01"), "", 0, 0},
    {"SWITCH s G\n" CORRIDOR("10E00000Gs"), "this switch cannot be reached", 0, 1},
    {"SWITCH s G\n" CORRIDOR("s0E0000001"), "this switch opens nothing", 0, 1},
    {"GATE G\n" CORRIDOR("10E0G00001"), "no switch opens this gate", 0, 1},
};

START_TEST(each_fault_is_named_and_none_is_invented)
{
    Loaded loaded = load(FAULTS[_i].body, STRICTNESS_DEFAULT);
    ck_assert_contains(buffer_text(&loaded.text), FAULTS[_i].says);
    ck_assert_msg(loaded.errors == FAULTS[_i].errors && loaded.warnings == FAULTS[_i].warnings,
                  "%s", buffer_text(&loaded.text));
    loaded_free(&loaded);
}
END_TEST

START_TEST(another_games_ground_line_is_still_the_floors_image)
{
    loaded_write_texture("floor.xpm", 7);
    Loaded loaded = load("GROUND ./floor.xpm\n" ROOM, STRICTNESS_DEFAULT);
    ck_assert(loaded.scene && !loaded.scene->sectors && loaded.scene->floor.texture);
    loaded_free(&loaded);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, what_stands_on_a_floor_takes_its_ground_and_roof);
    tcase_add_test(tests, walls_rise_to_the_ground_and_the_roofs_beside_them);
    tcase_add_loop_test(tests, each_line_is_an_extension, 0, COUNT_OF(LINES));
    tcase_add_loop_test(tests, each_fault_is_named_and_none_is_invented, 0, COUNT_OF(FAULTS));
    tcase_add_test(tests, another_games_ground_line_is_still_the_floors_image);
}
