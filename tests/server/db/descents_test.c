/* Descents in the database: the one try, the history and the boards. */
#include "config.h"

#include <inttypes.h>

#include <string.h>

#include "cub3d/ui/memorials.h"
#include "server/db/descents_fixture.h"
#include "server/db/writes.h"
#include "server/test_assets.h"

static int64_t score_of(const Match *match)
{
    const RunSummary summary = descent_summary(match, SOLO_PLAYER);
    return run_score(&summary);
}

static Leaderboard board(DbStorage *reader, BoardGroup group, int index)
{
    Buffer boards = {0};
    db_storage_read_leaderboards(reader, group, &boards);
    ck_assert_int_gt(leaderboard_count(&boards), index);
    const Leaderboard found = leaderboard_at(&boards, index);
    buffer_free(&boards);
    return found;
}

/* Of the recording in the reply, or 0. */
static int64_t ticks_read(DbStorage *storage, MsgType type, const void *head, size_t size)
{
    Buffer text = {0};
    RecordingOutline outline = {0};
    db_storage_request(storage, type, head, size, &text);
    recording_outline(buffer_span(&text), &outline);
    buffer_free(&text);
    return outline.ticks;
}

static size_t reply_length(MsgType type, const void *head, size_t size)
{
    Buffer body = {0};
    db_storage_request(&bob, type, head, size, &body);
    const size_t length = body.length;
    buffer_free(&body);
    return length;
}

START_TEST(a_fall_is_scored_by_its_recording_and_a_ban_hides_every_trace)
{
    try_fall(run, 1);
    const RunSummary summary = descent_summary(run, SOLO_PLAYER);
    ck_assert_int_eq(try_submit(&ada, run, false), WRITE_DONE);
    ck_assert_str_eq(buffer_text(&ada.base.news),
                     "Saved. You are number 1 of 1 on the day's board.");
    const Place place = board(&bob, BOARDS_TODAY, 0).places[0];
    ck_assert_int_eq(place.score, run_score(&summary));
    ck_assert_contains(place.detail.text, "put out by ");
    ck_assert_int_eq(ticks_read(&bob, MSG_READ_RUN, &place.run, sizeof place.run),
                     run->recording.ticks);
    ck_assert_int_eq(ticks_read(&ada, MSG_READ, &STORED_BEST_RUN, sizeof(StorageKey)),
                     run->recording.ticks);
    ck_assert(history_try(history_of(&ada), TODAY)->is_over);
    ck_assert_int_eq(history_of(&ada)->wins, 0);
    ck_assert_int_eq(history_of(&ada)->creatures_met, summary.creatures_met);

    DailyFloor floor = {TODAY, summary.floor.depth, !summary.floor.way, run->map->fingerprint};
    ck_assert_uint_eq(reply_length(MSG_MEMORIALS, &floor, sizeof floor), 0);
    floor.way = summary.floor.way;
    ck_assert_uint_eq(reply_length(MSG_MEMORIALS, &floor, sizeof floor), sizeof(Memorial));
    ck_assert_uint_eq(reply_length(MSG_FEED, &(int){9}, sizeof(int)), sizeof(FeedItem));

    db_fixture_query("UPDATE accounts SET banned_until = 1 << 40 WHERE nickname = 'ada'");
    ck_assert_int_eq(board(&bob, BOARDS_DESCENT, 0).total, 0);
    ck_assert_uint_eq(reply_length(MSG_MEMORIALS, &floor, sizeof floor), 0);
    ck_assert_uint_eq(reply_length(MSG_FEED, &(int){9}, sizeof(int)), 0);
    ck_assert_uint_eq(reply_length(MSG_READ_RUN, &place.run, sizeof place.run), 0);
    db_fixture_query("UPDATE accounts SET banned_until = 0");
    ck_assert(db_fixture_moderate(ADMIN_REMOVE, "ada"));
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM try_recordings"), 0);
}
END_TEST

