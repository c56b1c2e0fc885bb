/* The bounds on accounts, on space and on the time that one write takes. */
#include "config.h"

#include <string.h>

#include "server/db/descents_fixture.h"
#include "server/db/quota.h"
#include "server/db/writes.h"

START_TEST(a_day_admits_only_so_many_fresh_keys)
{
    add_crowd(TODAY, QUOTA_ACCOUNTS_PER_DAY);
    db_fixture_query("UPDATE accounts SET created = " DB_TODAY);
    DbStorage cy;
    db_fixture_connect(&cy, login_of("cy", "c"));
    ck_assert_str_eq(cy.welcome.nickname.text, "~cy");
    ck_assert_contains(cy.welcome.note.text, "takes no more new keys");
    try_wander(run, 1, A_WHILE);
    ck_assert_int_eq(save(&cy, "try", run), WRITE_REFUSED);
    ck_assert_contains(buffer_text(&cy.base.news), "takes no more new keys");
    ck_assert_str_eq(db_fixture_visit(login_of("ada", "a")).nickname.text, "ada");
    db_fixture_query("UPDATE accounts SET created = created - 1");
    ck_assert_int_eq(save(&cy, "try", run), WRITE_DONE);
    db_storage_close(&cy);
}
END_TEST

static WriteResult write_directly(Db *db, AccountId account, Write write, Span text)
{
    WriteJob job = {db, account, TODAY, .write = write};
    WriteResult result = write_job_start(&job, test_assets(), text);
    while (job.verifier && !verifier_step(job.verifier))
        continue;
    result = job.verifier ? write_job_finish(&job) : result;
    write_job_free(&job);
    return result;
}

/* The limit on pages is the connection's own, so lowering it makes the database that full. */
START_TEST(a_filling_database_stops_new_accounts_first_and_then_every_recording)
{
    static const struct {
        int percent;
        int64_t new_mib, old_mib;
    } steps[] = {{40, 128, 128}, {60, 4, 32}, {80, 0, 8}, {90, 0, 0}};
    const AccountId ids[] = {ada.welcome.account, bob.welcome.account};
    Db db;
    Buffer text = {0};
    db_fixture_query("CREATE TABLE ballast AS SELECT zeroblob(1 << 20)");
    db_fixture_query("UPDATE accounts SET created = created - 7 WHERE nickname = 'bob'");
    const int pages = (int)db_fixture_query("PRAGMA page_count");
    ck_assert(db_open(&db, "arcade.db"));
    ck_assert(db_run(&db,
                     shortf("PRAGMA max_page_count = %d", pages * 100 / steps[_i].percent).text,
                     (DbValues){0}));
    bool is_admitted = false;
    ck_assert(quota_admits_account(&db, &is_admitted) && is_admitted == (steps[_i].new_mib > 0));
    try_wander(run, 1, A_WHILE);
    recording_format(&run->recording, &text);
    for (int i = 0; i < COUNT_OF(ids); i++) {
        const int64_t mib = i ? steps[_i].old_mib : steps[_i].new_mib;
        int64_t allowed = -1;
        ck_assert(quota_read_allowed(&db, ids[i], &allowed) && allowed == mib << 20);
        const WriteResult saved =
            write_directly(&db, ids[i], (Write){WRITE_SAVE, {STORED_SAVE, {"m"}, 0}, .checksum = 1},
                           span_of("run"));
        ck_assert_int_eq(saved.status, mib ? WRITE_DONE : WRITE_FAILED);
        ck_assert(mib || strstr(saved.text.text, "no more space"));
        const WriteResult ended = write_directly(
            &db, ids[i], (Write){WRITE_RUN, .run.is_over = true}, buffer_span(&text));
        ck_assert_contains(ended.text.text, mib ? "Saved." : "so this one is on no board");
        ck_assert(history_try(history_of(i ? &bob : &ada), TODAY)->is_over);
        ck_assert_int_eq(try_submit(i ? &bob : &ada, run, true), WRITE_CONFLICT);
    }
    buffer_free(&text);
    db_close(&db);
}
END_TEST

START_TEST(a_long_recording_is_read_in_slices)
{
    Buffer text = {0};
    for (int i = 0; i < 20000; i++)
        recording_add(&run->recording, (Command){.turn = 1 + i % 2}, 1);
    recording_format(&run->recording, &text);
    Verifier *verifier = verifier_create(test_assets(), buffer_span(&text), false);
    ck_assert(!verifier_step(verifier));
    ck_assert_int_lt(verifier->run.recording.ticks, 5000);
    while (!verifier_step(verifier))
        continue;
    ck_assert_int_eq(verifier->stage, VERIFY_PASSED);
    ck_assert_int_eq(verifier->run.recording.ticks, 20000);
    verifier_destroy(verifier);
    buffer_free(&text);
}
END_TEST

void quota_add_cases(TCase *tests)
{
    tcase_add_test(tests, a_day_admits_only_so_many_fresh_keys);
    tcase_add_loop_test(tests, a_filling_database_stops_new_accounts_first_and_then_every_recording,
                        0, 4);
    tcase_add_test(tests, a_long_recording_is_read_in_slices);
}
