/* A real OpenSSH client of an arcade, on a terminal that is cheap enough to run by the hundred. */
#ifndef TESTS_BENCH_SSH_CLIENT_H
#define TESTS_BENCH_SSH_CLIENT_H

#include "bench/arcade_server.h"

typedef struct {
    Pty *pty;
    bool skips_screen; /* it only answers the queries that pace frames */
    uint32_t tail;     /* the last four bytes of output */
    long since_query;  /* bytes since the last query */
    long frames, bytes;
} SshClient;

/* Makes a key of that name in the working directory. */
void ssh_client_make_key(const char *name);

/* Logs in with the key that is named after the nickname, or as a guest if there is none. */
SshClient ssh_client_connect(const ArcadeServer *server, const char *nickname, const char *command);

/* Takes the output that is waiting, and answers it. False if there was none. */
bool ssh_client_pump(SshClient *client);

/* Keys that the terminal has no room for are dropped. */
void ssh_client_type(const SshClient *client, const char *keys);

#endif
