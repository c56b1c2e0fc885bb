/* The SQLite database: opening it, and running statements. */
#ifndef CUB3D_SERVER_DB_DB_H
#define CUB3D_SERVER_DB_DB_H

#include <sqlite3.h>

#include "cub3d/base/short_string.h"

/* Any function that returns false has left the reason in `error`. */
typedef struct {
    sqlite3 *handle;
    ShortString error;
} Db;

/* In a statement: the seconds since 1970. */
#define DB_NOW "CAST(strftime('%s', 'now') AS INTEGER)"

#define DB_TODAY "(" DB_NOW " / 86400)"

/* 0 is no account, and has nothing. */
typedef int64_t AccountId;

/* Creates the database, or brings it up to this version. Close it either way. */
bool db_open(Db *db, const char *path);
void db_close(Db *db);

/* What a statement may refer to, each by a colon and its name. */
typedef struct {
    AccountId account, other;
    const char *name, *key, *text;
    int64_t ticks, number, depth, day, first_day, score, layout, way, x, y;
    Span body, header;
} DbValues;

typedef void DbRowReader(sqlite3_stmt *row, void *context);

/* Runs one statement. `reader` may be NULL. */
bool db_query(Db *db, const char *sql, DbValues values, DbRowReader *reader, void *context);

static inline bool db_run(Db *db, const char *sql, DbValues values)
{
    return db_query(db, sql, values, NULL, NULL);
}

/* Gives the first column of the last row, and leaves `*number` as it is if there is no row. */
bool db_query_number(Db *db, const char *sql, DbValues values, int64_t *number);

/* Appends the first column of every row. */
bool db_query_bytes(Db *db, const char *sql, DbValues values, Buffer *bytes);

/* False if the buffer has run out of memory, which is then the error. */
bool db_check_buffer(Db *db, const Buffer *buffer);

/* Empty for NULL. */
const char *db_column_text(sqlite3_stmt *row, int column);
Span db_column_bytes(sqlite3_stmt *row, int column);

/* With `is_synced`, a commit returns only once it would outlast a loss of power. */
bool db_begin(Db *db, bool is_synced);

/* Commits if `ok`, and otherwise rolls back. Returns whether it committed. */
bool db_end(Db *db, bool ok);

#endif
