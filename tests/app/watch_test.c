/* --watch, from a file that is not there yet to a map that is played and edited in turn. */
#include "config.h"

#include <unistd.h>

#include "app/sitting.h"

#define WALL "111111111111\n"
#define HALL "1E$000000=>1\n"
#define GOOD WALL HALL WALL

/* `option` may be NULL. */
static Sitting *watch(char *option)
{
    static char *argv[5];
    memcpy(argv, (char *[]){"cub3d-tui", "--watch", "mine.cub", option, NULL}, sizeof argv);
    return sit_down_with(argv);
}

static void save(Sitting *sitting, const char *body)
{
    fixture_write_map("mine.cub", body);
    for (int i = 0; i < 3; i++)
        pass(sitting, 100 * MILLISECOND);
}

static Point tile_of_player(const Sitting *sitting)
{
    return vec_tile(game_body(&sitting->session.run->game, RUN_PLAYER)->pose.position);
}

START_TEST(it_waits_through_a_missing_an_empty_and_a_broken_map)
{
    Sitting *sitting = watch("--pose=5.5,1.5,0");
    ck_assert_contains(screen(sitting), "Waiting for a good save of mine.cub");
    ck_assert_contains(screen(sitting), "no such file");
    scratch_write("mine.cub", "");
    for (const char *key = "wo\t\r"; *key; key++)
        type(sitting, *key);
    type(sitting, KEY_BACKSPACE);
    ck_assert_contains(screen(sitting), "the file is empty");
    save(sitting, WALL "1E$000000=>0\n" WALL);
    ck_assert_contains(screen(sitting), " 1  8:12: error: the map is not closed");
    ck_assert_contains(screen(sitting), ">>>>1");
    ck_assert_int_eq(sitting->session.phase, PHASE_WAIT);
    save(sitting, GOOD);
    ck_assert_int_eq(sitting->session.phase, PHASE_PLAY);
    ck_assert_int_eq(tile_of_player(sitting).x, 5);
    ck_assert_ptr_null(strstr(screen(sitting), "error"));
    get_up(sitting);
}
END_TEST

START_TEST(a_map_is_loaded_once_for_each_save)
{
    fixture_write_map("mine.cub", GOOD);
    Sitting *sitting = watch(NULL);
    for (int saves = 0; saves < 2; saves++) {
        for (int i = 0; i < 10; i++)
            pass(sitting, 100 * MILLISECOND);
        ck_assert_int_eq(sitting->session.fault_lists_given, 1 + saves);
        /* It has another image to watch from then on. */
        save(sitting, "WALL 2 textures/castle/ivy.png\n222222222222\n" HALL WALL);
    }
    get_up(sitting);
}
END_TEST

START_TEST(a_save_between_the_first_load_and_the_first_look_is_seen)
{
    fixture_write_map("mine.cub", GOOD);
    Sitting *sitting = watch(NULL);
    fixture_write_map("mine.cub", "TITLE Second thoughts\n" GOOD);
    sitting->files.watch = (Watch){.loader = &sitting->loader};
    pass(sitting, SECOND);
    pass(sitting, SECOND);
    ck_assert_contains(screen(sitting), "Second thoughts");
    get_up(sitting);
}
END_TEST

START_TEST(all_of_a_large_map_is_shown_from_the_start)
{
    static const char wall[] = "111111111111111111111111111111111111\n";
    fixture_write_map("mine.cub",
                      shortf("%s1W0000000000000000000000000000000D>1\n%s", wall, wall).text);
    Sitting *sitting = watch(NULL);
    ck_assert_contains(screen(sitting), "[>");
    get_up(sitting);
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
    Sitting *sitting = watch(NULL);
    const FaultList *fault_list = &sitting->session.fault_list;
    ck_assert_int_ge(fault_list->count, 1);
    ck_assert_int_eq(fault_list->faults[0].tile.x, cases[_i].tile.x);
    ck_assert_int_eq(fault_list->faults[0].tile.y, cases[_i].tile.y);
    for (Size size = {FRAME_MIN_COLS, FRAME_MIN_ROWS}; size.rows < 30;
         size.cols += 7, size.rows += 3)
        ck_assert_str_ne(screen_of_size(sitting, size), "");
    get_up(sitting);
}
END_TEST

START_TEST(a_broken_save_is_charted_beside_the_last_good_one)
{
    fixture_write_map("mine.cub", GOOD);
    Sitting *sitting = watch(NULL);
    const Run *good = sitting->session.run;
    save(sitting, WALL HALL "1111 1111111\n");
    ck_assert_ptr_eq(sitting->session.run, good);
    ck_assert_contains(screen(sitting), "This is the last good save");
    ck_assert_contains(screen(sitting), "########1 ####");
    type(sitting, 'o');
    ck_assert_contains(screen(sitting), " 1  9:5: error: the map is not closed");
    ck_assert_int_eq(unlink("mine.cub"), 0);
    pass(sitting, SECOND);
    pass(sitting, SECOND);
    ck_assert_contains(screen(sitting), "no such file");
    save(sitting, GOOD);
    ck_assert_ptr_null(strstr(screen(sitting), "error"));
    get_up(sitting);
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
    Sitting *sitting = watch(NULL);
    while (sitting->session.run->game.teams[0].keys == 0)
        type(sitting, 'w');
    ck_assert_contains(screen(sitting), "You found a key");
    const Point before = tile_of_player(sitting);
    save(sitting, shortf("GOAL Get out\nSTORY Long ago\n%s", edits[_i].body).text);
    ck_assert_int_eq(tile_of_player(sitting).x, before.x + edits[_i].shift.x);
    ck_assert_int_eq(tile_of_player(sitting).y, before.y + edits[_i].shift.y);
    ck_assert_ptr_null(strstr(screen(sitting), "Long ago"));
    type(sitting, 'r');
    ck_assert_ptr_null(strstr(screen(sitting), "You found a key"));
    ck_assert_int_eq(sitting->session.run->game.teams[0].keys, 1);
    type(sitting, 'r');
    save(sitting, shortf("GOAL Get out\nSTORY Lately\n%s", edits[_i].body).text);
    ck_assert_contains(screen(sitting), "Lately");
    ck_assert_ptr_null(strstr(screen(sitting), "Get out"));
    get_up(sitting);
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
