/* Where textures are found, and the limits on what is read. */
#include "config.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "scene/loaded.h"
#include "support/scratch.h"
#include "support/suite.h"

#define ALL_WALLS(path) "NO " path "\nSO " path "\nWE " path "\nEA " path "\nF 1,2,3\nC 1,2,3\n"

static const char *const places[] = {"project/maps/t.xpm", "project/t.xpm", "t.xpm",
                                     "elsewhere/t.xpm", "data/t.xpm"};

START_TEST(the_nearest_file_wins_and_is_loaded_once)
{
    for (int i = _i; i < COUNT_OF(places); i++)
        loaded_write_texture(places[i], (Rgb)i + 1);
    scratch_write("project/maps/map.cub", ALL_WALLS("t.xpm") ROOM);
    scratch_write("elsewhere/keep", "");
    ck_assert_int_eq(chdir("elsewhere"), 0);
    ck_assert_int_eq(symlink("../project/maps/map.cub", "link.cub"), 0);

    Buffer tried = {0};
    Diagnostics diagnostics = {0};
    const LoadOptions options = {.data_dir = "../data", .paths_tried = &tried};
    Scene *scene = scene_load_file("link.cub", &options, &diagnostics);
    ck_assert_int_eq(diagnostics.count, 0);
    ck_assert_int_eq(loaded_color(scene->walls[COMPASS_NORTH]), _i + 1);
    ck_assert_ptr_eq(scene->walls[COMPASS_NORTH], scene->walls[COMPASS_EAST]);
    ck_assert_contains(buffer_text(&tried), "/project/maps/t.xpm");
    scene_destroy(scene);
    buffer_free(&tried);
}

START_TEST(a_map_that_is_no_file_looks_in_the_data_directory_alone)
{
    loaded_write_texture("t.xpm", 1);
    loaded_write_texture("data/t.xpm", 2);
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load_text(span_of(ALL_WALLS("t.xpm") ROOM),
                                   &(LoadOptions){.data_dir = "data"}, &diagnostics);
    ck_assert_int_eq(loaded_color(scene->walls[COMPASS_NORTH]), 2);
    scene_destroy(scene);
}

static void expect_error(Loaded loaded, const char *message)
{
    ck_assert_ptr_null(loaded.scene);
    ck_assert_contains(buffer_text(&loaded.text), message);
    loaded_free(&loaded);
}

START_TEST(case_is_ignored_only_where_that_leaves_one_file)
{
    loaded_write_texture("Art/Wall.xpm", 1);
    Loaded loaded = loaded_text(ALL_WALLS("./art//wall.XPM") ROOM, STRICTNESS_DEFAULT);
    ck_assert_int_eq(loaded_color(loaded.scene->walls[COMPASS_NORTH]), 1);
    const bool disk_ignores_case = loaded.warnings == 0;
    loaded_free(&loaded);
    loaded_write_texture("Art/WALL.xpm", 2);
    if (!disk_ignores_case)
        expect_error(loaded_file("map.cub", STRICTNESS_DEFAULT), "cannot find texture");
}

START_TEST(the_content_tells_the_format_but_strict_rules_mind_the_name)
{
    loaded_write_texture("wall.texture", 1);
    Loaded loaded = loaded_text(ALL_WALLS("wall.texture") ROOM, STRICTNESS_DEFAULT);
    ck_assert_str_eq(buffer_text(&loaded.text), "");
    loaded_free(&loaded);
    expect_error(loaded_file("map.cub", STRICTNESS_STRICT), "does not end in .xpm or .png");
}

START_TEST(a_pipe_is_refused_without_waiting)
{
    ck_assert_int_eq(mkfifo("pipe.cub", S_IRWXU), 0);
    expect_error(loaded_file("pipe.cub", STRICTNESS_DEFAULT), "cannot read the map: it is a pipe");
    expect_error(loaded_text(ALL_WALLS("pipe.cub") ROOM, STRICTNESS_DEFAULT), "it is a pipe");
    expect_error(loaded_file("absent.cub", STRICTNESS_DEFAULT),
                 "cannot read the map: no such file");
}

/* Not under AddressSanitizer, which reserves terabytes. */
static void cap_address_space(void)
{
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif
#if !defined(SANITIZED) && !defined(__SANITIZE_ADDRESS__)
    const rlim_t cap = (rlim_t)512 << 20;
    ck_assert_int_eq(setrlimit(RLIMIT_AS, &(struct rlimit){cap, cap}), 0);
#endif
}

static void append_row(Buffer *text, const char *start, char filling, int width)
{
    const size_t count = (size_t)width - strlen(start) - 1;
    buffer_append_text(text, start);
    memset(buffer_reserve(text, count), filling, count);
    buffer_commit(text, count);
    buffer_append_text(text, "1\n");
}

static Loaded load_room(int width, int height)
{
    Buffer text = {0};
    buffer_append_text(&text, HEADER);
    append_row(&text, "1", '1', width);
    for (int y = 1; y < height - 1; y++)
        append_row(&text, y == 1 ? "1N" : "1", '0', width);
    append_row(&text, "1", '1', width);
    const Loaded loaded = loaded_text(text.data, STRICTNESS_DEFAULT);
    buffer_free(&text);
    return loaded;
}

