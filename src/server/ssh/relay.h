/* Copies a pty's output to an ssh channel, and limits the rate of the client's input. */
#ifndef CUB3D_SERVER_SSH_RELAY_H
#define CUB3D_SERVER_SSH_RELAY_H

#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "server/ssh/libssh.h"

enum {
    RELAY_CLOSE_TIMEOUT_SECONDS = 2
};

/*
 * Nothing here blocks in libssh, which would go on reading and queueing its replies meanwhile. An
 * alarm ends the process if the client stops reading.
 */
typedef struct {
    ssh_session session;
    ssh_event event;
    ssh_channel channel; /* NULL until the client opens one */
    int socket, pty_master;
    int listener;            /* may bring the row "end"; -1 once it has, or has closed */
    ShortString end_message; /* from that row */
    struct ssh_counter_struct received;
    uint64_t bytes_counted; /* how much of `received` has been added to `input_level` */
    int64_t input_level;    /* a leaky bucket of input bytes, last drained at `drained_at` */
    Time drained_at;
    char output[16 << 10];
    size_t length, sent; /* of `output` */
} PtyRelay;

/* Makes the session non-blocking, and ready to poll. Call it after the key exchange. */
bool relay_attach(PtyRelay *relay);

/* True if the client is over its input limit. Every ssh message counts, not only typing. */
bool relay_is_flooded(PtyRelay *relay);

/* Waits up to `timeout` for packets, and runs their callbacks. False once the client has gone. */
bool relay_poll(PtyRelay *relay, Time timeout);

/* Relays until the pty or the channel closes, or the host ends the visit. Input reaches the pty
 * through the channel's data callback, which the caller sets. Returns an error for the client, or
 * NULL. */
const char *relay_run(PtyRelay *relay);

/* Sends `error`, unless it is empty, and the exit status, and closes the channel. */
void relay_close(PtyRelay *relay, const char *error, int status);

#endif
