/* Each account's history of descents, with the recordings of its best run and its last. */
#ifndef CUB3D_SERVER_DB_HISTORIES_H
#define CUB3D_SERVER_DB_HISTORIES_H

#include "server/db/db.h"
#include "server/protocol.h"

/* For STORED_HISTORY and STORED_RUN. Nothing is appended if there is none. */
bool histories_read(Db *db, AccountId account, StorageKey key, Buffer *text);

/* These two are for use within a transaction. `recording` is empty if it is not to be kept. */
bool histories_add(Db *db, AccountId account, const PastRun *run, Span recording);

/* Gives `into` one history for both. Call it once each day has the try of only one of them. */
bool histories_merge(Db *db, AccountId from, AccountId into);

#endif
