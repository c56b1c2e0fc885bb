/* What the listener's files share. */
#ifndef CUB3D_SERVER_SSH_LISTENER_STATE_H
#define CUB3D_SERVER_SSH_LISTENER_STATE_H

#include "server/control.h"
#include "server/server_config.h"
#include "server/servers.h"
#include "server/ssh/allow_list.h"
#include "server/ssh/children.h"
#include "server/ssh/libssh.h"

typedef struct {
    pid_t starter; /* the process that starts the new servers; 0 if no reload is under way */
    Time deadline;
    uint64_t program_stamp; /* of the file that the starter runs */
    ServerSockets sockets;  /* to the new game server */
    bool has_request;
    ControlRequest request; /* from the command that waits for the result */
} Reload;

typedef struct {
    ServerConfig *config;
    char **arguments; /* of the command line, for a reload */
    int server_socket;
    int control_socket; /* -1 if the state folder cannot hold one */
    int game_server;    /* takes connections to the current generation */
    int signals;
    Children children;
    Reload reload;

    ssh_bind bind; /* holds the host key */
    AllowList allowed;
    Buffer bans; /* an array of AddressBan */
} Listener;

#endif
