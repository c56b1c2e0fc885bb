/* Two accounts in a database, and two runs on the day's descent. */
#include "config.h"

#include <inttypes.h>

#include "server/db/descents_fixture.h"

DbStorage ada, bob;
Match *run, *other;

void start(void)
{
    db_fixture_set_today(TODAY);
    db_fixture_start();
    db_fixture_connect(&ada, login_of("ada", "a"));
    db_fixture_connect(&bob, login_of("bob", "b"));
    run = try_start(map_id_daily_descent(TODAY));
    other = try_start(map_id_daily_descent(TODAY));
}

void stop(void)
{
    match_destroy(run);
    match_destroy(other);
    db_storage_close(&ada);
    db_storage_close(&bob);
    db_fixture_stop();
}

WriteStatus write_save(DbStorage *storage, WriteKind kind, const char *name, Span text)
{
    const ShortString sql =
        shortf("SELECT checksum FROM saves WHERE name = '%s' AND account = %" PRId64, name,
               storage->welcome.account);
    const int64_t stored = db_fixture_query(sql.text);
    return db_fixture_write(
        storage,
        (Write){kind, {STORED_SAVE, map_name(name), 0}, .checksum = stored + 1, .expected = stored},
        text);
}

WriteStatus save(DbStorage *storage, const char *name, const Match *match)
{
    Buffer text = {0};
    RecordingWriter writer;
    recording_writer_start(&writer, &match->recording, &text);
    recording_writer_add(&writer, &match->recording, &text);
    const WriteStatus status = write_save(storage, WRITE_SAVE, name, buffer_span(&text));
    buffer_free(&text);
    return status;
}

const History *history_of(DbStorage *storage)
{
    static History history;
    Buffer text = {0};
    Diagnostics faults = {0};
    history = (History){0};
    if (storage->base.read(&storage->base, (StorageKey){.kind = STORED_HISTORY}, &text))
        ck_assert_ptr_null(history_parse(buffer_span(&text), &history, &faults));
    buffer_free(&text);
    return &history;
}

void add_crowd(Day day, int count)
{
    Buffer sql = {0};
    buffer_printf(&sql,
                  "WITH RECURSIVE n(i) AS (SELECT 100 UNION SELECT i + 1 FROM n LIMIT %d)"
                  " INSERT OR IGNORE INTO accounts (id, key) SELECT i, i FROM n",
                  count);
    db_fixture_query(buffer_text(&sql));
    db_fixture_query(shortf("INSERT INTO tries (account, day, is_over, score) SELECT id, %d, 1,"
                            " id - 99 FROM accounts WHERE id >= 100",
                            day)
                         .text);
    db_fixture_query("INSERT OR IGNORE INTO try_recordings SELECT id, 'x' FROM tries");
    buffer_free(&sql);
}
