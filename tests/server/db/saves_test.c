/* Saves in the database: their limits, failures, and two connections with one key. */
#include "config.h"

#include <stdlib.h>

#include "server/db/db_fixture.h"
#include "server/db/stored_saves.h"
#include "server/test_assets.h"

#define MAP map_name("map")

/* One connection, and the run that it plays. */
typedef struct {
    DbStorage storage;
    Profile profile;
    Recording run;
    SaveId save;
} Visit;

static Time now;

/* It carries on the newest save, if there is one. */
static Visit *connect_as(const char *key)
{
    Visit *visit = calloc(1, sizeof *visit);
    Settings settings;
    ck_assert_ptr_nonnull(visit);
    db_fixture_connect(&visit->storage, login_of(key, key));
    settings_set_defaults(&settings);
    profile_open(&visit->profile, &visit->storage.base, &settings);
    const Save *save = saves_newest_listed(&visit->profile.saves, MAP);
    visit->save = save ? save->id : SAVE_NONE;
    if (save)
        ck_assert(saves_read(&visit->profile.saves, &visit->storage.base, save->id, &visit->run));
    else
        ck_assert(recording_init(&visit->run, "level 1", 1, (Pose){{FIXED_ONE, FIXED_ONE}, 0},
                                 (Ruleset){.edition = RULES_EDITION}));
    saves_set_state(&visit->profile.saves, visit->save, SAVE_IN_USE);
    return visit;
}

static void disconnect(Visit *visit)
{
    recording_free(&visit->run);
    profile_close(&visit->profile);
    db_storage_close(&visit->storage);
    free(visit);
}

static void save(Visit *visit)
{
    ck_assert(saves_put(&visit->profile.saves, &visit->save, MAP, &visit->run));
    db_fixture_sync(&visit->profile, now += 10 * SECOND);
}

static void play(Visit *visit, Command command, int seconds)
{
    ck_assert(recording_add(&visit->run, command, (int64_t)seconds * TICKS_PER_SECOND));
    save(visit);
}

static void walk(Visit *visit, int seconds)
{
    play(visit, (Command){.forward = COMMAND_FULL}, seconds);
}

static const char *news(const Visit *visit)
{
    return buffer_text(&visit->storage.base.news);
}

/* Of the run that a new connection would carry on. */
static int64_t seconds_offered(void)
{
    Visit *visit = connect_as("ada");
    const int64_t ticks = visit->run.ticks;
    disconnect(visit);
    return ticks / TICKS_PER_SECOND;
}

static int64_t count_saves(void)
{
    return db_fixture_query("SELECT count(*) FROM saves");
}

START_TEST(a_connection_that_dropped_silently_does_not_overwrite_the_redialled_one)
{
    db_fixture_start();
    Visit *old = connect_as("ada");
    walk(old, 60);
    Visit *new = connect_as("ada");
    ck_assert_int_eq(new->run.ticks, old->run.ticks);
    walk(new, 30);
    /* The old one's process learns of the drop at last, and saves on its way out. */
    play(old, (Command){0}, 60);
    disconnect(old);
    ck_assert_int_eq(seconds_offered(), 90);
    walk(new, 5);
    ck_assert_int_eq(seconds_offered(), 95);
    ck_assert_int_eq(count_saves(), 1);
    disconnect(new);
    db_fixture_stop();
}
END_TEST

START_TEST(a_redialled_run_is_saved_though_the_dropped_connection_saves_first)
{
    db_fixture_start();
    Visit *old = connect_as("ada");
    walk(old, 60);
    Visit *new = connect_as("ada");
    play(old, (Command){0}, 60);
    disconnect(old);
    walk(new, 5);
    ck_assert_int_eq(seconds_offered(), 65);
    disconnect(new);
    db_fixture_stop();
}
END_TEST

/* They carry on one save, or each start a run. */
START_TEST(two_connections_that_both_play_keep_a_save_each)
{
    db_fixture_start();
    Visit *first = connect_as("ada");
    if (_i)
        walk(first, 20);
    Visit *second = connect_as("ada");
    for (int i = 0; i < 3; i++) {
        walk(first, 20);
        play(second, (Command){.strafe = COMMAND_FULL}, 30);
    }
    ck_assert_int_eq(count_saves(), 2);
    ck_assert_int_eq(db_fixture_query("SELECT min(ticks) FROM saves"), first->run.ticks);
    ck_assert_int_eq(db_fixture_query("SELECT max(ticks) FROM saves"), second->run.ticks);
    disconnect(first);
    disconnect(second);
    db_fixture_stop();
}
END_TEST

