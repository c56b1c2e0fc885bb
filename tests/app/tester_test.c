/* --test-maps, and --test-parser on a program whose faults are known. */
#include "config.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/program.h"
#include "app/tester/test_maps.h"
#include "cub3d/base/numbers.h"
#include "cub3d/scene/load.h"
#include "cub3d/store/paths.h"

#define TESTING "--test-parser=./cub3D"
/* For a program that never exits. One that does gets longer than any machine would take. */
#define BRIEFLY "--test-wait=20"
#define PATIENTLY "--test-wait=60000"

/* What our own strict rules say of each kind of fault: one thing, or else the other. */
static const char *const MESSAGES[][3] = {
    {"file-name", ".cub"},
    {"not-a-file", "folder", "no such file"},
    {"empty-file", "the file is empty"},
    {"missing-element", "missing element"},
    {"duplicate-element", "duplicate element"},
    {"unknown-identifier", "unknown identifier"},
    {"empty-path", "has no texture path"},
    {"extra-token", "extra text"},
    {"texture-missing", "cannot find texture"},
    {"texture-unreadable", "cannot read texture", "it is a folder"},
    {"bad-colour", "bad colour"},
    {"no-map", "has no map"},
    {"map-not-last", "after the map"},
    {"blank-line-in-map", "blank line"},
    {"unknown-map-char", "unknown map character"},
    {"tab-in-map", "tab"},
    {"no-player", "no player start"},
    {"several-players", "more than one player start"},
    {"open-map", "not closed"},
};

static bool is_message_for(const char *fault, const char *message)
{
    for (int i = 0; i < COUNT_OF(MESSAGES); i++)
        if (strcmp(MESSAGES[i][0], fault) == 0)
            return strstr(message, MESSAGES[i][1]) ||
                   (MESSAGES[i][2] && strstr(message, MESSAGES[i][2]));
    return false;
}

/* Our rules let walls meet at a corner, but other cub3Ds may not. */
static void expect_closed_diagonally(const Scene *scene, const char *path)
{
    for (int i = 0; i < scene->width * scene->height * 9; i++) {
        const Point tile = {i / 9 % scene->width, i / 9 / scene->width};
        const Point near = {tile.x + i % 3 - 1, tile.y + i % 9 / 3 - 1};
        if (scene_type_at(scene, tile)->kind == TILE_FLOOR &&
            scene_type_at(scene, near)->kind == TILE_VOID)
            ck_abort_msg("%s is open at %d,%d", path, tile.x, tile.y);
    }
}

static void expect_its_one_fault(const TestMap *map, TextureFormat format)
{
    const ShortString path = test_map_path(map, format);
    Diagnostics faults = {0};
    Scene *scene = scene_load_file(
        path.text, &(LoadOptions){.strictness = STRICTNESS_STRICT, .data_dir = "none"}, &faults);
    Buffer text = {0};
    diagnostics_format(&faults, path.text, false, &text);
    ck_assert_msg(faults.count == (map->fault != NULL) && (scene == NULL) == (map->fault != NULL),
                  "%s:\n%.1500s", path.text, buffer_text(&text));
    if (scene)
        expect_closed_diagonally(scene, path.text);
    else
        ck_assert_msg(is_message_for(map->fault, buffer_text(&faults.items[0].message)), "%.1500s",
                      buffer_text(&text));
    buffer_free(&text);
    diagnostics_free(&faults);
    scene_destroy(scene);
}

START_TEST(each_good_map_passes_and_each_bad_one_has_just_its_fault)
{
    ck_assert_int_eq(program_run(ARGS("--test-maps=my tests")).status, 0);
    ck_assert_int_eq(chdir("my tests"), 0);
    int good = 0;
    for (int i = 0; i < test_map_count(); i++) {
        expect_its_one_fault(test_map(i), (TextureFormat)_i);
        good += !test_map(i)->fault;
    }
    ck_assert(good >= 15 && test_map_count() - good >= 60);
    char *const plain = scratch_read(_i == TEXTURES_PNG ? "good-png/plain.cub" : "good/plain.cub");
    ck_assert_contains(plain, _i == TEXTURES_PNG ? "NO ./textures/north.png\n"
                                                 : "NO ./textures/north.xpm\n");
    free(plain);
}
END_TEST

