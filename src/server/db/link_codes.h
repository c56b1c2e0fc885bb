/* The codes by which an account takes in another key. They are kept only in memory. */
#ifndef CUB3D_SERVER_DB_LINK_CODES_H
#define CUB3D_SERVER_DB_LINK_CODES_H

#include "server/db/db.h"
#include "server/protocol.h"

enum {
    LINK_CODE_LENGTH = 8, /* of 32 symbols, which makes 40 bits */
    /* Keys and connections cost nothing, so every wrong guess counts against every code. */
    LINK_CODE_MAX_MISSES = 1000,
};

typedef struct {
    char symbols[LINK_CODE_LENGTH];
    int64_t client_id; /* of the connection that shows it */
    Fingerprint key;   /* of that connection */
    AccountId account;
    Time expires;
    int misses;
} LinkCode;

/* Starts as {0}, and has at most one code for each connection. */
typedef struct {
    LinkCode *items;
    int count;
} LinkCodes;

/* Replaces the connection's code. Gives it as in "K7QM-2XFD", or empty if none can be made. */
ShortString link_codes_make(LinkCodes *codes, const Login *login, AccountId account, Time now);

void link_codes_withdraw(LinkCodes *codes, int64_t client_id);

/* Whether it has the length of a code. Case, spaces and dashes do not count. */
bool link_code_is_whole(const char *typed);

/* NULL for a wrong guess. The result lasts until the next call that changes `codes`. */
const LinkCode *link_codes_guess(LinkCodes *codes, const char *typed, Time now);

#endif
