/* The saves in the database. */
#include "config.h"

#include "server/db/stored_saves.h"

#include "cub3d/game/recording_text.h"

#define THIS_SAVE "account = :account AND name = :name"

/* The `updated` of a save that is set aside. It is listed last, in case its map comes back. */
#define SET_ASIDE "-1"

enum {
    MAX_HEADER_BYTES = 16 << 10
};

static void read_listed(sqlite3_stmt *row, void *list)
{
    const Span header = db_column_bytes(row, 3);
    ListedSave listed = {.info = {.ticks = sqlite3_column_int64(row, 1),
                                  .checksum = sqlite3_column_int64(row, 2),
                                  .is_stale = sqlite3_column_int(row, 4),
                                  .depth = sqlite3_column_int(row, 5)},
                         .header_length = header.length};
    SET_TEXT(listed.info.name.text, db_column_text(row, 0));
    buffer_append(list, &listed, sizeof listed);
    buffer_append(list, header.start, header.length);
}

bool stored_saves_list(Db *db, AccountId account, Buffer *list)
{
    return db_query(db,
                    "SELECT name, ticks, checksum, header, updated = " SET_ASIDE
                    ", depth FROM saves WHERE account = :account ORDER BY updated DESC",
                    (DbValues){.account = account}, read_listed, list) &&
           db_check_buffer(db, list);
}

bool stored_saves_read(Db *db, AccountId account, MapName name, Buffer *text)
{
    return db_query_bytes(
        db,
        "SELECT body FROM saves JOIN save_parts ON save = saves.id WHERE " THIS_SAVE
        " ORDER BY save_parts.id",
        (DbValues){.account = account, .name = name.text}, text);
}

/* What an account has stored: of the save being written, and of the others. */
typedef struct {
    int64_t checksum, bytes;
    int64_t other_count, other_bytes;
} Usage;

static void read_usage(sqlite3_stmt *row, void *context)
{
    Usage *usage = context;
    const int64_t bytes = sqlite3_column_int64(row, 2);
    if (sqlite3_column_int(row, 0)) {
        usage->checksum = sqlite3_column_int64(row, 1);
        usage->bytes = bytes;
    } else {
        usage->other_count++;
        usage->other_bytes += bytes;
    }
}

static WriteResult judge_write(const Usage *usage, const Write *write, DbValues values)
{
    const int64_t bytes =
        (write->kind == WRITE_SAVE_APPEND ? usage->bytes : 0) + (int64_t)values.body.length;
    if (write->kind != WRITE_SET_ASIDE && usage->checksum != write->expected)
        return (WriteResult){.status = WRITE_CONFLICT};
    if (write->kind != WRITE_SAVE && write->kind != WRITE_SAVE_APPEND)
        return (WriteResult){.status = WRITE_DONE};
    if (bytes > MAX_RECORDING_BYTES ||
        (write->kind == WRITE_SAVE && values.header.length > MAX_HEADER_BYTES))
        return (WriteResult){WRITE_REFUSED,
                             {"This run is too long for the arcade to save any more of it"}};
    if (usage->other_count >= SAVE_QUOTA_COUNT || usage->other_bytes + bytes > SAVE_QUOTA_BYTES)
        return (WriteResult){
            WRITE_FAILED,
            {"No space for this run: in the menu, Delete on Continue forgets another"}};
    return (WriteResult){.status = WRITE_DONE};
}

static bool check_write(Db *db, const Write *write, DbValues values, WriteResult *result)
{
    Usage usage = {0};
    const bool ok =
        db_query(db, "SELECT name = :name, checksum, bytes FROM saves WHERE account = :account",
                 values, read_usage, &usage);
    *result = judge_write(&usage, write, values);
    return ok;
}

static bool apply_write(Db *db, WriteKind kind, DbValues values)
{
    if (kind == WRITE_SET_ASIDE)
        return db_run(db, "UPDATE saves SET updated = " SET_ASIDE " WHERE " THIS_SAVE, values);
    if (kind != WRITE_SAVE_APPEND && !db_run(db, "DELETE FROM saves WHERE " THIS_SAVE, values))
        return false;
    if (kind == WRITE_SAVE &&
        !db_run(db, "INSERT INTO saves VALUES (NULL, :account, :name, :header, 0, 0, 0, 0, 0)",
                values))
        return false;
    /* For a save that has just been deleted, these find no row. */
    return db_run(
               db,
               "UPDATE saves SET ticks = :ticks, checksum = :number, bytes = bytes + length(:body),"
               " depth = :depth,"
               " updated = (SELECT max(updated) + 1 FROM saves WHERE account = :account)"
               " WHERE " THIS_SAVE,
               values) &&
           db_run(db, "INSERT INTO save_parts SELECT NULL, id, :body FROM saves WHERE " THIS_SAVE,
                  values);
}

WriteResult stored_saves_write(Db *db, AccountId account, const Write *write, Span text)
{
    const DbValues values = {.account = account,
                             .name = write->key.name.text,
                             .ticks = write->ticks,
                             .number = write->checksum,
                             .depth = write->depth,
                             .body = text,
                             .header = recording_header(text)};
    WriteResult result = {.status = WRITE_FAILED};
    bool ok = check_write(db, write, values, &result);
    /* A player cannot delete a save that does not load, so a full account drops those. */
    if (ok && result.status == WRITE_FAILED)
        ok = db_run(db, "DELETE FROM saves WHERE account = :account AND updated = " SET_ASIDE,
                    values) &&
             check_write(db, write, values, &result);
    ok = ok && (result.status != WRITE_DONE || apply_write(db, write->kind, values));
    return ok ? result : (WriteResult){.status = WRITE_FAILED};
}