START_TEST(every_kind_of_error_in_the_corpus_has_a_map)
{
    const char *const corpus = getenv("CUB3D_CORPUS");
    char *const manifest =
        scratch_read(corpus && *corpus ? paths_concat(corpus, "/MANIFEST.tsv").text
                                       : source_path("tests/scene/corpus/MANIFEST.tsv").text);
    int count = 0;
    for (const char *next = manifest; (next = strstr(next, "\terror\t")); count++) {
        next += strlen("\terror\t");
        do {
            const Span kind = {next, strcspn(next, "+\t")};
            bool is_covered = false;
            for (int i = 0; i < test_map_count(); i++)
                is_covered |= test_map(i)->fault && span_equals(kind, test_map(i)->fault);
            ck_assert_msg(is_covered, "no map has the fault %.*s", (int)kind.length, kind.start);
            next += kind.length;
        } while (*next++ == '+');
    }
    ck_assert_int_gt(count, 0);
    free(manifest);
}
END_TEST

START_TEST(the_maps_replace_no_file_and_a_refusal_leaves_nothing)
{
    scratch_write("maps/bad/no-player-in-room.cub", "mine");
    const BatchResult result = program_run(ARGS("--test-maps=maps"));
    ck_assert_int_eq(result.status, 1);
    ck_assert_contains(result.err, "will not overwrite maps/bad/no-player-in-room.cub");
    ck_assert_int_ne(access("maps/good", F_OK), 0);
    ck_assert_int_eq(remove("maps/bad/no-player-in-room.cub"), 0);
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(program_run(ARGS("--test-maps=maps")).status, 0);
}
END_TEST

static void install(const char *name, const char *faults)
{
    ck_assert_int_eq(symlink(build_path("tests/app/faulty_cub3d").text, name), 0);
    scratch_write("faults", faults);
}

static void write_script(const char *text)
{
    scratch_write("cub3D", text);
    ck_assert_int_eq(chmod("cub3D", 0700), 0);
}

START_TEST(a_right_program_passes_every_map)
{
    install("cub3D", "");
    const BatchResult result = program_run(ARGS("--test-parser=cub3D", PATIENTLY));
    const int count = test_map_count();
    ck_assert_int_eq(result.status, 0);
    ck_assert_contains(result.out, shortf("%d of %d passed, with XPM", count, count).text);
    ck_assert_contains(result.err, shortf("[%d/%d, 0 failed] bad/", count, count).text);
    /* Their textures are found from where the program runs. */
    const BatchResult checked = program_run(ARGS("--check", "--strict", "cub3d-tests/good"));
    ck_assert_int_eq(checked.status, 0);
    ck_assert_str_eq(checked.err, "");
}
END_TEST

#define BAD_MAP "no-bytes"
#define GOOD_MAP "one-cell"
#define WINDOW "plain connect\nplain sleep\n"

