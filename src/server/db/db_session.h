/* The database server's side of one client process: its login, and the answer to each request. */
#ifndef CUB3D_SERVER_DB_DB_SESSION_H
#define CUB3D_SERVER_DB_DB_SESSION_H

#include "server/channel.h"
#include "server/db/db.h"
#include "server/db/verifier.h"
#include "server/protocol.h"

/* What all sessions share. */
typedef struct {
    Db db;
    Assets *assets;
    Channel game_server;
    Day today;
} DbContext;

typedef struct {
    Channel channel;
    Login login;
    Verifier *verifier; /* of a record that is being checked, or NULL */
} DbSession;

/* Logs the client in, and sends the Welcome to it and to the game server. */
void db_session_open(DbSession *session, DbContext *context, const Login *login, int socket);
void db_session_close(DbSession *session);

void db_session_handle(DbSession *session, DbContext *context, Message message);

/* Verifies a further slice of the session's record, and stores it once it has passed. */
void db_session_verify(DbSession *session, DbContext *context);

#endif
