/* Starts a database server and a game server. */
#ifndef CUB3D_SERVER_SERVERS_H
#define CUB3D_SERVER_SERVERS_H

#include "cub3d/cli/print.h"
#include "server/server_config.h"

/* One side of the two socket pairs between the listener and a game server. */
typedef struct {
    int connections; /* carries a ConnectInfo from each ssh process */
    int control;     /* carries requests; the game server stops when the listener closes it */
} ServerSockets;

/* On failure errno says why. */
bool server_sockets_open(ServerSockets *listener_side, ServerSockets *server_side);
void server_sockets_close(ServerSockets sockets);

/*
 * Migrates the database, loads the maps and forks both servers. Once they run, it sends the row
 * "servers" on the control socket. It closes `sockets`, and on failure prints the cause. Call it
 * before the host key is read, so that neither server nor any client process ever holds that.
 */
ExitStatus servers_start(const ServerConfig *config, FilePath data_dir, ServerSockets sockets);

#endif
