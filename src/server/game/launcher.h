/*
 * The process that forks each client process. A child starts with a copy of its parent's memory,
 * and the game server's holds the names of private rooms and what was said. The launcher is forked
 * before the first visitor comes, and reads nothing but descriptors.
 */
#ifndef CUB3D_SERVER_GAME_LAUNCHER_H
#define CUB3D_SERVER_GAME_LAUNCHER_H

#include "server/client/client_process.h"

/* Returns a socket to it, or -1. It ends when that is closed, and closes that if it ends. */
int launcher_start(const ServerConfig *config, Assets *assets);

/*
 * Asks for a client process with copies of `fds`. `to_client` is the other end of
 * `fds.game_server`. It waits only if the launcher is several requests behind.
 */
bool launcher_launch(int launcher, const ConnectInfo *info, ClientFds fds, int to_client);

#endif
