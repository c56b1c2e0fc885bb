/* Maps that are refused or warned of, and what is said about them. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "scene/loaded.h"
#include "support/scratch.h"
#include "support/suite.h"

#define FLOOR(value) WALLS "F " value "\nC 1,2,3\n" ROOM
#define NORTH(line) line "\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 1,2,3\n" ROOM

/* A map with one mistake, and two things that its one error says. */
static const char *const repairable[][3] = {
    {FLOOR("1,256,3"), "5:5: error: bad colour", "out of range"},
    {FLOOR("1,-0,3"), "5:5: error: bad colour", "out of range"},
    {FLOOR("1,2,99999999999999999999999"), "5:7: error: bad colour", "out of range"},
    {FLOOR("1,2"), "5:6: error: bad colour", "too few parts"},
    {FLOOR(""), "error: bad colour", "too few parts"},
    {FLOOR("1,,2,3"), "5:5: error: bad colour", "a number is missing"},
    {FLOOR("1,2,"), "5:7: error: bad colour", "a number is missing"},
    {FLOOR("1,2,3,"), "5:8: error: bad colour", "too many parts"},
    {FLOOR("1,2,3 4"), "5:9: error: bad colour", "too many parts"},
    {FLOOR("1,2,3 grass"), "5:9: error: bad colour", "text after it"},
    {FLOOR("1,2,300 # as in floor.png"), "5:7: error: bad colour", "out of range"},
    {NORTH("NO gone.xpm # why"), "1:4: error: cannot find texture 'gone.xpm'", "looked in"},
    {FLOOR("1,2.5,3"), "5:5: error: bad colour", "not a whole number"},
    {FLOOR("#ff8800"), "5:3: error: bad colour", "did you mean 255,136,0?"},
    {NORTH(""), "1:1: error: missing element NO", "add a line"},
    {NORTH("NOO n.xpm"), "1:1: error: unknown identifier 'NOO'", "did you mean NO?"},
    {NORTH("N0 n.xpm"), "1:1: error: unknown identifier 'N0'", "did you mean NO?"},
    {NORTH("north n.xpm"), "1:1: error: unknown identifier 'north'", "did you mean NO?"},
    {HEADER "CREATURE x chaser n.xpm key\n" ROOM, "7:25: error: extra text",
     ": CREATURE x chaser key n.xpm\n"},
    {HEADER "CREATURE x guard key n.xpm Sheet # big\n" ROOM, "7:28: error: extra text",
     ": CREATURE x guard key sheet n.xpm\n"},
    {HEADER "CREATURE x guard sheet key n.xpm\n1111\n1Nx1\n1111", "7:24: error: cannot find",
     ": CREATURE x guard key sheet n.xpm\n"},
    {WALLS "FLOOR 1,2,3\nC 1,2,3\n" ROOM, "5:1: error: unknown identifier", "did you mean F?"},
    {NORTH("NO"), "1:3: error: NO has no texture path", "^"},
    {NORTH("NO n.xpm\nNO s.xpm"), "2:1: error: duplicate element NO", "first defined on line 1"},
    {NORTH("NO n.xpm please"), "1:10: error: extra text after the texture path", "^~~~~~\n"},
    {NORTH("NO gone.xpm"), "1:4: error: cannot find texture 'gone.xpm'", "each folder above it"},
    {NORTH("NO crypt/books"), "cannot find texture", "did you mean textures/crypt/books.png?"},
    {NORTH("NO n.png"), "cannot find texture", "did you mean n.xpm?"},
    {NORTH("NO \".\\n.xpm\""), "cannot find texture", "did you mean ./n.xpm?"},
    {NORTH("NO ."), "1:4: error: cannot read texture", "it is a folder"},
    {NORTH("NO map.cub"), "1:4: error: cannot read texture", "not a PNG or XPM"},
    {HEADER "S gone.xpm\n1111\n1N21\n1111", "7:3: error: cannot find texture", "looked in"},
    {HEADER "WALL 0 n.xpm\n" ROOM, "7:6: error: the character '0' cannot be declared", "ASCII"},
    {HEADER "WALL x n.xpm\nSPRITE x n.xpm\n" ROOM, "8:1: error: duplicate", "on line 7"},
    {ROOM, "1:1: error: missing elements NO, SO", "F and C"},
    {HEADER "1111\n1001\n1111", "7:1: error: the map has no player start", "N, S, E or W"},
    {HEADER "1111\n1n01\n1111", "8:2: error: unknown map character 'n'", "a capital letter"},
    {HEADER "1111\n1NS1\n1111", "8:3: error: more than one player start", "first is on line 8"},
    {HEADER "11111\n1NOO1\n11111", "8:3: error: unknown map character 'O'", "the digit 0"},
    {HEADER "1l11\n1N01\n1111", "7:2: error: unknown map character 'l'", "the digit 1"},
    {HEADER "xxxx\n1N01\nxxxx", "7:1: error: unknown map character 'x'", "1 for wall"},
    {HEADER "1111\n1Né1\n1111", "8:3: error: unknown map character 'é'", "|   ^\n"},
    {HEADER "1111\n1N\0331\n1111", "8:3: error: unknown map character '\\x1b'", "1N\\x1b1"},
    {HEADER "\xef\xbb\xbf" ROOM, "7:1: error: unknown map character", "'\\xef\\xbb\\xbf'"},
    {HEADER "1111\n1N01\n#001\n1111", "9:1: error: unknown map character '#'", "1 for wall"},
    {HEADER "1111\n1N01  # Start here\n1111", "8:7: error: unknown map character '#'",
     "of its own"},
    {HEADER "1111 #top\n1N01\n1111", "7:6: error: unknown map character '#'", "of its own"},
    {HEADER "1111\n1N01\n1111\t// South wall", "9:6: error: unknown map character '/'",
     "of its own"},
    {HEADER "111 #11\n1N11111\n111", "7:5: error: unknown map character '#'", "1 for wall"},
    {HEADER ROOM "\nSee you at the Exit", "11:2: error: unknown map character 'e'", "no row"},
    {HEADER "11111\n1N001\n10001\n10001", "10:2: error: the map is not closed", "3 cells long"},
    {HEADER "1111\n1N0D\n1111", "8:4: error: the map is not closed", "a door is no wall"},
    {HEADER "11111\n1N001\n10 01\n10001\n11111", "9:3: error: the map is not closed", "is void"},
    {HEADER "111\n1 N 1\n111", "error: the map is not closed", "is void"},
    {HEADER "\nN\n", "8:1: error: the map is not closed", "no wall"},
};