static const int largest[][2] = {{4096, 4096}, {4096 * 1024, 4}};

START_TEST(the_limit_on_tiles_holds_whatever_the_shape)
{
    cap_address_space();
    loaded_write_textures();
    const int width = largest[_i][0];
    const int height = largest[_i][1];
    Loaded loaded = load_room(width, height);
    ck_assert_str_eq(buffer_text(&loaded.text), "");
    const int inner_tiles = (width - 2) * (height - 2);
    ck_assert_int_eq(loaded.scene->reachable_tiles, inner_tiles);
    loaded_free(&loaded);
    expect_error(load_room(width + 1, height), "limit of 4096 x 4096 cells");
}

START_TEST(ragged_rows_that_would_pad_past_the_limit_are_refused)
{
    cap_address_space();
    loaded_write_textures();
    Buffer text = {0};
    buffer_append_text(&text, HEADER ROOM);
    append_row(&text, "1", '1', 100000);
    for (int y = 0; y < 100000; y++)
        buffer_append_text(&text, "1\n");
    expect_error(loaded_text(text.data, STRICTNESS_LENIENT), "limit of 4096 x 4096 cells");
    buffer_free(&text);
}

START_TEST(a_single_column_meets_the_same_limit)
{
    cap_address_space();
    loaded_write_textures();
    Buffer text = {0};
    buffer_append_text(&text, HEADER "1\nN\n1\n");
    memset(buffer_reserve(&text, SCENE_MAX_TILES), '\n', SCENE_MAX_TILES);
    buffer_commit(&text, SCENE_MAX_TILES);
    buffer_append_text(&text, "1\n");
    expect_error(loaded_text(text.data, STRICTNESS_LENIENT), "it is 1 wide and 16777217 high");
    buffer_free(&text);
}

START_TEST(a_file_past_the_limit_is_refused)
{
    scratch_write("map.cub", HEADER ROOM);
    ck_assert_int_eq(truncate("map.cub", SCENE_MAX_BYTES + 1), 0);
    expect_error(loaded_file("map.cub", STRICTNESS_LENIENT), "limit of 32 MiB");
}

START_TEST(textures_past_the_limit_are_one_error)
{
    loaded_write_textures();
    Buffer text = {0};
    for (int symbol = '%'; symbol <= '~'; symbol++) {
        char name[16];
        snprintf(name, sizeof name, "%d.xpm", symbol);
        loaded_write_texture(name, 1);
        if (!strchr("012NSEWDd>=", symbol))
            buffer_printf(&text, "WALL %c %s\n", symbol, name);
    }
    buffer_append_text(&text, HEADER ROOM);
    const Loaded loaded = loaded_text(text.data, STRICTNESS_LENIENT);
    ck_assert_int_eq(loaded.errors, 1);
    expect_error(loaded, "limit of 80 textures");
    buffer_free(&text);
}

START_TEST(each_named_image_is_listed_with_its_place_and_its_file)
{
    static const char text[] =
        "\xef\xbb\xbf"
        "SKY lost.png\r\nWALL X  textures/door.png \r\nKEY N.XPM\n" HEADER "11111\n1ND>1\n11111\n";
    loaded_write_textures();
    scratch_write("map.cub", text);
    const Path root = source_path("");
    Diagnostics faults = {0};
    NamedImages images = {0};
    ck_assert(scene_list_images(span_of(text), "map.cub", &(LoadOptions){.data_dir = root.text},
                                &faults, &images));
    static const char *const paths[] = {
        "lost.png", "textures/door.png", "N.XPM", "n.xpm", "s.xpm", "w.xpm", "e.xpm"};
    ck_assert_int_eq(images.count, sizeof paths / sizeof *paths);
    const NamedImage *const items = images.items;
    for (int i = 0; i < images.count; i++)
        ck_assert(span_equals((Span){text + items[i].offset, items[i].length}, paths[i]));
    ck_assert_ptr_null(items[0].file);
    ck_assert_contains(items[1].file, "/textures/door.png");
    ck_assert_str_eq(items[2].file, items[3].file);
    ck_assert_contains(items[2].file, "/n.xpm");
    named_images_free(&images);
    diagnostics_free(&faults);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, each_named_image_is_listed_with_its_place_and_its_file);
    tcase_add_loop_test(tests, the_nearest_file_wins_and_is_loaded_once, 0, COUNT_OF(places));
    tcase_add_test(tests, a_map_that_is_no_file_looks_in_the_data_directory_alone);
    tcase_add_test(tests, case_is_ignored_only_where_that_leaves_one_file);
    tcase_add_test(tests, the_content_tells_the_format_but_strict_rules_mind_the_name);
    tcase_add_test(tests, a_pipe_is_refused_without_waiting);
    tcase_add_loop_test(tests, the_limit_on_tiles_holds_whatever_the_shape, 0, COUNT_OF(largest));
    tcase_add_test(tests, ragged_rows_that_would_pad_past_the_limit_are_refused);
    tcase_add_test(tests, a_single_column_meets_the_same_limit);
    tcase_add_test(tests, a_file_past_the_limit_is_refused);
    tcase_add_test(tests, textures_past_the_limit_are_one_error);
}
