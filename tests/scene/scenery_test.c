/* The lines that dress a map. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/game.h"
#include "scene/loaded.h"
#include "support/suite.h"

static Loaded load(const char *line, const char *rows, Strictness strictness)
{
    Buffer text = {0};
    buffer_printf(&text, HEADER "%s\n%s", line, rows);
    loaded_write_textures();
    const Loaded loaded = loaded_text(buffer_text(&text), strictness);
    buffer_free(&text);
    return loaded;
}

START_TEST(each_line_reaches_the_scene_in_any_order)
{
    Loaded loaded = load("HEIGHT f 0.5\nLIGHT * 255, 200 ,120\t4.5\nFRAME f s.xpm\nFENCE f n.xpm\n"
                         "SKY w.xpm\nAMBIENT 1,2,3\nHEIGHT 1 16",
                         "11111\n1N*f1\n11111", STRICTNESS_DEFAULT);
    ck_assert_str_eq(buffer_text(&loaded.text), "");
    const TileType *legend = loaded.scene->legend;
    ck_assert_uint_eq(loaded.scene->ambient, 0x010203);
    ck_assert_int_eq(loaded_color(loaded.scene->sky), 'w');
    ck_assert(legend['1'].height == 16 && legend['f'].height == 0.5F);
    ck_assert(legend['f'].kind == TILE_FENCE && legend['f'].frame_count == 2);
    ck_assert_int_eq(loaded_color(legend['f'].frames[1]), 's');
    ck_assert(legend['*'].kind == TILE_FLOOR && legend['*'].lamp.radius == 4.5F);
    ck_assert_uint_eq(legend['*'].lamp.color, 0xffc878);
    loaded_free(&loaded);
}
END_TEST

START_TEST(keys_locks_and_exits_take_images_and_sizes)
{
    Loaded loaded = load("KEY n.xpm\nLOCK s.xpm\nEXIT w.xpm\nSIZE $ 0.5 0.25\nSIZE > 2",
                         "111111\n1N$=>1\n111111", STRICTNESS_DEFAULT);
    ck_assert_str_eq(buffer_text(&loaded.text), "");
    const TileType *legend = loaded.scene->legend;
    ck_assert_int_eq(loaded_color(legend['$'].texture), 'n');
    ck_assert_int_eq(loaded_color(legend['='].texture), 's');
    ck_assert_int_eq(loaded_color(legend['>'].texture), 'w');
    ck_assert(legend['$'].scale == 0.5F && legend['$'].lift == 0.25F);
    ck_assert(legend['>'].scale == 2 && legend['>'].lift == 0);
    loaded_free(&loaded);
}
END_TEST

START_TEST(a_lost_image_of_a_key_leaves_the_built_in_one)
{
    Loaded plain = load("", "1111\n1N$1\n1111", STRICTNESS_DEFAULT);
    Loaded loaded = load("KEY lost.png", "1111\n1N$1\n1111", STRICTNESS_DEFAULT);
    ck_assert(loaded.errors == 0 && loaded.warnings == 1);
    ck_assert_uint_eq(loaded_color(loaded.scene->legend['$'].texture),
                      loaded_color(plain.scene->legend['$'].texture));
    loaded_free(&plain);
    loaded_free(&loaded);
}
END_TEST

START_TEST(dressing_a_map_keeps_its_fingerprint)
{
    Loaded plain = load("", "11111\n1N011\n11111", STRICTNESS_DEFAULT);
    Loaded dressed = load("FENCE f n.xpm\nLIGHT * 1,2,3 4\nHEIGHT 1 2", "11111\n1N*f1\n11111",
                          STRICTNESS_DEFAULT);
    ck_assert_uint_eq(game_fingerprint(plain.scene), game_fingerprint(dressed.scene));
    loaded_free(&plain);
    loaded_free(&dressed);
}
END_TEST

static const char *const GOOD[] = {
    "SKY n.xpm", "AMBIENT 1,2,3", "HEIGHT 1 2", "FENCE f n.xpm", "LIGHT 0 1,2,3 4", "FRAME 1 n.xpm",
    "KEY n.xpm", "LOCK n.xpm",    "EXIT n.xpm", "SIZE $ 2",      "TITLE Mill",      "PAR 9"};

START_TEST(strict_rules_refuse_each)
{
    Loaded loaded = load(GOOD[_i], ROOM, STRICTNESS_STRICT);
    ck_assert_ptr_null(loaded.scene);
    ck_assert_contains(buffer_text(&loaded.text), "map.cub:7:1: error");
    loaded_free(&loaded);
}
END_TEST

static const struct {
    const char *line, *message;
} FAULTS[] = {
    {"SKY", "not the path of an image"},
    {"SKY lost.png", "lost.png"},
    {"AMBIENT 0.5", "not three numbers"},
    {"AMBIENT 1,2,256", "not three numbers"},
    {"HEIGHT 1080", "not one ASCII character"},
    {"HEIGHT 1", "a number is missing"},
    {"HEIGHT 1 2,5", "7:10: warning: this is not a number"},
    {"HEIGHT 1 17", "out of range"},
    {"HEIGHT 1 nan", "out of range"},
    {"HEIGHT 1 -1", "out of range"},
    {"HEIGHT 0 2", "has no height"},
    {"HEIGHT N 2", "another meaning"},
    {"LIGHT 0 1,2,3", "a number is missing"},
    {"LIGHT 0 red 3", "not three numbers"},
    {"LIGHT 0 1,2,3 inf", "out of range"},
    {"FENCE f n.xpm 2", "'2' after the texture path is ignored"},
    {"AMBIENT\xc2\xa0"
     "255,255,255",
     "no-break space"},
    {"LIGHT 0 1,2,3 # 4", "a number is missing"},
    {"KEY", "not the path of an image"},
    {"LOCK lost.png", "the map plays without it"},
    {"EXIT 3 4", "not the path of an image"},
    {"SIZE 64", "not one ASCII character"},
    {"SIZE $ 5", "out of range"},
    {"SIZE $ 1 up", "not a number"},
    {"SIZE 1 2", "has no size"},
    {"FENCE 1 n.xpm", "cannot be declared"},
};

START_TEST(a_faulty_line_is_named_and_the_map_plays_without_it)
{
    Loaded plain = load("", ROOM, STRICTNESS_DEFAULT);
    Loaded loaded = load(FAULTS[_i].line, ROOM, STRICTNESS_DEFAULT);
    ck_assert_contains(buffer_text(&loaded.text), FAULTS[_i].message);
    ck_assert(loaded.errors == 0 && loaded.warnings == 1);
    loaded_expect_same(&plain, &loaded);
    ck_assert(!loaded.scene->sky && !loaded.scene->has_heights && loaded.scene->widest_lamp == 0);
    ck_assert_uint_eq(loaded.scene->ambient, RGB_MASK);
    loaded_free(&plain);
    loaded_free(&loaded);
}
END_TEST

START_TEST(of_two_lines_the_first_is_used)
{
    Loaded loaded = load("HEIGHT 1 2\nHEIGHT 1 3", ROOM, STRICTNESS_DEFAULT);
    ck_assert_contains(buffer_text(&loaded.text), "the one on line 7 is used");
    ck_assert_float_eq(loaded.scene->legend['1'].height, 2);
    loaded_free(&loaded);
}
END_TEST

START_TEST(a_wall_takes_its_character_from_an_earlier_fence)
{
    Loaded loaded = load("FENCE f n.xpm\nWALL f s.xpm", "1111\n1N0f\n1111", STRICTNESS_DEFAULT);
    ck_assert(loaded.errors == 0 && loaded.warnings == 1);
    ck_assert_int_eq(loaded.scene->legend['f'].kind, TILE_WALL);
    loaded_free(&loaded);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, each_line_reaches_the_scene_in_any_order);
    tcase_add_test(tests, keys_locks_and_exits_take_images_and_sizes);
    tcase_add_test(tests, a_lost_image_of_a_key_leaves_the_built_in_one);
    tcase_add_test(tests, dressing_a_map_keeps_its_fingerprint);
    tcase_add_loop_test(tests, strict_rules_refuse_each, 0, COUNT_OF(GOOD));
    tcase_add_loop_test(tests, a_faulty_line_is_named_and_the_map_plays_without_it, 0,
                        COUNT_OF(FAULTS));
    tcase_add_test(tests, of_two_lines_the_first_is_used);
    tcase_add_test(tests, a_wall_takes_its_character_from_an_earlier_fence);
}
