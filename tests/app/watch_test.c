/* --watch, from a file that is not there yet to a map that is played and edited in turn. */
#include "config.h"

#include <unistd.h>

#include "app/test_game.h"

#define WALL "111111111111\n"
#define HALL "1E$000000=>1\n"
#define GOOD WALL HALL WALL

/* `option` may be NULL. */
static TestGame *watch(char *option)
{
    static char *argv[5];
    memcpy(argv, (char *[]){"cub3d-tui", "--watch", "mine.cub", option, NULL}, sizeof argv);
    return launch_with(argv);
}

static void save(TestGame *game, const char *body)
{
    fixture_write_map("mine.cub", body);
    for (int i = 0; i < 3; i++)
        pass(game, 100 * MILLISECOND);
}

static Point tile_of_player(const TestGame *game)
{
    return vec_tile(game_body(&match_of(game)->game, SOLO_PLAYER)->pose.position);
}

START_TEST(it_waits_through_a_missing_an_empty_and_a_broken_map)
{
    TestGame *game = watch("--pose=5.5,1.5,0");
    ck_assert_contains(screen(game), "Waiting for a good save of mine.cub");
    ck_assert_contains(screen(game), "no such file");
    scratch_write("mine.cub", "");
    for (const char *key = "wo\t\r"; *key; key++)
        type(game, *key);
    type(game, KEY_BACKSPACE);
    ck_assert_contains(screen(game), "the file is empty");
    save(game, WALL "1E$000000=>0\n" WALL);
    ck_assert_contains(screen(game), " 1  8:12: error: the map is not closed");
    ck_assert_contains(screen(game), ">>>>1");
    ck_assert(!game->local.has_loaded);
    save(game, GOOD);
    ck_assert(game->local.has_loaded && !strstr(screen(game), "Waiting"));
    ck_assert_int_eq(tile_of_player(game).x, 5);
    ck_assert_ptr_null(strstr(screen(game), "error"));
    quit(game);
}
END_TEST

START_TEST(a_map_is_loaded_once_for_each_save)
{
    fixture_write_map("mine.cub", GOOD);
    TestGame *game = watch(NULL);
    for (int saves = 0; saves < 2; saves++) {
        for (int i = 0; i < 10; i++)
            pass(game, 100 * MILLISECOND);
        driver_has_changed(&game->driver);
        ck_assert_int_eq(game->driver.output.hud.minimap.fault_list_serial, 1 + saves);
        /* It has another image to watch from then on. */
        save(game, "WALL 2 textures/castle/ivy.png\n222222222222\n" HALL WALL);
    }
    quit(game);
}
END_TEST

START_TEST(a_save_between_the_first_load_and_the_first_look_is_seen)
{
    fixture_write_map("mine.cub", GOOD);
    TestGame *game = load_first_map((char *[]){"cub3d-tui", "--watch", "mine.cub", NULL});
    fixture_write_map("mine.cub", "TITLE Second thoughts\n" GOOD);
    open_screens(game);
    pass(game, SECOND);
    pass(game, SECOND);
    ck_assert_contains(screen(game), "Second thoughts");
    quit(game);
}
END_TEST

START_TEST(all_of_a_large_map_is_shown_from_the_start)
{
    static const char wall[] = "111111111111111111111111111111111111\n";
    fixture_write_map("mine.cub",
                      shortf("%s1W0000000000000000000000000000000D>1\n%s", wall, wall).text);
    TestGame *game = watch(NULL);
    ck_assert_contains(screen(game), "[>");
    quit(game);
}
END_TEST

