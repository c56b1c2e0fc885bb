/* The process that has the database. It alone waits for the disk. */
#ifndef CUB3D_SERVER_DB_DB_SERVER_H
#define CUB3D_SERVER_DB_DB_SERVER_H

#include "server/assets.h"
#include "server/server_config.h"

/*
 * `logins` brings each client's Login and socket, and `game_server` takes each Welcome. Serves
 * until `game_server` has closed and the last client has left.
 */
ExitStatus db_server_run(const ServerConfig *config, Assets *assets, int logins, int game_server);

#endif
