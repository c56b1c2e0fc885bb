/* Times: how the database server verifies them, ranks them and hands them back. */
#include "config.h"

#include "campaign/autopilot.h"
#include "cub3d/campaign/daily.h"
#include "cub3d/term/clock.h"
#include "server/db/db_fixture.h"
#include "server/db/leaderboards.h"
#include "server/test_assets.h"

enum {
    HOUR_TICKS = 3600 * TICKS_PER_SECOND
};

enum {
    TODAY = 20000
};

static DbStorage storage;

static void start(void)
{
    db_fixture_set_today(TODAY);
    db_fixture_start();
    db_fixture_connect(&storage, login_of("ada", "ada"));
}

static void stop(void)
{
    db_storage_close(&storage);
    db_fixture_stop();
}

static void become(const char *name)
{
    db_storage_close(&storage);
    db_fixture_connect(&storage, login_of(name, name));
}

static const char *news(void)
{
    return buffer_text(&storage.base.news);
}

/* It is empty if it is not listed. */
static Leaderboard board_titled(DbStorage *reader, const char *title)
{
    Buffer boards = {0};
    Leaderboard found = {0};
    db_storage_read_leaderboards(reader, BOARDS_TIMES, &boards);
    ck_assert_int_gt(leaderboard_count(&boards), 0);
    for (int i = 0; i < leaderboard_count(&boards); i++)
        if (strstr(leaderboard_at(&boards, i).title.text, title))
            found = leaderboard_at(&boards, i);
    buffer_free(&boards);
    return found;
}

static Leaderboard daily_board(Day day)
{
    return board_titled(&storage, daily_date(day).text);
}

static Match *start_run(MapId id, Angle head_start)
{
    Map *map = assets_open(test_assets(), assets_ref(test_assets(), id));
    Match *match = match_create_solo();
    ck_assert(map && match);
    MatchConfig config = match_config_solo(map, DIFFICULTY_NORMAL);
    config.start.heading = angle_wrap(config.start.heading + head_start);
    ck_assert(match_start(match, map, config));
    return match;
}

/* The player stands as at the start. The autopilot gives up on a game that has gone on for long. */
static void walk_to_the_exit(Match *match)
{
    Match *guide = start_run(match->map->id, 0);
    ck_assert(autopilot_play(&guide->game, &guide->recording));
    ck_assert(
        match_replay(match, &(Playhead){.recording = &guide->recording}, INT64_MAX, INT64_MAX));
    ck_assert(match->is_won);
    match_destroy(guide);
}

/* After an even number of ticks of steering on the spot, each with its own command, as by mouse. */
static Match *solve(MapId id, int dawdle)
{
    Match *match = start_run(id, 0);
    for (int i = 0; i < dawdle; i++)
        match_play(match, (Command){.turn = i % 2 ? -ANGLE_DEGREE : ANGLE_DEGREE}, 1);
    walk_to_the_exit(match);
    return match;
}

/* Destroys the match. */
static Buffer text_of(Match *match)
{
    Buffer text = {0};
    recording_format(&match->recording, &text);
    match_destroy(match);
    return text;
}

/* The write claims one tick, which the server must not believe. */
static WriteStatus submit(Match *match)
{
    Buffer text = text_of(match);
    buffer_clear(&storage.base.news);
    const WriteStatus status =
        db_fixture_write(&storage, (Write){.kind = WRITE_RECORD, .ticks = 1}, buffer_span(&text));
    buffer_free(&text);
    return status;
}

static int64_t stored_best(MapName map)
{
    Profile profile;
    Settings settings;
    settings_set_defaults(&settings);
    profile_open(&profile, &storage.base, &settings);
    const int64_t best = progress_best(&profile.progress, map.text);
    profile_close(&profile);
    return best;
}

typedef enum {
    FORGERY_CUT_SHORT,
    FORGERY_HEAD_START,
    FORGERY_OTHER_MAP,
    FORGERY_FUTURE_DAY,
    FORGERY_FILE,
    FORGERY_COUNT,
} Forgery;

static Match *forge(Forgery forgery)
{
    Match *match = start_run(map_id_daily(TODAY + (forgery == FORGERY_FUTURE_DAY ? 2 : 0)),
                             forgery == FORGERY_HEAD_START ? ANGLE_QUARTER : 0);
    ck_assert(autopilot_play(&match->game, &match->recording));
    match->recording.count -= forgery == FORGERY_CUT_SHORT;
    match->recording.fingerprint += forgery == FORGERY_OTHER_MAP;
    if (forgery == FORGERY_FILE) {
        buffer_clear(&match->recording.map);
        map_id_format((MapId){.kind = MAP_FILE, .path = "arcade.db"}, &match->recording.map);
    }
    return match;
}