START_TEST(each_fault_is_marked_on_its_tile)
{
    static const struct {
        const char *body;
        Point tile;
    } cases[] = {
        {"11111\n1N0?1\n11111\n", {3, 1}},
        {"1 1 1 1 1\n1 N 0 ? 1\n1 1 1 1 1\n", {3, 1}},
        {"# A note\r\n\r\n  1111\r\n  1N01\r\n  1011\r\n", {3, 2}},
        {"111111\n1N0 01\n111111\n", {3, 1}},
        {"111111\n1N01$1\n111111\n", {4, 1}},
        {"WALL 2 absent.png\n2222\n1N01\n1111\n", {0, -1}},
    };
    fixture_write_map("mine.cub", cases[_i].body);
    TestGame *game = watch(NULL);
    driver_has_changed(&game->driver);
    const FaultList *fault_list = game->driver.output.hud.minimap.fault_list;
    ck_assert_int_ge(fault_list->count, 1);
    ck_assert_int_eq(fault_list->faults[0].tile.x, cases[_i].tile.x);
    ck_assert_int_eq(fault_list->faults[0].tile.y, cases[_i].tile.y);
    for (Size size = {FRAME_MIN_COLS, FRAME_MIN_ROWS}; size.rows < 30;
         size.cols += 7, size.rows += 3)
        ck_assert_str_ne(screen_of_size(game, size), "");
    quit(game);
}
END_TEST

START_TEST(a_broken_save_is_charted_beside_the_last_good_one)
{
    fixture_write_map("mine.cub", GOOD);
    TestGame *game = watch(NULL);
    const int good = match_of(game)->map->serial;
    save(game, WALL HALL "1111 1111111\n");
    ck_assert_int_eq(match_of(game)->map->serial, good);
    ck_assert_contains(screen(game), "This is the last good save");
    ck_assert_contains(screen(game), "########1 ####");
    type(game, 'o');
    ck_assert_contains(screen(game), " 1  9:5: error: the map is not closed");
    ck_assert_int_eq(unlink("mine.cub"), 0);
    pass(game, SECOND);
    pass(game, SECOND);
    ck_assert_contains(screen(game), "no such file");
    save(game, GOOD);
    ck_assert_ptr_null(strstr(screen(game), "error"));
    quit(game);
}
END_TEST

START_TEST(a_key_is_found_once_and_nothing_is_said_twice)
{
    static const struct {
        const char *body;
        Point shift;
    } edits[] = {
        {GOOD, {0, 0}},
        {WALL WALL HALL WALL, {0, 1}},
        {"1" WALL "1" HALL "1" WALL, {1, 0}},
        {WALL "10$000E00=>1\n" WALL, {0, 0}},
    };
    fixture_write_map("mine.cub", "GOAL Get out\nSTORY Long ago\n" GOOD);
    TestGame *game = watch(NULL);
    while (match_of(game)->game.teams[0].keys == 0)
        type(game, 'w');
    ck_assert_contains(screen(game), "You found a key");
    const Point before = tile_of_player(game);
    save(game, shortf("GOAL Get out\nSTORY Long ago\n%s", edits[_i].body).text);
    ck_assert_int_eq(tile_of_player(game).x, before.x + edits[_i].shift.x);
    ck_assert_int_eq(tile_of_player(game).y, before.y + edits[_i].shift.y);
    ck_assert_ptr_null(strstr(screen(game), "Long ago"));
    type(game, 'r');
    ck_assert_ptr_null(strstr(screen(game), "You found a key"));
    ck_assert_int_eq(match_of(game)->game.teams[0].keys, 1);
    type(game, 'r');
    save(game, shortf("GOAL Get out\nSTORY Lately\n%s", edits[_i].body).text);
    ck_assert_contains(screen(game), "Lately");
    ck_assert_ptr_null(strstr(screen(game), "Get out"));
    quit(game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, it_waits_through_a_missing_an_empty_and_a_broken_map);
    tcase_add_test(tests, a_map_is_loaded_once_for_each_save);
    tcase_add_test(tests, a_save_between_the_first_load_and_the_first_look_is_seen);
    tcase_add_test(tests, all_of_a_large_map_is_shown_from_the_start);
    tcase_add_loop_test(tests, each_fault_is_marked_on_its_tile, 0, 6);
    tcase_add_test(tests, a_broken_save_is_charted_beside_the_last_good_one);
    tcase_add_loop_test(tests, a_key_is_found_once_and_nothing_is_said_twice, 0, 4);
}