START_TEST(a_try_goes_on_from_its_save_and_from_nowhere_else)
{
    try_wander(run, 1, A_WHILE);
    ck_assert_int_eq(save(&ada, "try", run), WRITE_DONE);
    try_wander(other, _i ? 1 : 2, _i ? A_WHILE / 2 : 2L * A_WHILE);
    ck_assert_int_eq(save(&ada, "try", other), WRITE_CONFLICT);
    ck_assert_int_eq(save(&ada, "try~2", other), WRITE_CONFLICT);
    ck_assert_int_eq(try_submit(&ada, other, true), WRITE_CONFLICT);
    ck_assert_int_eq(save(&ada, "try~2", run), WRITE_CONFLICT);
    ck_assert_int_eq(board(&ada, BOARDS_TODAY, 0).total, 0);

    try_wander(run, 3, A_WHILE);
    ck_assert_int_eq(save(&ada, "try", run), WRITE_DONE);
    try_wander(run, 4, A_WHILE);
    ck_assert_int_eq(try_submit(&ada, run, true), WRITE_DONE);
    ck_assert_int_eq(board(&ada, BOARDS_TODAY, 0).own.rank, 1);
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM saves"), 0);
    try_wander(run, 5, A_WHILE);
    ck_assert_int_eq(try_submit(&ada, run, true), WRITE_CONFLICT);
    ck_assert_int_eq(save(&ada, "try", run), WRITE_CONFLICT);
    ck_assert_int_eq(save(&bob, "try", other), WRITE_DONE);
}
END_TEST

/* The parts of an autosave cut a held command in two, which must not look like another run. */
START_TEST(what_an_autosave_has_added_cannot_be_taken_back)
{
    const Command walk = {.forward = COMMAND_FULL};
    Buffer text = {0};
    RecordingWriter writer;
    recording_writer_start(&writer, &run->recording, &text);
    for (int part = 0; part < 2; part++) {
        match_play(run, walk, A_WHILE);
        recording_writer_add(&writer, &run->recording, &text);
        ck_assert_int_eq(
            write_save(&ada, part ? WRITE_SAVE_APPEND : WRITE_SAVE, "try", buffer_span(&text)),
            WRITE_DONE);
        buffer_clear(&text);
    }
    buffer_free(&text);
    match_play(other, walk, 2L * A_WHILE - 1);
    try_wander(other, 1, A_WHILE);
    ck_assert_int_eq(try_submit(&ada, other, true), WRITE_CONFLICT);
    match_play(run, walk, 1);
    ck_assert_int_eq(try_submit(&ada, run, true), WRITE_DONE);
}
END_TEST

START_TEST(losing_the_save_or_restarting_the_arcade_gives_no_second_try)
{
    try_wander(run, 1, A_WHILE);
    ck_assert_int_eq(try_submit(&ada, run, false), WRITE_DONE);
    try_wander(run, 2, A_WHILE);
    ck_assert_int_eq(save(&ada, "try", run), WRITE_DONE);
    if (_i < 2)
        ck_assert_int_eq(write_save(&ada, _i ? WRITE_SAVE : WRITE_SAVE_DELETE, "try", span_of("x")),
                         WRITE_DONE);
    stop();
    start();
    try_wander(other, 1, A_WHILE);
    try_wander(other, 3, A_WHILE);
    ck_assert_int_eq(save(&ada, "try", other), WRITE_CONFLICT);
    ck_assert_int_eq(try_submit(&ada, other, true), WRITE_CONFLICT);
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM tries"), 1);
}
END_TEST

/* The jobs stand for a second database server, as after a reload. */
START_TEST(a_write_to_the_try_during_a_verification_voids_it)
{
    Db db;
    Buffer text = {0};
    ck_assert(db_open(&db, "arcade.db"));
    try_wander(run, 1, A_WHILE);
    try_wander(other, 1, A_WHILE);
    if (_i)
        ck_assert_int_eq(save(&ada, "try", run), WRITE_DONE);
    try_wander(other, 2, A_WHILE);
    recording_format(&other->recording, &text);
    WriteJob job = {&db, ada.welcome.account, TODAY, .write = {WRITE_RUN, .run.is_over = true}};
    ck_assert_int_eq(write_job_start(&job, test_assets(), buffer_span(&text)).status,
                     WRITE_PENDING);
    while (!verifier_step(job.verifier))
        continue;
    try_wander(run, 3, A_WHILE);
    ck_assert_int_eq(_i == 2 ? write_save(&ada, WRITE_SAVE_APPEND, "try", span_of("1 0 0 0 0\n"))
                             : save(&ada, "try", run),
                     WRITE_DONE);
    ck_assert_int_eq(write_job_finish(&job).status, WRITE_LOCKED);
    ck_assert_int_eq(db_fixture_query("SELECT is_over FROM tries"), 0);
    write_job_free(&job);
    buffer_free(&text);
    db_close(&db);
}
END_TEST

