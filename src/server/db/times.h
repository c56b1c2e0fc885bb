/* The best times in the database, with their recordings. */
#ifndef CUB3D_SERVER_DB_TIMES_H
#define CUB3D_SERVER_DB_TIMES_H

#include "server/db/db.h"
#include "server/protocol.h"

/* How many names a level's times are kept under. */
static inline Difficulty times_difficulty_count(const Level *level)
{
    return level->has_danger ? DIFFICULTY_COUNT : 1;
}

/* Notes the layouts that the bundled levels have today. Times on any other do not count. */
bool times_set_layouts(Db *db, Assets *assets);

typedef struct {
    MapName map;
    uint64_t layout;
    int64_t ticks;
    Span recording;
    ShortString board; /* its title */
} FinishedRun;

typedef struct {
    bool is_new_best;
    int64_t place; /* of the account's best, from 1 */
} Standing;

/* Within a transaction, stores the time unless the account has a better one. */
bool times_add(Db *db, AccountId account, const FinishedRun *run, Standing *standing);

/* As the text of a progress file. */
bool times_read_progress(Db *db, AccountId account, Buffer *text);

/* The recording of a ghost or a rival. Nothing is appended if there is none. */
bool times_read_run(Db *db, AccountId account, StorageKey key, Buffer *text);

#endif
