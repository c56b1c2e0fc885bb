/* The ssh commands that only print text. */
#ifndef CUB3D_SERVER_CLIENT_TEXT_COMMANDS_H
#define CUB3D_SERVER_CLIENT_TEXT_COMMANDS_H

#include "server/client/db_storage.h"
#include "server/client/server_connection.h"

ExitStatus text_command_who(ServerConnection *server);

/* `game` is empty, or names a group of boards. */
ExitStatus text_command_top(DbStorage *storage, const char *game);
ExitStatus text_command_feed(DbStorage *storage);
ExitStatus text_command_share(DbStorage *storage, const PublicAddress *address);

#endif
