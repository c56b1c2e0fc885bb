/* How the history and the saves reach their files. */
#include "config.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/store/file_storage.h"
#include "cub3d/store/profile.h"
#include "store/client.h"
#include "store/past_run.h"
#include "support/scratch.h"
#include "support/suite.h"

/* The run has a save, and a recording that is as long as the run. */
static void finish(Client *client, PastRun run)
{
    Profile *profile = &client->profile;
    Recording recording = {0};
    SaveId save = SAVE_NONE;
    ck_assert(recording_init(&recording, "maze 7x7 1", 1, (Pose){{0, 0}, 0},
                             (Ruleset){.edition = RULES_EDITION}) &&
              recording_add(&recording, (Command){.forward = 1}, run.summary.ticks) &&
              saves_put(&profile->saves, &save, map_name("endless"), &recording));
    profile_sync(profile, 0, false);
    ck_assert(profile_add_run(profile, &run, &recording, save));
    profile_sync(profile, 0, false);
    recording_free(&recording);
}

static int64_t replay_ticks(Client *client, const PastRun *run)
{
    Recording recording = {0};
    ck_assert(profile_read_run(&client->profile, run, &recording));
    const int64_t ticks = recording.ticks;
    recording_free(&recording);
    return ticks;
}

START_TEST(two_windows_keep_each_others_runs_with_the_best_recording_and_the_last)
{
    static Client first;
    static Client second;
    open_client(&first);
    open_client(&second);
    finish(&first, fall_on(map_id_descent(1), 7));
    finish(&second, fall_on(map_id_descent(2), 3));
    profile_refresh_history(&first.profile);
    const History *history = &first.profile.history;
    ck_assert_int_eq(history->count, 2);
    ck_assert_int_eq(replay_ticks(&first, history_best(history)), 7000);
    ck_assert_int_eq(replay_ticks(&first, history_last(history)), 3000);
    ck_assert_int_ne(access("state/paused/endless.rec", F_OK), 0);
    close_client(&first);
    close_client(&second);
}
END_TEST

static const struct {
    const char *text, *complaint;
} UNUSABLE[] = {
    {"cub3d-tui history 2\n", "from a newer"},
    {"", "damaged"},
    {"cub3d-tui history 1\nrelics fork,spoon\n", "damaged"},
    {"cub3d-tui history 1\ntotals 1 -1\n", "damaged"},
    {"cub3d-tui history 1\nrun 2024-10-04 fell guard normal 7 6 7000 0 41 9 2 - maze 7x7 1\n",
     "damaged"},
};

START_TEST(an_unusable_file_is_left_alone_and_the_run_keeps_its_save)
{
    static Client client;
    scratch_write("state/history", UNUSABLE[_i].text);
    open_client(&client);
    ck_assert_contains(buffer_text(&client.storage.base.news), UNUSABLE[_i].complaint);
    finish(&client, fall_on(map_id_descent(1), 7));
    profile_refresh_history(&client.profile);
    ck_assert_int_eq(replay_ticks(&client, history_last(&client.profile.history)), 7000);
    char *text = scratch_read("state/history");
    ck_assert_str_eq(text, UNUSABLE[_i].text);
    ck_assert_int_eq(access("state/paused/endless.rec", F_OK), 0);
    free(text);
    close_client(&client);
}
END_TEST

START_TEST(a_save_outlasts_a_failed_write_of_its_run)
{
    static Client client;
    scratch_write("state/runs", "in the way");
    open_client(&client);
    finish(&client, fall_on(map_id_descent(5), 7));
    ck_assert(client.profile.is_failing && access("state/paused/endless.rec", F_OK) == 0);
    ck_assert_int_eq(unlink("state/runs"), 0);
    ck_assert(profile_sync(&client.profile, 60 * SECOND, false) == NEVER);
    char *text = scratch_read("state/history");
    ck_assert_str_eq(text, TEXT);
    ck_assert_int_ne(access("state/paused/endless.rec", F_OK), 0);
    free(text);
    close_client(&client);
}
END_TEST

START_TEST(a_save_that_runs_out_of_memory_leaves_the_stored_one_whole)
{
    static Client client;
    Saves *saves = &client.profile.saves;
    Recording recording = {0};
    SaveId id = SAVE_NONE;
    open_client(&client);
    ck_assert(recording_init(&recording, "maze 7x7 1", 1, (Pose){{0, 0}, 0},
                             (Ruleset){.edition = RULES_EDITION}) &&
              recording_add(&recording, (Command){.forward = 1}, 2000) &&
              saves_put(saves, &id, map_name("maze"), &recording));
    profile_sync(&client.profile, 0, false);
    char *before = scratch_read("state/paused/maze.rec");

    /* A run that is taken up again is written whole. Its last allocation fails here. */
    saves_set_state(saves, id, SAVE_LISTED);
    ck_assert(recording_add(&recording, (Command){.forward = 2}, 100) &&
              saves_put(saves, &id, map_name("maze"), &recording));
    saves->items[0].text.length -= 10;
    saves->items[0].text.failed = true;
    profile_sync(&client.profile, 0, false);
    char *after = scratch_read("state/paused/maze.rec");
    ck_assert_str_eq(after, before);
    free(before);
    free(after);
    recording_free(&recording);
    close_client(&client);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, two_windows_keep_each_others_runs_with_the_best_recording_and_the_last);
    tcase_add_loop_test(tests, an_unusable_file_is_left_alone_and_the_run_keeps_its_save, 0,
                        COUNT_OF(UNUSABLE));
    tcase_add_test(tests, a_save_outlasts_a_failed_write_of_its_run);
    tcase_add_test(tests, a_save_that_runs_out_of_memory_leaves_the_stored_one_whole);
}
