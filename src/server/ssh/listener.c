/* Accepts connections, and forks an ssh process for each. */
#include "config.h"

#include "server/ssh/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "cub3d/term/signals.h"
#include "server/connect_info.h"
#include "server/sandbox.h"
#include "server/ssh/host_key.h"
#include "server/ssh/ssh_conn.h"

enum {
    /* Connections that are being refused over ssh at one time. Any more get a plain text line. */
    MAX_REFUSALS = 32,
    MAX_REFUSALS_PER_ADDRESS = 4,
};

#define SHUTDOWN_TIMEOUT (6 * SECOND)

/* An IPv4 address, or the /64 of an IPv6 one, since each IPv6 user has a whole network. */
typedef struct {
    unsigned char bytes[16];
} SourceAddress;

typedef struct {
    pid_t pid;
    SourceAddress source;
    bool is_refused;
} SshProcess;

typedef struct {
    const ServerConfig *config;
    ssh_bind bind;
    int server_socket, game_server;
    SshProcess *processes;
    int count;
} Listener;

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

int listener_open(const ServerConfig *config)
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

static ExitStatus print_address(const Listener *listener, const Fingerprint *host_key)
{
    const PublicAddress *address = &listener->config->address;
    Buffer text = {0};
    buffer_printf(&text,
                  "The arcade is open. Its host key's fingerprint is\n  %s\n"
                  "Paste this, with a nickname for NAME:\n  ssh -p %d NAME@%s\n",
                  host_key->text, address->port, address->host);
    return print_output(&text);
}

static SourceAddress source_of(const struct sockaddr_storage *address)
{
    SourceAddress source = {0};
    struct sockaddr_in6 as_ipv6;
    memcpy(&as_ipv6, address, sizeof as_ipv6);
    const struct in6_addr *ipv6 = &as_ipv6.sin6_addr;
    if (address->ss_family == AF_INET)
        memcpy(source.bytes, &((const struct sockaddr_in *)address)->sin_addr,
               sizeof(struct in_addr));
    else
        memcpy(source.bytes, ipv6, IN6_IS_ADDR_V4MAPPED(ipv6) ? sizeof *ipv6 : sizeof *ipv6 / 2);
    return source;
}

/* A NULL `source` counts the connections from every address. */
static int count_connections(const Listener *listener, bool is_refused, const SourceAddress *source)
{
    int count = 0;
    for (int i = 0; i < listener->count; i++)
        count += listener->processes[i].is_refused == is_refused &&
                 (!source || memcmp(&listener->processes[i].source, source, sizeof *source) == 0);
    return count;
}

/* Forgets ended connections. False once no child is left, game and database servers included. */
static bool reap(Listener *listener)
{
    pid_t ended = 0;
    while ((ended = waitpid(-1, NULL, WNOHANG)) > 0)
        for (int i = 0; i < listener->count; i++)
            if (listener->processes[i].pid == ended)
                listener->processes[i--] = listener->processes[--listener->count];
    return ended == 0;
}

/* Runs in the child, and never returns. It ignores the signals that stop the server, so that it can
 * still relay the output that restores the client's terminal. */
static void run_connection(const Listener *listener, int socket, const char *refusal)
{
    const int on = 1;
    signals_ignore();
    /* A process that faces the network must not keep the host's own terminal. */
    const int null_device = open("/dev/null", O_RDWR);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        if (dup2(null_device, standard) < 0)
            _exit(STATUS_FAILURE);
    sandbox_keep_only((const int[]){socket, listener->game_server}, 2);
    fcntl(socket, F_SETFL, 0);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    /* Keepalives detect a link that dies silently, which frees the player's slot to reconnect. */
    const int probe_seconds = 15;
    const unsigned unacknowledged_ms = 60 * 1000;
    setsockopt(socket, SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
    setsockopt(socket, IPPROTO_TCP, TCP_KEEPIDLE, &probe_seconds, sizeof probe_seconds);
    setsockopt(socket, IPPROTO_TCP, TCP_KEEPINTVL, &probe_seconds, sizeof probe_seconds);
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &unacknowledged_ms, sizeof unacknowledged_ms);
    ssh_conn_serve((SshConnConfig){listener->bind, socket, listener->game_server,
                                   listener->config->login_seconds, refusal});
    _exit(STATUS_SUCCESS);
}

