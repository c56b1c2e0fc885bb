/* The TCP socket that visitors connect to. */
#include "config.h"

#include "server/ssh/listen_socket.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static int listen_at(const struct addrinfo *address)
{
    const int on = 1;
    const int server_socket = socket(address->ai_family, SOCK_STREAM, 0);
    if (server_socket >= 0 &&
        setsockopt(server_socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
        bind(server_socket, address->ai_addr, address->ai_addrlen) == 0 &&
        listen(server_socket, SOMAXCONN) == 0 && fcntl(server_socket, F_SETFL, O_NONBLOCK) == 0)
        return server_socket;
    const int cause = errno;
    if (server_socket >= 0)
        close(server_socket);
    errno = cause;
    return -1;
}

int listen_socket_open(const ServerConfig *config)
{
    const char *colon = strrchr(config->listen, ':');
    const int bracket = config->listen[0] == '[' && colon[-1] == ']';
    char host[NI_MAXHOST];
    snprintf(host, sizeof host, "%.*s", (int)(colon - config->listen) - 2 * bracket,
             config->listen + bracket);
    struct addrinfo *address = NULL;
    const int error = getaddrinfo(
        host, colon + 1, &(struct addrinfo){.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM},
        &address);
    const int server_socket = error ? -1 : listen_at(address);
    if (server_socket < 0)
        print_error("cannot listen on %s: %s", config->listen,
                    error ? gai_strerror(error) : strerror(errno));
    if (!error)
        freeaddrinfo(address);
    return server_socket;
}

ExitStatus listen_socket_announce(const PublicAddress *address, const Fingerprint *host_key)
{
    Buffer text = {0};
    buffer_printf(&text,
                  "The arcade is open. Its host key's fingerprint is\n  %s\n"
                  "Paste this, with a nickname for NAME:\n  ssh -p %d NAME@%s\n",
                  host_key->text, address->port, address->host);
    return print_output(&text);
}

void listen_socket_tune(int socket)
{
    const int on = 1;
    fcntl(socket, F_SETFL, 0);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    /* Keepalives detect a link that dies silently, which frees the player's slot to reconnect. */
    const int probe_seconds = 15;
    const unsigned unacknowledged_ms = 60 * 1000;
    setsockopt(socket, SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
    setsockopt(socket, IPPROTO_TCP, TCP_KEEPIDLE, &probe_seconds, sizeof probe_seconds);
    setsockopt(socket, IPPROTO_TCP, TCP_KEEPINTVL, &probe_seconds, sizeof probe_seconds);
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &unacknowledged_ms, sizeof unacknowledged_ms);
}