static const struct {
    const char *faults, *map, *wait;
    const char *report; /* how it starts; NULL for a pass */
} CASES[] = {
    {"bad exit 0\n", BAD_MAP, PATIENTLY, "wrong: accepted a bad map\n"},
    {"bad exit 1\n", BAD_MAP, PATIENTLY, "wrong: exited without \"Error\" on a line"},
    {"bad line Error: no map\nbad exit 0\n", BAD_MAP, PATIENTLY,
     "wrong: exited without \"Error\" on a line of its own\n  it said: Error: no map\n"},
    {"bad say Error\nbad exit 1\n", BAD_MAP, PATIENTLY, "wrong: exited without"},
    {"bad line \033[1;31mError\033[0m\nbad exit 0\n", BAD_MAP, PATIENTLY, NULL},
    {"one-cell line Error\none-cell line too small\none-cell line bye\n", GOOD_MAP, PATIENTLY,
     "wrong: refused a good map\n  it said: too small\n"},
    {"one-cell exit 3\n", GOOD_MAP, PATIENTLY, "wrong: refused a good map\n"},
    {"bad line Error\nbad crash\n", BAD_MAP, PATIENTLY, "crash: Segmentation fault"},
    {"one-cell crash\n", GOOD_MAP, PATIENTLY, "crash: Segmentation fault"},
    {"bad exit 139\n", BAD_MAP, PATIENTLY, "crash: Segmentation fault"},
    {"bad line SUMMARY: AddressSanitizer: SEGV in parse\n", BAD_MAP, PATIENTLY,
     "crash: AddressSanitizer: SEGV in parse\n"},
    {"bad line SUMMARY: AddressSanitizer: 8 byte(s) leaked\n", BAD_MAP, PATIENTLY,
     "memory: AddressSanitizer: 8 byte(s) leaked\n"},
#ifdef __linux__ /* Elsewhere a slow start would pass for one of these. */
    {"cub connect\ncub sleep\n", GOOD_MAP, BRIEFLY, NULL},
    {"cub connect\ncub spin frame\n", GOOD_MAP, BRIEFLY, NULL},
    {"cub connect\ncub sleep\n", BAD_MAP, BRIEFLY, "wrong: accepted a bad map, and kept running"},
    {WINDOW "bad sleep\n", BAD_MAP, BRIEFLY, "hang: neither exited nor opened its window\n"},
    {WINDOW "one-cell spin\n", GOOD_MAP, BRIEFLY, "hang: neither"},
    {WINDOW "one-cell connect\none-cell spin\n", GOOD_MAP, BRIEFLY, "hang: neither"},
    {"plain sleep\nbad spin\n", BAD_MAP, BRIEFLY, "hang: neither"},
    {"bad sleep\n", BAD_MAP, BRIEFLY, "hang: neither"},
    {WINDOW "bad line Error\nbad connect\nbad sleep\n", BAD_MAP, BRIEFLY,
     "hang: printed \"Error\", but did not exit\n"},
#endif
};

START_TEST(each_fault_gets_its_verdict_and_its_command)
{
    install("cub3D", CASES[_i].faults);
    const BatchResult result = program_run(ARGS(TESTING, CASES[_i].wait, CASES[_i].map));
    const char *const report = CASES[_i].report ? CASES[_i].report : "kind ";
    ck_assert_msg(strncmp(result.out, report, strlen(report)) == 0, "%.1500s", result.out);
    ck_assert_int_eq(result.status, CASES[_i].report != NULL);
    ck_assert_contains(result.out, CASES[_i].report ? "1 of 2 passed" : "2 of 2 passed");
    if (CASES[_i].report)
        ck_assert_contains(result.out, strcmp(CASES[_i].map, BAD_MAP) == 0
                                           ? "\n  ./cub3D cub3d-tests/bad/empty-file-no-bytes.cub\n"
                                           : "\n  ./cub3D cub3d-tests/good/one-cell.cub\n");
}
END_TEST

START_TEST(a_program_that_reads_only_png_gets_those_maps)
{
    install("cub3D", "good/ line Error\nbad/ crash\n");
    const BatchResult result = program_run(ARGS(TESTING, PATIENTLY, "no-player"));
    ck_assert_int_eq(result.status, 0);
    ck_assert_contains(result.out, "3 of 3 passed, with PNG textures");
}
END_TEST

START_TEST(refusing_everything_is_no_missing_display)
{
    install("cub3D", "cub line Error\n");
    const BatchResult result = program_run(ARGS(TESTING, PATIENTLY, BAD_MAP));
    ck_assert_int_eq(result.status, 1);
    ck_assert_contains(result.out, "wrong: refused a good map");
    ck_assert_contains(result.out, "It fails on the plain map");
}
END_TEST