START_TEST(a_connection_cannot_delete_a_save_that_another_has_taken_further)
{
    db_fixture_start();
    Visit *old = connect_as("ada");
    walk(old, 60);
    Visit *new = connect_as("ada");
    walk(new, 30);
    saves_set_state(&old->profile.saves, old->save, SAVE_DELETED);
    db_fixture_sync(&old->profile, now);
    ck_assert_int_eq(seconds_offered(), 90);
    disconnect(old);
    disconnect(new);
    db_fixture_stop();
}
END_TEST

static void set_failing(bool is_disk, bool is_failing)
{
    if (is_disk)
        db_fixture_fill_disk(is_failing);
    else
        db_fixture_query(is_failing ? "ALTER TABLE save_parts RENAME TO missing"
                                    : "ALTER TABLE missing RENAME TO save_parts");
}

START_TEST(a_save_is_retried_after_a_full_disk_or_a_failing_statement)
{
    db_fixture_start();
    Visit *visit = connect_as("ada");
    walk(visit, 20);
    set_failing(_i, true);
    walk(visit, 20);
    ck_assert_str_eq(news(visit), "The arcade could not save your run, and will keep trying");
    buffer_clear(&visit->storage.base.news);
    walk(visit, 20);
    ck_assert_int_eq(db_fixture_query("SELECT ticks FROM saves"), 20L * TICKS_PER_SECOND);
    set_failing(_i, false);
    db_fixture_sync(&visit->profile, now + 10 * SECOND);
    ck_assert_str_eq(news(visit), "Saving works again, and nothing was lost");
    ck_assert_int_eq(seconds_offered(), 60);
    disconnect(visit);
    db_fixture_stop();
}
END_TEST

START_TEST(an_hour_with_the_mouse_is_saved_and_an_autosave_adds_only_its_own_part)
{
    db_fixture_start();
    Visit *visit = connect_as("ada");
    for (int i = 0; i < 3600 * TICKS_PER_SECOND; i++)
        recording_add(&visit->run, (Command){.turn = 1 + i % 99}, 1);
    save(visit);
    walk(visit, 5);
    ck_assert_int_gt(db_fixture_query("SELECT max(length(body)) FROM save_parts"), 1 << 20);
    ck_assert_int_lt(db_fixture_query("SELECT min(length(body)) FROM save_parts"), 100);
    ck_assert_int_eq(seconds_offered(), 3605);
    disconnect(visit);
    db_fixture_stop();
}
END_TEST

START_TEST(a_run_past_the_size_limit_is_told_so_and_keeps_what_was_saved)
{
    db_fixture_start();
    Visit *visit = connect_as("ada");
    walk(visit, 20);
    db_fixture_query(shortf("UPDATE saves SET bytes = %d", MAX_RECORDING_BYTES - 1).text);
    walk(visit, 20);
    ck_assert_str_eq(news(visit), "This run is too long for the arcade to save any more of it");
    ck_assert_int_eq(seconds_offered(), 20);

    const Span huge = {calloc(1, MAX_RECORDING_BYTES + 1), MAX_RECORDING_BYTES + 1};
    ck_assert_ptr_nonnull(huge.start);
    ck_assert_int_eq(db_fixture_write(&visit->storage, (Write){.kind = WRITE_RECORD}, huge),
                     WRITE_REFUSED);
    ck_assert_str_eq(news(visit), "This run is too long for the arcade to save");
    ck_assert(!visit->storage.channel.is_closed);
    free((void *)huge.start);
    disconnect(visit);
    db_fixture_stop();
}
END_TEST

static WriteStatus write_named(Visit *visit, WriteKind kind, const char *name)
{
    const Write write = {
        kind, {STORED_SAVE, map_name(name), 0}, .checksum = 1, .expected = kind != WRITE_SAVE};
    return db_fixture_write(&visit->storage, write, span_of(name));
}

/* By their number, or by their size. */
START_TEST(at_the_quota_nothing_is_dropped_and_the_run_is_saved_once_there_is_space)
{
    const int count = _i ? SAVE_QUOTA_COUNT : SAVE_QUOTA_BYTES / MAX_RECORDING_BYTES;
    db_fixture_start();
    Visit *visit = connect_as("ada");
    for (int i = 0; i < count; i++)
        ck_assert_int_eq(write_named(visit, WRITE_SAVE, shortf("m%d", i).text), WRITE_DONE);
    if (!_i)
        db_fixture_query(shortf("UPDATE saves SET bytes = %d", MAX_RECORDING_BYTES).text);
    walk(visit, 20);
    ck_assert_contains(news(visit), "No space for this run");
    ck_assert_int_eq(count_saves(), count);
    Visit *other = connect_as("bob");
    walk(other, 30);
    ck_assert_int_eq(count_saves(), count + 1);
    ck_assert_int_eq(write_named(visit, WRITE_SAVE_DELETE, "m0"), WRITE_DONE);
    db_fixture_sync(&visit->profile, now + 10 * SECOND);
    ck_assert_int_eq(seconds_offered(), 20);
    disconnect(visit);
    disconnect(other);
    db_fixture_stop();
}
END_TEST