START_TEST(a_try_begins_only_on_its_day_and_may_end_later)
{
    static const int offsets[] = {1, -2};
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        Match *match = try_start(map_id_daily_descent(TODAY + offsets[i]));
        try_wander(match, 1, A_WHILE);
        ck_assert_int_eq(try_submit(&ada, match, true), WRITE_REFUSED);
        ck_assert_int_eq(save(&ada, "try", match), WRITE_REFUSED);
        match_destroy(match);
    }
    try_wander(run, 1, A_WHILE);
    run->recording.fingerprint++;
    ck_assert_int_eq(try_submit(&ada, run, true), WRITE_REFUSED);
    run->recording.fingerprint--;
    ck_assert_int_eq(history_of(&ada)->count, 0);
    ck_assert_int_eq(save(&ada, "try", run), WRITE_DONE);
    db_fixture_set_today(TODAY + 3);
    ck_assert_int_eq(try_submit(&ada, run, true), WRITE_DONE);
    ck_assert_int_eq(board(&ada, BOARDS_DESCENT, 0).total, 0);
    ck_assert_str_eq(board(&ada, BOARDS_DESCENT, 1).title.text, "Descent, all time");
    ck_assert_str_eq(board(&ada, BOARDS_DESCENT, 2).title.text, "Descent 2024-10-04");
}
END_TEST

START_TEST(another_descent_joins_the_history_and_no_board_and_practice_neither)
{
    MapId floor = map_id_descent(7);
    for (int i = 0; i < 2; i++, floor.descent.is_practice = true) {
        Match *match = try_start(floor);
        try_wander(match, (uint64_t)i, A_WHILE);
        ck_assert_int_eq(try_submit(&ada, match, true), i ? WRITE_REFUSED : WRITE_DONE);
        match_destroy(match);
    }
    ck_assert_int_eq(history_of(&ada)->played, 1);
    ck_assert_int_eq(ticks_read(&ada, MSG_READ, &STORED_LAST_RUN, sizeof(StorageKey)), A_WHILE);
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM tries"), 0);
}
END_TEST

static void link_to_ada(DbStorage *joining)
{
    const Reply code = db_storage_request(&ada, MSG_MAKE_CODE, NULL, 0, NULL);
    ck_assert(db_storage_request(joining, MSG_LINK, &code.text, sizeof code.text, NULL).ok);
}

START_TEST(linking_keeps_the_try_that_began_first_and_joins_the_rest)
{
    DbStorage *first = _i ? &ada : &bob;
    DbStorage *second = _i ? &bob : &ada;
    Match *yesterdays = try_start(map_id_daily_descent(TODAY - 1));
    try_wander(yesterdays, 1, A_WHILE);
    ck_assert_int_eq(try_submit(second, yesterdays, true), WRITE_DONE);
    try_wander(run, 1, A_WHILE);
    ck_assert_int_eq(try_submit(first, run, false), WRITE_DONE);
    ck_assert_int_eq(save(first, "try", run), WRITE_DONE);
    try_wander(other, 2, 2L * A_WHILE);
    ck_assert_int_eq(try_submit(second, other, true), WRITE_DONE);
    db_fixture_query("INSERT INTO tag_scores SELECT id, 20000, 3, 2, 25 FROM accounts");

    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM feed"), 2);
    link_to_ada(&bob);
    const History *history = history_of(&bob);
    ck_assert_int_eq(history->played, 2);
    ck_assert_int_eq(history_streak(history, TODAY), 2);
    ck_assert(!history_try(history, TODAY)->is_over);
    ck_assert_int_eq(ticks_read(&bob, MSG_READ, &STORED_LAST_RUN, sizeof(StorageKey)), 0);
    ck_assert_str_eq(board(&bob, BOARDS_TAG, 0).own.detail.text, "50 tags in 6 matches");
    /* Only yesterday's try, which began first of all, is left in the feed. */
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM feed"), 1);
    ck_assert_int_eq(db_fixture_query("SELECT min(id) FROM feed"), 1);
    ck_assert_int_eq(try_submit(second, other, true), WRITE_CONFLICT);
    ck_assert_int_eq(try_submit(second, run, true), WRITE_DONE);
    ck_assert_int_eq(board(&ada, BOARDS_TODAY, 0).total, 1);
    match_destroy(yesterdays);
}
END_TEST

