/* The defeats that an account has yet to be told of: each time that a rival has passed it. */
#ifndef CUB3D_SERVER_DB_DEFEATS_H
#define CUB3D_SERVER_DB_DEFEATS_H

#include "server/db/db.h"
#include "server/protocol.h"

/*
 * Call these before the account's new score is stored. They note a defeat for those whom it passes,
 * on the board that is called `board`.
 */
bool defeats_add_for_time(Db *db, DbValues time, const char *board);
bool defeats_add_for_try(Db *db, AccountId account, Day day, int64_t score, const char *board);

/* Appends a Defeat for each board, the latest first, and forgets them. */
bool defeats_take(Db *db, AccountId account, Buffer *defeats);

#endif
