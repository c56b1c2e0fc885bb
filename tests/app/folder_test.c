/* A folder of maps as a campaign, through all that people do to folders. */
#include "config.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/test_game.h"
#include "cub3d/base/numbers.h"

#define NO_EXIT "111\n1N1\n111\n"
#define BROKEN "1111\n1E0\n1111\n"

/* A corridor with an exit. Each length is another layout. */
static void write_level(const char *path, const char *elements, int length)
{
    fixture_write_map(path,
                      shortf("%s%.*s\n1E%.*s>1\n%.*s\n", elements, length + 4, "1111111111111111",
                             length, "000000000000", length + 4, "1111111111111111")
                          .text);
}

static void write_pack(void)
{
    write_level("pack/1-cellar.cub", "TITLE The Cellar\nGOAL Climb out.\nPAR 5\n", 1);
    write_level("pack/2-hall.cub", "", 2);
    write_level("pack/10-roof.cub", "", 12);
}

static void walk_out(TestGame *game)
{
    type(game, 'r');
    pass(game, 10 * SECOND);
    ck_assert_contains(screen(game), " complete -");
}

/* Leaves a time on each of that many levels. */
static void finish_some(char *folder, int count)
{
    TestGame *game = launch(folder);
    for (int i = 0; i < count; i++) {
        type(game, KEY_ENTER);
        walk_out(game);
    }
    quit(game);
}

static void expect_menu(char *folder, const char *text)
{
    TestGame *game = launch(folder);
    ck_assert_contains(screen(game), text);
    quit(game);
}

static const char *refusal_of(const char *path)
{
    static Buffer text;
    Diagnostics faults = {0};
    ck_assert_ptr_null(folder_open(path, (LoadOptions){0}, &faults));
    buffer_clear(&text);
    diagnostics_format(&faults, path, false, &text);
    diagnostics_free(&faults);
    return buffer_text(&text);
}

START_TEST(maps_are_listed_as_a_person_would_order_them)
{
    static const char *const order[] = {"0.cub",
                                        "01.cub",
                                        "1.cub",
                                        "2.CUB",
                                        "2b.cub",
                                        "10.cub",
                                        "99999999999999999999.cub",
                                        "100000000000000000000.cub",
                                        "Attic.cub",
                                        "cave.cub",
                                        "cave 2.cub",
                                        "cave-3.cub",
                                        "Cave9.cub",
                                        "cave10.cub",
                                        "e1m2.cub",
                                        "e1m10.cub",
                                        "e2m1.cub",
                                        "Zoo.cub"};
    static const char *const others[] = {".hidden.cub", "._1.cub",    ".#1.cub",    "#1.cub#",
                                         "1.cub~",      "1.cub.bak",  ".1.cub.swp", ".cub",
                                         "notes",       "below/3.cub"};
    for (int i = COUNT_OF(order) - 1; i >= 0; i--)
        scratch_write(shortf("pack/%s", order[i]).text, "");
    for (int i = 0; i < COUNT_OF(others); i++)
        scratch_write(shortf("pack/%s", others[i]).text, "");
    MapList maps = {0};
    ck_assert(folder_list(_i ? "pack/" : "pack", &maps, &(Diagnostics){0}));
    ck_assert_int_eq(maps.count, COUNT_OF(order));
    for (int i = 0; i < maps.count; i++) {
        const ShortString expected = shortf("pack/%s", order[i]);
        ck_assert_str_eq(maps.paths[i], expected.text);
    }
    map_list_free(&maps);
}
END_TEST

