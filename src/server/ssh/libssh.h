/* libssh's server interface. */
#ifndef CUB3D_SERVER_SSH_LIBSSH_H
#define CUB3D_SERVER_SSH_LIBSSH_H

/* Despite its name, this leaves out the old functions, of which one is a buffer_free. */
#define LIBSSH_LEGACY_0_4
#include <libssh/callbacks.h>
#include <libssh/server.h>

#endif
