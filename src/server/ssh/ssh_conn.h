/* One connection's ssh, in a process of its own: it lets a visitor in, and carries bytes to and
 * from their terminal. */
#ifndef CUB3D_SERVER_SSH_SSH_CONN_H
#define CUB3D_SERVER_SSH_SSH_CONN_H

#include "arcade/house.h"
#include "server/ssh/relay.h"

typedef struct {
    ssh_bind bind;
    int socket;
    int arrivals; /* to the hall */
    int login_seconds;
    const char *refusal; /* all that the visitor will be told, or NULL */
} GateStart;

/* Returns when the connection is over. */
void gate_serve(GateStart start);

#endif
