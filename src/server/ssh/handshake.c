/* The start of an ssh connection. */
#include "config.h"

#include "server/ssh/handshake.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "server/ssh/kexinit.h"

/* No person is involved before a client's first byte, so silence need not hold a place for long. */
#define FIRST_BYTE_TIMEOUT (30 * SECOND)

enum {
    KEXINIT_TIMEOUT_SECONDS = 2, /* a client may choose to wait for the server's instead */
    PEEK_SIZE = 16 << 10,        /* OpenSSH's first packet has under 2 KiB */
    VERSION_LINE_SIZE = 255,
    COMPRESSION_LEVEL = 1, /* 6 takes twice the time, for little */
};

/*
 * A client lists its algorithms only after it has the server's version line, and libssh sends its
 * own list as soon as it reads the client's line. To see the client's list first, libssh is started
 * on a socket pair where nothing arrives. Its line is copied from there, and its descriptor is then
 * made to refer to the real socket.
 */
bool handshake_begin(ssh_bind bind, ssh_session session, int socket)
{
    const struct timeval timeout = {.tv_sec = KEXINIT_TIMEOUT_SECONDS};
    int pair[2];
    if (setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout) != 0 ||
        socketpair(AF_UNIX, SOCK_STREAM, 0, pair) != 0)
        return false;
    char line[VERSION_LINE_SIZE];
    ssize_t length = -1;
    ssh_set_blocking(session, false);
    if (ssh_bind_accept_fd(bind, session, pair[0]) == SSH_OK &&
        ssh_handle_key_exchange(session) == SSH_AGAIN)
        length = recv(pair[1], line, sizeof line, MSG_DONTWAIT);
    close(pair[1]);
    return length > 0 && dup2(socket, pair[0]) >= 0 &&
           send(socket, line, (size_t)length, MSG_NOSIGNAL) == length;
}

/* The bytes stay in the socket, for libssh to read. */
static CompressionOffer peek_at_kexinit(int socket)
{
    char bytes[PEEK_SIZE];
    CompressionOffer offer;
    for (ssize_t length = 0; !kexinit_choose_compression((Span){bytes, (size_t)length}, &offer);) {
        /* poll cannot wait for one more byte while the earlier ones are unread. */
        if (length == PEEK_SIZE ||
            recv(socket, bytes, (size_t)length + 1, MSG_PEEK | MSG_WAITALL) <= length ||
            (length = recv(socket, bytes, sizeof bytes, MSG_PEEK)) <= 0)
            break;
    }
    return offer;
}

static bool offer_compression(ssh_session session, CompressionOffer offer)
{
    const int level = COMPRESSION_LEVEL;
    return ssh_options_set(session, SSH_OPTIONS_COMPRESSION_C_S, offer.from_client) == 0 &&
           ssh_options_set(session, SSH_OPTIONS_COMPRESSION_S_C, offer.to_client) == 0 &&
           ssh_options_set(session, SSH_OPTIONS_COMPRESSION_LEVEL, &level) == 0 &&
           ssh_server_init_kex(session) == SSH_OK;
}

static HandshakeResult exchange_keys(ssh_session session, Time deadline)
{
    const long seconds = (long)max_int64((deadline - clock_now() + SECOND - 1) / SECOND, 1);
    if (ssh_options_set(session, SSH_OPTIONS_TIMEOUT, &seconds) != 0)
        return HANDSHAKE_FAILED;
    ssh_set_blocking(session, true);
    const int result = ssh_handle_key_exchange(session);
    if (result == SSH_AGAIN)
        return HANDSHAKE_TIMED_OUT;
    return result == SSH_OK ? HANDSHAKE_DONE : HANDSHAKE_FAILED;
}

HandshakeResult handshake_finish(ssh_session session, Time deadline)
{
    const int socket = ssh_get_fd(session);
    const Time timeout = clamp_int64(deadline - clock_now(), 0, FIRST_BYTE_TIMEOUT);
    if (poll(&(struct pollfd){socket, POLLIN, 0}, 1, (int)(timeout / MILLISECOND)) != 1 ||
        !offer_compression(session, peek_at_kexinit(socket)))
        return HANDSHAKE_FAILED;
    return exchange_keys(session, deadline);
}
