/* The saves in the database. An autosave adds one small row, however long its run is. */
#ifndef CUB3D_SERVER_DB_STORED_SAVES_H
#define CUB3D_SERVER_DB_STORED_SAVES_H

#include "server/db/db.h"
#include "server/protocol.h"

/* Limits for each account. At a limit the write fails, and the player is told to delete a save. */
enum {
    SAVE_QUOTA_COUNT = 64,
    SAVE_QUOTA_BYTES = 2 * MAX_RECORDING_BYTES,
};

/* Appends a ListedSave and its header for each save, the newest first. */
bool stored_saves_list(Db *db, AccountId account, Buffer *list);

/* Appends the save's recording, or nothing if there is no such save. */
bool stored_saves_read(Db *db, AccountId account, MapName name, Buffer *text);

/* Within a transaction. A WRITE_FAILED with no text has its reason in the database's error. */
WriteResult stored_saves_write(Db *db, AccountId account, const Write *write, Span text);

#endif
