/* The part of the editor's suite for saving, outside changes and recovery. */
#include "config.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/editor_driver.h"
#include "cub3d/base/numbers.h"

static size_t count_files(const char *pattern)
{
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static ino_t inode_of(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_ino;
}

/* The copy has none of its images, which makes it quick to load and changes nothing else. */
static void expect_same_bytes(const char *path)
{
    Buffer before = {0};
    Buffer after = {0};
    if (file_read(path, SCENE_MAX_BYTES, &before) != FILE_OK)
        ck_abort_msg("cannot read %s", path);
    scratch_write_bytes("map.cub", buffer_text(&before), before.length);
    TestGame *game = edit("map.cub");
    for (int round = 0; round < 2; round++) {
        const ino_t inode = inode_of("map.cub");
        save(game);
        buffer_clear(&after);
        ck_assert(inode_of("map.cub") != inode &&
                  file_read("map.cub", SCENE_MAX_BYTES, &after) == FILE_OK);
        ck_assert_msg(after.length == before.length &&
                          memcmp(buffer_text(&after), buffer_text(&before), after.length) == 0,
                      "%s has changed", path);
        /* A room above and to the left of the map moves every row, and is then undone. */
        const Key keys[] = {'o', KEY_HOME, KEY_PAGE_UP, ' ', KEY_HOME, KEY_PAGE_UP, ' '};
        if (round > 0 || before.length == 0)
            continue;
        for (int i = 0; i < COUNT_OF(keys); i++)
            driver_key(&game->driver, keys[i], KEY_TYPED);
        pass(game, 0);
        expect(game, "unsaved");
        driver_key(&game->driver, 'u', KEY_TYPED);
    }
    quit(game);
    buffer_free(&before);
    buffer_free(&after);
}

/* The second corpus is the one that CUB3D_CORPUS names. */
START_TEST(saving_with_no_edit_or_after_an_undo_changes_no_byte_of_a_corpus)
{
    const Path ours = source_path("tests/scene/corpus");
    const char *folder = _i == 0 ? ours.text : getenv("CUB3D_CORPUS");
    char *manifest = scratch_read(paths_concat(folder, "/MANIFEST.tsv").text);
    int count = 0;
    for (char *line = strchr(manifest, '\n'); line && line[1]; line = strchr(line + 1, '\n')) {
        Buffer path = {0};
        buffer_printf(&path, "%s/%.*s", folder, (int)strcspn(line + 1, "\t"), line + 1);
        expect_same_bytes(buffer_text(&path));
        buffer_free(&path);
        count++;
    }
    ck_assert_int_ge(count, 20);
    printf("%d maps of %s were saved unchanged\n", count, folder);
    free(manifest);
}
END_TEST

START_TEST(a_new_map_is_written_only_when_it_is_saved)
{
    TestGame *game = edit("mine");
    expect(game, "mine.cub new");
    press(game, ">5 q");
    expect(game, "Save before leaving?");
    ck_assert_uint_eq(count_files("*.cub"), 0);
    press(game, "\r");
    ck_assert(!ui_is_running(&game->local.ui));
    quit(game);
    expect_file("mine.cub", "\n1E>0001\n");
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 0);
}
END_TEST

START_TEST(an_outside_change_is_shown_or_asked_about_and_never_lost)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    fixture_write_map("a.cub", "# first\n" ROOM);
    pass(game, 2 * SECOND);
    expect(game, "changed outside, and is shown");
    press(game, "> ");
    fixture_write_map("a.cub", "# second one\n" ROOM);
    if (_i % 2)
        pass(game, 2 * SECOND);
    save(game);
    expect(game, "The file has another version");
    expect_file("a.cub", "# second one\n" ROOM);
    press(game, _i < 2 ? "_\r" : "__\ru");
    if (_i >= 2) {
        expect_file("a.cub", "# second one\n" ROOM);
        save(game);
    }
    expect_file("a.cub", "# first\n1111111\n1000001\n1E10001\n");
    quit(game);
}
END_TEST

