/*
 * How much an account may store, and whether another may be made. Both shrink as the database
 * fills, and sooner for new accounts, so that neither fresh keys nor long runs take the last of it.
 */
#ifndef CUB3D_SERVER_DB_QUOTA_H
#define CUB3D_SERVER_DB_QUOTA_H

#include "server/db/db.h"

enum {
    QUOTA_ACCOUNTS_PER_DAY = 1000,
    QUOTA_NEW_DAYS = 7, /* for which an account is new */
};

/* The bytes of the account's saves and recordings. */
bool quota_read_used(Db *db, AccountId account, int64_t *bytes);

/* How many it may have. */
bool quota_read_allowed(Db *db, AccountId account, int64_t *bytes);

bool quota_admits_account(Db *db, bool *is_admitted);

#endif
