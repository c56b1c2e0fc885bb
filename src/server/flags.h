/* The arcade's command line. */
#ifndef CUB3D_SERVER_FLAGS_H
#define CUB3D_SERVER_FLAGS_H

#include "server/admin/commands.h"

typedef struct {
    bool has_printed_info; /* the help or the version has been printed */
    AdminCommand command;  /* if there is one, no server starts */
} AdminArgs;

/* On failure it prints the cause. */
ExitStatus flags_parse(int argc, char **argv, ServerConfig *config, AdminArgs *admin);

#endif
