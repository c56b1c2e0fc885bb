/* A real OpenSSH server on loopback, with throw-away keys in the working directory. */
#ifndef TESTS_SUPPORT_SSHD_H
#define TESTS_SUPPORT_SSHD_H

#include <limits.h>

#include "support/pty.h"

typedef struct {
    pid_t process;
    int port;
    char folder[PATH_MAX];
} Sshd;

bool sshd_is_installed(void);

/* `more_config` is appended to the server's configuration. Only the current user can log in. */
Sshd sshd_start(const char *more_config);
void sshd_stop(const Sshd *sshd);

/* Runs ssh with these further arguments, up to a NULL, against the server or a relay to it. */
Pty *sshd_connect(const Sshd *sshd, int port, const char *const *arguments, PtyOptions options);

#endif
