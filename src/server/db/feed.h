/* The feed of records, wins and falls. */
#ifndef CUB3D_SERVER_DB_FEED_H
#define CUB3D_SERVER_DB_FEED_H

#include "server/db/db.h"
#include "server/protocol.h"

/* Replaces the account's last item on that topic. `text` follows its name. */
bool feed_add(Db *db, AccountId account, const char *topic, const char *text);

/* Appends up to `most` of FeedItem. */
bool feed_read(Db *db, int most, Buffer *items);

#endif