static void handle_connection(Listener *listener, int socket, SourceAddress source)
{
    const char *refusal = NULL;
    if (count_connections(listener, false, NULL) >= listener->config->max_visitors)
        refusal = "The arcade is full; try again soon.";
    else if (count_connections(listener, false, &source) >= listener->config->max_per_address)
        refusal = "There are too many connections from your address.";
    const bool may_fork =
        !refusal || (count_connections(listener, true, NULL) < MAX_REFUSALS &&
                     count_connections(listener, true, &source) < MAX_REFUSALS_PER_ADDRESS);
    const pid_t pid = may_fork ? fork() : -1;
    if (pid == 0)
        run_connection(listener, socket, refusal);
    const ShortString line = shortf("%s\r\n", refusal ? refusal : SERVER_IS_BUSY);
    if (pid > 0)
        listener->processes[listener->count++] = (SshProcess){pid, source, refusal != NULL};
    else
        send(socket, line.text, strlen(line.text), MSG_NOSIGNAL | MSG_DONTWAIT);
    close(socket);
}

/* False if the game server has ended. */
static bool accept_until_signal(Listener *listener, int shutdown_socket)
{
    struct pollfd polled[] = {{listener->server_socket, POLLIN, 0},
                              {signals_descriptor(), POLLIN, 0},
                              {shutdown_socket, POLLIN, 0}};
    while (!signals_take().fatal) {
        if (poll(polled, COUNT_OF(polled), -1) > 0 && polled[2].revents)
            return false;
        reap(listener);
        struct sockaddr_storage address = {0};
        socklen_t size = sizeof address;
        const int socket = accept(listener->server_socket, (struct sockaddr *)&address, &size);
        if (socket >= 0)
            handle_connection(listener, socket, source_of(&address));
    }
    return true;
}

/* This waits for the database server too, which may still be storing the players' runs. */
static void wait_for_children(Listener *listener)
{
    const Time deadline = clock_now() + SHUTDOWN_TIMEOUT;
    while (reap(listener) && clock_now() < deadline)
        clock_wait(NULL, 0, clock_now() + 20 * MILLISECOND);
    for (int i = 0; i < listener->count; i++)
        kill(listener->processes[i].pid, SIGKILL);
}

/* A handler, even an empty one, makes SIGCHLD interrupt poll. */
static void on_child_exit(int number)
{
    (void)number;
}

ExitStatus listener_serve(const ServerConfig *config, int server_socket, int game_server,
                          int shutdown_socket)
{
    if (sandbox_address_space() == 0)
        return print_error("cannot limit each connection's memory: /proc must be mounted");
    Listener listener = {
        .config = config,
        .server_socket = server_socket,
        .game_server = game_server,
        .processes = calloc((size_t)config->max_visitors + MAX_REFUSALS, sizeof(SshProcess))};
    if (!listener.processes)
        return print_out_of_memory();
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = on_child_exit}, NULL);
    const FilePath key_path = paths_concat(config->state.text, "/host_key");
    Fingerprint host_key;
    listener.bind = ssh_bind_new();
    ExitStatus status = listener.bind && signals_install(NULL, NULL)
                            ? host_key_load(key_path.text, listener.bind, &host_key)
                            : print_out_of_memory();
    if (status == STATUS_SUCCESS)
        status = print_address(&listener, &host_key);
    if (status == STATUS_SUCCESS && !accept_until_signal(&listener, shutdown_socket))
        status = print_error("the arcade has closed, since one of its main processes ended");
    close(server_socket);
    close(shutdown_socket);
    wait_for_children(&listener);
    ssh_bind_free(listener.bind);
    free(listener.processes);
    return status;
}
