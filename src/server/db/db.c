/* The SQLite database: opening it, and running statements. */
#include "config.h"

#include "server/db/db.h"

#include "cub3d/base/numbers.h"
#include "server/db/schema.h"

enum {
    BUSY_MILLISECONDS = 3000
};

/* max_page_count limits the file to 2 GiB. */
static const char SETUP[] =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
    "PRAGMA max_page_count = 524288; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;";

static bool check(Db *db, bool succeeded)
{
    if (!succeeded)
        db->error = shortf("%s", sqlite3_errmsg(db->handle));
    return succeeded;
}

bool db_check_buffer(Db *db, const Buffer *buffer)
{
    if (buffer->failed)
        db->error = shortf("out of memory");
    return !buffer->failed;
}

static bool run_script(Db *db, const char *sql)
{
    return check(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL) == SQLITE_OK);
}

static void bind_bytes(sqlite3_stmt *statement, const char *name, Span bytes)
{
    sqlite3_bind_blob64(statement, sqlite3_bind_parameter_index(statement, name),
                        bytes.start ? bytes.start : "", bytes.length, SQLITE_STATIC);
}

static void bind_text(sqlite3_stmt *statement, const char *name, const char *text)
{
    sqlite3_bind_text(statement, sqlite3_bind_parameter_index(statement, name), text, -1,
                      SQLITE_STATIC);
}

/* A name that the statement lacks has the index 0, and binding to that does nothing. */
static void bind_values(sqlite3_stmt *statement, DbValues values)
{
    const struct {
        const char *name;
        int64_t value;
    } numbers[] = {{":account", values.account},
                   {":other", values.other},
                   {":ticks", values.ticks},
                   {":number", values.number},
                   {":depth", values.depth},
                   {":day", values.day},
                   {":first_day", values.first_day},
                   {":score", values.score},
                   {":layout", values.layout},
                   {":way", values.way},
                   {":x", values.x},
                   {":y", values.y}};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        sqlite3_bind_int64(statement, sqlite3_bind_parameter_index(statement, numbers[i].name),
                           numbers[i].value);
    bind_text(statement, ":name", values.name);
    bind_text(statement, ":key", values.key);
    bind_text(statement, ":text", values.text);
    bind_bytes(statement, ":body", values.body);
    bind_bytes(statement, ":header", values.header);
}

bool db_query(Db *db, const char *sql, DbValues values, DbRowReader *reader, void *context)
{
    sqlite3_stmt *statement = NULL;
    int status = sqlite3_prepare_v2(db->handle, sql, -1, &statement, NULL);
    if (status == SQLITE_OK) {
        bind_values(statement, values);
        while ((status = sqlite3_step(statement)) == SQLITE_ROW)
            if (reader)
                reader(statement, context);
    }
    const bool is_done = check(db, status == SQLITE_DONE);
    sqlite3_finalize(statement);
    return is_done;
}

const char *db_column_text(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

Span db_column_bytes(sqlite3_stmt *row, int column)
{
    const char *bytes = sqlite3_column_blob(row, column);
    return (Span){bytes ? bytes : "", (size_t)sqlite3_column_bytes(row, column)};
}

static void read_number(sqlite3_stmt *row, void *number)
{
    *(int64_t *)number = sqlite3_column_int64(row, 0);
}

bool db_query_number(Db *db, const char *sql, DbValues values, int64_t *number)
{
    return db_query(db, sql, values, read_number, number);
}

static void read_bytes(sqlite3_stmt *row, void *buffer)
{
    const Span bytes = db_column_bytes(row, 0);
    buffer_append(buffer, bytes.start, bytes.length);
}

bool db_query_bytes(Db *db, const char *sql, DbValues values, Buffer *bytes)
{
    return db_query(db, sql, values, read_bytes, bytes) && db_check_buffer(db, bytes);
}

bool db_begin(Db *db, bool is_synced)
{
    return run_script(db, is_synced ? "BEGIN IMMEDIATE"
                                    : "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE");
}

bool db_end(Db *db, bool ok)
{
    ok = ok && run_script(db, "COMMIT");
    if (!sqlite3_get_autocommit(db->handle))
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    sqlite3_exec(db->handle, "PRAGMA synchronous = FULL", NULL, NULL, NULL);
    return ok;
}

static bool read_version(Db *db, int64_t *version)
{
    if (!db_query_number(db, "PRAGMA user_version", (DbValues){0}, version))
        return false;
    db->error = shortf("it is from a newer arcade");
    return *version >= 0 && *version <= SCHEMA_VERSION;
}

/* The version is read again under the lock, since another process may be doing the same. */
static bool migrate(Db *db)
{
    int64_t version = 0;
    bool ok = db_begin(db, true) && read_version(db, &version);
    for (; ok && version < SCHEMA_VERSION; version++)
        for (const char *const *script = schema_migration((int)version); ok && *script; script++)
            ok = run_script(db, *script);
    return db_end(db, ok);
}

bool db_open(Db *db, const char *path)
{
    int64_t version = 0;
    *db = (Db){0};
    return check(db, sqlite3_open(path, &db->handle) == SQLITE_OK &&
                         sqlite3_busy_timeout(db->handle, BUSY_MILLISECONDS) == SQLITE_OK &&
                         schema_add_functions(db->handle)) &&
           read_version(db, &version) && run_script(db, SETUP) &&
           (version == SCHEMA_VERSION || migrate(db)) && run_script(db, SCHEMA_TEMPORARY);
}

void db_close(Db *db)
{
    sqlite3_close(db->handle);
    db->handle = NULL;
}
