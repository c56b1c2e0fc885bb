/* The database server's side of one client process: its login, and the answer to each request. */
#ifndef CUB3D_SERVER_DB_DB_SESSION_H
#define CUB3D_SERVER_DB_DB_SESSION_H

#include "server/channel.h"
#include "server/db/link_codes.h"
#include "server/db/writes.h"
#include "server/protocol.h"

/* What all sessions share. */
typedef struct {
    Db db;
    Assets *assets;
    Channel game_server;
    Day today;
    Time now;
    LinkCodes codes;
    bool have_keys_changed;   /* so that every session needs db_session_refresh */
    bool have_boards_changed; /* so that every session needs a MSG_BOARDS_CHANGED */
} DbContext;

typedef struct {
    Channel channel;
    Login login;
    WriteJob job;      /* the last write, which is under way while it has a verifier */
    AccountId account; /* these two are as in the last Welcome */
    int key_count;
    int wrong_guesses; /* at a code */
} DbSession;

/* Logs the client in, and sends the Welcome to it and to the game server. */
void db_session_open(DbSession *session, DbContext *context, const Login *login, int socket);
void db_session_close(DbSession *session, DbContext *context);

/* Sends a new Welcome if a key has been linked to the session's account, or unlinked from it. */
void db_session_refresh(DbSession *session, DbContext *context);

void db_session_handle(DbSession *session, DbContext *context, Message message);

/* Verifies a further slice of the session's write, and stores it once it has passed. */
void db_session_verify(DbSession *session, DbContext *context);

/* For a message from the game server. */
void db_context_handle(DbContext *context, Message message);

#endif