static void set_history(const DbStorage *storage, const char *lines)
{
    Buffer sql = {0};
    buffer_printf(&sql,
                  "INSERT INTO histories VALUES (%" PRId64 ", 'cub3d-tui history 1\n%s\n"
                  "run 2024-10-02 gave-up - hard 2 1 500 0 3 0 0 - floor 2 7\n')",
                  storage->welcome.account, lines);
    db_fixture_query(buffer_text(&sql));
    buffer_free(&sql);
}

START_TEST(linking_joins_what_runs_that_have_left_the_lists_earned)
{
    set_history(&ada, "ranks 3 0 1 0 0\nstars fork\nfeats eye");
    set_history(&bob, "ranks 1 2 0 0 0\nstars keg\nfeats daily");
    link_to_ada(&bob);
    const History *history = history_of(&bob);
    ck_assert_mem_eq(history->ranks_won, ((int[KIT_KIND_COUNT]){3, 2, 1}),
                     sizeof history->ranks_won);
    ck_assert(history->stars == (RELIC_BIT(RELIC_FORK) | RELIC_BIT(RELIC_KEG)));
    ck_assert_uint_eq(history->feats, 1U << 0 | 1U << 1);
}
END_TEST

START_TEST(a_board_has_ten_and_the_reader_and_old_recordings_go_once_off_the_boards)
{
    add_crowd(TODAY - BOARD_DAYS - 1, 21);
    db_fixture_query("UPDATE tries SET score = score + 1000");
    add_crowd(TODAY - 2, 21);
    add_crowd(TODAY, 21);
    try_wander(run, 1, 1);
    ck_assert_int_eq(score_of(run), 0);
    ck_assert_int_eq(try_submit(&ada, run, true), WRITE_DONE);
    const Leaderboard today = board(&ada, BOARDS_TODAY, 0);
    ck_assert_int_eq(today.count, LEADERBOARD_PLACES);
    ck_assert_int_eq(today.places[0].score, 21);
    ck_assert_int_eq(today.own.rank, 22);
    ck_assert_int_eq(board(&ada, BOARDS_DESCENT, 1).places[0].score, 1021);
    ck_assert_int_eq(try_submit(&bob, run, true), WRITE_DONE);
    ck_assert_int_eq(board(&bob, BOARDS_TODAY, 0).own.rank, 23);
    ck_assert_int_eq(
        db_fixture_query(
            "SELECT sum(score) FROM tries WHERE id NOT IN (SELECT try FROM try_recordings)"),
        1001 + 1);
}
END_TEST

START_TEST(whoever_a_try_passes_is_told)
{
    try_wander(other, 1, 1);
    ck_assert_int_eq(try_submit(&bob, other, true), WRITE_DONE);
    db_fixture_query("UPDATE tries SET score = -1");
    try_wander(run, 1, A_WHILE);
    ck_assert_int_eq(try_submit(&ada, run, true), WRITE_DONE);
    ck_assert_uint_eq(reply_length(MSG_TAKE_DEFEATS, NULL, 0), sizeof(Defeat));
    ck_assert_uint_eq(reply_length(MSG_TAKE_DEFEATS, NULL, 0), 0);
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM defeats"), 0);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    test_assets_share(tests);
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, a_fall_is_scored_by_its_recording_and_a_ban_hides_every_trace);
    tcase_add_loop_test(tests, a_try_goes_on_from_its_save_and_from_nowhere_else, 0, 2);
    tcase_add_test(tests, what_an_autosave_has_added_cannot_be_taken_back);
    tcase_add_loop_test(tests, losing_the_save_or_restarting_the_arcade_gives_no_second_try, 0, 3);
    tcase_add_loop_test(tests, a_write_to_the_try_during_a_verification_voids_it, 0, 3);
    tcase_add_test(tests, a_try_begins_only_on_its_day_and_may_end_later);
    tcase_add_test(tests, another_descent_joins_the_history_and_no_board_and_practice_neither);
    tcase_add_loop_test(tests, linking_keeps_the_try_that_began_first_and_joins_the_rest, 0, 2);
    tcase_add_test(tests, linking_joins_what_runs_that_have_left_the_lists_earned);
    tcase_add_test(tests, a_board_has_ten_and_the_reader_and_old_recordings_go_once_off_the_boards);
    tcase_add_test(tests, whoever_a_try_passes_is_told);
    quota_add_cases(tests);
}