START_TEST(a_time_is_kept_only_if_it_replays)
{
    start();
    ck_assert_int_eq(submit(forge((Forgery)_i)), WRITE_REFUSED);
    ck_assert_contains(news(), "could not be verified");
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM times"), 0);
    Match *match = solve(map_id_daily(TODAY), 0);
    const int64_t ticks = match_solo_player(match)->ticks;
    ck_assert_int_eq(submit(match), WRITE_DONE);
    ck_assert_int_eq(daily_board(TODAY).count, 1);
    ck_assert_int_eq(daily_board(TODAY).places[0].score, ticks);
    stop();
}
END_TEST

START_TEST(top_has_yesterdays_maze_and_the_lobby_those_of_earlier_days)
{
    start();
    ck_assert_int_eq(submit(solve(map_id_daily(TODAY - 1), 0)), WRITE_DONE);
    ck_assert_str_eq(news(), "Saved. Your best is number 1 on the board.");
    ck_assert_int_eq(daily_board(TODAY - 1).count, 1);
    ck_assert_int_eq(submit(solve(map_id_daily(TODAY - 2), 0)), WRITE_DONE);
    ck_assert_str_eq(news(), "Saved. Your best is number 1 on the board.");
    ck_assert_int_eq(daily_board(TODAY - 2).count, 0);
    Buffer boards = {0};
    db_storage_read_leaderboards(&storage, BOARDS_MAZES, &boards);
    ck_assert_int_eq(leaderboard_count(&boards), 3);
    ck_assert_contains(leaderboard_at(&boards, 2).title.text, daily_date(TODAY - 2).text);
    buffer_free(&boards);
    ck_assert_int_gt(stored_best(daily_name(TODAY - 2, RULES_EDITION)), 0);
    stop();
}
END_TEST

/* 0 if there is no such run. */
static int64_t ticks_of_run(StorageKey key)
{
    Buffer text = {0};
    RecordingOutline outline = {0};
    if (storage.base.read(&storage.base, key, &text))
        ck_assert(recording_outline(buffer_span(&text), &outline));
    buffer_free(&text);
    return outline.ticks;
}

START_TEST(the_daily_maze_has_the_best_rivals_and_ones_own_ghost)
{
    static const int places[] = {1, 1, 2, 4, 2};
    static const int dawdles[] = {40, 0, 20, 80, 8};
    start();
    const MapName name = daily_name(TODAY, RULES_EDITION);
    for (int i = 0; i < COUNT_OF(places); i++) {
        become(shortf("p%d", i).text);
        submit(solve(map_id_daily(TODAY), dawdles[i]));
        ck_assert_contains(news(), shortf("Saved. Your best is number %d on", places[i]).text);
    }
    become("p2");
    submit(solve(map_id_daily(TODAY), 400));
    ck_assert_str_eq(news(), "Your best is still number 3 on the board.");
    const Leaderboard board = daily_board(TODAY);
    ck_assert_str_eq(board.places[2].name.text, "p2");
    ck_assert_int_eq(stored_best(name), board.places[2].score);
    ck_assert_int_eq(ticks_of_run((StorageKey){STORED_GHOST, name, 0}), board.places[2].score);
    for (int rank = 0; rank < 3; rank++)
        ck_assert_int_eq(ticks_of_run((StorageKey){STORED_RIVAL, name, rank}),
                         board.places[rank + (rank == 2)].score);
    stop();
}
END_TEST

START_TEST(a_time_on_an_old_layout_leaves_the_board_and_beats_no_new_one)
{
    const MapId level = map_id_level(&CAMPAIGN_BUNDLED, 0);
    const MapName name = level_name(bundled_level(0), DIFFICULTY_EXPLORE);
    const char *title = bundled_level(0)->title;
    start();
    submit(solve(level, 0));
    const int64_t fast = board_titled(&storage, title).places[0].score;
    ck_assert_int_gt(fast, 0);
    db_fixture_query("UPDATE times SET layout = layout + 1");
    ck_assert_int_eq(board_titled(&storage, title).count, 0);
    ck_assert_int_eq(stored_best(name), 0);
    ck_assert_int_eq(ticks_of_run((StorageKey){STORED_GHOST, name, 0}), 0);
    submit(solve(level, 100));
    ck_assert_str_eq(news(), "Saved. Your best is number 1 on the board.");
    ck_assert_int_eq(board_titled(&storage, title).count, 1);
    ck_assert_int_eq(board_titled(&storage, title).places[0].score, fast + 100);
    ck_assert_int_eq(db_fixture_query("SELECT min(ticks) FROM times"), fast);
    stop();
}
END_TEST