START_TEST(one_mistake_is_one_error_and_lenient_rules_repair_it)
{
    loaded_write_textures();
    Loaded usual = loaded_text(repairable[_i][0], STRICTNESS_DEFAULT);
    const char *const text = buffer_text(&usual.text);
    ck_assert_msg(usual.errors == 1 && usual.warnings == 0, "%s", text);
    ck_assert_contains(text, repairable[_i][1]);
    ck_assert_contains(text, repairable[_i][2]);
    ck_assert_contains(text, "--lenient");
    Loaded lenient = loaded_text(repairable[_i][0], STRICTNESS_LENIENT);
    ck_assert(lenient.scene && lenient.warnings > 0);
    loaded_free(&usual);
    loaded_free(&lenient);
}

static const char *const hopeless[][2] = {
    {"", "the file is empty"},
    {"\xef\xbb\xbf \n\t\n", "the file is empty"},
    {HEADER, "6:11: error: the file has no map"},
    {HEADER "111\n111", "no player start"},
    {"\xff\xfeN", "UTF-16; save it as UTF-8 text"},
};

START_TEST(some_files_are_beyond_repair)
{
    loaded_write_textures();
    for (Strictness strictness = STRICTNESS_DEFAULT; strictness <= STRICTNESS_LENIENT;
         strictness++) {
        Loaded loaded = loaded_text(hopeless[_i][0], strictness);
        ck_assert_int_eq(loaded.errors, 1);
        ck_assert_contains(buffer_text(&loaded.text), hopeless[_i][1]);
        ck_assert_ptr_null(strstr(buffer_text(&loaded.text), "--lenient"));
        loaded_free(&loaded);
    }
}

