/* What the arcade keeps, in SQLite. */
#include "config.h"

#include "arcade/ledger.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/campaign/campaign.h"

enum {
    BUSY_MILLISECONDS = 3000
};

/* With FULL, a commit returns only once the log is synced. The size stops at 2 GiB. */
static const char SETUP[] =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
    "PRAGMA max_page_count = 524288; PRAGMA secure_delete = ON;";

static const char SCHEMA[] =
    "BEGIN IMMEDIATE;"
    "CREATE TABLE IF NOT EXISTS accounts (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL "
    "UNIQUE,"
    " nickname TEXT UNIQUE COLLATE NOCASE, banned INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE IF NOT EXISTS times (account INTEGER NOT NULL REFERENCES accounts ON DELETE "
    "CASCADE,"
    " map TEXT NOT NULL, ticks INTEGER NOT NULL, recording BLOB NOT NULL, UNIQUE (account, map));"
    "CREATE INDEX IF NOT EXISTS boards ON times (map, ticks);"
    "CREATE TABLE IF NOT EXISTS files (account INTEGER NOT NULL REFERENCES accounts ON DELETE "
    "CASCADE,"
    " name TEXT NOT NULL, body BLOB NOT NULL, UNIQUE (account, name));"
    "PRAGMA user_version = 1; COMMIT;";

#define RANKED "FROM times JOIN accounts ON id = account WHERE map = :name AND NOT banned "

/* What a statement may refer to, as :account, :name, :other, :number and :body. */
typedef struct {
    AccountId account;
    const char *name, *other;
    int64_t number;
    Span body;
} Values;

typedef void RowReader(sqlite3_stmt *row, void *context);

static bool check(Ledger *ledger, bool succeeded)
{
    if (!succeeded)
        ledger->fault = shortf("%s", sqlite3_errmsg(ledger->database));
    return succeeded;
}

/* A name that the statement lacks has the index 0, and binding to that does nothing. */
static void bind_values(sqlite3_stmt *statement, Values values)
{
    sqlite3_bind_int64(statement, sqlite3_bind_parameter_index(statement, ":account"),
                       values.account);
    sqlite3_bind_text(statement, sqlite3_bind_parameter_index(statement, ":name"), values.name, -1,
                      SQLITE_STATIC);
    sqlite3_bind_text(statement, sqlite3_bind_parameter_index(statement, ":other"), values.other,
                      -1, SQLITE_STATIC);
    sqlite3_bind_int64(statement, sqlite3_bind_parameter_index(statement, ":number"),
                       values.number);
    sqlite3_bind_blob64(statement, sqlite3_bind_parameter_index(statement, ":body"),
                        values.body.start, values.body.length, SQLITE_STATIC);
}

static bool query(Ledger *ledger, const char *sql, Values values, RowReader *reader, void *context)
{
    sqlite3_stmt *statement = NULL;
    int status = sqlite3_prepare_v2(ledger->database, sql, -1, &statement, NULL);
    if (status == SQLITE_OK) {
        bind_values(statement, values);
        while ((status = sqlite3_step(statement)) == SQLITE_ROW && reader)
            reader(statement, context);
    }
    const bool is_done = check(ledger, status == SQLITE_DONE);
    sqlite3_finalize(statement);
    return is_done;
}

static bool change(Ledger *ledger, const char *sql, Values values)
{
    return query(ledger, sql, values, NULL, NULL);
}

