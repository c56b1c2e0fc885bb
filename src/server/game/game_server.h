/*
 * The process that runs the rooms, and starts a client process for each visitor. It has neither the
 * host key nor the database.
 */
#ifndef CUB3D_SERVER_GAME_GAME_SERVER_H
#define CUB3D_SERVER_GAME_GAME_SERVER_H

#include "server/assets.h"
#include "server/server_config.h"

typedef struct {
    int control;     /* brings the host's status requests, and closes when the server is to stop */
    int connections; /* brings a ConnectInfo from each ssh process */
    int logins;      /* takes a Login to the database server */
    int welcomes;    /* brings each Welcome back */
} GameServerSockets;

ExitStatus game_server_run(const ServerConfig *config, Assets *assets, GameServerSockets sockets);

#endif