START_TEST(words_are_never_sql_and_a_removal_takes_all_of_an_account)
{
    static const char name[] = "1');--";
    Buffer text = {0};
    db_fixture_start();
    Visit *visit = connect_as("' OR 1 --");
    Storage *storage = &visit->storage.base;
    ck_assert(!db_fixture_moderate(ADMIN_REMOVE, "' OR ''='"));
    ck_assert_int_eq(write_named(visit, WRITE_SAVE, name), WRITE_DONE);
    ck_assert_int_eq(
        db_fixture_write(&visit->storage, (Write){.kind = WRITE_SETTINGS}, span_of("settings")),
        WRITE_DONE);
    ck_assert(storage->read(storage, (StorageKey){STORED_SAVE, map_name(name), 0}, &text));
    ck_assert(storage->read(storage, (StorageKey){.kind = STORED_SETTINGS}, &text));
    ck_assert_str_eq(buffer_text(&text), "1');--settings");
    ck_assert(db_fixture_moderate(ADMIN_REMOVE, "__or_1_--"));
    ck_assert_int_eq(db_fixture_query("SELECT (SELECT count(*) FROM settings) + (SELECT count(*)"
                                      " FROM saves) + (SELECT count(*) FROM save_parts)"),
                     0);
    buffer_free(&text);
    disconnect(visit);
    db_fixture_stop();
}
END_TEST

START_TEST(a_save_that_does_not_fit_its_map_is_kept_for_when_it_does)
{
    db_fixture_start();
    Visit *visit = connect_as("ada");
    walk(visit, 60);
    saves_reject(&visit->profile.saves, visit->save, "no longer fits its map");
    db_fixture_sync(&visit->profile, now += SECOND);
    ck_assert_str_eq(news(visit), "A saved run no longer fits its map, and was set aside");
    disconnect(visit);
    visit = connect_as("ada");
    ck_assert(saves_find(&visit->profile.saves, visit->save)->is_stale);
    ck_assert_int_eq(visit->run.ticks, INT64_C(60) * TICKS_PER_SECOND);
    disconnect(visit);
    db_fixture_stop();
}
END_TEST

static bool read_nothing(Storage *storage, StorageKey key, Buffer *text)
{
    (void)storage, (void)key, (void)text;
    return false;
}

START_TEST(a_read_that_fails_resets_no_setting)
{
    db_fixture_start();
    for (int i = 0; i < 2; i++) {
        Visit *visit = connect_as("ada");
        visit->storage.base.read = read_nothing;
        profile_change_setting(&visit->profile, i ? SETTING_FOV : SETTING_GHOST, 1);
        db_fixture_sync(&visit->profile, now += SECOND);
        disconnect(visit);
    }
    Visit *visit = connect_as("ada");
    ck_assert(!settings_is_on(&visit->profile.settings, SETTING_GHOST));
    ck_assert_double_eq(visit->profile.settings.values[SETTING_FOV], 66);
    disconnect(visit);
    db_fixture_stop();
}
END_TEST

void suite_add_tests(TCase *tests)
{
    test_assets_share(tests);
    tcase_add_test(tests, a_connection_that_dropped_silently_does_not_overwrite_the_redialled_one);
    tcase_add_test(tests, a_redialled_run_is_saved_though_the_dropped_connection_saves_first);
    tcase_add_loop_test(tests, two_connections_that_both_play_keep_a_save_each, 0, 2);
    tcase_add_test(tests, a_connection_cannot_delete_a_save_that_another_has_taken_further);
    tcase_add_loop_test(tests, a_save_is_retried_after_a_full_disk_or_a_failing_statement, 0, 2);
    tcase_add_test(tests, an_hour_with_the_mouse_is_saved_and_an_autosave_adds_only_its_own_part);
    tcase_add_test(tests, a_run_past_the_size_limit_is_told_so_and_keeps_what_was_saved);
    tcase_add_loop_test(
        tests, at_the_quota_nothing_is_dropped_and_the_run_is_saved_once_there_is_space, 0, 2);
    tcase_add_test(tests, words_are_never_sql_and_a_removal_takes_all_of_an_account);
    tcase_add_test(tests, a_save_that_does_not_fit_its_map_is_kept_for_when_it_does);
    tcase_add_test(tests, a_read_that_fails_resets_no_setting);
}