static const char *taken_defeats(void)
{
    static ShortString text;
    Buffer list = {0};
    ck_assert(db_storage_request(&storage, MSG_TAKE_DEFEATS, NULL, 0, &list).ok);
    text = (ShortString){""};
    Message rest = {.bytes = buffer_span(&list)};
    for (Defeat defeat; message_read(&rest, &defeat, sizeof defeat);)
        text = shortf("%s%s+%d", text.text, defeat.rival.text, defeat.others);
    buffer_free(&list);
    return text.text;
}

START_TEST(a_record_reaches_the_feed_and_whoever_is_passed_is_told_once)
{
    static const struct {
        const char *name;
        int dawdle;
    } runs[] = {{"ada", 40}, {"bob", 60}, {"cy", 30}, {"dee", 50}};
    start();
    for (int i = 0; i < COUNT_OF(runs); i++) {
        become(runs[i].name);
        ck_assert_int_eq(submit(solve(map_id_daily(TODAY), runs[i].dawdle)), WRITE_DONE);
    }
    ck_assert_str_eq(taken_defeats(), "");
    become("bob");
    ck_assert_str_eq(taken_defeats(), "dee+1");
    become("ada");
    ck_assert_str_eq(taken_defeats(), "cy+0");
    ck_assert_str_eq(taken_defeats(), "");
    become("cy");
    ck_assert_int_eq(submit(solve(map_id_daily(TODAY), 0)), WRITE_DONE);
    become("ada");
    ck_assert_str_eq(taken_defeats(), "");
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM feed"), 2);
    ck_assert_int_eq(
        db_fixture_query("SELECT count(*) FROM feed WHERE text LIKE 'set the record for Daily%'"),
        2);
    stop();
}
END_TEST

START_TEST(a_finish_after_more_than_an_hour_with_the_mouse_is_stored)
{
    start();
    ck_assert_int_eq(submit(solve(map_id_daily(TODAY), HOUR_TICKS)), WRITE_DONE);
    ck_assert_contains(news(), "Saved.");
    ck_assert_int_gt(daily_board(TODAY).places[0].score, HOUR_TICKS);
    ck_assert_int_gt(db_fixture_query("SELECT length(recording) FROM times"), 1 << 20);
    stop();
}
END_TEST

/* All the requests are waiting when the server wakes, so its order of work alone decides. */
START_TEST(verifying_a_long_run_does_not_delay_another_visitors_save)
{
    DbStorage other;
    start();
    db_fixture_connect(&other, login_of("bob", "bob"));
    Match *match = start_run(map_id_daily(TODAY), 0);
    ck_assert(match_play(match, (Command){.turn = ANGLE_QUARTER}, HOUR_TICKS));
    walk_to_the_exit(match);
    Buffer text = text_of(match);
    db_fixture_query("CREATE TRIGGER note AFTER INSERT ON times BEGIN"
                     " UPDATE accounts SET wanted = (SELECT count(*) FROM saves); END");

    db_fixture_pause(true);
    storage.base.write(&storage.base, &(Write){.kind = WRITE_RECORD}, buffer_span(&text));
    for (int i = 0; i < 3; i++)
        other.base.write(
            &other.base,
            &(Write){WRITE_SAVE, {STORED_SAVE, map_name(shortf("m%d", i).text), 0}, .checksum = 1},
            span_of("run"));
    ck_assert(!channel_is_backed_up(&storage.channel));
    db_fixture_pause(false);
    ck_assert_int_eq(db_fixture_wait(&storage), WRITE_DONE);
    /* The trigger has noted how many saves there were when the time was stored. */
    ck_assert_int_eq(db_fixture_query("SELECT wanted FROM accounts"), 3);
    buffer_free(&text);
    db_storage_close(&other);
    stop();
}
END_TEST

START_TEST(a_time_is_stored_though_its_player_leaves_and_the_arcade_closes)
{
    start();
    Buffer text = text_of(solve(map_id_daily(TODAY), 4000));
    db_fixture_pause(true);
    storage.base.write(&storage.base, &(Write){.kind = WRITE_RECORD}, buffer_span(&text));
    ck_assert(!channel_is_backed_up(&storage.channel));
    db_storage_close(&storage);
    db_fixture_pause(false);
    db_fixture_stop();
    ck_assert_int_gt(db_fixture_query("SELECT ticks FROM times"), 4000);
    buffer_free(&text);
}
END_TEST

