/*
 * The ssh process of one connection. It logs the client in, passes a pty to the game server, and
 * relays between that pty and the client.
 */
#ifndef CUB3D_SERVER_SSH_SSH_CONN_H
#define CUB3D_SERVER_SSH_SSH_CONN_H

#include "server/address.h"
#include "server/ssh/allow_list.h"
#include "server/ssh/libssh.h"

typedef struct {
    ssh_bind bind; /* holds the host key */
    const AllowList *allowed;
    int socket;      /* to the client */
    int game_server; /* the socket that takes a ConnectInfo and the pty */
    int listener;    /* the socket for rows of the control protocol */
    int login_seconds;
    Address peer;
    bool is_proxied; /* the peer is a trusted proxy, and the listener has yet to give its verdict */
    ShortString refusal; /* unless it is empty, the client is sent this error instead of a game */
} SshConnConfig;

/* Returns when the connection is over. */
void ssh_conn_serve(SshConnConfig config);

#endif
