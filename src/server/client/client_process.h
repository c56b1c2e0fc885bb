/* One visitor's process: it has their terminal, runs their screens, and draws their frames. */
#ifndef CUB3D_SERVER_CLIENT_CLIENT_PROCESS_H
#define CUB3D_SERVER_CLIENT_CLIENT_PROCESS_H

#include "server/assets.h"
#include "server/connect_info.h"
#include "server/server_config.h"

typedef struct {
    int pty;
    int status; /* takes the exit status to the ssh process */
    int game_server, db_server;
} ClientFds;

/*
 * Call it in a new child of the launcher. It closes every descriptor that is not in `fds`, and
 * returns when the visitor leaves.
 */
ExitStatus client_process_run(const ServerConfig *config, Assets *assets, const ConnectInfo *info,
                              ClientFds fds);

#endif
