/*
 * Each account's one scored try at a day's descent. Whatever is written for a try must carry on
 * what is stored of it, and deleting its save ends it.
 */
#ifndef CUB3D_SERVER_DB_TRIES_H
#define CUB3D_SERVER_DB_TRIES_H

#include "server/db/db.h"
#include "server/protocol.h"

typedef struct {
    int64_t id; /* 0 if the try has not begun */
    int64_t revision;
    int64_t save; /* 0 if it has none */
    MapName save_name;
    int64_t ticks; /* of the recording that gave its score */
    bool is_over;
} Try;

bool tries_find(Db *db, AccountId account, Day day, Try *found);

/* Appends what a write must carry on: the try's save, or else the recording of its score. */
bool tries_read_stored(Db *db, const Try *found, Buffer *text);

/* The rest are for use within a transaction. This sets `begun->id`. */
bool tries_begin(Db *db, AccountId account, Day day, Try *begun);

/* `name` is one of the account's saves, or empty for none. */
bool tries_set_save(Db *db, const Try *found, MapName name);

/* `layout` is the fingerprint of the run's last floor. */
bool tries_set_score(Db *db, const Try *found, const PastRun *run, uint64_t layout, Span recording);

/* Also deletes its save. */
bool tries_end(Db *db, const Try *found);

/* `text` follows the name of the account, whose try this is. */
bool tries_add_to_feed(Db *db, AccountId account, const Try *found, const char *text);

/* Deletes a few of the recordings that no board lists any more. */
bool tries_prune(Db *db, Day today);

/* Of two tries on one day, deletes the one that began later, with its save and its feed item. */
bool tries_drop_duplicates(Db *db, AccountId a, AccountId b);

/* Appends a Memorial for each of the latest tiles on which a try fell. */
bool tries_read_memorials(Db *db, DailyFloor floor, Buffer *memorials);

#endif