START_TEST(enter_leads_through_a_folder_and_leaves_the_bundled_campaign_alone)
{
    static const char *const titles[] = {"The Cellar", "2-hall", "10-roof"};
    write_pack();
    TestGame *game = launch("pack");
    ck_assert_contains(screen(game), "+- pack -");
    ck_assert_contains(screen(game), "> Start");
    ck_assert_ptr_null(strstr(screen(game), "Daily"));
    type(game, '1');
    ck_assert_contains(screen(game), "Climb out. Par 0:05.");
    for (int i = 0; i < COUNT_OF(titles); i++) {
        type(game, KEY_ENTER);
        ck_assert_contains(screen(game), titles[i]);
        walk_out(game);
        ck_assert((strstr(screen(game), "Medal") != NULL) == (i == 0));
    }
    ck_assert_contains(screen(game), "Campaign complete");
    type(game, KEY_ENTER);
    ck_assert_contains(screen(game), "3 10-roof");
    type(game, KEY_ENTER);
    ck_assert_contains(screen(game), "> Continue");
    quit(game);
    ck_assert_int_ne(access(STATE "progress", F_OK), 0);
    ck_assert_int_ne(access(STATE "ghosts", F_OK), 0);
    expect_menu(NULL, "> Start");
}
END_TEST

START_TEST(any_path_to_a_folder_finds_its_progress)
{
    static char *const paths[] = {"pack/", "./pack/.", "pack/../pack//", "link"};
    write_pack();
    ck_assert_int_eq(symlink("pack", "link"), 0);
    finish_some("pack", 1);
    expect_menu(paths[_i], "level 2");
    expect_menu(paths[_i], "+- pack -");
}
END_TEST

START_TEST(a_moved_folder_keeps_its_times_ghosts_and_paused_run)
{
    static char *const names[] = {"moved", " odd\n\\x41\033\xff "};
    write_pack();
    ck_assert_int_eq(rename("pack", names[_i]), 0);
    finish_some(names[_i], 2);
    TestGame *game = launch(names[_i]);
    type(game, KEY_ENTER);
    type(game, 'r');
    quit(game);
    expect_menu(NULL, "> Start");
    ck_assert_int_eq(rename(names[_i], "again"), 0);
    ck_assert_int_eq(rename("again/10-roof.cub", "again/3-top.cub"), 0);

    game = launch("again");
    ck_assert_contains(screen(game), "level 3, 0:01");
    type(game, KEY_ENTER);
    walk_out(game);
    ck_assert_contains(screen(game), "Campaign complete");
    type(game, KEY_TAB);
    type(game, '1');
    type(game, KEY_ENTER);
    ck_assert_contains(screen(game), "Your ghost took");
    quit(game);
}
END_TEST

START_TEST(another_folder_has_progress_of_its_own)
{
    write_pack();
    finish_some("pack", 1);
    write_level("copy/1-cellar.cub", "", 1);
    write_level("copy/2-hall.cub", "", 2);
    write_level("other/1-cellar.cub", "", 1);
    expect_menu("copy", "> Start");
    expect_menu("pack", "level 2");
    ck_assert_int_eq(rename("pack", "gone"), 0);
    expect_menu("other", "> Start");
    expect_menu("copy", "level 2");
}
END_TEST

/* The newcomer at the old path is another campaign or a copy, and is played or only put there. */
START_TEST(a_folder_keeps_its_times_when_another_takes_its_old_path)
{
    const bool is_opened_between = _i & 1;
    const bool is_newcomer_played = _i & 2;
    const bool is_copy = _i & 4;
    write_pack();
    finish_some("pack", 2);
    ck_assert_int_eq(rename("pack", "second"), 0);
    if (is_opened_between || is_copy)
        expect_menu("second", "level 3");
    if (is_copy)
        write_pack();
    for (int i = 1; i <= 3 && !is_copy; i++)
        write_level(shortf("pack/%d.cub", i).text, "", 3 + i);
    if (is_newcomer_played)
        finish_some("pack", !is_copy);
    ck_assert_int_eq(rename("second", "third"), 0);
    expect_menu("third", "level 3");
    if (is_newcomer_played && !is_copy)
        expect_menu("pack", "level 2");
}
END_TEST

