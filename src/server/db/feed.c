/* The feed of records, wins and falls. */
#include "config.h"

#include "server/db/feed.h"

#include "server/db/accounts.h"

bool feed_add(Db *db, AccountId account, const char *topic, const char *text)
{
    const DbValues values = {
        .account = account, .name = topic, .text = text, .number = FEED_LENGTH};
    return db_run(db,
                  "INSERT OR REPLACE INTO feed VALUES (NULL, :account, :name, " DB_NOW ", :text)",
                  values) &&
           db_run(db,
                  "DELETE FROM feed WHERE id IN"
                  " (SELECT id FROM feed ORDER BY id DESC LIMIT -1 OFFSET :number)",
                  values);
}

static void read_item(sqlite3_stmt *row, void *items)
{
    FeedItem item = {.name = name_of(db_column_text(row, 0)),
                     .at = sqlite3_column_int64(row, 2),
                     .age = sqlite3_column_int64(row, 3)};
    SET_TEXT(item.text.text, db_column_text(row, 1));
    buffer_append(items, &item, sizeof item);
}

bool feed_read(Db *db, int most, Buffer *items)
{
    return db_query(db,
                    "SELECT " ACCOUNT_NAME ", text, at, " DB_NOW
                    " - at FROM feed" JOIN_SHOWN_ACCOUNT " ORDER BY feed.id DESC LIMIT :number",
                    (DbValues){.number = most}, read_item, items);
}
