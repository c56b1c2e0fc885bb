/* The bans of addresses in the database. */
#include "config.h"

#include "server/db/bans.h"

bool bans_add(Db *db, IpNetwork network, int64_t seconds)
{
    const ShortString text = network_format(network);
    return db_run(
        db, "INSERT OR REPLACE INTO address_bans VALUES (:name, nullif(:number, 0) + " DB_NOW ")",
        (DbValues){.name = text.text, .number = seconds});
}

bool bans_remove(Db *db, IpNetwork network)
{
    const ShortString text = network_format(network);
    if (!db_run(db, "DELETE FROM address_bans WHERE network = :name",
                (DbValues){.name = text.text}))
        return false;
    db->error = shortf("that address is not banned");
    return sqlite3_changes(db->handle) > 0;
}

static void read_ban(sqlite3_stmt *row, void *bans)
{
    AddressBan ban = {.until = sqlite3_column_int64(row, 1)};
    if (network_parse(span_of(db_column_text(row, 0)), &ban.network))
        buffer_append(bans, &ban, sizeof ban);
}

bool bans_read(Db *db, Buffer *bans)
{
    return db_query(
               db, "SELECT network, until FROM address_bans WHERE until IS NULL OR until > " DB_NOW,
               (DbValues){0}, read_ban, bans) &&
           db_check_buffer(db, bans);
}

void bans_forget_expired(Db *db)
{
    db_run(db, "DELETE FROM address_bans WHERE until <= " DB_NOW, (DbValues){0});
}