START_TEST(an_outside_change_past_the_limit_of_cells_is_refused)
{
    Buffer rows = {0};
    for (int i = 0; i < 5000; i++)
        buffer_append_text(&rows, "1");
    for (int i = 0; i < 5000; i++)
        buffer_append_text(&rows, "\n111");
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    fixture_write_map("a.cub", buffer_text(&rows));
    buffer_free(&rows);
    pass(game, 2 * SECOND);
    expect(game, "it is past the limit");
    press(game, "u");
    expect(game, "nothing to undo");
    save(game);
    press(game, "_\r");
    quit(game);
    expect_file("a.cub", ROOM);
}
END_TEST

START_TEST(unsaved_work_comes_back_and_knows_if_the_file_has_changed_since)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    press(game, "> ");
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 1);
    quit(game);
    if (_i)
        fixture_write_map("a.cub", "# newer\n" ROOM);
    game = edit("./a.cub");
    expect(game, "Unsaved work is back");
    save(game);
    if (_i) {
        expect_file("a.cub", "# newer\n" ROOM);
        press(game, "_\r");
    }
    expect_file("a.cub", "1E10001");
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 0);
    press(game, "_ q_\r");
    quit(game);
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 0);
}
END_TEST

START_TEST(recovered_work_that_is_undone_is_kept_unless_it_is_thrown_away)
{
    static const char *const endings[] = {"u", "uq\r", "uq_\r"};
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    press(game, "> ");
    quit(game);
    game = edit("a.cub");
    press(game, endings[_i]);
    ck_assert(ui_is_running(&game->local.ui) == (_i == 0));
    quit(game);
    game = edit("a.cub");
    save(game);
    quit(game);
    expect_file("a.cub", _i < 2 ? "1E10001" : ROOM);
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 0);
}
END_TEST

/* The twin shows that no byte of the old file is ever written over. */
START_TEST(a_map_with_another_hard_link_is_saved_whole_or_not_at_all)
{
    fixture_write_map("a.cub", ROOM);
    ck_assert(link("a.cub", "twin.cub") == 0 && chmod("a.cub", 0640) == 0);
    TestGame *game = edit("a.cub");
    press(game, "> ");
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, limit.rlim_max});
    save(game);
    setrlimit(RLIMIT_FSIZE, &limit);
    expect(game, "Not saved");
    expect_file("a.cub", ROOM);
    save(game);
    expect(game, "hard links keep the old map");
    quit(game);
    expect_file("a.cub", "1E10001");
    expect_file("twin.cub", ROOM);
    struct stat status;
    ck_assert(stat("a.cub", &status) == 0 && (status.st_mode & 0777) == 0640);
    ck_assert_uint_eq(count_files(".cub3d-tui-*"), 0);
}
END_TEST

START_TEST(a_damaged_recovery_file_is_set_aside_and_a_failed_save_loses_nothing)
{
    fixture_write_map("in/a.cub", ROOM);
    TestGame *game = edit("in/a.cub");
    press(game, "> ");
    ck_assert_int_eq(rename("in", "gone"), 0);
    save(game);
    expect(game, "Not saved: No such file");
    ck_assert_int_eq(rename("gone", "in"), 0);
    quit(game);
    glob_t found;
    ck_assert_int_eq(glob(STATE "unsaved/*", 0, NULL, &found), 0);
    expect_file(found.gl_pathv[0], "1E10001");
    scratch_write(found.gl_pathv[0], "cub3d-tui recovery 2\n");
    globfree(&found);
    game = edit("in/a.cub");
    expect(game, "was set aside");
    quit(game);
    ck_assert_uint_eq(count_files(STATE "unsaved/*.old"), 1);
}
END_TEST