START_TEST(a_folder_keeps_its_times_at_a_path_that_another_had)
{
    write_pack();
    write_level("other/1.cub", "", 7);
    finish_some("pack", 2);
    finish_some("other", 1);
    ck_assert(rename("other", "aside") == 0 && rename("pack", "other") == 0);
    for (int i = 0; i < 2; i++)
        expect_menu("other", "level 3");
    expect_menu("aside", "> Continue");
}
END_TEST

START_TEST(a_folder_that_was_away_still_has_its_progress)
{
    write_pack();
    finish_some("pack", 1);
    write_level("twin/1-cellar.cub", "", 1);
    write_level("twin/2-hall.cub", "", 2);
    for (int length = 1; length <= 5; length++)
        write_level(shortf("large/%d.cub", length).text, "", length);
    ck_assert_int_eq(rename("pack", "unplugged"), 0);
    expect_menu("large", "> Start");
    expect_menu("twin", "level 2");
    ck_assert_int_eq(rename("unplugged", "pack"), 0);
    expect_menu("pack", "level 2");
}
END_TEST

START_TEST(a_linked_map_has_only_the_images_where_it_really_lies)
{
    write_level("pack/1.cub", "DO gate.xpm\n", 1);
    scratch_write("pack/gate.xpm", "/* XPM */\n{\"1 1 1 1\", \"a c #102030\", \"a\"};\n");
    fixture_write_map("pack/2.cub", "DO gate.xpm\n11111\n1ED>1\n11111\n");
    fixture_write_map("elsewhere/3.cub", "DO gate.xpm\n111111\n1E0D>1\n111111\n");
    ck_assert_int_eq(symlink("../elsewhere/3.cub", "pack/3.cub"), 0);
    TestGame *game = launch("pack");
    ck_assert_int_eq(game->startup.loader.folder->campaign.count, 2);
    ck_assert_int_eq(game->startup.loader.folder->left_out, 1);
    quit(game);
}
END_TEST

START_TEST(maps_may_be_added_and_edited)
{
    write_pack();
    finish_some("pack", 2);
    write_level("pack/0-gate.cub", "", 3);
    write_level("pack/1-cellar.cub", "TITLE Retitled\n", 4);
    TestGame *game = launch("pack");
    const Level *levels = game->startup.loader.folder->levels;
    const Progress *progress = &game->local.profile.progress;
    ck_assert_contains(screen(game), "level 4");
    ck_assert_int_eq(level_best(&levels[1], progress, DIFFICULTY_NORMAL), 0);
    ck_assert_int_gt(level_best(&levels[2], progress, DIFFICULTY_NORMAL), 0);

    write_level("pack/0-gate.cub", "TITLE Meanwhile\n", 5);
    type(game, '1');
    ck_assert_contains(screen(game), "> 1 Meanwhile");
    type(game, KEY_ENTER);
    walk_out(game);
    quit(game);
    game = launch("pack");
    ck_assert_int_gt(level_best(&game->startup.loader.folder->levels[0],
                                &game->local.profile.progress, DIFFICULTY_NORMAL),
                     0);
    quit(game);
}
END_TEST

START_TEST(maps_of_one_layout_are_separate_levels)
{
    for (int i = 0; i < 3; i++)
        write_level(shortf("pack/%d.cub", i).text, "", 1);
    finish_some("pack", 2);
    expect_menu("pack", "level 3");
}
END_TEST

START_TEST(a_broken_map_is_left_out_and_one_with_no_exit_holds_nobody_up)
{
    write_level("pack/2.cub", "", 1);
    fixture_write_map("pack/1.cub", BROKEN);
    fixture_write_map("pack/3.cub", NO_EXIT);
    ck_assert(mkdir("pack/4.cub", 0700) == 0 && mkfifo("pack/5.cub", 0600) == 0 &&
              symlink("absent", "pack/6.cub") == 0);
    TestGame *game = launch("pack");
    ck_assert_contains(screen(game), "4 broken maps are left out");
    ck_assert_contains(screen(game), "no exit");
    ck_assert_contains(game->startup.loader.folder->reasons.data,
                       "1.cub, line 8: the map is not closed");
    type(game, KEY_ENTER);
    walk_out(game);
    ck_assert_contains(screen(game), "Campaign complete");
    quit(game);
}
END_TEST

