/* The arcade's command line. */
#ifndef CUB3D_SERVER_FLAGS_H
#define CUB3D_SERVER_FLAGS_H

#include "cub3d/cli/print.h"
#include "server/db/accounts.h"
#include "server/server_config.h"

typedef struct {
    bool has_printed_info; /* the help or the version has been printed */
    const char *target; /* if not NULL, the action is taken on this account, and no server starts */
    AdminAction action;
} AdminArgs;

/* On failure it prints the cause. */
ExitStatus flags_parse(int argc, char **argv, ServerConfig *config, AdminArgs *admin);

#endif