START_TEST(a_map_walled_with_comment_signs_is_told_so)
{
    loaded_write_textures();
    Loaded loaded = loaded_text(HEADER "###\n#0#\n###", STRICTNESS_DEFAULT);
    ck_assert_contains(buffer_text(&loaded.text), "a line that starts with # is a comment");
    loaded_free(&loaded);
}

START_TEST(a_boxed_title_is_not_taken_for_a_map)
{
    loaded_write_textures();
    Loaded loaded = loaded_text(HEADER "######\n# No map, NEW #\n######", STRICTNESS_LENIENT);
    ck_assert_int_eq(loaded.errors, 1);
    ck_assert_contains(buffer_text(&loaded.text), "the file has no map");
    loaded_free(&loaded);
}

static const char *const names[][2] = {
    {"MAP.CUB", ""},
    {"map.cub.txt", "map.cub.txt:1:1: error: the file's name does not end in .cub\n"},
    {"a/.cub", "a/.cub:1:1: warning: the file has no name before .cub\n"},
};

START_TEST(the_name_ends_in_cub)
{
    loaded_write_textures();
    scratch_write(names[_i][0], HEADER ROOM);
    Loaded loaded = loaded_file(names[_i][0], STRICTNESS_DEFAULT);
    ck_assert_int_eq(loaded.errors + loaded.warnings, _i > 0);
    ck_assert_contains(buffer_text(&loaded.text), names[_i][1]);
    loaded_free(&loaded);
}

START_TEST(a_binary_file_is_refused)
{
    scratch_write_bytes("map.cub", "N\0O\0", 4);
    Loaded loaded = loaded_file("map.cub", STRICTNESS_LENIENT);
    ck_assert_contains(buffer_text(&loaded.text), "error: the file is binary or UTF-16");
    loaded_free(&loaded);
}

START_TEST(a_leak_is_shown_among_its_rows)
{
    loaded_write_textures();
    Loaded loaded = loaded_text(HEADER "11111\n1N001\n10001\n10000\n11111\n", STRICTNESS_DEFAULT);
    ck_assert_str_eq(buffer_text(&loaded.text),
                     "map.cub:10:5: error: the map is not closed: the player can walk out here\n"
                     "       8 | 1N001\n"
                     "       9 | 10001\n"
                     "      10 | 10000\n"
                     "         |     ^\n"
                     "      11 | 11111\n"
                     "         = there is no wall to the east of this cell\n"
                     "         = --lenient plays this map anyway\n");
    loaded_free(&loaded);
}

/* A map, its number of errors, and the last of them. */
static const struct {
    const char *text;
    int errors;
    const char *last;
} several[] = {
    {"NO gone.xpm\nSO s.xpm\nSO s.xpm\nWE w.xpm\nF 1,2\nC 1,2,3\n11111\n1NxS1\n10111", 7,
     "9:2: error"},
    {HEADER "1111111\n1N00001\n1010101\n\n1010101\n1111111", 1,
     "9:2: error: the map is not closed"},
    {HEADER "1111111111111111111111111\n1abcfghijkmpqrtuvxyz3456N\n1111111111111111111111111", 9,
     "8:25: error: the map is not closed"},
    {HEADER "11111\n1Né©1\n11111", 2, "8:5: error: unknown map character '©'"},
};

START_TEST(independent_faults_are_all_reported_and_no_more)
{
    loaded_write_textures();
    Loaded loaded = loaded_text(several[_i].text, STRICTNESS_DEFAULT);
    ck_assert_msg(loaded.errors == several[_i].errors, "%s", buffer_text(&loaded.text));
    ck_assert_contains(buffer_text(&loaded.text), several[_i].last);
    loaded_free(&loaded);
}

