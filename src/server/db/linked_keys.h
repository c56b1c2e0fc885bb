/* The keys of an account: the answers to a client that lists, links or unlinks them. */
#ifndef CUB3D_SERVER_DB_LINKED_KEYS_H
#define CUB3D_SERVER_DB_LINKED_KEYS_H

#include "server/channel.h"
#include "server/db/accounts.h"
#include "server/db/link_codes.h"

enum {
    LINK_MAX_GUESSES = 5 /* wrong ones, for each connection */
};

/* One connection's part in it. `account` is that of `login`'s key, and is not banned. */
typedef struct {
    Db *db;
    LinkCodes *codes;
    const Login *login;
    Account account;
    int *wrong_guesses;
    Time now;
} KeyRequest;

/* For the messages from MSG_LIST_KEYS to MSG_UNLINK. */
Reply linked_keys_answer(const KeyRequest *request, Message message, Buffer *body);

/* 0 if they cannot be counted. */
int linked_keys_count(Db *db, AccountId account);

#endif
