/* Carries bytes between an ssh channel and a terminal, and limits what the client may send. */
#ifndef CUB3D_SERVER_SSH_RELAY_H
#define CUB3D_SERVER_SSH_RELAY_H

#include "cub3d/term/clock.h"
#include "server/ssh/libssh.h"

enum {
    CONDUIT_GOODBYE_SECONDS = 2
};

/*
 * Nothing here blocks in libssh, which would go on reading and queueing its replies meanwhile. An
 * alarm ends the process if the client stops reading.
 */
typedef struct {
    ssh_session session;
    ssh_event event;
    ssh_channel channel; /* NULL until the client opens one */
    int socket, master;
    struct ssh_counter_struct received;
    uint64_t counted; /* of those bytes */
    int64_t spent;    /* of the input allowed */
    Time spent_at;
    char output[16 << 10];
    size_t length, sent;
} Conduit;

/* After the key exchange. */
bool conduit_start(Conduit *conduit);

/* All that has arrived counts, whether it was for the game or not. */
bool conduit_is_flooded(Conduit *conduit);

/* Waits for the client, at most that long, and runs its callbacks. False once it has gone. */
bool conduit_hear(Conduit *conduit, Time patience);

/* Until either end closes. Returns why it was cut short, or NULL. */
const char *conduit_carry(Conduit *conduit);

/* Sends the complaint, which may be empty, and the exit status that goes with it. */
void conduit_close(Conduit *conduit, const char *complaint);

#endif
