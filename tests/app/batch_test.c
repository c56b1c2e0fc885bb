/* The command line, and all that runs without a terminal. */
#include "config.h"

#include <png.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/program.h"
#include "cub3d/base/numbers.h"

static const struct {
    const char *const *arguments;
    const char *complaint;
} MISUSES[] = {
    {ARGS("--frobnicate"), "unknown or ambiguous option --frobnicate"},
    {ARGS("-x"), "unknown option -x"},
    {ARGS("--\033[31m"), "--\\x1b[31m"},
    {ARGS("--fov"), "--fov needs a value"},
    {ARGS("--print=yes"), "--print takes no value"},
    {ARGS("--fov=nan"), "a number from 20 to 150"},
    {ARGS("--fps=0"), "from 1 to 240"},
    {ARGS("--print", "--size=80"), "a size from 1x1"},
    {ARGS("--print", "--size=99999999999x1"), "a size from 1x1"},
    {ARGS("--pose=1,2"), "a column, a row and a heading"},
    {ARGS("--color=lots"), "auto|truecolor|256|16|none"},
    {ARGS("--bandwidth=1MB"), "bits a second"},
    {ARGS("--bind=up=fly"), "minimap"},
    {ARGS("--generate=21x21", "--seed=-1"), "a whole number"},
    {ARGS("--seed=1"), "--seed needs --endless, --maze"},
    {ARGS("--check"), "--check needs a map"},
    {ARGS("a.cub", "b.cub"), "only one map"},
    {ARGS("--strict", "--lenient"), "--strict cannot go with --lenient"},
    {ARGS("--record", "precious.cub"), "would overwrite the map"},
    {ARGS("--screenshot", "precious.CUB"), "would overwrite the map"},
    {ARGS("--export", "a.cub", "out"), "takes a folder first"},
    {ARGS("--export=", "a.cub"), "takes a folder first"},
    {ARGS("--export", "out"), "--export needs a map"},
    {ARGS("--update", "a.cub"), "--update needs --export"},
    {ARGS("--images-from=art", "a.cub"), "--images-from needs --export"},
    {ARGS("--art", "--check"), "--art cannot go with --check"},
    {ARGS("--kiosk", "a.cub"), "no map may be named"},
    {ARGS("--kiosk", "--record=x"), "--kiosk cannot go with --record"},
};

START_TEST(misuse_is_explained_with_status_2)
{
    const BatchResult outcome = program_run(MISUSES[_i].arguments);
    ck_assert_contains(outcome.err, MISUSES[_i].complaint);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(outcome.status, 2);
}
END_TEST

START_TEST(help_and_version_succeed_even_with_a_bad_config)
{
    scratch_write(".config/cub3d-tui/config", "nonsense\n");
    BatchResult outcome = program_run(ARGS("--version"));
    ck_assert_contains(outcome.out, "cub3d-tui " VERSION "\n");
    ck_assert_int_eq(outcome.status, 0);
    outcome = program_run(ARGS("--help"));
    ck_assert_int_eq(outcome.status, 0);
    for (const char *line = outcome.out; *line; line = strchr(line, '\n') + 1)
        ck_assert_uint_le(strcspn(line, "\n"), 80);
}
END_TEST

START_TEST(check_is_silent_on_clean_maps_and_goes_on_past_a_bad_one)
{
    fixture_write_map("good.cub", ROOM);
    fixture_write_map("leak\033.cub", "111\n1N0\n111\n");
    BatchResult outcome = program_run(ARGS("--check", "good.cub", "good.cub"));
    ck_assert(outcome.status == 0 && !*outcome.out && !*outcome.err);

    outcome = program_run(ARGS("--check", "leak\033.cub", "good.cub", "absent.cub"));
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_ptr_eq(strstr(outcome.err, "Error\nleak\\x1b.cub:8:3: error: "), outcome.err);
    ck_assert_contains(outcome.err, "\nabsent.cub:1:1: error: ");
    ck_assert_ptr_null(strchr(outcome.err, '\033'));
    ck_assert_int_eq(program_run(ARGS("--check", "--lenient", "leak\033.cub")).status, 0);
}
END_TEST

