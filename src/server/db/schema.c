/* The tables, their migrations, and the functions that statements may call. */
#include "config.h"

#include "server/db/schema.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/recording_text.h"
#include "server/name.h"

#define OWNER "account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE"

static const char TO_VERSION_1[] =
    "CREATE TABLE accounts (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE,"
    " nickname TEXT UNIQUE COLLATE NOCASE, banned INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE times (" OWNER ", map TEXT NOT NULL, ticks INTEGER NOT NULL,"
    " recording BLOB NOT NULL, UNIQUE (account, map));"
    "CREATE TABLE files (" OWNER
    ", name TEXT NOT NULL, body BLOB NOT NULL, UNIQUE (account, name));"
    "PRAGMA user_version = 1;";

/*
 * `wanted` is the nickname that an account without one asked for. A time's id breaks ties, and its
 * layout is its map's fingerprint. A save's text is its parts end to end, and `updated` orders one
 * account's saves.
 */
static const char TO_VERSION_2[] =
    "ALTER TABLE accounts ADD COLUMN wanted TEXT;"

    /* An `until` is in seconds since 1970. An address's is NULL if its ban has no end. */
    "ALTER TABLE accounts ADD COLUMN banned_until INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE accounts ADD COLUMN kicked_until INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE address_bans (network TEXT PRIMARY KEY, until INTEGER);"

    /* An account's keys after the first, which is `accounts.key`. No key is in both tables. */
    "CREATE TABLE linked_keys (key TEXT NOT NULL UNIQUE, " OWNER ");"
    "CREATE INDEX keys_by_account ON linked_keys (account);"
    "CREATE VIEW account_keys AS SELECT key, id AS account FROM accounts"
    " UNION ALL SELECT key, account FROM linked_keys;"

    "ALTER TABLE times RENAME TO old_times;"
    "CREATE TABLE times (id INTEGER PRIMARY KEY AUTOINCREMENT, " OWNER ", map TEXT NOT NULL,"
    " layout INTEGER NOT NULL, ticks INTEGER NOT NULL, recording BLOB NOT NULL,"
    " UNIQUE (account, map, layout));"
    "INSERT INTO times SELECT rowid, account, map, recording_layout(recording), ticks, recording"
    " FROM old_times;"
    "DROP TABLE old_times;"
    "CREATE INDEX boards ON times (map, ticks);"

    "CREATE TABLE settings (" OWNER " UNIQUE, body BLOB NOT NULL);"
    "INSERT INTO settings SELECT account, body FROM files WHERE name = '';"

    "CREATE TABLE saves (id INTEGER PRIMARY KEY, " OWNER ", name TEXT NOT NULL,"
    " header BLOB NOT NULL, ticks INTEGER NOT NULL, checksum INTEGER NOT NULL,"
    " bytes INTEGER NOT NULL, updated INTEGER NOT NULL, depth INTEGER NOT NULL,"
    " UNIQUE (account, name));"
    "CREATE TABLE save_parts (id INTEGER PRIMARY KEY,"
    " save INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE, body BLOB NOT NULL);"
    "CREATE INDEX parts_by_save ON save_parts (save);"
    "INSERT INTO saves SELECT rowid, account, name, recording_header(body), recording_ticks(body),"
    " recording_checksum(body), length(body), rowid, 0 FROM files WHERE name != '';"
    "INSERT INTO save_parts SELECT rowid, rowid, body FROM files WHERE name != '';"
    "DROP TABLE files;";

