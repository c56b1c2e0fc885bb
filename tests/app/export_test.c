/* --export. */
#include "config.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/program.h"
#include "cub3d/base/numbers.h"

#define COLORS "F 1,2,3\nC 4,5,6\n"

static void write_image(const char *path, Rgb color)
{
    char text[64];
    snprintf(text, sizeof text, "/* XPM */ {\"1 1 1 1\", \". c #%06x\", \".\"}", (unsigned)color);
    scratch_write(path, text);
}

/* All four walls have that image. */
static void write_map(const char *path, const char *wall, const char *more)
{
    Buffer text = {0};
    buffer_printf(&text, "NO %s\nSO %s\nWE %s\nEA %s\n" COLORS "%s" ROOM, wall, wall, wall, wall,
                  more);
    scratch_write(path, buffer_text(&text));
    buffer_free(&text);
}

/* For the caller to free. */
static char *picture_of(const char *map)
{
    const BatchResult outcome =
        program_run(ARGS(map, "--print", "--size=60x7", "--fov=150", "--pose=3.5,4.5,270"));
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    return strdup(outcome.out);
}

static void expect_same_picture(char *before, const char *map)
{
    char *after = picture_of(map);
    ck_assert_msg(strcmp(before, after) == 0, "%s looks different", map);
    free(before);
    free(after);
}

static void expect_success(const char *const *arguments, const char *printed)
{
    const BatchResult outcome = program_run(arguments);
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    ck_assert_str_eq(outcome.out, printed);
}

static void expect_failure(const char *const *arguments, const char *complaint)
{
    const BatchResult outcome = program_run(arguments);
    ck_assert_contains(outcome.err, complaint);
    ck_assert(outcome.status == 1 && !*outcome.out);
}

static void expect_in_file(const char *path, const char *part)
{
    char *text = scratch_read(path);
    ck_assert_contains(text, part);
    free(text);
}

static int entry_count;

static int count_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)path, (void)status, (void)kind;
    entry_count += place->level > 0;
    return 0;
}

