/* The host's commands, which work on the state folder and on any arcade that is open on it. */
#ifndef CUB3D_SERVER_ADMIN_COMMANDS_H
#define CUB3D_SERVER_ADMIN_COMMANDS_H

#include "cub3d/cli/print.h"
#include "server/server_config.h"

typedef enum {
    COMMAND_NONE,
    COMMAND_STATUS,
    COMMAND_RELOAD,
    COMMAND_KICK,
    COMMAND_BAN,
    COMMAND_BAN_ADDRESS,
    COMMAND_PARDON,
    COMMAND_REMOVE,
} AdminCommandKind;

typedef struct {
    AdminCommandKind kind;
    const char *target;
    int64_t seconds; /* that a ban or a kick lasts; 0 if not given */
} AdminCommand;

/* It prints the result. The process enters the state folder, and as root becomes its owner. */
ExitStatus admin_command_run(const ServerConfig *config, AdminCommand command);

#endif