/* These miss one bad map, and then fail to open a window: with a message, or without. */
START_TEST(a_missing_display_is_one_failure_and_hides_no_fault_as_a_pass)
{
    write_script(shortf("#!/bin/sh\ncase $1 in *in-room*) echo Error; exit;; esac\n%s\n",
                        _i ? "echo Error; echo cannot open the display; exit 1"
                           : "[ \"$DISPLAY\" ] || kill -SEGV $$")
                     .text);
    const BatchResult result = program_run(ARGS(TESTING, PATIENTLY, "no-player", GOOD_MAP));
    ck_assert_int_eq(result.status, 1);
    ck_assert_contains(result.out, "no display: could not open its window");
    ck_assert_contains(result.out,
                       "all                    4       1      -      -     -       -           3");
    ck_assert_ptr_null(strstr(result.out, "one-cell"));
}
END_TEST

/* It accepts every map, but each second run finds the display closed. */
START_TEST(a_display_that_turns_one_run_away_neither_fails_a_map_nor_passes_one)
{
    write_script("#!/bin/sh\n[ -e busy ] || exec touch busy\n"
                 "rm busy; echo Error; echo mlx_init failed; exit 1\n");
    const BatchResult result = program_run(ARGS(TESTING, PATIENTLY, "no-player", GOOD_MAP));
    ck_assert_contains(result.out, "wrong: accepted a bad map");
    ck_assert_contains(result.out, "good                   2       2");
    ck_assert_contains(result.out, "no-player              2       -      2");
}
END_TEST

START_TEST(no_control_byte_reaches_the_terminal_and_the_command_is_quoted)
{
    install("it's\033]0;a b\a", "bad line \a\b\233x\033]0;title\a\nbad exit 42\n");
    const BatchResult result =
        program_run(ARGS("--test-parser=it's\033]0;a b\a", BAD_MAP, PATIENTLY));
    ck_assert_contains(result.out, "it said: \\x07\\x08\\x9bx0;title\\x07\n");
    ck_assert(!strpbrk(result.out, "\033\a\b\233") && !strpbrk(result.err, "\033\a\b\233"));
    ck_assert_contains(result.out, "\n  ./it\\'s$'\\x1b'\\]0\\;a\\ b$'\\x07' cub3d-tests/bad/");
}
END_TEST

START_TEST(what_cannot_be_run_is_named)
{
    ck_assert_contains(program_run(ARGS(TESTING)).err, "cannot run ./cub3D: ");
    ck_assert_int_ne(access("cub3d-tests", F_OK), 0);
    write_script("#!/no/such/shell\n");
    const BatchResult result = program_run(ARGS(TESTING));
    ck_assert_int_eq(result.status, 1);
    ck_assert_contains(result.err, "cannot run ./cub3D: No such file");
    ck_assert_int_eq(program_run(ARGS(TESTING, "nonsense")).status, 2);
    ck_assert_int_eq(program_run(ARGS("--valgrind")).status, 2);
}
END_TEST

START_TEST(shading_is_off_in_play_as_in_a_printed_frame)
{
    write_busy_room();
    char *const shaded = strdup(program_run(ARGS("room.cub", "--print")).out);
    ck_assert(shaded &&
              strcmp(shaded, program_run(ARGS("room.cub", "--print", "--no-shading")).out) != 0);
    free(shaded);
    Pty *pty = program_play(ARGS("room.cub", "--no-shading"), (PtyOptions){0});
    expect_picture(pty, ARGS("room.cub", "--no-shading"));
    pty_destroy(pty);
}
END_TEST

#ifdef __linux__
/* Counts the processes that the program has noted, or those of them that still exist. */
static int count_processes(bool only_alive)
{
    char *const list = scratch_read("processes");
    int count = 0;
    for (char *next = list; strchr(next, '\n'); next++) {
        const pid_t id = (pid_t)strtol(next, &next, 10);
        count += !only_alive || kill(id, 0) == 0;
    }
    free(list);
    return count;
}

