/* Clocks, pauses, medals, ghosts, daily mazes and replays. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/campaign/campaign.h"
#include "cub3d/campaign/daily.h"
#include "cub3d/campaign/medal.h"
#include "ui/harness.h"

static int64_t ticks(const Harness *harness)
{
    return match_solo_player(match_of(harness))->ticks;
}

START_TEST(standing_still_wakes_for_the_clock_alone_and_a_minute_of_it_pauses)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    pass(&harness, 500 * SECOND);
    ck_assert_int_eq(driver_next_change(&harness.driver), NEVER);
    type(&harness, "e");
    pass(&harness, SECOND / 2);
    has_changed(&harness);
    int wakes = 0;
    for (Time next; (next = driver_next_change(&harness.driver)) != NEVER; wakes++) {
        pass(&harness, next - harness.driver.now);
        ck_assert(has_changed(&harness));
    }
    ck_assert_int_eq(wakes, 60);
    pass(&harness, 500 * SECOND);
    ck_assert_contains(screen(&harness), "Paused");
    ck_assert_contains(screen(&harness), " 1:00 ");
    type(&harness, "r");
    pass(&harness, SECOND);
    ck_assert_int_eq(ticks(&harness), INT64_C(61) * TICKS_PER_SECOND);
    ck_assert_contains(screen(&harness), "auto-walk  S stops");
    stop(&harness);
}
END_TEST

START_TEST(the_ghost_is_the_best_run_and_is_seen_in_the_view_and_on_the_map)
{
    Harness harness;
    start(&harness, PLAYING, MAZE);
    int64_t times[3];
    for (int i = 0; i < 3; i++) {
        walk_to_the_exit(&harness, (Time[]){2, 1, 3}[i] * SECOND);
        times[i] = ticks(&harness);
        ck_assert((strstr(screen(&harness), "a new record, by 1.00 s") != NULL) == (i == 1));
        press(&harness, KEY_BACKSPACE);
        ck_assert_int_eq(ticks(&harness), 0);
        ck_assert_int_eq(harness.solo->connection.ghosts[0]->recording.ticks, times[i > 0]);
    }
    ck_assert_contains(screen(&harness), "Your ghost took 0:02.");
    type(&harness, "e");
    pass(&harness, SECOND / 2);
    has_changed(&harness);
    ck_assert(harness.driver.output.view.billboard_count == 1 &&
              harness.driver.output.view.billboards[0].is_ghostly);
    ck_assert(harness.driver.output.hud.minimap.marker_count == 1 &&
              harness.driver.output.hud.minimap.markers[0].tile.x == 2 &&
              driver_is_busy(&harness.driver));
    ck_assert_int_eq(match_of(&harness)->game.teams[0].keys, 0);
    ck_assert_int_eq(world_kind(&match_of(&harness)->game.world,
                                harness.driver.output.hud.minimap.markers[0].tile),
                     TILE_KEY);
    harness.profile.settings.values[SETTING_GHOST] = 0;
    pass(&harness, 0);
    has_changed(&harness);
    ck_assert(harness.driver.output.view.billboard_count == 0 &&
              harness.driver.output.hud.minimap.marker_count == 0 &&
              !driver_is_busy(&harness.driver));
    stop(&harness);
}
END_TEST

START_TEST(a_medal_goes_by_the_time_that_is_shown)
{
    const int64_t par = (int64_t)bundled_level(0)->par * TICKS_PER_SECOND;
    ck_assert_int_eq(medal_for(bundled_level(0)->par, par + 11), MEDAL_GOLD);
    ck_assert_int_eq(medal_for(bundled_level(0)->par, par + 12), MEDAL_SILVER);
    ck_assert_int_eq(medal_for(bundled_level(0)->par, par * 3 / 2 + 12), MEDAL_BRONZE);
    ck_assert_int_eq(medal_for(bundled_level(0)->par, par * 3 + 12), MEDAL_NONE);
    ck_assert_int_eq(medal_for(bundled_level(0)->par, 0), MEDAL_NONE);
}
END_TEST

START_TEST(the_campaign_ends_only_once_every_level_is_finished)
{
    static const char order[] = "1261453";
    static const char *const offered[] = {"level 2", "level 3", "level 3", "level 3",
                                          "level 3", "level 3", "level 7"};
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    for (int i = 0; order[i]; i++) {
        press(&harness, order[i]);
        press(&harness, KEY_ENTER);
        walk_to_the_exit(&harness, SECOND);
        ck_assert_contains(screen(&harness), order[i + 1] ? "Level complete" : "Episode complete");
        ck_assert_contains(screen(&harness), "gold ***");
        ck_assert_contains(screen(&harness), "1 of 1");
        if (!order[i + 1]) {
            press(&harness, KEY_ENTER);
            ck_assert_contains(screen(&harness), "The end of The Open Road");
            ck_assert_contains(screen(&harness), "The airship");
        }
        press(&harness, order[i + 1] ? KEY_TAB : KEY_ENTER);
        ck_assert_contains(screen(&harness), offered[i]);
    }
    stop(&harness);
}
END_TEST

START_TEST(a_streak_counts_days_in_a_row_and_the_line_names_the_day)
{
    Harness harness;
    start(&harness, PLAYING, map_id_daily(TODAY));
    progress_add(&harness.storage.progress, &(Finish){{"daily-2024-10-03"}, false, 9});
    progress_add(&harness.storage.progress, &(Finish){{"daily-2024-10-02"}, false, 9});
    progress_add(&harness.storage.progress, &(Finish){{"daily-2024-09-30"}, false, 9});
    ck_assert_int_eq(daily_streak(&harness.storage.progress, TODAY), 2);
    ck_assert_int_eq(daily_streak(&harness.storage.progress, TODAY + 1), 0);
    walk_to_the_exit(&harness, SECOND);
    ck_assert_str_eq(harness.ui.share_text.text,
                     "cub3d-tui daily 2024-10-04: 0:02.0, 3 days in a row");
    ck_assert_contains(screen(&harness), harness.ui.share_text.text);

    MapId map;
    ck_assert_str_eq(buffer_text(&match_of(&harness)->recording.map), "daily 2024-10-04");
    ck_assert(map_id_parse("daily 2024-10-04", &map) && map_id_equals(map, map_id_daily(TODAY)));
    ck_assert(!map_id_parse("daily 2024-02-30", &map) && !map_id_parse("daily 2024-10-04 x", &map));
    stop(&harness);
}
END_TEST

START_TEST(a_replay_pauses_changes_speed_and_seeks_both_ways)
{
    Harness harness;
    Recording recording = {0};
    start(&harness, RECORDING(&recording), MAZE);
    walk_to_the_exit(&harness, 20 * SECOND);
    stop(&harness);

    static const struct {
        Key key;
        const char *badge;
    } steps[] = {{'.', "Replay 0:01 / 0:21 "},
                 {KEY_UP, "0:03 / 0:21  2x"},
                 {' ', "0:03 / 0:21  2x  paused"},
                 {KEY_RIGHT, "0:08 / 0:21  2x  paused"},
                 {KEY_DOWN, "0:08 / 0:21  paused"},
                 {KEY_LEFT, "0:03 / 0:21  paused"},
                 {' ', "0:04 / 0:21 "},
                 {KEY_BACKSPACE, "0:01 / 0:21 "}};
    start_replay(&harness, MAZE, &recording);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        press(&harness, steps[i].key);
        pass(&harness, SECOND);
        ck_assert_contains(screen(&harness), steps[i].badge);
        ck_assert_int_eq(ticks(&harness), harness.replay->connection.playhead.ticks);
    }
    for (int round = 0; round < 2; round++) {
        pass(&harness, 30 * SECOND);
        ck_assert(strstr(screen(&harness), "Level complete") && ticks(&harness) == recording.ticks);
        press(&harness, KEY_LEFT);
        ck_assert_contains(screen(&harness), "Replay 0:16");
    }
    stop(&harness);
    recording_free(&recording);
}
END_TEST

START_TEST(a_newcomer_is_taught_what_the_terminal_offers_and_can_read_the_goal_again)
{
    static const char *const lessons[] = {"Hold keys together", "hold the right button",
                                          "R keeps walking"};
    Harness harness;
    start(&harness, PLAYING, (MapId){0});
    harness.ui.caps.has_mouse = _i < 2;
    if (_i == 0)
        press(&harness, KEY_ENTER);
    else
        type(&harness, "\r");
    ck_assert_contains(screen(&harness), lessons[_i]);
    type(&harness, "r");
    pass(&harness, 5 * SECOND);
    ck_assert(!strstr(screen(&harness), lessons[_i]) &&
              !strstr(screen(&harness), "Find the key for the"));
    for (const char *key = "?o\t"; *key; key++) {
        press(&harness, *key);
        ck_assert_contains(screen(&harness), "Find the key for the");
        press(&harness, *key);
    }
    stop(&harness);
}
END_TEST

START_TEST(a_digit_jumps_to_that_tenth_of_a_replay_and_end_to_its_last_seconds)
{
    Harness harness;
    Recording recording = {0};
    start(&harness, RECORDING(&recording), MAZE);
    walk_to_the_exit(&harness, 40 * SECOND);
    stop(&harness);

    start_replay(&harness, MAZE, &recording);
    const Playhead *playhead = &harness.replay->connection.playhead;
    press(&harness, ' ');
    for (const char *digit = "7290"; *digit; digit++) {
        press(&harness, *digit);
        ck_assert_int_eq(playhead->ticks, recording.ticks * (*digit - '0') / 10);
    }
    press(&harness, KEY_END);
    ck_assert_int_eq(recording.ticks - playhead->ticks, 10L * TICKS_PER_SECOND);
    stop(&harness);
    recording_free(&recording);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_test(tests, standing_still_wakes_for_the_clock_alone_and_a_minute_of_it_pauses);
    tcase_add_test(tests, the_ghost_is_the_best_run_and_is_seen_in_the_view_and_on_the_map);
    tcase_add_test(tests, a_medal_goes_by_the_time_that_is_shown);
    tcase_add_test(tests, the_campaign_ends_only_once_every_level_is_finished);
    tcase_add_test(tests, a_streak_counts_days_in_a_row_and_the_line_names_the_day);
    tcase_add_test(tests, a_replay_pauses_changes_speed_and_seeks_both_ways);
    tcase_add_loop_test(
        tests, a_newcomer_is_taught_what_the_terminal_offers_and_can_read_the_goal_again, 0, 3);
    tcase_add_test(tests, a_digit_jumps_to_that_tenth_of_a_replay_and_end_to_its_last_seconds);
}