START_TEST(a_screenshot_is_the_view_alone_from_the_pose)
{
    fixture_write_map("room.cub", ROOM);
    const BatchResult outcome = program_run(
        ARGS("room.cub", "--screenshot=shot.png", "--size=30x10", "--pose=3.5,1.5,-270"));
    ck_assert_int_eq(outcome.status, 0);
    png_image image = {.version = PNG_IMAGE_VERSION};
    unsigned char pixels[20][30][3];
    ck_assert(png_image_begin_read_from_file(&image, "shot.png"));
    ck_assert(image.width == 30 && image.height == 20 && image.format == PNG_FORMAT_RGB);
    ck_assert(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    ck_assert_mem_eq(pixels[0][15], "\0\0\5", 3);
    ck_assert(pixels[10][15][0] == 0 && pixels[10][15][1] > 150); /* the south wall */
}
END_TEST

static const struct {
    const char *const *arguments;
    const char *complaint;
} FAILURES[] = {
    {ARGS("room.cub"), "--print"},
    {ARGS("room.cub", "--record=new.rec"), "--print"},
    {ARGS("--kiosk"), "ssh -t"},
    {ARGS("room.cub", "--print", "--pose=0.5,0.5,0"), "not on the floor"},
    {ARGS("room.cub", "--print", "--pose=-3,900,0"), "not on the floor"},
    {ARGS("room.cub", "--screenshot=absent/shot.png"), "cannot write absent/shot.png"},
#ifdef __linux__
    {ARGS("room.cub", "--screenshot=/dev/full"), "cannot write /dev/full"},
#endif
    {ARGS("--replay=room.cub"), "room.cub:1:1: error: this is not a recording"},
    {ARGS("--replay=."), "it is a folder"},
};

START_TEST(failure_is_explained_with_status_1)
{
    fixture_write_map("room.cub", ROOM);
    const BatchResult outcome = program_run(FAILURES[_i].arguments);
    ck_assert_contains(outcome.err, FAILURES[_i].complaint);
    ck_assert_int_ne(access("new.rec", F_OK), 0);
    ck_assert_int_eq(outcome.status, 1);
}
END_TEST

START_TEST(with_no_map_it_prints_a_bundled_one)
{
    const BatchResult outcome = program_run(ARGS("--print", "--color=none"));
    ck_assert_contains(outcome.out, "The Gatehouse");
    ck_assert_uint_eq(strlen(outcome.out), (size_t)81 * 24);
}
END_TEST

START_TEST(a_generated_maze_is_the_one_that_is_played)
{
    scratch_write("elsewhere/maze.cub", program_run(ARGS("--generate=21x15", "--seed=7")).out);
    char *played =
        strdup(program_run(ARGS("--maze=21x15", "--seed=7", "--print", "--size=20x7")).out);
    const BatchResult loaded = program_run(ARGS("elsewhere/maze.cub", "--print", "--size=20x7"));
    ck_assert(loaded.status == 0 && !*loaded.err);
    ck_assert_msg(strcmp(loaded.out, played) == 0, "the pictures differ");
    free(played);
}
END_TEST

START_TEST(a_replay_finds_its_level_and_refuses_another_map)
{
    const Path recording = source_path("tests/campaign/1-gatehouse.rec");
    ck_assert_contains(program_run(ARGS("--replay", recording.text)).out, "finished after ");
    fixture_write_map("room.cub", ROOM);
    const BatchResult outcome = program_run(ARGS("--replay", recording.text, "room.cub"));
    ck_assert_contains(outcome.err, "recorded on a different map (level 1-gatehouse)");
    ck_assert_int_eq(outcome.status, 1);
}
END_TEST

static const char *const CONFIGS[] = {
    "color=none\nno-minimap\nbind h=help\nbind ?=none\n",
    "\xef\xbb\xbf# mine\r\n\r\n--color none  # dull\r\n\t--no-minimap \r\nbind = \"h=help\"\r\n"
    "bind #=none\r\n--bind=?=none",
    /* As pasted from a web page, a word processor or a formatted manual. */
    "color\u00a0none\u00a0\n\u00a0no\u2010minimap\u202f# "
    "dull\n\u200b\nbind\u00a0=\u00a0\u201ch=help\u201d\n"
    "\ufeff\u2013bind\u3000\u2018?=none\u2019\n\u2212\u2212fov\u2009=\u200962",
};

START_TEST(the_config_file_sets_options_and_flags_beat_it)
{
    scratch_write(".config/cub3d-tui/config", CONFIGS[_i]);
    const BatchResult outcome = program_run(ARGS("--print"));
    ck_assert_contains(outcome.out, "H help");
    ck_assert(!strchr(outcome.out, '\033') && !strstr(outcome.out, "Map"));
    ck_assert_contains(program_run(ARGS("--print", "--color=256")).out, "48;5;");
    ck_assert_contains(program_run(ARGS("--print", "--no-config")).out, "Map");
}
END_TEST

START_TEST(each_config_fault_is_reported_by_line)
{
    scratch_write(".config/cub3d-tui/config",
                  "colour=16\nfov=70\nfps = fast\nrecord=x\nstats=no\nfov\n");
    const BatchResult outcome = program_run(ARGS("--print"));
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_contains(outcome.err, "config:1:1: error: unknown option");
    ck_assert_contains(outcome.err, "config:3:7: error: bad value for fps");
    ck_assert_contains(outcome.err, "config:4:1: error: record belongs on the command line");
    ck_assert_contains(outcome.err, "config:5:7: error: stats takes no value");
    ck_assert_contains(outcome.err, "config:6:4: error: fov needs a value");
}
END_TEST

START_TEST(an_output_that_is_also_an_input_is_refused_under_any_name)
{
    const struct {
        const char *const *arguments;
        const char *file;
    } cases[] = {
        {ARGS("--replay=r.rec", "--screenshot=./r.rec"), "r.rec"},
        {ARGS("--screenshot", "north.png", "room.cub"), "north.png"},
        {ARGS("--record", "east.png", "room.cub"), "east.png"},
        {ARGS("--screenshot", "link.png", "room.cub"), "room.cub"},
        {ARGS("--screenshot", ".config/cub3d-tui/config"), ".config/cub3d-tui/config"},
    };
    fixture_write_map("room.cub", ROOM);
    scratch_write(".config/cub3d-tui/config", "fov=70\n");
    char *recording = scratch_read(source_path("tests/released/1.0.0/wander.rec").text);
    scratch_write("r.rec", recording);
    free(recording);
    struct stat before;
    struct stat after;
    ck_assert(symlink("room.cub", "link.png") == 0 && stat(cases[_i].file, &before) == 0);
    const BatchResult outcome = program_run(cases[_i].arguments);
    ck_assert_contains(outcome.err, "will not overwrite");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert(stat(cases[_i].file, &after) == 0 && after.st_ino == before.st_ino &&
              after.st_size == before.st_size);
}
END_TEST

START_TEST(the_faults_shown_are_the_first_in_the_file)
{
    Buffer text = {0};
    for (int line = 1; line <= 40; line++)
        buffer_printf(&text, "stray%d\n", line);
    buffer_append_text(&text, ROOM);
    fixture_write_map("room.cub", text.data);
    const BatchResult outcome = program_run(ARGS("--check", "room.cub"));
    for (int line = 1; line <= 40; line++) {
        buffer_clear(&text);
        buffer_printf(&text, "'stray%d'", line);
        ck_assert((strstr(outcome.err, text.data) != NULL) == (line <= 20));
    }
    ck_assert_contains(outcome.err, "and 20 more warnings");
    buffer_free(&text);
}
END_TEST

START_TEST(a_typographic_character_can_still_be_bound_in_the_config_file)
{
    scratch_write(".config/cub3d-tui/config", "bind\u00a0\u2019=help\nbind ?=none\n");
    ck_assert_contains(program_run(ARGS("--print")).out, "\u2019 help");
}
END_TEST

START_TEST(check_goes_into_folders_and_ends_with_a_list)
{
    fixture_write_map("maps/good/10.cub", "Stray\n" ROOM);
    fixture_write_map("maps/good/9.cub", ROOM);
    fixture_write_map("maps/bad/walls/leak\033.cub", "111\n1N0\n111\n");
    scratch_write("maps/.git/hidden.cub", "");
    scratch_write("maps/notes/readme.txt", "");
    scratch_write("more/empty.cub", "");
    ck_assert(symlink("..", "maps/good/loop") == 0 && symlink("../more", "maps/linked") == 0 &&
              mkdir("maps/bad/folder.cub", 0700) == 0);
    BatchResult outcome = program_run(ARGS("--check", "maps"));
    ck_assert_str_eq(outcome.out,
                     "passed  maps/good/9.cub\n"
                     "passed  maps/good/10.cub (1 warning)\n"
                     "FAILED  maps/bad/folder.cub: cannot read the map: it is a folder\n"
                     "FAILED  maps/linked/empty.cub: the file is empty\n"
                     "FAILED  maps/bad/walls/leak\\x1b.cub: the map is not closed: the player can "
                     "walk out here\n"
                     "2 passed, 3 failed\n");
    ck_assert_contains(outcome.err, "maps/bad/walls/leak\\x1b.cub:8:3: error: ");
    ck_assert_int_eq(outcome.status, 1);

    fixture_write_map("fine/deep/a.CUB", ROOM);
    outcome = program_run(ARGS("--check", "--strict", "fine/"));
    ck_assert_str_eq(outcome.out, "passed  fine/deep/a.CUB (1 note)\n1 passed, 0 failed\n");
    ck_assert_int_eq(outcome.status, 0);
    fixture_write_map("nameless/.cub", ROOM);
    ck_assert_contains(program_run(ARGS("--check", "--strict", "nameless")).out,
                       "FAILED  nameless/.cub: the file has no name");
    outcome = program_run(ARGS("--check", "more/empty.cub", "fine/deep/a.CUB"));
    ck_assert_contains(outcome.out, "1 passed, 1 failed\n");
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_typographic_character_can_still_be_bound_in_the_config_file);
    tcase_add_test(tests, check_goes_into_folders_and_ends_with_a_list);
    tcase_add_loop_test(tests, misuse_is_explained_with_status_2, 0, COUNT_OF(MISUSES));
    tcase_add_test(tests, help_and_version_succeed_even_with_a_bad_config);
    tcase_add_test(tests, check_is_silent_on_clean_maps_and_goes_on_past_a_bad_one);
    tcase_add_test(tests, a_screenshot_is_the_view_alone_from_the_pose);
    tcase_add_loop_test(tests, failure_is_explained_with_status_1, 0, COUNT_OF(FAILURES));
    tcase_add_test(tests, with_no_map_it_prints_a_bundled_one);
    tcase_add_test(tests, a_generated_maze_is_the_one_that_is_played);
    tcase_add_test(tests, a_replay_finds_its_level_and_refuses_another_map);
    tcase_add_loop_test(tests, the_config_file_sets_options_and_flags_beat_it, 0,
                        COUNT_OF(CONFIGS));
    tcase_add_test(tests, each_config_fault_is_reported_by_line);
    tcase_add_loop_test(tests, an_output_that_is_also_an_input_is_refused_under_any_name, 0, 5);
    tcase_add_test(tests, the_faults_shown_are_the_first_in_the_file);
}
