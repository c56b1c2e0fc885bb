/* The accounts in the database: each with its keys, its nickname and any ban. */
#ifndef CUB3D_SERVER_DB_ACCOUNTS_H
#define CUB3D_SERVER_DB_ACCOUNTS_H

#include "server/connect_info.h"
#include "server/db/db.h"

/* For a statement on `accounts`. A ban also hides the account from the boards; a kick does not. */
#define ACCOUNT_IS_BANNED "(banned OR banned_until > " DB_NOW ")"
#define ACCOUNT_IS_KEPT_OUT "(banned OR max(banned_until, kicked_until) > " DB_NOW ")"
#define ACCOUNT_SECONDS_BANNED "(NOT banned) * max(max(banned_until, kicked_until) - " DB_NOW ", 0)"

/* For rows with an `account`: keeps those that may be shown, and gives the name to show. */
#define JOIN_SHOWN_ACCOUNT " JOIN accounts ON accounts.id = account AND NOT " ACCOUNT_IS_BANNED
#define ACCOUNT_NAME "coalesce(nickname, '~' || accounts.id)"

typedef struct {
    AccountId id;
    Name nickname;          /* empty if it has none */
    Name wanted;            /* the one that it asked for and could not have */
    bool is_banned;         /* or kicked for a time */
    int64_t seconds_banned; /* that are left; 0 if the ban has no end */
} Account;

/* An unknown key has the id 0. */
bool accounts_find(Db *db, const Fingerprint *key, Account *account);

/*
 * Within a transaction, deletes the account `from` and gives `into` any ban, the better times, all
 * saves and descents, and each day's earlier try. `into` keeps its own nickname and settings, and
 * takes the other's only if it has none.
 */
bool accounts_merge(Db *db, const Account *from, AccountId into);

/* Moves what release 1.1.0 stored under a certificate's hash to the key inside it. */
bool accounts_adopt_certificate(Db *db, const Fingerprint *certificate, const Fingerprint *key);

/*
 * Finds or makes the key's account. An account asks for a nickname once, by its first `user`, and
 * gets it as soon as it is free. It writes only what is new, so a known key can log in on a full
 * disk. The id stays 0 if the quota admits no further account.
 */
bool accounts_log_in(Db *db, const Fingerprint *key, const char *user, Account *account);

/* Gives an account a valid nickname, unless another account has it or its look-alike. */
bool accounts_set_nickname(Db *db, AccountId account, const char *nickname, bool *is_taken);

typedef enum {
    ADMIN_REMOVE, /* the account, with all that it has stored */
    ADMIN_BAN,    /* the key; its times leave the boards */
    ADMIN_KICK,   /* keeps the key out for a time, and leaves its times */
    ADMIN_PARDON,
} AdminAction;

/* `target` is a nickname or a fingerprint. A ban or a kick lasts `seconds`; a ban of 0, always. */
bool accounts_moderate(Db *db, AdminAction action, const char *target, int64_t seconds);

#endif
