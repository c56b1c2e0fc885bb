/* The TCP socket that visitors connect to. */
#ifndef CUB3D_SERVER_SSH_LISTEN_SOCKET_H
#define CUB3D_SERVER_SSH_LISTEN_SOCKET_H

#include "cub3d/cli/print.h"
#include "server/connect_info.h"
#include "server/server_config.h"

/* On failure it prints the cause and returns -1. */
int listen_socket_open(const ServerConfig *config);

/* Prints the host key's fingerprint, and the ssh command that reaches the socket. */
ExitStatus listen_socket_announce(const PublicAddress *address, const Fingerprint *host_key);

/* Sets the options of a socket that has been accepted. */
void listen_socket_tune(int socket);

#endif