START_TEST(lenient_rules_make_their_repairs_visible)
{
    loaded_write_textures();
    Loaded loaded =
        loaded_text("NO n.xpm\nNO s.xpm\nSO gone.xpm\n11111\n1x0 1\n111 1", STRICTNESS_LENIENT);
    const Scene *const scene = loaded.scene;
    ck_assert_int_eq(loaded_color(scene->walls[COMPASS_NORTH]), 'n');
    ck_assert_ptr_nonnull(scene->walls[COMPASS_SOUTH]);
    ck_assert_ptr_eq(scene->walls[COMPASS_SOUTH], scene->walls[COMPASS_EAST]);
    ck_assert_int_eq(scene_type_at(scene, (Point){1, 1})->kind, TILE_SPRITE);
    ck_assert_int_eq(vec_tile(scene->start.position).x, 2);
    const TileType *const leak = scene_type_at(scene, (Point){3, 1});
    ck_assert(leak->kind == TILE_LEAK && leak->texture &&
              leak->texture != scene->walls[COMPASS_SOUTH]);
    loaded_free(&loaded);
}

/* A corridor, and its warning if it has one. */
static const char *const corridors[][2] = {
    {"N$=$=>", ""},
    {"$$N==>", ""},
    {"=$N=>", "can make the level impossible"},
    {"N=$0>", "8:4: warning: this key cannot be reached"},
    {"N$=0=>", "8:7: warning: this exit cannot be reached"},
    {"N$==>", "too few keys"},
    {"N01>", "walls cut it off"},
    {"N0100000000", "8:9: warning: floor is open to the void"},
};

START_TEST(what_cannot_be_reached_is_warned_of)
{
    loaded_write_textures();
    Buffer text = {0};
    buffer_printf(&text, HEADER "11111111\n1%s1\n11111111", corridors[_i][0]);
    Loaded loaded = loaded_text(text.data, STRICTNESS_DEFAULT);
    ck_assert_ptr_nonnull(loaded.scene);
    ck_assert_int_eq(loaded.warnings > 0, corridors[_i][1][0] != '\0');
    ck_assert_contains(buffer_text(&loaded.text), corridors[_i][1]);
    loaded_free(&loaded);
    buffer_free(&text);
}

/* What follows HEADER, and the one warning that it gets; "" for none. */
static const char *const doubtful[][2] = {
    {"TREASURE t\n111111\n1N01t1\n111111", "9:5: warning: this treasure cannot be reached"},
    {"TREASURE t\n11111\n1N>t1\n11111", "it lies beyond an exit"},
    {"TREASURE t\n11111\n1N=t1\n11111", "too few keys"},
    {"TREASURE t\nSECRET ? n.xpm\n11111\n1N?t1\n11111", ""},
    {"SECRET ? n.xpm\n11111\n1N1?1\n11111", "this secret wall cannot be reached"},
    {"CHECKPOINT k\n11111\n1N1k1\n11111", "this checkpoint cannot be reached"},
    {"11111\n10001\n1ND01\n10001\n11111", "9:3: warning: this door is not between two walls"},
    {"1111\n1021\n1N01\n1111", "2 is a door, unless an S line"},
    {"1111\n1001\n1Dd1\n1N01\n1111", ""},
    {"FENCE f n.xpm\n11111\n10001\n1fDf1\n1N001\n11111", ""},
    {ROOM "# upstairs\n1111\n1001\n1111", "11:1: warning: this grid cannot be reached"},
    {"111\n101\n111\n# downstairs\n" ROOM, "7:1: warning: this grid cannot be reached"},
    {"111\n1N1\n# a corridor\n101\n111", ""},
    {"11111\n1N101\n11111", ""},
    {"CREATURE x key chaser\n" ROOM, ": CREATURE x chaser key\n"},
};