/* The second opens before the first's edit or after it, and then saves, discards or undoes. */
START_TEST(a_second_editor_leaves_the_unsaved_work_of_the_first_alone)
{
    static const char *const endings[] = {">> q\r", ">> q_\r", ">> uq"};
    fixture_write_map("a.cub", ROOM);
    TestGame *first = edit("a.cub");
    TestGame *second = _i % 2 ? edit("a.cub") : NULL;
    press(first, "> ");
    second = second ? second : edit("a.cub");
    ck_assert_ptr_null(strstr(screen(second), "nsaved"));
    press(second, endings[_i / 2]);
    ck_assert(!ui_is_running(&second->local.ui));
    quit(second);
    quit(first);
    TestGame *third = edit("a.cub");
    expect(third, "Unsaved work is back");
    save(third);
    if (_i / 2 == 0)
        press(third, "_\r");
    quit(third);
    expect_file("a.cub", "1E10001");
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 0);
}
END_TEST

START_TEST(the_unsaved_work_of_two_editors_comes_back_in_turn)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *games[] = {edit("a.cub"), edit("a.cub")};
    press(games[0], "> ");
    press(games[1], ">> ");
    quit(games[0]);
    quit(games[1]);
    Buffer saved = {0};
    for (int turn = 0; turn < 2; turn++) {
        TestGame *game = edit("a.cub");
        expect(game, turn == 0 ? "reopen for another" : "the file has changed since");
        save(game);
        press(game, turn == 0 ? "" : "_\r");
        quit(game);
        ck_assert(file_read("a.cub", SCENE_MAX_BYTES, &saved) == FILE_OK);
    }
    ck_assert_contains(buffer_text(&saved), "1E10001");
    ck_assert_contains(buffer_text(&saved), "1E01001");
    ck_assert_uint_eq(count_files(STATE "unsaved/*"), 0);
    buffer_free(&saved);
}
END_TEST

START_TEST(a_recovery_file_that_could_not_be_written_is_tried_again)
{
    fixture_write_map("a.cub", ROOM);
    TestGame *game = edit("a.cub");
    ck_assert(file_make_parents(STATE "unsaved"));
    scratch_write(STATE "unsaved", "a file in the folder's place");
    press(game, "> ");
    pass(game, SECOND);
    expect(game, "unsaved work cannot be kept");
    ck_assert_int_eq(unlink(STATE "unsaved"), 0);
    quit(game);
    game = edit("a.cub");
    expect(game, "Unsaved work is back");
    quit(game);
}
END_TEST

START_TEST(saving_as_another_map_asks_before_it_replaces_that)
{
    fixture_write_map("a.cub", ROOM);
    fixture_write_map("a.cub2", "# other\n" ROOM);
    TestGame *game = edit("a.cub");
    press(game, "> \033_\r2\r");
    expect(game, "The file has another version");
    expect_file("a.cub2", "# other");
    press(game, "_\r");
    quit(game);
    expect_file("a.cub2", "1E10001");
    expect_file("a.cub", ROOM);
}
END_TEST

void editor_saving_add_tests(TCase *tests)
{
    const char *const other = getenv("CUB3D_CORPUS");
    tcase_add_loop_test(tests, saving_with_no_edit_or_after_an_undo_changes_no_byte_of_a_corpus, 0,
                        other && *other ? 2 : 1);
    tcase_add_test(tests, a_new_map_is_written_only_when_it_is_saved);
    tcase_add_loop_test(tests, an_outside_change_is_shown_or_asked_about_and_never_lost, 0, 4);
    tcase_add_test(tests, an_outside_change_past_the_limit_of_cells_is_refused);
    tcase_add_loop_test(tests, unsaved_work_comes_back_and_knows_if_the_file_has_changed_since, 0,
                        2);
    tcase_add_loop_test(tests, recovered_work_that_is_undone_is_kept_unless_it_is_thrown_away, 0,
                        3);
    tcase_add_test(tests, a_map_with_another_hard_link_is_saved_whole_or_not_at_all);
    tcase_add_test(tests, a_damaged_recovery_file_is_set_aside_and_a_failed_save_loses_nothing);
    tcase_add_loop_test(tests, a_second_editor_leaves_the_unsaved_work_of_the_first_alone, 0, 6);
    tcase_add_test(tests, the_unsaved_work_of_two_editors_comes_back_in_turn);
    tcase_add_test(tests, a_recovery_file_that_could_not_be_written_is_tried_again);
    tcase_add_test(tests, saving_as_another_map_asks_before_it_replaces_that);
}