/* Files and folders; -1 if it is not there itself. */
static int count_within(const char *folder)
{
    entry_count = 0;
    return nftw(folder, count_entry, 8, FTW_PHYS) == 0 ? entry_count : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_tree(const char *folder)
{
    ck_assert_int_eq(nftw(folder, remove_entry, 8, FTW_PHYS | FTW_DEPTH), 0);
}

START_TEST(a_map_looks_the_same_elsewhere_once_the_originals_are_gone)
{
    write_image("home/art/wall.xpm", 0xff0000);
    write_image("home/other/wall.xpm", 0x00ff00);
    write_image("home/maps/my art/Wall 3.xpm", 0x0000ff);
    write_image("home/.hidden/.a #b.xpm", 0xffff00);
    write_image("home/maps/image.cub", 0x00ffff);
    Buffer text = {0};
    buffer_printf(&text,
                  "\xef\xbb\xbf# Mine\r\nNO ../art/wall.xpm\r\nSO art/wall.xpm\r\nWE %s\r\n"
                  "EA  my art/wall 3.xpm \r\nF ../.hidden/.a #b.xpm\r\nC 4,5,6\r\n"
                  "SKY textures/ice/sky.png\r\nSPRITE s image.cub\r\n"
                  "1111111\r\n1000001\r\n10s0001\r\n100N001\r\n1000001\r\n1111111",
                  scratch_path("home/other/wall.xpm").text);
    scratch_write("home/maps/mine.cub", buffer_text(&text));
    buffer_free(&text);
    char *before = picture_of("home/maps/mine.cub");

    expect_success(ARGS("--export", "new/out/", "--images-from=home", "home/maps/mine.cub"),
                   "new/out/mine.cub\n");
    remove_tree("home");
    ck_assert_int_eq(rename("new/out", "moved"), 0);
    expect_same_picture(before, "moved/mine.cub");
    ck_assert_str_eq(program_run(ARGS("--check", "moved/mine.cub")).err, "");
    expect_in_file("moved/mine.cub",
                   "\xef\xbb\xbf# Mine\r\nNO ./textures/wall.xpm\r\nSO art/wall.xpm\r\n"
                   "WE ./textures/wall-2.xpm\r\nEA  ./textures/Wall_3.xpm \r\n"
                   "F ./textures/_a__b.xpm\r\nC 4,5,6\r\nSKY textures/ice/sky.png\r\n"
                   "SPRITE s ./textures/image.cub\r\n1111111\r\n");
    ck_assert_int_eq(access("moved/textures/ice/sky.png", R_OK), 0);
}
END_TEST

/* All at once, and one at a time. */
START_TEST(maps_share_identical_art_and_keep_other_art_apart)
{
    const char *const maps[] = {"a/1.cub", "b/2.cub", "c/3.cub"};
    char *before[COUNT_OF(maps)];
    write_image("a/wall.xpm", 0xff0000);
    write_image("b/wall.xpm", 0x00ff00);
    write_image("c/wall.xpm", 0x00ff00);
    for (int i = 0; i < COUNT_OF(maps); i++) {
        write_map(maps[i], "./wall.xpm", "");
        before[i] = picture_of(maps[i]);
        if (_i == 1)
            ck_assert_int_eq(program_run(ARGS("--export=out", maps[i])).status, 0);
    }
    expect_success(ARGS("--export=out", maps[0], maps[1], maps[2]),
                   "out/1.cub\nout/2.cub\nout/3.cub\n");
    ck_assert_int_eq(count_within("out"), 5);
    expect_in_file("out/3.cub", "NO ./wall-2.xpm\n");
    remove_tree("a");
    remove_tree("b");
    remove_tree("c");
    expect_same_picture(before[0], "out/1.cub");
    expect_same_picture(before[1], "out/2.cub");
    expect_same_picture(before[2], "out/3.cub");
}
END_TEST

START_TEST(a_map_that_differs_is_not_overwritten_and_nothing_is_left_behind)
{
    write_image("wall.xpm", 0xff0000);
    write_map("1.cub", "wall.xpm", "SKY textures/ice/sky.png\n");
    write_map("2.cub", "textures/ice/wall.png", "");
    write_map("again/1.cub", "textures/ice/wall.png", "");
    scratch_write("out/2.cub", "precious");
    expect_failure(ARGS("--export=out", "1.cub", "2.cub"), "will not overwrite out/2.cub");
    expect_in_file("out/2.cub", "precious");
    ck_assert_int_eq(count_within("out"), 1);
    expect_failure(ARGS("--export=new/out", "1.cub", "again/1.cub"), "will not overwrite");
    ck_assert_int_eq(count_within("new"), -1);
}
END_TEST

START_TEST(a_write_that_fails_halfway_is_taken_back)
{
    write_image("wall.xpm", 0xff0000);
    write_map("1.cub", "wall.xpm", "SKY textures/ice/sky.png\n");
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &(const struct rlimit){4000, 4000}), 0);
    expect_failure(ARGS("--export=out", "1.cub"),
                   "cannot write out/textures/ice/sky.png: File too");
    ck_assert_int_eq(count_within("out"), -1);
}
END_TEST

START_TEST(a_broken_map_stops_all_unless_it_is_lenient)
{
    write_map("good.cub", "textures/ice/wall.png", "");
    write_map("bad.cub", "absent.png", "");
    expect_failure(ARGS("--export=out", "good.cub", "bad.cub"), "bad.cub:1:4: error: cannot find");
    ck_assert_int_eq(count_within("out"), -1);
    expect_success(ARGS("--export=out", "--lenient", "bad.cub"), "out/bad.cub\n");
    expect_in_file("out/bad.cub", "NO absent.png\n");
}
END_TEST

START_TEST(a_file_that_is_no_image_is_not_passed_on)
{
    write_image("wall.xpm", 0xff0000);
    scratch_write("private/diary.txt", "Dear diary");
    write_map("1.cub", "wall.xpm", "SPRITE s private/diary.txt\n");
    expect_success(ARGS("--export=out", "1.cub"), "out/1.cub\n");
    ck_assert_int_eq(count_within("out"), 2);
}
END_TEST

