/* The progress file. */
#include "config.h"

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/store/file_storage.h"
#include "cub3d/store/profile.h"
#include "store/client.h"
#include "support/scratch.h"
#include "support/suite.h"

#define PATH "state/progress"

static void add(Client *client, const char *map, bool is_level, int64_t ticks)
{
    profile_add_record(&client->profile, &(Finish){map_name(map), is_level, ticks}, &(Recording){0},
                       false, SAVE_NONE);
}

/* False while there is something to try again. */
static bool try_to_save(Client *client, bool is_urgent)
{
    return profile_sync(&client->profile, client->now += 60 * SECOND, is_urgent) == NEVER;
}

static void store(Client *client, const char *map, bool is_level, int64_t ticks)
{
    add(client, map, is_level, ticks);
    while (!try_to_save(client, false) && !client->profile.is_failing)
        sched_yield();
}

static void finish(const char *map, int64_t ticks)
{
    Client client;
    open_client(&client);
    store(&client, map, true, ticks);
    close_client(&client);
}

static void expect_file(const char *expected)
{
    char *text = scratch_read(PATH);
    ck_assert_str_eq(text, expected);
    free(text);
}

START_TEST(keeps_the_best_time_and_the_last_level_in_version_1)
{
    finish("one", 500);
    finish("two", 900);
    finish("one", 400);
    finish("one", 450);
    expect_file("cub3d-tui progress 1\nbest two 900\nbest one 400\nlast one\n");
}
END_TEST

START_TEST(reads_version_1_as_an_editor_may_leave_it)
{
    scratch_write(PATH, "\xef\xbb\xbf"
                        "cub3d-tui progress 1\r\n\r\n best  two\t900 \r\nlast two");
    Client client;
    open_client(&client);
    ck_assert_int_eq(progress_best(&client.profile.progress, "two"), 900);
    ck_assert_int_eq(progress_best(&client.profile.progress, "one"), 0);
    ck_assert_contains(buffer_text(&client.profile.progress.entries), "last two\n");
    close_client(&client);
}
END_TEST

START_TEST(a_released_file_opens_whole_and_keeps_every_line)
{
    char *released = scratch_read(source_path("tests/released/1.0.0/progress").text);
    scratch_write(PATH, released);
    Client client;
    open_client(&client);
    ck_assert_int_eq(progress_best(&client.profile.progress, "6-foundry"), 20377);
    ck_assert_int_eq(progress_best(&client.profile.progress, "map-8521281def310d91"), 6420);
    ck_assert_contains(buffer_text(&client.profile.progress.entries), "last 3-harbor\n");
    store(&client, "new", false, 5);
    close_client(&client);

    Buffer expected = {0};
    buffer_printf(&expected, "%sbest new 5\n", released);
    expect_file(buffer_text(&expected));
    buffer_free(&expected);
    free(released);
}
END_TEST

static const char *const UNREADABLE[][2] = {
    {"cub3d-tui progress 2\nwho knows\n", "newer"},
    {"cub3d-tui progress 1\nbest one 5\nbest two fast\n", "damaged"},
    {"something else\n", "damaged"},
    {"", "damaged"},
};

START_TEST(a_damaged_or_newer_file_is_reported_and_kept)
{
    /* It goes bad either before the game starts or while it runs. */
    Client client;
    if (_i % 2)
        open_client(&client);
    scratch_write(PATH, UNREADABLE[_i / 2][0]);
    if (_i % 2 == 0)
        open_client(&client);
    store(&client, "one", true, 300);
    ck_assert_int_eq(progress_best(&client.profile.progress, "one"), 300);
    ck_assert_int_eq(client.storage.progress_faults.warnings, 1);
    ck_assert_contains(buffer_text(&client.storage.progress_faults.items[0].message),
                       UNREADABLE[_i / 2][1]);
    expect_file(UNREADABLE[_i / 2][0]);
    close_client(&client);
}
END_TEST