/* The disk fills after the login, or before it, so that there is no account either. */
START_TEST(a_time_is_retried_after_a_full_disk_and_called_saved_only_then)
{
    Profile profile;
    Settings settings;
    start();
    db_fixture_fill_disk(true);
    become(_i ? "bob" : "ada");
    ck_assert_str_eq(storage.welcome.nickname.text, _i ? "~bob" : "ada");
    settings_set_defaults(&settings);
    profile_open(&profile, &storage.base, &settings);
    Match *match = solve(map_id_daily(TODAY), 0);
    const Finish finish = {match_run_name(match), false, match_solo_player(match)->ticks};
    ck_assert(profile_add_record(&profile, &finish, &match->recording, true, SAVE_NONE));
    for (int i = 0; i < 3; i++) {
        db_fixture_sync(&profile, 10 * SECOND * i);
        ck_assert_str_eq(news(), "The arcade could not save that time, and will keep trying");
        ck_assert_int_eq(daily_board(TODAY).count, 0);
    }
    db_fixture_fill_disk(false);
    db_fixture_sync(&profile, 30 * SECOND);
    ck_assert_str_eq(news(), "Saved. Your best is number 1 on the board.");
    const Leaderboard board = daily_board(TODAY);
    ck_assert_int_eq(board.places[0].score, finish.ticks);
    ck_assert_str_eq(board.places[0].name.text, _i ? "bob" : "ada");
    ck_assert_str_eq(storage.welcome.nickname.text, board.places[0].name.text);
    match_destroy(match);
    profile_close(&profile);
    stop();
}
END_TEST

START_TEST(a_key_that_is_banned_during_its_run_is_not_told_saved)
{
    start();
    ck_assert(db_fixture_moderate(ADMIN_BAN, "ada"));
    ck_assert_int_eq(submit(solve(map_id_daily(TODAY), 0)), WRITE_REFUSED);
    ck_assert_str_eq(news(), "");
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM times"), 0);
    stop();
}
END_TEST

START_TEST(a_board_numbers_its_level_as_the_menu_does)
{
    const MapId prologue = map_id_level(&CAMPAIGN_BUNDLED, CAMPAIGN_BUNDLED.first_level);
    const ShortString extra = leaderboards_time_title(prologue, DIFFICULTY_EASY);
    const ShortString first = leaderboards_time_title((MapId){0}, DIFFICULTY_EXPLORE);
    ck_assert_str_eq(extra.text, "Prologue, easy");
    ck_assert_str_eq(first.text, "1 The Gatehouse");
}
END_TEST

START_TEST(a_long_name_of_a_folder_is_cut_between_two_characters)
{
    const Level level = {.title = "Hall"};
    const Episode episode = {.count = 1};
    const Campaign folder = {"地下迷宮の長い長い名前です", .levels = &level, 1, &episode, 1};
    const ShortString title = leaderboards_time_title(map_id_level(&folder, 0), DIFFICULTY_EASY);
    ck_assert_str_eq(title.text, "地下迷宮の長い長い名: 1 Hall");
}
END_TEST

void suite_add_tests(TCase *tests)
{
    test_assets_share(tests);
    tcase_add_test(tests, a_long_name_of_a_folder_is_cut_between_two_characters);
    tcase_add_test(tests, a_board_numbers_its_level_as_the_menu_does);
    tcase_add_loop_test(tests, a_time_is_kept_only_if_it_replays, 0, FORGERY_COUNT);
    tcase_add_test(tests, top_has_yesterdays_maze_and_the_lobby_those_of_earlier_days);
    tcase_add_test(tests, the_daily_maze_has_the_best_rivals_and_ones_own_ghost);
    tcase_add_test(tests, a_time_on_an_old_layout_leaves_the_board_and_beats_no_new_one);
    tcase_add_test(tests, a_finish_after_more_than_an_hour_with_the_mouse_is_stored);
    tcase_add_test(tests, a_record_reaches_the_feed_and_whoever_is_passed_is_told_once);
    tcase_add_test(tests, verifying_a_long_run_does_not_delay_another_visitors_save);
    tcase_add_test(tests, a_time_is_stored_though_its_player_leaves_and_the_arcade_closes);
    tcase_add_loop_test(tests, a_time_is_retried_after_a_full_disk_and_called_saved_only_then, 0,
                        2);
    tcase_add_test(tests, a_key_that_is_banned_during_its_run_is_not_told_saved);
}