START_TEST(links_in_the_folder_are_neither_followed_nor_relied_on)
{
    write_image("wall.xpm", 0xff0000);
    write_map("1.cub", "wall.xpm", "");
    write_map("2.cub", "textures/ice/wall.png", "");
    ck_assert(mkdir("real", 0700) == 0 && symlink("real", "out") == 0 && mkdir("far", 0700) == 0);
    ck_assert(symlink("../wall.xpm", "out/wall.xpm") == 0 &&
              symlink("../absent", "out/wall-2.xpm") == 0 &&
              symlink("../far", "out/textures") == 0);
    expect_success(ARGS("--export=out", "1.cub"), "out/1.cub\n");
    expect_in_file("out/1.cub", "NO wall-3.xpm\n");
    expect_failure(ARGS("--export=out", "2.cub"), "cannot write out/textures/ice/wall.png");
    ck_assert(count_within("far") == 0 && access("absent", F_OK) != 0);
}
END_TEST

START_TEST(into_its_own_folder_a_map_just_gains_its_art)
{
    write_map("here/1.cub", "textures/ice/wall.png", "");
    expect_success(ARGS("--export=here", "here/1.cub"), "here/1.cub\n");
    ck_assert_int_eq(count_within("here"), 4);
}
END_TEST

START_TEST(a_generated_maze_comes_with_its_art)
{
    expect_success(ARGS("--export=out", "--generate=9x8", "--seed=3", "--strict"),
                   "out/maze-9x8-3.cub\n");
    expect_in_file("out/maze-9x8-3.cub",
                   program_run(ARGS("--generate=9x8", "--seed=3", "--strict")).out);
    expect_success(ARGS("--check", "--strict", "out/maze-9x8-3.cub"), "");
    expect_in_file("out/textures/compass/north.xpm", "/* XPM */");
    ck_assert_int_eq(count_within("out"), 11);

    /* As the manual advises for MLX42. */
    char *text = scratch_read("out/maze-9x8-3.cub");
    for (char *ending = text; (ending = strstr(ending, ".xpm\n"));)
        memcpy(ending, (char[]){'.', 'p', 'n', 'g'}, 4);
    scratch_write("out/mlx42.cub", text);
    free(text);
    expect_success(ARGS("--check", "--strict", "out/mlx42.cub"), "");

    expect_success(ARGS("--export=full", "--generate=9x8", "--seed=3"), "full/maze-9x8-3.cub\n");
    expect_in_file("full/maze-9x8-3.cub", program_run(ARGS("--generate=9x8", "--seed=3")).out);
    ck_assert_int_ge(count_within("full/textures"), 7);
}
END_TEST

START_TEST(a_bundled_level_and_then_a_whole_folder_can_be_exported)
{
    expect_success(ARGS("--export=mine", "--level=abbey"), "mine/7-abbey.cub\n");
    write_map("mine/10.cub", "textures/ice/wall.png", "");
    expect_success(ARGS("--export=out", "mine"), "out/7-abbey.cub\nout/10.cub\n");
    char *original = scratch_read(source_path("maps/7-abbey.cub").text);
    expect_in_file("out/7-abbey.cub", original);
    free(original);
    ck_assert_int_eq(count_within("out"), count_within("mine") + 2);
}
END_TEST

/* The scratch folder is the home, and the working directory. */
static const struct {
    const char *map, *sprite;
} PRYING[] = {
    {"Downloads/1.cub", "Pictures/passport.xpm"}, {"Downloads/1.cub", "../Pictures/passport.xpm"},
    {"Downloads/1.cub", "pictures/PASSPORT.xpm"}, {"Downloads/1.cub", "link.xpm"},
    {"Downloads/1.cub", "linked/passport.xpm"},   {"Pic/1.cub", "Pictures/passport.xpm"},
    {"1.cub", "Pictures/passport.xpm"},
};