START_TEST(a_map_that_goes_away_in_play_is_reported)
{
    write_pack();
    TestGame *game = launch("pack");
    type(game, KEY_ENTER);
    walk_out(game);
    ck_assert_int_eq(unlink("pack/2-hall.cub"), 0);
    type(game, KEY_ENTER);
    ck_assert_contains(screen(game), "2-hall.cub:1:1: error: cannot read the map");
    type(game, KEY_TAB);
    type(game, '3');
    type(game, KEY_ENTER);
    walk_out(game);
    quit(game);
}
END_TEST

START_TEST(a_folder_with_nothing_to_play_or_too_much_is_refused)
{
    scratch_write("pack/notes", "");
    ck_assert_contains(refusal_of("pack"), "this folder has no .cub file");
    fixture_write_map("pack/a\033.cub", BROKEN);
    ck_assert_contains(refusal_of("pack"), "no map in this folder can be played");
    ck_assert_contains(refusal_of("pack"), "a\\x1b.cub, line 8: the map is not closed");
    for (int i = 0; i < FOLDER_MAX_MAPS; i++)
        scratch_write(shortf("pack/%d.cub", i).text, "");
    ck_assert_contains(refusal_of("pack"), "has 501 maps, and a campaign may have 500");
    ck_assert(mkdir("named.cub", 0700) == 0 && !folder_exists("named.cub"));
}
END_TEST

START_TEST(many_levels_are_listed_ten_at_a_time)
{
    for (int i = 1; i <= 22; i++)
        write_level(shortf("pack/m%d.cub", i).text, "", i % 5);
    TestGame *game = launch("pack");
    ck_assert_contains(screen(game), "< 1 to 10 of 22 >");
    type(game, '9');
    type(game, KEY_LEFT);
    ck_assert_contains(screen(game), "< 21 to 22 of 22 >");
    ck_assert_contains(screen(game), "> 22 m22");
    type(game, KEY_RIGHT);
    type(game, KEY_RIGHT);
    ck_assert_contains(screen(game), "> 12 m12");
    quit(game);
    finish_some("pack", 11);
    expect_menu("pack", "< 11 to 20 of 22 >");
    game = launch("pack");
    for (int i = 0; i < 11; i++) {
        type(game, KEY_ENTER);
        walk_out(game);
    }
    type(game, KEY_ENTER);
    ck_assert_contains(screen(game), "In all");
    quit(game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, maps_are_listed_as_a_person_would_order_them, 0, 2);
    tcase_add_test(tests, enter_leads_through_a_folder_and_leaves_the_bundled_campaign_alone);
    tcase_add_loop_test(tests, any_path_to_a_folder_finds_its_progress, 0, 4);
    tcase_add_loop_test(tests, a_moved_folder_keeps_its_times_ghosts_and_paused_run, 0, 2);
    tcase_add_test(tests, another_folder_has_progress_of_its_own);
    tcase_add_loop_test(tests, a_folder_keeps_its_times_when_another_takes_its_old_path, 0, 8);
    tcase_add_test(tests, a_folder_keeps_its_times_at_a_path_that_another_had);
    tcase_add_test(tests, a_folder_that_was_away_still_has_its_progress);
    tcase_add_test(tests, a_linked_map_has_only_the_images_where_it_really_lies);
    tcase_add_test(tests, maps_may_be_added_and_edited);
    tcase_add_test(tests, maps_of_one_layout_are_separate_levels);
    tcase_add_test(tests, a_broken_map_is_left_out_and_one_with_no_exit_holds_nobody_up);
    tcase_add_test(tests, a_map_that_goes_away_in_play_is_reported);
    tcase_add_test(tests, a_folder_with_nothing_to_play_or_too_much_is_refused);
    tcase_add_test(tests, many_levels_are_listed_ten_at_a_time);
}
