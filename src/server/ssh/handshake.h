/* The start of an ssh connection: version lines, the choice of compression, the key exchange. */
#ifndef CUB3D_SERVER_SSH_HANDSHAKE_H
#define CUB3D_SERVER_SSH_HANDSHAKE_H

#include <stdbool.h>

#include "cub3d/base/time.h"
#include "server/ssh/libssh.h"

typedef enum {
    HANDSHAKE_DONE,
    HANDSHAKE_TIMED_OUT,
    HANDSHAKE_FAILED,
} HandshakeResult;

/*
 * Gives `socket` to `session` and sends the server's version line. It reads nothing from the
 * client, and must come before the sandbox.
 */
bool handshake_begin(ssh_bind bind, ssh_session session, int socket);

/* The client's question about an unknown host key is asked and answered during this call. */
HandshakeResult handshake_finish(ssh_session session, Time deadline);

#endif