START_TEST(an_image_from_elsewhere_is_refused_by_name_until_it_is_allowed)
{
    write_image("Pictures/passport.xpm", 0x123456);
    ck_assert(mkdir("Downloads", 0700) == 0 &&
              symlink("../Pictures/passport.xpm", "Downloads/link.xpm") == 0 &&
              symlink("../Pictures", "Downloads/linked") == 0);
    char line[64];
    snprintf(line, sizeof line, "SPRITE x %s\n", PRYING[_i].sprite);
    write_map(PRYING[_i].map, "textures/ice/wall.png", line);
    const BatchResult refused = program_run(ARGS("--export=out", PRYING[_i].map));
    ck_assert_int_eq(refused.status, 1);
    ck_assert_contains(refused.err, "/Pictures/passport.xpm, which");
    ck_assert_contains(refused.err, "add --images-from=/");
    ck_assert_int_eq(count_within("out"), -1);

    const BatchResult allowed =
        program_run(ARGS("--export=out", "--images-from=Pictures", PRYING[_i].map));
    ck_assert_int_eq(allowed.status, 0);
    ck_assert_contains(allowed.err, "/Pictures/passport.xpm to out/");
    ck_assert_contains(allowed.err, "/textures/ice/wall.png to out/textures/ice/wall.png\n");
}
END_TEST

START_TEST(every_refused_image_is_named_in_one_run)
{
    write_image("a.xpm", 1);
    write_image("b.xpm", 2);
    write_map("pack/1.cub", "a.xpm", "");
    write_map("pack/2.cub", scratch_path("b.xpm").text, "");
    expect_failure(ARGS("--export=out", "pack"), "/a.xpm, which pack/1.cub names");
    expect_failure(ARGS("--export=out", "pack"), "/b.xpm, which pack/2.cub names");
    expect_failure(ARGS("--export=out", "--images-from=absent", "pack"), "absent: No such file");
}
END_TEST

/* The exit status of an export that starts in `folder`. All three are within the scratch folder. */
static int export_from(const char *folder, const char *home, const char *map)
{
    Buffer command = {0};
    buffer_printf(&command, "cd %s && HOME='%s' '%s' --export=out %s >/dev/null 2>&1", folder,
                  scratch_path(home).text, build_path("cub3d-tui").text, map);
    const int status = system(buffer_text(&command));
    buffer_free(&command);
    return WEXITSTATUS(status);
}

START_TEST(the_working_directory_counts_unless_it_holds_the_home)
{
    write_image("ada/project/textures/wall.xpm", 1);
    write_map("ada/project/maps/1.cub", "textures/wall.xpm", "");
    ck_assert_int_eq(export_from(".", "ada", "ada/project/maps/1.cub"), 1);
    ck_assert_int_eq(export_from("ada", "ada", "project/maps/1.cub"), 1);
    ck_assert_int_eq(export_from("ada/project", "ada", "maps/1.cub"), 0);
    ck_assert_int_eq(access("ada/project/out/textures/wall.xpm", R_OK), 0);
}
END_TEST

START_TEST(a_repainted_image_is_named_and_can_be_updated)
{
    write_image("a/wall.xpm", 0xff0000);
    write_map("a/1.cub", "wall.xpm", "");
    expect_success(ARGS("--export=out", "a/1.cub"), "out/1.cub\n");
    write_image("a/wall.xpm", 0x00ff00);
    expect_failure(ARGS("--export=out", "a/1.cub"),
                   "its image wall.xpm has changed since it was exported; add --update");
    expect_in_file("out/wall.xpm", "#ff0000");
    ck_assert_contains(program_run(ARGS("--export=out", "--update", "a/1.cub")).err,
                       "/a/wall.xpm over out/wall.xpm\n");
    expect_in_file("out/wall.xpm", "#00ff00");

    write_map("a/1.cub", "wall.xpm", "TITLE New\n");
    expect_failure(ARGS("--export=out", "a/1.cub"), "which differs; add --update");
    expect_success(ARGS("--export=out", "--update", "a/1.cub"), "out/1.cub\n");
    expect_in_file("out/1.cub", "TITLE New");
    ck_assert_int_eq(count_within("out"), 2);
}
END_TEST

