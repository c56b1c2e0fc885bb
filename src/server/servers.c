/* Starts a database server and a game server. */
#include "config.h"

#include "server/servers.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "server/channel.h"
#include "server/control.h"
#include "server/db/bans.h"
#include "server/db/db_server.h"
#include "server/game/game_server.h"
#include "server/listener_signals.h"
#include "server/protocol.h"
#include "server/sandbox.h"

bool server_sockets_open(ServerSockets *listener_side, ServerSockets *server_side)
{
    int connections[2];
    int control[2];
    if (!socket_pair(SOCK_DGRAM, connections))
        return false;
    if (!socket_pair(SOCK_SEQPACKET, control)) {
        close(connections[0]);
        close(connections[1]);
        return false;
    }
    /* An ssh process may have to wait until the game server takes its connection. */
    fcntl(connections[0], F_SETFL, 0);
    *listener_side = (ServerSockets){connections[0], control[0]};
    *server_side = (ServerSockets){connections[1], control[1]};
    return true;
}

void server_sockets_close(ServerSockets sockets)
{
    close(sockets.connections);
    close(sockets.control);
}

/* SQLite cannot be carried across a fork, so the database is closed again. */
static ExitStatus prepare_database(const ServerConfig *config)
{
    const FilePath path = server_database_path(config);
    if (!file_make_parents(path.text))
        return print_error("cannot use %s: %s", path.text, strerror(errno));
    Db db;
    ExitStatus status = STATUS_SUCCESS;
    if (db_open(&db, path.text))
        bans_forget_expired(&db);
    else
        status = print_error("cannot use %s: %s", path.text, db.error.text);
    db_close(&db);
    return status;
}

/* Logs a guest in and waits for the answer, which shows that the database server runs. */
static bool db_server_answers(int logins)
{
    const Login login = {.is_read_only = true};
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    const bool is_sent = send_fds(logins, &login, sizeof login, &ends[1], 1);
    close(ends[1]);
    char byte = 0;
    const bool ok = is_sent && read(ends[0], &byte, 1) == 1;
    close(ends[0]);
    return ok;
}

static pid_t start_db_server(const ServerConfig *config, Assets *assets, int logins, int welcomes)
{
    const pid_t process = fork();
    if (process == 0) {
        listener_signals_leave();
        sandbox_keep_only((const int[]){logins, welcomes}, 2);
        _exit((int)db_server_run(config, assets, logins, welcomes));
    }
    close(logins);
    close(welcomes);
    return process;
}

static pid_t start_game_server(const ServerConfig *config, Assets *assets,
                               GameServerSockets sockets)
{
    const pid_t process = fork();
    if (process == 0) {
        listener_signals_leave();
        sandbox_keep_only(
            (const int[]){sockets.control, sockets.connections, sockets.logins, sockets.welcomes},
            4);
        _exit((int)game_server_run(config, assets, sockets));
    }
    return process;
}

static bool fork_servers(const ServerConfig *config, Assets *assets, ServerSockets sockets)
{
    int logins[2];
    int welcomes[2];
    if (!socket_pair(SOCK_DGRAM, logins) || !socket_pair(SOCK_STREAM, welcomes))
        return false;
    const pid_t db_server = start_db_server(config, assets, logins[0], welcomes[0]);
    const GameServerSockets game_sockets = {sockets.control, sockets.connections, logins[1],
                                            welcomes[1]};
    const pid_t game_server = db_server > 0 && db_server_answers(logins[1])
                                  ? start_game_server(config, assets, game_sockets)
                                  : -1;
    close(logins[1]);
    close(welcomes[1]);
    return game_server > 0 &&
           control_send(sockets.control, control_packet("servers\t%d", (int)game_server));
}

ExitStatus servers_start(const ServerConfig *config, FilePath data_dir, ServerSockets sockets)
{
    static Assets assets;
    ExitStatus status = prepare_database(config);
    if (status == STATUS_SUCCESS)
        status = assets_load(&assets, data_dir, config->maps);
    errno = EPIPE; /* the cause if the database server ends without an answer */
    if (status == STATUS_SUCCESS && !fork_servers(config, &assets, sockets))
        status = print_error("cannot start the arcade's processes: %s", strerror(errno));
    server_sockets_close(sockets);
    return status;
}
