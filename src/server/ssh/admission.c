/* Decides who may connect, and forks their ssh processes. */
#include "config.h"

#include "server/ssh/admission.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "server/channel.h"
#include "server/db/bans.h"
#include "server/duration.h"
#include "server/listener_signals.h"
#include "server/sandbox.h"
#include "server/ssh/listen_socket.h"
#include "server/ssh/ssh_conn.h"

enum {
    MAX_REFUSALS_PER_ADDRESS = 4
};

/* SQLite cannot be carried across a fork, so the database is closed again. */
ExitStatus admission_load_bans(Listener *listener)
{
    const FilePath path = server_database_path(listener->config);
    Db db;
    Buffer bans = {0};
    const bool ok = db_open(&db, path.text) && bans_read(&db, &bans);
    db_close(&db);
    buffer_free(ok ? &listener->bans : &bans);
    if (!ok)
        return print_error("cannot read the bans in %s: %s", path.text, db.error.text);
    listener->bans = bans;
    return STATUS_SUCCESS;
}

ShortString admission_ban_message(const Listener *listener, Address address)
{
    const int64_t now = time(NULL);
    int64_t until = now;
    AddressBan ban;
    for (size_t offset = 0; offset < listener->bans.length; offset += sizeof ban) {
        memcpy(&ban, listener->bans.data + offset, sizeof ban);
        if (!network_contains(ban.network, address))
            continue;
        if (ban.until == 0)
            return shortf("The host has banned your address.");
        until = max_int64(until, ban.until);
    }
    return until == now ? (ShortString){""}
                        : shortf("The host has banned your address for %s.",
                                 duration_format(until - now).text);
}

/* Empty if the visitor is admitted. */
static ShortString refusal_for(const Listener *listener, Address address)
{
    const Children *children = &listener->children;
    const IpNetwork network = network_of_visitor(address);
    const ShortString ban = admission_ban_message(listener, address);
    if (ban.text[0])
        return ban;
    if (children_count(children, CONNECTION_ADMITTED, NULL) >= listener->config->max_visitors)
        return shortf("The arcade is full; try again soon.");
    if (children_count(children, CONNECTION_ADMITTED, &network) >=
        listener->config->max_per_address)
        return shortf("There are too many connections from your address.");
    return (ShortString){""};
}

static bool may_refuse_over_ssh(const Children *children, Address address)
{
    const IpNetwork network = network_of_visitor(address);
    return children_count(children, CONNECTION_REFUSED, NULL) < MAX_REFUSALS &&
           children_count(children, CONNECTION_REFUSED, &network) < MAX_REFUSALS_PER_ADDRESS;
}

/* From here on the process handles a stranger's bytes, so the listener reads nothing from it. */
static void set_verdict(SshProcess *process, const ShortString *refusal)
{
    process->state = refusal->text[0] ? CONNECTION_REFUSED : CONNECTION_ADMITTED;
    shutdown(process->socket, SHUT_RD);
}

/*
 * Runs in the child, and never returns. It ignores the signals that stop the server, so that it can
 * still relay the output that restores the client's terminal.
 */
static void run_connection(SshConnConfig config)
{
    listener_signals_leave();
    /* A process that faces the network must not keep the host's own terminal. */
    const int null_device = open("/dev/null", O_RDWR);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        if (dup2(null_device, standard) < 0)
            _exit(STATUS_FAILURE);
    sandbox_keep_only((const int[]){config.socket, config.game_server, config.listener}, 3);
    listen_socket_tune(config.socket);
    ssh_conn_serve(config);
    _exit(STATUS_SUCCESS);
}

static bool fork_connection(Listener *listener, SshConnConfig config, Address address)
{
    Children *children = &listener->children;
    int ends[2];
    if (children->count == children->capacity || !socket_pair(SOCK_SEQPACKET, ends))
        return false;
    config.listener = ends[1];
    const pid_t pid = fork();
    if (pid == 0)
        run_connection(config);
    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        return false;
    }
    SshProcess *process = &children->processes[children->count++];
    *process = (SshProcess){
        pid, ends[0], children_current(children)->game_server, CONNECTION_PROXIED, address, NEVER};
    if (!config.is_proxied)
        set_verdict(process, &config.refusal);
    return true;
}

static bool is_trusted_proxy(const ServerConfig *config, Address address)
{
    for (int i = 0; i < config->proxy_count; i++)
        if (network_contains(config->proxies[i], address))
            return true;
    return false;
}

void admission_accept(Listener *listener)
{
    struct sockaddr_storage peer = {0};
    socklen_t size = sizeof peer;
    const int socket = accept(listener->server_socket, (struct sockaddr *)&peer, &size);
    if (socket < 0)
        return;
    allow_list_refresh(&listener->allowed);
    const Address address = address_of_socket(&peer);
    SshConnConfig config = {.bind = listener->bind,
                            .allowed = &listener->allowed,
                            .socket = socket,
                            .game_server = listener->game_server,
                            .login_seconds = listener->config->login_seconds,
                            .is_proxied = is_trusted_proxy(listener->config, address),
                            .peer = address};
    if (!config.is_proxied)
        config.refusal = refusal_for(listener, address);
    const bool is_refused = config.refusal.text[0];
    if ((is_refused && !may_refuse_over_ssh(&listener->children, address)) ||
        !fork_connection(listener, config, address)) {
        const ShortString line =
            shortf("%s\r\n", is_refused ? config.refusal.text : SERVER_IS_BUSY);
        send(socket, line.text, strlen(line.text), MSG_NOSIGNAL | MSG_DONTWAIT);
    }
    close(socket);
}

void admission_take_address(Listener *listener, SshProcess *process)
{
    ControlRow row;
    const bool has_address = control_recv(process->socket, &row) && row_is(&row, "address") &&
                             address_parse(span_of(row.fields[1].text), &process->address);
    const ShortString refusal =
        has_address ? refusal_for(listener, process->address) : shortf(SERVER_IS_BUSY);
    const bool may_go_on =
        has_address &&
        (!refusal.text[0] || may_refuse_over_ssh(&listener->children, process->address));
    set_verdict(process, &refusal);
    if (!may_go_on || !control_send(process->socket, control_packet("verdict\t%s", refusal.text)))
        kill(process->pid, SIGKILL);
}
