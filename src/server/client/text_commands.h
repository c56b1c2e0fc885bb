/* The ssh commands that only print text. */
#ifndef CUB3D_SERVER_CLIENT_TEXT_COMMANDS_H
#define CUB3D_SERVER_CLIENT_TEXT_COMMANDS_H

#include "server/client/db_storage.h"
#include "server/client/server_connection.h"

ExitStatus text_command_who(ServerConnection *server);
ExitStatus text_command_top(DbStorage *storage);

#endif
