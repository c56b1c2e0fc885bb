/* The best times in the database. */
#include "config.h"

#include "server/db/times.h"

#include "cub3d/campaign/daily.h"
#include "cub3d/game/ticks.h"
#include "server/db/accounts.h"
#include "server/db/defeats.h"
#include "server/db/feed.h"

#define RANKED "FROM current_times AS t" JOIN_SHOWN_ACCOUNT " WHERE map = :name "
#define THIS_TIME " WHERE account = :account AND map = :name AND layout = :layout"

/* One of the host's maps has its layout in its name, and a generated map's never changes. */
bool times_set_layouts(Db *db, Assets *assets)
{
    bool ok = true;
    for (int i = 0; ok && i < bundled_level_count(); i++) {
        const Level *level = bundled_level(i);
        Map *map = assets_open(assets, (MapRef){.kind = MAP_LEVEL, .level = i});
        db->error = shortf("out of memory");
        ok = map != NULL;
        for (Difficulty difficulty = 0; ok && difficulty < times_difficulty_count(level);
             difficulty++)
            ok = db_run(db, "INSERT OR REPLACE INTO layouts VALUES (:name, :layout)",
                        (DbValues){.name = level_name(level, difficulty).text,
                                   .layout = (int64_t)map->fingerprint});
        map_destroy(map);
    }
    return ok;
}

/* The row is replaced, so that it gets a new id, and a tie goes to the older time. */
bool times_add(Db *db, AccountId account, const FinishedRun *run, Standing *standing)
{
    const DbValues values = {.account = account,
                             .name = run->map.text,
                             .layout = (int64_t)run->layout,
                             .ticks = run->ticks,
                             .body = run->recording};
    int64_t best = INT64_MAX;
    if (!db_query_number(db, "SELECT ticks FROM times" THIS_TIME, values, &best))
        return false;
    standing->is_new_best = run->ticks < best;
    if (standing->is_new_best &&
        !(defeats_add_for_time(db, values, run->board.text) &&
          db_run(
              db,
              "INSERT OR REPLACE INTO times VALUES (NULL, :account, :name, :layout, :ticks, :body)",
              values)))
        return false;
    char board[81]; /* cut, so that the time fits */
    SET_TEXT(board, run->board.text);
    const ShortString record =
        shortf("set the record for %s: %s", board, ticks_as_duration(run->ticks).text);
    return db_query_number(db,
                           "SELECT count(*) " RANKED
                           "AND (ticks, t.id) <= (SELECT ticks, id FROM times" THIS_TIME ")",
                           values, &standing->place) &&
           (!standing->is_new_best || standing->place > 1 ||
            feed_add(db, account, run->map.text, record.text));
}

static void read_best(sqlite3_stmt *row, void *progress)
{
    const char *map = db_column_text(row, 0);
    progress_add(progress, &(Finish){map_name(map),
                                     campaign_find(&CAMPAIGN_BUNDLED, span_of(map)) != LEVEL_NONE,
                                     sqlite3_column_int64(row, 1)});
}

bool times_read_progress(Db *db, AccountId account, Buffer *text)
{
    Progress progress = {0};
    const bool ok =
        db_query(db, "SELECT map, ticks FROM current_times WHERE account = :account ORDER BY id",
                 (DbValues){.account = account}, read_best, &progress);
    progress_format(&progress, text);
    progress_free(&progress);
    return ok && db_check_buffer(db, text);
}

/* Only a daily maze is raced against other people. */
bool times_read_run(Db *db, AccountId account, StorageKey key, Buffer *text)
{
    const DbValues values = {.account = account, .name = key.name.text, .number = key.index};
    if (key.kind == STORED_GHOST)
        return db_query_bytes(
            db,
            "SELECT recording FROM current_times WHERE account = :account AND map = :name"
            " ORDER BY id DESC LIMIT 1",
            values, text);
    return !daily_is_name(key.name) ||
           db_query_bytes(db,
                          "SELECT recording " RANKED "AND account != :account"
                          " ORDER BY ticks, t.id LIMIT 1 OFFSET :number",
                          values, text);
}