START_TEST(what_the_author_cannot_have_meant_gets_a_warning)
{
    loaded_write_textures();
    Buffer text = {0};
    buffer_printf(&text, HEADER "%s", doubtful[_i][0]);
    Loaded loaded = loaded_text(text.data, STRICTNESS_DEFAULT);
    ck_assert_msg(loaded.scene && loaded.warnings == (doubtful[_i][1][0] != '\0'), "%s",
                  buffer_text(&loaded.text));
    ck_assert_contains(buffer_text(&loaded.text), doubtful[_i][1]);
    loaded_free(&loaded);
    buffer_free(&text);
}

START_TEST(a_storey_after_a_blank_line_is_out_of_reach)
{
    loaded_write_textures();
    Loaded loaded =
        loaded_text(HEADER "11111\n1N0u1\n11111\n\n\n1111\n1u01\n1111", STRICTNESS_LENIENT);
    ck_assert_contains(buffer_text(&loaded.text), "12:1: warning: this grid cannot be reached");
    ck_assert_int_eq(loaded.warnings, 3);
    loaded_free(&loaded);
}

/* Lines 7 to 36 are skipped. */
static Loaded load_after_skipped_lines(const char *rows, Strictness strictness)
{
    Buffer text = {0};
    buffer_append_text(&text, HEADER);
    for (int i = 0; i < 30; i++)
        buffer_printf(&text, i % 2 ? "GUN_%d shot\n" : "HEIGHT 1 -%d\n", i);
    buffer_append_text(&text, rows);
    const Loaded loaded = loaded_text(text.data, strictness);
    buffer_free(&text);
    return loaded;
}

START_TEST(skipped_lines_hide_no_other_fault)
{
    loaded_write_textures();
    Loaded repaired = load_after_skipped_lines("1111\n1Nk1\n1000\n1111", STRICTNESS_LENIENT);
    const char *const text = buffer_text(&repaired.text);
    const char *const leak = strstr(text, "39:4: warning: the map is not closed");
    ck_assert_ptr_eq(strstr(text, "map.cub:38:3: warning: unknown map character 'k'"), text);
    ck_assert(leak && leak < strstr(text, "the line is skipped"));
    ck_assert_contains(text, "map.cub:24:1:");
    ck_assert_contains(text, "and 12 more warnings");

    Loaded unfair = load_after_skipped_lines("11111\n1N1>1\n11111", STRICTNESS_DEFAULT);
    ck_assert_contains(buffer_text(&unfair.text), "this exit cannot be reached");
    Loaded strict = load_after_skipped_lines("111\n1N0\n111", STRICTNESS_STRICT);
    ck_assert_contains(buffer_text(&strict.text), "the map is not closed");
    loaded_free(&repaired);
    loaded_free(&unfair);
    loaded_free(&strict);
}

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, what_the_author_cannot_have_meant_gets_a_warning, 0,
                        COUNT_OF(doubtful));
    tcase_add_test(tests, a_storey_after_a_blank_line_is_out_of_reach);
    tcase_add_test(tests, a_boxed_title_is_not_taken_for_a_map);
    tcase_add_test(tests, skipped_lines_hide_no_other_fault);
    tcase_add_loop_test(tests, one_mistake_is_one_error_and_lenient_rules_repair_it, 0,
                        COUNT_OF(repairable));
    tcase_add_loop_test(tests, some_files_are_beyond_repair, 0, COUNT_OF(hopeless));
    tcase_add_test(tests, a_map_walled_with_comment_signs_is_told_so);
    tcase_add_loop_test(tests, the_name_ends_in_cub, 0, COUNT_OF(names));
    tcase_add_test(tests, a_binary_file_is_refused);
    tcase_add_test(tests, a_leak_is_shown_among_its_rows);
    tcase_add_loop_test(tests, independent_faults_are_all_reported_and_no_more, 0,
                        COUNT_OF(several));
    tcase_add_test(tests, lenient_rules_make_their_repairs_visible);
    tcase_add_loop_test(tests, what_cannot_be_reached_is_warned_of, 0, COUNT_OF(corridors));
}
