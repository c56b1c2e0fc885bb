/* The bans of addresses in the database. No other address is ever stored. */
#ifndef CUB3D_SERVER_DB_BANS_H
#define CUB3D_SERVER_DB_BANS_H

#include "server/address.h"
#include "server/db/db.h"

typedef struct {
    IpNetwork network;
    int64_t until; /* in seconds since 1970; 0 if the ban has no end */
} AddressBan;

/* `seconds` is 0 for a ban with no end. It replaces an earlier ban of that network. */
bool bans_add(Db *db, IpNetwork network, int64_t seconds);

/* False also if there is no such ban. */
bool bans_remove(Db *db, IpNetwork network);

/* Appends an AddressBan for each that is in force. */
bool bans_read(Db *db, Buffer *bans);

/* If this fails, the rows stay until the next call, and keep nobody out. */
void bans_forget_expired(Db *db);

#endif