/* A day is counted from 1970. An account from version 1 was `created` on day 0. */
static const char BOARDS_OF_VERSION_2[] =
    "ALTER TABLE accounts ADD COLUMN created INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX accounts_by_age ON accounts (created);"

    /* A history is the text of that file. A kept run's name is "last" or "best". */
    "CREATE TABLE histories (" OWNER " UNIQUE, body BLOB NOT NULL);"
    "CREATE TABLE kept_runs (" OWNER ", name TEXT NOT NULL, recording BLOB NOT NULL,"
    " UNIQUE (account, name));"

    /*
     * A try's id tells which began first, and its revision counts the writes to it. The columns
     * from `score` on are NULL until a recording has been replayed, and `cause` unless it fell.
     */
    "CREATE TABLE tries (id INTEGER PRIMARY KEY AUTOINCREMENT, " OWNER ", day INTEGER NOT NULL,"
    " save INTEGER UNIQUE, revision INTEGER NOT NULL DEFAULT 0, is_over INTEGER NOT NULL DEFAULT 0,"
    " score INTEGER, ticks INTEGER, ending TEXT, depth INTEGER, way INTEGER, layout INTEGER,"
    " x INTEGER, y INTEGER, cause TEXT, UNIQUE (account, day));"
    "CREATE INDEX tries_by_day ON tries (day, score);"
    "CREATE TABLE try_recordings (try INTEGER PRIMARY KEY REFERENCES tries ON DELETE CASCADE,"
    " recording BLOB NOT NULL);"
    "CREATE TRIGGER try_goes_on AFTER INSERT ON save_parts BEGIN"
    " UPDATE tries SET revision = revision + 1 WHERE save = new.save; END;"
    "CREATE TRIGGER try_ends_with_its_save AFTER DELETE ON saves BEGIN"
    " UPDATE tries SET is_over = 1, save = NULL WHERE save = old.id; END;"

    "CREATE TABLE tag_scores (" OWNER ", day INTEGER NOT NULL, matches INTEGER NOT NULL,"
    " wins INTEGER NOT NULL, tags INTEGER NOT NULL, UNIQUE (account, day));"

    /* An account has one item for each topic, so that nobody can crowd the others out. */
    "CREATE TABLE feed (id INTEGER PRIMARY KEY AUTOINCREMENT, " OWNER ", topic TEXT NOT NULL,"
    " at INTEGER NOT NULL, text TEXT NOT NULL, UNIQUE (account, topic));"

    /* What an account has yet to be told: the newest 20 times that a rival passed it. */
    "CREATE TABLE defeats (id INTEGER PRIMARY KEY AUTOINCREMENT, " OWNER ", board TEXT NOT NULL,"
    " rival INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, UNIQUE (account, board, "
    "rival));"
    "CREATE TRIGGER few_defeats AFTER INSERT ON defeats BEGIN DELETE FROM defeats WHERE id IN"
    " (SELECT id FROM defeats WHERE account = new.account ORDER BY id DESC LIMIT -1 OFFSET 20); "
    "END;"
    "PRAGMA user_version = 2;";

/* A time on an old layout stays stored, and counts again if the layout comes back. */
const char SCHEMA_TEMPORARY[] =
    "CREATE TEMP TABLE layouts (map TEXT PRIMARY KEY, layout INTEGER NOT NULL);"
    "CREATE TEMP VIEW current_times AS SELECT * FROM times WHERE layout ="
    " coalesce((SELECT layout FROM layouts WHERE layouts.map = times.map), layout);";

const char *const *schema_migration(int version)
{
    static const char *const scripts[SCHEMA_VERSION][3] = {{TO_VERSION_1},
                                                           {TO_VERSION_2, BOARDS_OF_VERSION_2}};
    return scripts[version];
}

static Span bytes_of(sqlite3_value *value)
{
    const char *bytes = sqlite3_value_blob(value);
    return (Span){bytes ? bytes : "", (size_t)sqlite3_value_bytes(value)};
}

static const char *text_of(sqlite3_value *value)
{
    const char *text = (const char *)sqlite3_value_text(value);
    return text ? text : "";
}

static RecordingOutline outline_of(sqlite3_value *value)
{
    RecordingOutline outline = {0};
    recording_outline(bytes_of(value), &outline);
    return outline;
}

static void sql_layout(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    Recording header = {0};
    recording_parse_header(bytes_of(values[0]), &header);
    sqlite3_result_int64(context, (int64_t)header.fingerprint);
    recording_free(&header);
}

static void sql_header(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    const Span header = recording_header(bytes_of(values[0]));
    sqlite3_result_blob64(context, header.start, header.length, SQLITE_STATIC);
}

static void sql_ticks(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    sqlite3_result_int64(context, outline_of(values[0]).ticks);
}

static void sql_checksum(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    sqlite3_result_int64(context, outline_of(values[0]).checksum);
}

static void sql_same_name(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    sqlite3_result_int(context, text_of(values[0])[0] &&
                                    name_equals(text_of(values[0]), text_of(values[1])));
}

static void sql_looks_like(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    sqlite3_result_int(context, name_looks_like(text_of(values[0]), text_of(values[1])));
}

bool schema_add_functions(sqlite3 *handle)
{
    static const struct {
        const char *name;
        int arguments;
        void (*function)(sqlite3_context *, int, sqlite3_value **);
    } functions[] = {
        {"recording_layout", 1, sql_layout}, {"recording_header", 1, sql_header},
        {"recording_ticks", 1, sql_ticks},   {"recording_checksum", 1, sql_checksum},
        {"same_name", 2, sql_same_name},     {"looks_like", 2, sql_looks_like},
    };
    bool ok = true;
    for (int i = 0; ok && i < COUNT_OF(functions); i++)
        ok = sqlite3_create_function(handle, functions[i].name, functions[i].arguments,
                                     SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                                     functions[i].function, NULL, NULL) == SQLITE_OK;
    return ok;
}
