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
    int last_verified;     /* the session that had the last slice */
    struct pollfd *polled; /* for each session, and then the game server and the logins */
} DbServer;

static struct pollfd poll_entry(const Channel *channel)
{
    return (struct pollfd){channel->is_closed ? -1 : channel->socket,
                           (short)(POLLIN | (channel_is_backed_up(channel) ? POLLOUT : 0)), 0};
}

static bool has_work(const PolledSession *entry)
{
    return entry->may_have_more || entry->session.job.verifier;
}

/* Handles one message at most, so that no session starves the rest. */
static void serve_session(DbServer *server, PolledSession *entry)
{
    DbSession *session = &entry->session;
    Message message;
    channel_flush(&session->channel);
    if (!entry->may_have_more)
        channel_fill(&session->channel);
    entry->may_have_more = channel_take(&session->channel, &message);
    if (entry->may_have_more)
        db_session_handle(session, &server->context, message);
}

/* One slice, however many runs are waiting, so that no request waits for more than that. */
static void verify_next(DbServer *server)
{
    for (int i = 1; i <= server->count; i++) {
        const int next = (server->last_verified + i) % server->count;
        if (server->sessions[next].session.job.verifier) {
            server->last_verified = next;
            db_session_verify(&server->sessions[next].session, &server->context);
            return;
        }
    }
}

static void serve_game_server(DbContext *context)
{
    channel_fill(&context->game_server);
    channel_flush(&context->game_server);
    for (Message message; channel_take(&context->game_server, &message);)
        db_context_handle(context, message);
}

/* A client that is not reading has been told already, or will ask when it next shows a board. */
static void tell_of_changes(DbServer *server)
{
    DbContext *context = &server->context;
    for (int i = 0; i < server->count; i++) {
        DbSession *session = &server->sessions[i].session;
        if (context->have_keys_changed)
            db_session_refresh(session, context);
        if (context->have_boards_changed && !channel_is_backed_up(&session->channel))
            channel_send(&session->channel, MSG_BOARDS_CHANGED, NULL, 0, (Span){0});
    }
    context->have_keys_changed = context->have_boards_changed = false;
}

static bool wait_for_input(DbServer *server)
{
    bool is_busy = false;
    for (int i = 0; i < server->count; i++) {
        const Channel *channel = &server->sessions[i].session.channel;
        server->polled[i] = poll_entry(channel);
        is_busy |= has_work(&server->sessions[i]) || channel->is_closed;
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
    serve_game_server(&server->context);
    for (int i = server->count - 1; i >= 0; i--) {
        PolledSession *entry = &server->sessions[i];
        if (server->polled[i].revents || has_work(entry))
            serve_session(server, entry);
        if (entry->session.channel.is_closed && !has_work(entry)) {
            db_session_close(&entry->session, &server->context);
            *entry = server->sessions[--server->count];
        }
    }
    verify_next(server);
    tell_of_changes(server);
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
