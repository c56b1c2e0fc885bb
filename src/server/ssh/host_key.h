/* The server's own ssh key. */
#ifndef CUB3D_SERVER_SSH_HOST_KEY_H
#define CUB3D_SERVER_SSH_HOST_KEY_H

#include "cub3d/cli/print.h"
#include "server/ssh/fingerprint.h"

/* Reads the key at `path`, which is made if absent, into `bind`. Prints what is wrong. */
ExitStatus host_key_load(const char *path, ssh_bind bind, Fingerprint *fingerprint);

#endif
