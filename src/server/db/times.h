/* The best times in the database, with their recordings, and the leaderboards that they make. */
#ifndef CUB3D_SERVER_DB_TIMES_H
#define CUB3D_SERVER_DB_TIMES_H

#include "server/db/db.h"
#include "server/protocol.h"

/* Notes the layouts that the bundled levels have today. Times on any other do not count. */
bool times_set_layouts(Db *db, Assets *assets);

typedef struct {
    MapName map;
    uint64_t layout;
    int64_t ticks;
    Span recording;
} FinishedRun;

typedef struct {
    bool is_new_best;
    int64_t place; /* of the account's best, from 1 */
} Standing;

/* Once it has returned true, the time is on the disk, unless the account has a better one. */
bool times_add(Db *db, AccountId account, const FinishedRun *run, Standing *standing);

/* As the text of a progress file. */
bool times_read_progress(Db *db, AccountId account, Buffer *text);

/* The recording of a ghost or a rival. Nothing is appended if there is none. */
bool times_read_run(Db *db, AccountId account, StorageKey key, Buffer *text);

/* Appends today's Leaderboard, and each other one that has a time. */
void times_read_leaderboards(Db *db, const Assets *assets, Day today, Buffer *boards);

#endif
