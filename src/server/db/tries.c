/* Each account's one scored try at a day's descent. */
#include "config.h"

#include "server/db/tries.h"

#include <inttypes.h>

#include "cub3d/campaign/run_text.h"
#include "cub3d/ui/memorials.h"
#include "server/db/accounts.h"
#include "server/db/feed.h"

/* With a try's id after it, the topic of that try's item in the feed. */
#define TOPIC "try "

#define LATER_TRIES                                                                                \
    " FROM tries AS t WHERE account IN (:account, :other) AND EXISTS (SELECT 1 FROM tries"         \
    " WHERE account IN (:account, :other) AND day = t.day AND id < t.id)"

enum {
    KEPT_PLACES = 2 * LEADERBOARD_PLACES /* since a ban or a removal moves others up */
};

static void read_try(sqlite3_stmt *row, void *found)
{
    *(Try *)found = (Try){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                          sqlite3_column_int64(row, 2), map_name(db_column_text(row, 3)),
                          sqlite3_column_int64(row, 4), sqlite3_column_int(row, 5) != 0};
}

/* A try of which nothing is left to carry on is over. */
bool tries_find(Db *db, AccountId account, Day day, Try *found)
{
    *found = (Try){0};
    return db_query(db,
                    "SELECT id, revision, save, (SELECT name FROM saves WHERE id = t.save), ticks,"
                    " is_over OR (save IS NULL AND id NOT IN (SELECT try FROM try_recordings))"
                    " FROM tries AS t WHERE account = :account AND day = :day",
                    (DbValues){.account = account, .day = day}, read_try, found);
}

bool tries_read_stored(Db *db, const Try *found, Buffer *text)
{
    return db_query_bytes(db,
                          found->save
                              ? "SELECT body FROM save_parts WHERE save = :number ORDER BY id"
                              : "SELECT recording FROM try_recordings WHERE try = :number",
                          (DbValues){.number = found->save ? found->save : found->id}, text);
}

bool tries_begin(Db *db, AccountId account, Day day, Try *begun)
{
    const bool ok = db_run(db, "INSERT INTO tries (account, day) VALUES (:account, :day)",
                           (DbValues){.account = account, .day = day});
    begun->id = sqlite3_last_insert_rowid(db->handle);
    return ok;
}

bool tries_set_save(Db *db, const Try *found, MapName name)
{
    return db_run(db,
                  "UPDATE tries SET revision = revision + 1, save = (SELECT id FROM saves WHERE"
                  " account = tries.account AND name = :name AND :name != '') WHERE id = :number",
                  (DbValues){.number = found->id, .name = name.text});
}

bool tries_set_score(Db *db, const Try *found, const PastRun *run, uint64_t layout, Span recording)
{
    const RunSummary *summary = &run->summary;
    const ShortString cause = run_killer_text(summary->cause);
    const ShortString ending = run_end_text(summary);
    const DbValues values = {.number = found->id,
                             .score = run_score(summary),
                             .ticks = summary->ticks,
                             .text = ending.text,
                             .depth = summary->floor.depth,
                             .way = summary->floor.way,
                             .layout = (int64_t)layout,
                             .x = summary->tile.x,
                             .y = summary->tile.y,
                             .name = summary->end == RUN_FELL ? cause.text : NULL,
                             .body = recording};
    return db_run(db,
                  "UPDATE tries SET revision = revision + 1, score = :score, ticks = :ticks,"
                  " ending = :text, depth = :depth, way = :way, layout = :layout, x = :x, y = :y,"
                  " cause = :name WHERE id = :number",
                  values) &&
           db_run(db, "INSERT OR REPLACE INTO try_recordings VALUES (:number, :body)", values);
}

bool tries_end(Db *db, const Try *found)
{
    return db_run(db, "UPDATE tries SET is_over = 1 WHERE id = :number",
                  (DbValues){.number = found->id}) &&
           db_run(db, "DELETE FROM saves WHERE id = :number", (DbValues){.number = found->save});
}

/* Each score adds one recording and deletes up to two, so no one write takes long. */
bool tries_prune(Db *db, Day today)
{
    return db_run(
        db,
        "DELETE FROM try_recordings WHERE try IN (SELECT id FROM (SELECT id, day, row_number() OVER"
        " (PARTITION BY day ORDER BY score DESC, id) AS place FROM try_recordings CROSS JOIN tries"
        " ON id = try WHERE day < :day - 1) WHERE (place > :number OR day < :first_day)"
        " AND id NOT IN (SELECT id FROM (SELECT id, max(score) AS best FROM tries GROUP BY account)"
        " ORDER BY best DESC, id LIMIT :number) LIMIT 2)",
        (DbValues){.day = today, .number = KEPT_PLACES, .first_day = today - BOARD_DAYS});
}

bool tries_add_to_feed(Db *db, AccountId account, const Try *found, const char *text)
{
    return feed_add(db, account, shortf(TOPIC "%" PRId64, found->id).text, text);
}

bool tries_drop_duplicates(Db *db, AccountId a, AccountId b)
{
    const DbValues values = {.account = a, .other = b};
    return db_run(db, "DELETE FROM saves WHERE id IN (SELECT save" LATER_TRIES ")", values) &&
           db_run(db, "DELETE FROM feed WHERE topic IN (SELECT '" TOPIC "' || id" LATER_TRIES ")",
                  values) &&
           db_run(db, "DELETE FROM tries WHERE id IN (SELECT id" LATER_TRIES ")", values);
}

static void read_memorial(sqlite3_stmt *row, void *memorials)
{
    Memorial memorial = {.tile = {sqlite3_column_int(row, 0), sqlite3_column_int(row, 1)},
                         .others = sqlite3_column_int(row, 4) - 1};
    SET_TEXT(memorial.name, db_column_text(row, 2));
    SET_TEXT(memorial.cause.text, db_column_text(row, 3));
    buffer_append(memorials, &memorial, sizeof memorial);
}

/* Beside max(), SQLite takes a group's other columns from the row that has the greatest. */
bool tries_read_memorials(Db *db, DailyFloor floor, Buffer *memorials)
{
    return db_query(db,
                    "SELECT x, y, " ACCOUNT_NAME ", cause, count(*), max(t.id) AS latest"
                    " FROM tries AS t" JOIN_SHOWN_ACCOUNT " WHERE day = :day AND depth = :depth AND"
                    " way = :way AND layout = :layout AND cause NOT NULL"
                    " GROUP BY x, y ORDER BY latest DESC LIMIT :number",
                    (DbValues){.day = floor.day,
                               .depth = floor.depth,
                               .way = floor.way,
                               .layout = (int64_t)floor.layout,
                               .number = MEMORIALS_MAX},
                    read_memorial, memorials);
}
