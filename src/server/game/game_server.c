/* The process that runs the rooms, and starts a client process for each visitor. */
#include "config.h"

#include "server/game/game_server.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/term/clock.h"
#include "server/control.h"
#include "server/game/launcher.h"
#include "server/game/requests.h"
#include "server/game/status_rows.h"
#include "server/game/updates.h"

enum {
    POLL_CONTROL,
    POLL_LAUNCHER,
    POLL_CONNECTIONS,
    POLL_DATABASE,
    POLL_CLIENTS, /* and on */
};

typedef struct {
    GameServerSockets sockets;
    int launcher;
    Channel database;
    Clients clients;
    struct pollfd *polled;
} GameServer;

/*
 * Starts a client process for a new connection, and sends its Login to the database server. On any
 * failure the sockets are closed, which ends the connection.
 */
static void admit(GameServer *server, ConnectInfo *info, const int fds[CONNECT_FD_COUNT])
{
    int to_game[2] = {-1, -1};
    int to_database[2] = {-1, -1};
    connect_info_sanitize(info);
    const bool is_launched =
        socket_pair(SOCK_STREAM, to_game) && socket_pair(SOCK_STREAM, to_database) &&
        launcher_launch(
            server->launcher, info,
            (ClientFds){fds[CONNECT_FD_PTY], fds[CONNECT_FD_STATUS], to_game[1], to_database[1]},
            to_game[0]);
    Client *client = clients_add(&server->clients, to_game[0], &info->key);
    client->ssh_process = info->ssh_process;
    client->login_key = info->key;
    const Login login = {client->id, info->user, info->key, info->certificate,
                         !ssh_command_needs_terminal(info->command)};
    if (!is_launched || !send_fds(server->sockets.logins, &login, sizeof login, &to_database[0], 1))
        clients_remove(&server->clients, client, 0);
    close(to_game[1]);
    close(to_database[0]);
    close(to_database[1]);
    for (int i = 0; i < CONNECT_FD_COUNT; i++)
        close(fds[i]);
}

/* Stops at `until`, so that a burst of connections does not hold up the rooms. */
static void admit_waiting(GameServer *server, Time until)
{
    ConnectInfo info;
    int fds[CONNECT_FD_COUNT];
    while (server->clients.count < server->clients.capacity && clock_now() < until &&
           recv_fds(server->sockets.connections, &info, sizeof info, fds, CONNECT_FD_COUNT))
        admit(server, &info, fds);
}

static void recv_welcomes(GameServer *server, Time now)
{
    Welcome welcome;
    channel_fill(&server->database);
    for (Message message; channel_take(&server->database, &message) &&
                          message_read(&message, &welcome, sizeof welcome);) {
        Client *client = clients_find(&server->clients, welcome.client_id);
        const bool is_banned = !welcome.nickname.text[0];
        if (!client)
            continue;
        clients_welcome(&server->clients, client, &welcome, now);
        client->channel.is_closed |= is_banned;
        print_error("%s: %s", is_banned ? "(banned)" : welcome.nickname.text,
                    welcome.key.text[0] ? welcome.key.text : "a guest");
    }
}

/* No client is listened to until it has a nickname. */
static int wait_for_input(GameServer *server, Time deadline)
{
    const Clients *clients = &server->clients;
    struct pollfd *polled = server->polled;
    polled[POLL_CONTROL] = (struct pollfd){server->sockets.control, POLLIN, 0};
    polled[POLL_LAUNCHER] = (struct pollfd){server->launcher, POLLIN, 0};
    polled[POLL_CONNECTIONS] = (struct pollfd){
        clients->count < clients->capacity ? server->sockets.connections : -1, POLLIN, 0};
    polled[POLL_DATABASE] = (struct pollfd){
        server->database.socket,
        (short)(POLLIN | (channel_is_backed_up(&server->database) ? POLLOUT : 0)), 0};
    for (int i = 0; i < clients->count; i++) {
        const Client *client = &clients->items[i];
        polled[POLL_CLIENTS + i] = (struct pollfd){
            client->player.name[0] ? client->channel.socket : -1,
            (short)(POLLIN | (channel_is_backed_up(&client->channel) ? POLLOUT : 0)), 0};
    }
    const Time left = max_int64(deadline - clock_now() + MILLISECOND - 1, 0);
    return poll(polled, (nfds_t)POLL_CLIENTS + (nfds_t)clients->count,
                deadline == NEVER ? -1 : (int)(left / MILLISECOND));
}

static void recv_requests(GameServer *server, Time now)
{
    Clients *clients = &server->clients;
    for (int i = clients->count - 1; i >= 0; i--) {
        Client *client = &clients->items[i];
        if (server->polled[POLL_CLIENTS + i].revents) {
            channel_flush(&client->channel);
            channel_fill(&client->channel);
        }
        requests_handle_all(clients, client, now);
    }
}

static void answer_status_request(const GameServer *server)
{
    ControlRequest request;
    Buffer rows = {0};
    if (!control_request_recv(server->sockets.control, &request))
        return;
    status_rows_append(&rows, &server->clients);
    control_request_report(&request, &rows);
    control_request_close(&request);
}

static void serve(GameServer *server)
{
    for (Time next = NEVER; !server->database.is_closed;) {
        if (wait_for_input(server, next) < 0)
            continue;
        if (server->polled[POLL_CONTROL].revents & POLLHUP || server->polled[POLL_LAUNCHER].revents)
            return;
        const Time now = clock_now();
        if (server->polled[POLL_DATABASE].revents)
            recv_welcomes(server, now);
        recv_requests(server, now);
        if (server->polled[POLL_CONTROL].revents)
            answer_status_request(server);
        next = updates_advance_and_send(&server->clients, now);
        updates_send_results(&server->clients, &server->database);
        if (server->polled[POLL_CONNECTIONS].revents)
            admit_waiting(server, now + SNAPSHOT_INTERVAL / 2);
        /*
         * While rooms run, all channels are read once an interval: to wake for each key would cost
         * the square of the number of clients.
         */
        if (next <= now)
            clock_wait(NULL, 0, now - now % SNAPSHOT_INTERVAL + SNAPSHOT_INTERVAL);
    }
}

ExitStatus game_server_run(const ServerConfig *config, Assets *assets, GameServerSockets sockets)
{
    const int launcher = launcher_start(config, assets);
    if (launcher < 0)
        return print_error("cannot start the arcade's processes: %s", strerror(errno));
    /* Clients that have disconnected may still be listed as new ones arrive. */
    const int capacity = 2 * config->max_visitors;
    GameServer server = {sockets, launcher, channel_open(sockets.welcomes, MAX_GAME_MESSAGE),
                         .polled = calloc((size_t)capacity + POLL_CLIENTS, sizeof(struct pollfd))};
    const bool ok =
        clients_init(&server.clients, assets, capacity, config->max_rooms, clock_seed()) &&
        server.polled;
    server.clients.forbids_talk = config->forbids_talk;
    if (ok)
        serve(&server);
    clients_free(&server.clients);
    channel_close(&server.database);
    free(server.polled);
    close(launcher);
    wait(NULL);
    return ok ? STATUS_SUCCESS : print_out_of_memory();
}