START_TEST(with_nowhere_to_write_it_is_kept_in_memory)
{
    scratch_write("state", "a file where the folder should be");
    Client client;
    open_client(&client);
    store(&client, "one", true, 300);
    ck_assert_int_eq(progress_best(&client.profile.progress, "one"), 300);
    ck_assert_contains(buffer_text(&client.storage.base.news), "cannot store progress");
    close_client(&client);
}
END_TEST

static pid_t start_finishing(int player, int count)
{
    const pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child > 0)
        return child;
    Client client;
    open_client(&client);
    for (int i = 0; i < count; i++) {
        char map[32];
        snprintf(map, sizeof map, "%d-%d", player, i);
        store(&client, map, true, i + 1);
    }
    _exit(client.storage.progress_faults.warnings);
}

START_TEST(games_at_once_lose_nothing_even_when_one_is_killed)
{
    enum {
        PLAYERS = 3,
        FINISHES = 25
    };
    const pid_t victim = start_finishing(PLAYERS, INT32_MAX);
    pid_t players[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        players[i] = start_finishing(i, FINISHES);
    waitpid(players[0], NULL, 0);
    kill(victim, SIGKILL);
    while (wait(NULL) > 0)
        continue;

    Client client;
    open_client(&client);
    for (int i = 0; i < PLAYERS * FINISHES; i++) {
        char map[32];
        snprintf(map, sizeof map, "%d-%d", i / FINISHES, i % FINISHES);
        ck_assert_int_eq(progress_best(&client.profile.progress, map), i % FINISHES + 1);
    }
    close_client(&client);
}
END_TEST

START_TEST(a_held_lock_puts_the_save_off_and_loses_nothing)
{
    finish("one", 500);
    const int lock = open(PATH ".lock", O_RDWR);
    ck_assert_int_eq(flock(lock, LOCK_EX), 0);
    Client client;
    open_client(&client);
    add(&client, "two", false, 7);
    ck_assert(!try_to_save(&client, false));
    scratch_write(PATH, "cub3d-tui progress 1\nbest one 400\n");
    if (_i)
        flock(lock, LOCK_UN);
    ck_assert(try_to_save(&client, !_i));
    expect_file("cub3d-tui progress 1\nbest one 400\nbest two 7\n");
    close_client(&client);
    close(lock);
}
END_TEST

START_TEST(a_time_holds_for_one_start_and_a_released_time_for_the_first)
{
    Finish here = {.ticks = 900};
    Finish there = {.ticks = 50};
    here.map = map_name_of_layout(0xab, (Pose){point_center((Point){1, 2}), 0});
    there.map = map_name_of_layout(0xab, (Pose){point_center((Point){8, 2}), 0});
    Progress progress = {0};
    progress_add(&progress, &(Finish){{"map-00000000000000ab"}, false, 700});
    ck_assert_int_eq(progress_best(&progress, here.map.text), 700);
    progress_add(&progress, &here);
    ck_assert_int_eq(progress_best(&progress, there.map.text), 0);
    progress_add(&progress, &there);
    ck_assert_int_eq(progress_best(&progress, here.map.text), 700);
    ck_assert_int_eq(progress_best(&progress, there.map.text), 50);
    progress_free(&progress);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, keeps_the_best_time_and_the_last_level_in_version_1);
    tcase_add_test(tests, reads_version_1_as_an_editor_may_leave_it);
    tcase_add_test(tests, a_released_file_opens_whole_and_keeps_every_line);
    tcase_add_loop_test(tests, a_damaged_or_newer_file_is_reported_and_kept, 0,
                        2 * COUNT_OF(UNREADABLE));
    tcase_add_test(tests, with_nowhere_to_write_it_is_kept_in_memory);
    tcase_add_test(tests, games_at_once_lose_nothing_even_when_one_is_killed);
    tcase_add_loop_test(tests, a_held_lock_puts_the_save_off_and_loses_nothing, 0, 2);
    tcase_add_test(tests, a_time_holds_for_one_start_and_a_released_time_for_the_first);
}
