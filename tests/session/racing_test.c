/* Clocks, pauses, medals, ghosts, daily mazes and replays. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/campaign/campaign.h"
#include "cub3d/campaign/daily.h"
#include "session/rig.h"

static int64_t ticks(const Rig *rig)
{
    return run_player(rig->session.run)->ticks;
}

START_TEST(standing_still_wakes_for_the_clock_alone_and_a_minute_of_it_pauses)
{
    Rig rig;
    start(&rig, MODE_PLAY, MAZE, NULL);
    pass(&rig, 500 * SECOND);
    ck_assert_int_eq(session_next_change(&rig.session, rig.now), NEVER);
    type(&rig, "e");
    pass(&rig, SECOND / 2);
    has_changed(&rig);
    int wakes = 0;
    for (Time next; (next = session_next_change(&rig.session, rig.now)) != NEVER; wakes++) {
        pass(&rig, next - rig.now);
        ck_assert(has_changed(&rig));
    }
    ck_assert_int_eq(wakes, 60);
    pass(&rig, 500 * SECOND);
    ck_assert_contains(screen(&rig), "Paused");
    ck_assert_contains(screen(&rig), " 1:00 ");
    type(&rig, "r");
    pass(&rig, SECOND);
    ck_assert_int_eq(ticks(&rig), INT64_C(61) * TICKS_PER_SECOND);
    ck_assert_contains(screen(&rig), "auto-walk  S stops");
    stop(&rig);
}
END_TEST

START_TEST(the_ghost_is_the_best_run_and_is_seen_in_the_view_and_on_the_map)
{
    Rig rig;
    start(&rig, MODE_KIOSK, MAZE, NULL);
    int64_t times[3];
    for (int i = 0; i < 3; i++) {
        walk_to_the_exit(&rig, (Time[]){2, 1, 3}[i] * SECOND);
        store_finish(&rig);
        times[i] = ticks(&rig);
        ck_assert((strstr(screen(&rig), "a new record, by 1.00 s") != NULL) == (i == 1));
        press(&rig, KEY_BACKSPACE);
        ck_assert_int_eq(ticks(&rig), 0);
        ck_assert_int_eq(rig.session.run->ghost->recording.ticks, times[i > 0]);
    }
    ck_assert_contains(screen(&rig), "Your ghost took 0:02.");
    type(&rig, "e");
    pass(&rig, SECOND / 2);
    has_changed(&rig);
    ck_assert(rig.view.billboard_count == 1 && rig.view.billboards[0].is_ghostly);
    ck_assert(rig.hud.minimap.marker_count == 1 && rig.hud.minimap.markers[0].tile.x == 2 &&
              session_is_busy(&rig.session, rig.now));
    ck_assert_int_eq(rig.session.run->game.teams[0].keys, 0);
    ck_assert_int_eq(world_kind(&rig.session.run->game.world, rig.hud.minimap.markers[0].tile),
                     TILE_KEY);
    rig.profile.settings.values[SETTING_GHOST] = 0;
    has_changed(&rig);
    ck_assert(rig.view.billboard_count == 0 && rig.hud.minimap.marker_count == 0 &&
              !session_is_busy(&rig.session, rig.now));
    stop(&rig);
}
END_TEST

START_TEST(a_medal_goes_by_the_time_that_is_shown)
{
    const int64_t par = (int64_t)bundled_level(0)->par * TICKS_PER_SECOND;
    ck_assert_int_eq(result_medal(bundled_level(0)->par, par + 11), MEDAL_GOLD);
    ck_assert_int_eq(result_medal(bundled_level(0)->par, par + 12), MEDAL_SILVER);
    ck_assert_int_eq(result_medal(bundled_level(0)->par, par * 3 / 2 + 12), MEDAL_BRONZE);
    ck_assert_int_eq(result_medal(bundled_level(0)->par, par * 3 + 12), MEDAL_NONE);
    ck_assert_int_eq(result_medal(bundled_level(0)->par, 0), MEDAL_NONE);
}
END_TEST

START_TEST(the_campaign_ends_only_once_every_level_is_finished)
{
    static const char order[] = "1261453";
    static const char *const offered[] = {"level 2", "level 3", "level 3", "level 3",
                                          "level 3", "level 3", "level 7"};
    Rig rig;
    start(&rig, MODE_PLAY, (MapId){0}, NULL);
    for (int i = 0; order[i]; i++) {
        press(&rig, order[i]);
        press(&rig, KEY_ENTER);
        walk_to_the_exit(&rig, SECOND);
        store_finish(&rig);
        ck_assert_contains(screen(&rig), order[i + 1] ? "Level complete" : "Episode complete");
        ck_assert_contains(screen(&rig), "gold ***");
        ck_assert_contains(screen(&rig), "1 of 1");
        if (!order[i + 1]) {
            press(&rig, KEY_ENTER);
            ck_assert_contains(screen(&rig), "The end of The Open Road");
            ck_assert_contains(screen(&rig), "The airship");
        }
        press(&rig, order[i + 1] ? KEY_TAB : KEY_ENTER);
        ck_assert_contains(screen(&rig), offered[i]);
    }
    stop(&rig);
}
END_TEST

START_TEST(a_streak_counts_days_in_a_row_and_the_line_names_the_day)
{
    Rig rig;
    start(&rig, MODE_PLAY, map_id_daily(TODAY), NULL);
    progress_add(&rig.progress, &(Finish){"daily-2024-10-03", false, 9});
    progress_add(&rig.progress, &(Finish){"daily-2024-10-02", false, 9});
    progress_add(&rig.progress, &(Finish){"daily-2024-09-30", false, 9});
    ck_assert_int_eq(daily_streak(&rig.progress, TODAY), 2);
    ck_assert_int_eq(daily_streak(&rig.progress, TODAY + 1), 0);
    walk_to_the_exit(&rig, SECOND);
    store_finish(&rig);
    ck_assert_str_eq(rig.session.boast.text, "cub3d-tui daily 2024-10-04: 0:02.0, 3 days in a row");
    ck_assert_contains(screen(&rig), rig.session.boast.text);

    MapId map;
    ck_assert_str_eq(buffer_text(&rig.session.run->recording.map), "daily 2024-10-04");
    ck_assert(map_id_parse("daily 2024-10-04", &map) && map_id_equals(map, map_id_daily(TODAY)));
    ck_assert(!map_id_parse("daily 2024-02-30", &map) && !map_id_parse("daily 2024-10-04 x", &map));
    stop(&rig);
}
END_TEST

START_TEST(a_replay_pauses_changes_speed_and_seeks_both_ways)
{
    Rig rig;
    Recording recording = {0};
    start(&rig, MODE_RECORD, MAZE, NULL);
    walk_to_the_exit(&rig, 20 * SECOND);
    ck_assert(recording_copy(&recording, &rig.session.run->recording));
    stop(&rig);

    static const struct {
        Key key;
        const char *badge;
    } steps[] = {{'7', "Replay 0:01 / 0:21 "},
                 {KEY_UP, "0:03 / 0:21  2x"},
                 {' ', "0:03 / 0:21  2x  paused"},
                 {KEY_RIGHT, "0:08 / 0:21  2x  paused"},
                 {KEY_DOWN, "0:08 / 0:21  paused"},
                 {KEY_LEFT, "0:03 / 0:21  paused"},
                 {' ', "0:04 / 0:21 "},
                 {KEY_BACKSPACE, "0:01 / 0:21 "}};
    start(&rig, MODE_REPLAY, MAZE, &recording);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        press(&rig, steps[i].key);
        pass(&rig, SECOND);
        ck_assert_contains(screen(&rig), steps[i].badge);
        ck_assert_int_eq(ticks(&rig), rig.session.ticker.replay.ticks);
    }
    for (int round = 0; round < 2; round++) {
        pass(&rig, 30 * SECOND);
        ck_assert(rig.session.phase == PHASE_RESULT && ticks(&rig) == recording.ticks);
        press(&rig, KEY_LEFT);
        ck_assert_contains(screen(&rig), "Replay 0:16");
    }
    stop(&rig);
    recording_free(&recording);
}
END_TEST

START_TEST(a_newcomer_is_taught_what_the_terminal_offers_and_can_read_the_goal_again)
{
    static const char *const lessons[] = {"Hold keys together", "hold the right button",
                                          "R keeps walking"};
    Rig rig;
    start(&rig, MODE_PLAY, (MapId){0}, NULL);
    rig.session.abilities.mouse = _i < 2;
    if (_i == 0)
        press(&rig, KEY_ENTER);
    else
        type(&rig, "\r");
    ck_assert_contains(screen(&rig), lessons[_i]);
    type(&rig, "r");
    pass(&rig, 5 * SECOND);
    ck_assert(!strstr(screen(&rig), lessons[_i]) && !strstr(screen(&rig), "Find the key for the"));
    for (const char *key = "?o\t"; *key; key++) {
        press(&rig, *key);
        ck_assert_contains(screen(&rig), "Find the key for the");
        press(&rig, *key);
    }
    stop(&rig);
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
}