static bool has_started_three(Pty *pty, const void *unused)
{
    (void)pty, (void)unused;
    return count_processes(false) == 3;
}

static bool has_none_left(Pty *pty, const void *unused)
{
    (void)pty, (void)unused;
    return count_processes(true) == 0;
}

START_TEST(no_process_outlives_an_exit_a_window_or_a_hang)
{
    install("cub3D", "cub fork\nplain sleep\nno-bytes spin\n");
    program_run(ARGS(TESTING, BRIEFLY, "empty-file"));
    ck_assert_int_eq(count_processes(false), 9);
    ck_assert_int_eq(count_processes(true), 0);
}
END_TEST

START_TEST(nor_the_tester_however_it_is_ended)
{
    static const int signals[] = {SIGINT, SIGHUP, SIGKILL};
    install("cub3D", "cub fork\ncub sleep\n");
    scratch_write("processes", "");
    Pty *pty = program_spawn(ARGS(TESTING, PATIENTLY), (PtyOptions){0});
    ck_assert(pty_wait(pty, has_started_three, NULL));
    expect_text(pty, " 0 failed] good/plain.cub");
    if (signals[_i] == SIGINT)
        pty_type(pty, "\003");
    else
        kill(pty->child, signals[_i]);
    ck_assert(pty_wait_end(pty));
    ck_assert(WIFSIGNALED(pty->status) && WTERMSIG(pty->status) == signals[_i]);
    ck_assert(signals[_i] == SIGKILL ? pty_wait(pty, has_none_left, NULL)
                                     : has_none_left(pty, NULL));
    pty_destroy(pty);
}
END_TEST

START_TEST(valgrind_finds_a_leak_and_an_overrun_but_lets_reachable_memory_pass)
{
    install("cub3D", "plain keep\nno-bytes leak\none-cell overrun\n");
    Pty *pty = program_spawn(ARGS(TESTING, PATIENTLY, "--valgrind", BAD_MAP, GOOD_MAP),
                             (PtyOptions){.size = {200, 40}});
    ck_assert(pty_wait_end(pty));
    expect_text(pty, "memory: Invalid write of size 1");
    expect_text(pty, "definitely lost");
    expect_text(pty, "/valgrind.supp ./cub3D cub3d-tests/good/one-cell.cub");
    expect_text(pty, "1 of 3 passed, with XPM textures, under valgrind.");
    pty_destroy(pty);
}
END_TEST
#endif

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_good_map_passes_and_each_bad_one_has_just_its_fault, 0,
                        TEXTURE_FORMAT_COUNT);
    tcase_add_test(tests, every_kind_of_error_in_the_corpus_has_a_map);
    tcase_add_test(tests, the_maps_replace_no_file_and_a_refusal_leaves_nothing);
    tcase_add_test(tests, a_right_program_passes_every_map);
    tcase_add_loop_test(tests, each_fault_gets_its_verdict_and_its_command, 0, COUNT_OF(CASES));
    tcase_add_test(tests, a_program_that_reads_only_png_gets_those_maps);
    tcase_add_test(tests, refusing_everything_is_no_missing_display);
    tcase_add_test(tests, a_display_that_turns_one_run_away_neither_fails_a_map_nor_passes_one);
    tcase_add_loop_test(tests, a_missing_display_is_one_failure_and_hides_no_fault_as_a_pass, 0, 2);
    tcase_add_test(tests, no_control_byte_reaches_the_terminal_and_the_command_is_quoted);
    tcase_add_test(tests, what_cannot_be_run_is_named);
    tcase_add_test(tests, shading_is_off_in_play_as_in_a_printed_frame);
#ifdef __linux__
    if (system("valgrind --version") != 0)
        suite_skip("valgrind");
    tcase_add_test(tests, no_process_outlives_an_exit_a_window_or_a_hang);
    tcase_add_loop_test(tests, nor_the_tester_however_it_is_ended, 0, 3);
    tcase_add_test(tests, valgrind_finds_a_leak_and_an_overrun_but_lets_reachable_memory_pass);
#endif
}
