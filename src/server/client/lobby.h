/* The screen at the bottom of a visitor's stack: who is here, and the menu of games. */
#ifndef CUB3D_SERVER_CLIENT_LOBBY_H
#define CUB3D_SERVER_CLIENT_LOBBY_H

#include "cub3d/ui/screen.h"
#include "server/client/db_storage.h"
#include "server/client/server_connection.h"

/* Also opens whatever the ssh command asks for. The caller services the two connections. */
void lobby_open(Ui *ui, ServerConnection *server, DbStorage *storage, SshCommand command, Time now);

#endif
