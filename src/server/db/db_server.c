/* The process that has the database. */
#include "config.h"

#include "server/db/db_server.h"

#include <poll.h>
#include <stdlib.h>

#include "cub3d/term/clock.h"
#include "server/db/db_session.h"
#include "server/db/times.h"

typedef struct {
    DbSession session;
    bool may_have_more; /* messages, already read from its socket */
} PolledSession;

typedef struct {
    DbContext context;
    int logins;
    PolledSession *sessions;
    int count, capacity;
    struct pollfd *polled; /* for each session, and then the game server and the logins */
} DbServer;

static struct pollfd poll_entry(const Channel *channel)
{
    return (struct pollfd){channel->is_closed ? -1 : channel->socket,
                           (short)(POLLIN | (channel_is_backed_up(channel) ? POLLOUT : 0)), 0};
}

static bool has_work(const PolledSession *entry)
{
    return entry->may_have_more || entry->session.verifier;
}

/* Handles one message and one slice of a replay at most, so that no session starves the rest. */
static void serve_session(DbServer *server, PolledSession *entry)
{
    DbSession *session = &entry->session;
    Message message;
    if (session->verifier)
        db_session_verify(session, &server->context);
    channel_flush(&session->channel);
    if (!entry->may_have_more)
        channel_fill(&session->channel);
    entry->may_have_more = channel_take(&session->channel, &message);
    if (entry->may_have_more)
        db_session_handle(session, &server->context, message);
}

static bool wait_for_input(DbServer *server)
{
    bool is_busy = false;
    for (int i = 0; i < server->count; i++) {
        server->polled[i] = poll_entry(&server->sessions[i].session.channel);
        is_busy |= has_work(&server->sessions[i]);
    }
    server->polled[server->count] = poll_entry(&server->context.game_server);
    server->polled[server->count + 1] =
        (struct pollfd){server->count < server->capacity ? server->logins : -1, POLLIN, 0};
    return poll(server->polled, (nfds_t)server->count + 2, is_busy ? 0 : -1) >= 0;
}

/* A record is verified and stored even if its player has left meanwhile. */
static void serve_once(DbServer *server)
{
    if (!wait_for_input(server))
        return;
    server->context.today = clock_today();
    server->context.now = clock_now();
    channel_fill(&server->context.game_server);
    channel_flush(&server->context.game_server);
    for (int i = server->count - 1; i >= 0; i--) {
        PolledSession *entry = &server->sessions[i];
        if (server->polled[i].revents || has_work(entry))
            serve_session(server, entry);
        if (entry->session.channel.is_closed && !has_work(entry)) {
            db_session_close(&entry->session, &server->context);
            *entry = server->sessions[--server->count];
        }
    }
    for (int i = 0; i < server->count && server->context.have_keys_changed; i++)
        db_session_refresh(&server->sessions[i].session, &server->context);
    server->context.have_keys_changed = false;
    Login login;
    int socket = -1;
    if (server->count < server->capacity &&
        recv_fds(server->logins, &login, sizeof login, &socket, 1)) {
        PolledSession *entry = &server->sessions[server->count++];
        entry->may_have_more = false;
        db_session_open(&entry->session, &server->context, &login, socket);
    }
}

ExitStatus db_server_run(const ServerConfig *config, Assets *assets, int logins, int game_server)
{
    /* Clients that have disconnected may still be listed as new ones arrive. */
    const int capacity = 2 * config->max_visitors;
    const FilePath path = server_database_path(config);
    DbServer server = {
        .context = {.assets = assets, .game_server = channel_open(game_server, MAX_DB_MESSAGE)},
        .logins = logins,
        .sessions = calloc((size_t)capacity, sizeof(PolledSession)),
        .capacity = capacity,
        .polled = calloc((size_t)capacity + 2, sizeof(struct pollfd))};
    Db *db = &server.context.db;
    ExitStatus status = STATUS_SUCCESS;
    if (!server.sessions || !server.polled)
        status = print_out_of_memory();
    else if (!db_open(db, path.text) || !times_set_layouts(db, assets))
        status = print_error("cannot use %s: %s", path.text, db->error.text);
    else
        while (!server.context.game_server.is_closed || server.count > 0)
            serve_once(&server);
    db_close(db);
    channel_close(&server.context.game_server);
    free(server.sessions);
    free(server.polled);
    return status;
}
