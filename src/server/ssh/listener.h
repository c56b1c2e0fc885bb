/* The server's first process: it starts the others, accepts connections, and obeys the host. */
#ifndef CUB3D_SERVER_SSH_LISTENER_H
#define CUB3D_SERVER_SSH_LISTENER_H

#include "cub3d/cli/print.h"
#include "server/server_config.h"

/* Serves until a signal stops it, or does its part in a reload. `arguments` is main's argv. */
ExitStatus listener_run(ServerConfig *config, char **arguments);

#endif