START_TEST(an_update_leaves_the_art_of_other_maps_and_other_files_alone)
{
    write_image("a/wall.xpm", 0xff0000);
    write_image("out/wall-2.xpm", 0x0000ff);
    write_map("a/1.cub", "wall.xpm", "");
    write_map("a/2.cub", "wall.xpm", "");
    expect_success(ARGS("--export=out", "a"), "out/1.cub\nout/2.cub\n");
    write_image("a/wall.xpm", 0x00ff00);
    expect_success(ARGS("--export=out", "--update", "a"), "out/1.cub\nout/2.cub\n");
    expect_in_file("out/wall.xpm", "#00ff00");
    ck_assert_int_eq(count_within("out"), 4);

    char *second = picture_of("out/2.cub");
    write_image("a/wall.xpm", 0xffff00);
    expect_success(ARGS("--export=out", "--update", "a/1.cub"), "out/1.cub\n");
    expect_same_picture(picture_of("a/1.cub"), "out/1.cub");
    expect_same_picture(second, "out/2.cub");
    expect_in_file("out/wall-2.xpm", "#0000ff");
}
END_TEST

START_TEST(an_update_that_fails_replaces_nothing)
{
    write_image("a/wall.xpm", 0xff0000);
    write_map("a/1.cub", "wall.xpm", "");
    write_map("b/1.cub", "textures/ice/wall.png", "");
    expect_success(ARGS("--export=out", "a/1.cub"), "out/1.cub\n");
    write_image("a/wall.xpm", 0x00ff00);
    expect_failure(ARGS("--export=out", "--update", "a/1.cub", "b/1.cub"), "two of the maps");
    expect_in_file("out/wall.xpm", "#ff0000");
    ck_assert_int_eq(count_within("out"), 2);

    write_map("b/own.cub", "../a/wall.xpm", "");
    expect_failure(ARGS("--export=b", "--update", "--images-from=a", "b/own.cub"),
                   "will not overwrite b/own.cub");
    expect_in_file("b/own.cub", "NO ../a/wall.xpm");
}
END_TEST

START_TEST(a_folders_campaign_file_goes_with_its_maps)
{
    char *map = scratch_read(source_path("maps/1-gatehouse.cub").text);
    scratch_write("pack/1.cub", map);
    free(map);
    for (int round = 0; round < 2; round++) {
        const char *words = round ? "cub3d-tui campaign 1\ntitle New\n" : "cub3d-tui campaign 1\n";
        scratch_write("pack/campaign.txt", words);
        ck_assert_int_eq(program_run(ARGS("--export=out", "pack")).status, round);
        ck_assert_int_eq(program_run(ARGS("--export=out", "--update", "pack")).status, 0);
        char *copy = scratch_read("out/campaign.txt");
        ck_assert_str_eq(copy, words);
        free(copy);
    }
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_folders_campaign_file_goes_with_its_maps);
    tcase_add_loop_test(tests, an_image_from_elsewhere_is_refused_by_name_until_it_is_allowed, 0,
                        COUNT_OF(PRYING));
    tcase_add_test(tests, every_refused_image_is_named_in_one_run);
    tcase_add_test(tests, the_working_directory_counts_unless_it_holds_the_home);
    tcase_add_test(tests, a_repainted_image_is_named_and_can_be_updated);
    tcase_add_test(tests, an_update_leaves_the_art_of_other_maps_and_other_files_alone);
    tcase_add_test(tests, an_update_that_fails_replaces_nothing);
    tcase_add_test(tests, a_bundled_level_and_then_a_whole_folder_can_be_exported);
    tcase_add_test(tests, a_map_looks_the_same_elsewhere_once_the_originals_are_gone);
    tcase_add_loop_test(tests, maps_share_identical_art_and_keep_other_art_apart, 0, 2);
    tcase_add_test(tests, a_map_that_differs_is_not_overwritten_and_nothing_is_left_behind);
    tcase_add_test(tests, a_write_that_fails_halfway_is_taken_back);
    tcase_add_test(tests, a_broken_map_stops_all_unless_it_is_lenient);
    tcase_add_test(tests, a_file_that_is_no_image_is_not_passed_on);
    tcase_add_test(tests, links_in_the_folder_are_neither_followed_nor_relied_on);
    tcase_add_test(tests, into_its_own_folder_a_map_just_gains_its_art);
    tcase_add_test(tests, a_generated_maze_comes_with_its_art);
}
