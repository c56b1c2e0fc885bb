/* The server's first process: accepts connections, limits their number, and forks for each. */
#ifndef CUB3D_SERVER_SSH_LISTENER_H
#define CUB3D_SERVER_SSH_LISTENER_H

#include "cub3d/cli/print.h"
#include "server/server_config.h"

/* Returns the listening socket. On failure it prints the cause and returns -1. */
int listener_open(const ServerConfig *config);

/*
 * Loads the host key and accepts connections, each of which reports to the socket `game_server`.
 * `shutdown_socket` carries no data: the listener stops when the game server's end closes, and on a
 * fatal signal it closes its own end, which stops the game server.
 */
ExitStatus listener_serve(const ServerConfig *config, int server_socket, int game_server,
                          int shutdown_socket);

#endif
