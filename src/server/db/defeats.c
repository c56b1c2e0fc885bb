/* The defeats that an account has yet to be told of: each time that a rival has passed it. */
#include "config.h"

#include "server/db/defeats.h"

#include "server/db/accounts.h"

#define ADD_DEFEATS "INSERT OR REPLACE INTO defeats SELECT NULL, account, :text, :account"
#define NEAREST " LIMIT 100" /* of those who are passed, so that a write stays small */

/* Whoever has just improved on a board has seen how they stand there. */
static bool add_defeats(Db *db, const char *sql, DbValues values)
{
    return db_run(db, "DELETE FROM defeats WHERE account = :account AND board = :text", values) &&
           db_run(db, sql, values);
}

bool defeats_add_for_time(Db *db, DbValues time, const char *board)
{
    time.text = board;
    return add_defeats(db,
                       ADD_DEFEATS
                       " FROM times AS t WHERE map = :name AND layout = :layout AND"
                       " account != :account AND ticks > :ticks AND NOT EXISTS (SELECT 1 FROM times"
                       " WHERE account = :account AND map = :name AND layout = :layout"
                       " AND (ticks, id) < (t.ticks, t.id)) ORDER BY ticks" NEAREST,
                       time);
}

bool defeats_add_for_try(Db *db, AccountId account, Day day, int64_t score, const char *board)
{
    return add_defeats(db,
                       ADD_DEFEATS
                       " FROM tries AS t WHERE day = :day AND account != :account AND"
                       " score < :score AND (is_over OR score > 0) AND NOT EXISTS (SELECT 1 FROM"
                       " tries WHERE account = :account AND day = :day AND score > t.score)"
                       " ORDER BY score DESC" NEAREST,
                       (DbValues){.account = account, .day = day, .score = score, .text = board});
}

static void read_defeat(sqlite3_stmt *row, void *defeats)
{
    Defeat defeat = {.rival = name_of(db_column_text(row, 0)),
                     .others = sqlite3_column_int(row, 2) - 1};
    SET_TEXT(defeat.board.text, db_column_text(row, 1));
    buffer_append(defeats, &defeat, sizeof defeat);
}

/* With nothing to tell, it takes no lock. */
bool defeats_take(Db *db, AccountId account, Buffer *defeats)
{
    const DbValues values = {.account = account};
    int64_t has_any = 0;
    if (!db_query_number(db, "SELECT 1 FROM defeats WHERE account = :account", values, &has_any))
        return false;
    return !has_any ||
           db_end(db, db_begin(db, false) &&
                          db_query(
                              db,
                              "SELECT " ACCOUNT_NAME ", board, count(*), max(d.id) AS latest"
                              " FROM defeats AS d JOIN accounts ON accounts.id = rival WHERE"
                              " account = :account AND rival != :account AND NOT " ACCOUNT_IS_BANNED
                              " GROUP BY board ORDER BY latest DESC",
                              values, read_defeat, defeats) &&
                          db_run(db, "DELETE FROM defeats WHERE account = :account", values));
}