static const char *text_at(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

static void read_number(sqlite3_stmt *row, void *number)
{
    *(int *)number = sqlite3_column_int(row, 0);
}

bool ledger_open(Ledger *ledger, const char *path)
{
    int version = 0;
    *ledger = (Ledger){0};
    if (!check(ledger,
               sqlite3_open(path, &ledger->database) == SQLITE_OK &&
                   sqlite3_busy_timeout(ledger->database, BUSY_MILLISECONDS) == SQLITE_OK) ||
        !query(ledger, "PRAGMA user_version", (Values){0}, read_number, &version))
        return false;
    if (version > LEDGER_VERSION) {
        ledger->fault = shortf("it is from a newer arcade");
        return false;
    }
    return check(ledger, sqlite3_exec(ledger->database, SETUP, NULL, NULL, NULL) == SQLITE_OK &&
                             (version > 0 || sqlite3_exec(ledger->database, SCHEMA, NULL, NULL,
                                                          NULL) == SQLITE_OK));
}

void ledger_close(Ledger *ledger)
{
    sqlite3_close(ledger->database);
    ledger->database = NULL;
}

static void read_account(sqlite3_stmt *row, void *account)
{
    *(Account *)account = (Account){sqlite3_column_int64(row, 0), name_clean(text_at(row, 1)),
                                    sqlite3_column_int(row, 2) != 0};
}

bool ledger_find(Ledger *ledger, Fingerprint key, Account *account)
{
    *account = (Account){0};
    return query(ledger, "SELECT id, nickname, banned FROM accounts WHERE key = :other",
                 (Values){.other = key.text}, read_account, account);
}

/* It writes only what is new, so that a full disk keeps no regular out. */
bool ledger_enrol(Ledger *ledger, Fingerprint key, Name nickname, Account *account)
{
    const Values values = {.name = nickname.text, .other = key.text};
    if (!ledger_find(ledger, key, account))
        return false;
    if (account->is_banned || strcmp(account->nickname.text, nickname.text) == 0)
        return true;
    const bool is_stored =
        (account->id != 0 ||
         change(ledger, "INSERT OR IGNORE INTO accounts (key) VALUES (:other)", values)) &&
        change(ledger, "UPDATE OR IGNORE accounts SET nickname = :name WHERE key = :other",
               values) &&
        ledger_find(ledger, key, account);
    if (!name_equals(account->nickname, nickname))
        account->nickname = (Name){""};
    return is_stored;
}

/* The row is replaced, so that the newest has the highest rowid, and a tie goes to the older. */
bool ledger_add_time(Ledger *ledger, AccountId account, MapName map, int64_t ticks, Span recording,
                     int *place)
{
    const Values values = {
        .account = account, .name = map.text, .number = ticks, .body = recording};
    return change(ledger,
                  "INSERT OR REPLACE INTO times SELECT :account, :name, :number, :body WHERE NOT "
                  "EXISTS "
                  "(SELECT 1 FROM times WHERE account = :account AND map = :name AND ticks <= "
                  ":number)",
                  values) &&
           query(ledger,
                 "SELECT count(*) " RANKED "AND (ticks, times.rowid) <= (SELECT ticks, rowid FROM "
                 "times WHERE account = :account AND map = :name)",
                 values, read_number, place);
}

static void read_best(sqlite3_stmt *row, void *progress)
{
    const char *map = text_at(row, 0);
    Finish finish = {.is_level = campaign_find(&CAMPAIGN_BUNDLED, span_of(map)) != LEVEL_NONE,
                     .ticks = sqlite3_column_int64(row, 1)};
    snprintf(finish.map, sizeof finish.map, "%s", map);
    progress_add(progress, &finish);
}

bool ledger_read_progress(Ledger *ledger, AccountId account, Buffer *text)
{
    Progress progress = {0};
    const bool is_read =
        query(ledger, "SELECT map, ticks FROM times WHERE account = :account ORDER BY rowid",
              (Values){.account = account}, read_best, &progress);
    progress_format(&progress, text);
    progress_free(&progress);
    return is_read;
}

static void read_place(sqlite3_stmt *row, void *context)
{
    Board *board = context;
    Name *name = &board->places[board->count].name;
    snprintf(name->text, sizeof name->text, "%s", text_at(row, 0));
    board->places[board->count++].ticks = sqlite3_column_int64(row, 1);
}

bool ledger_read_board(Ledger *ledger, MapName map, Board *board)
{
    board->count = 0;
    return query(ledger,
                 "SELECT coalesce(nickname, '~' || id), ticks " RANKED
                 "ORDER BY ticks, times.rowid LIMIT :number",
                 (Values){.name = map.text, .number = BOARD_PLACES}, read_place, board);
}

bool ledger_put_file(Ledger *ledger, AccountId account, MapName name, Span body)
{
    const Values values = {
        .account = account, .name = name.text, .number = LEDGER_MAX_PAUSED, .body = body};
    if (body.length == 0)
        return change(ledger, "DELETE FROM files WHERE account = :account AND name = :name",
                      values);
    return change(ledger, "INSERT OR REPLACE INTO files VALUES (:account, :name, :body)", values) &&
           change(ledger,
                  "DELETE FROM files WHERE rowid IN (SELECT rowid FROM files WHERE account = "
                  ":account AND name != '' "
                  "ORDER BY rowid DESC LIMIT -1 OFFSET :number)",
                  values);
}

typedef struct {
    LedgerReader *reader;
    void *context;
} Relay;

static void read_body(sqlite3_stmt *row, void *context)
{
    const Relay *relay = context;
    const char *bytes = sqlite3_column_blob(row, 1);
    relay->reader(relay->context, progress_name(text_at(row, 0)),
                  (Span){bytes, (size_t)sqlite3_column_bytes(row, 1)});
}

bool ledger_read_files(Ledger *ledger, AccountId account, LedgerReader *reader, void *context)
{
    return query(ledger, "SELECT name, body FROM files WHERE account = :account ORDER BY rowid",
                 (Values){.account = account}, read_body, &(Relay){reader, context});
}

bool ledger_read_runs(Ledger *ledger, AccountId account, MapName map, bool own,
                      LedgerReader *reader, void *context)
{
    return query(
        ledger,
        own ? "SELECT map, recording FROM times WHERE account = :account AND map = :name"
            : "SELECT map, recording " RANKED "AND account != :account ORDER BY ticks LIMIT 3",
        (Values){.account = account, .name = map.text}, read_body, &(Relay){reader, context});
}

bool ledger_judge(Ledger *ledger, Verdict verdict, const char *whom)
{
    static const char *const statements[] = {
        [VERDICT_REMOVE] =
            "DELETE FROM accounts WHERE (nickname = :name OR key = :name) AND NOT banned",
        [VERDICT_BAN] = "UPDATE accounts SET banned = 1 WHERE nickname = :name OR key = :name",
        [VERDICT_PARDON] = "UPDATE accounts SET banned = 0 WHERE nickname = :name OR key = :name",
    };
    const Values values = {.name = whom};
    const bool is_key = strncmp(whom, "SHA256:", strlen("SHA256:")) == 0;
    if ((verdict == VERDICT_BAN && is_key &&
         !change(ledger, "INSERT OR IGNORE INTO accounts (key) VALUES (:name)", values)) ||
        !change(ledger, statements[verdict], values))
        return false;
    ledger->fault =
        shortf("there is no such account%s", verdict == VERDICT_REMOVE ? ", or it is banned" : "");
    return sqlite3_changes(ledger->database) > 0;
}
