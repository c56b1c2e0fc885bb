/* A client process's link to the game server. */
#include "config.h"

#include "server/client/server_connection.h"

#include <string.h>

void server_connection_send(ServerConnection *server, MsgType type, const void *head, size_t size)
{
    channel_send(&server->channel, type, head, size, (Span){0});
}

static void send_input(Connection *base, const PlayerInput *input)
{
    ServerConnection *server = (ServerConnection *)base;
    PlayerInput sent = *input;
    sent.lag = server->round_trip;
    server_connection_send(server, MSG_INPUT, &sent, sizeof sent);
}

/* The state changes only as snapshots come, and those wake the loop themselves. */
static Time refresh(Connection *base, Time now)
{
    (void)base, (void)now;
    return NEVER;
}

void server_connection_init(ServerConnection *server, int socket, Assets *assets)
{
    *server = (ServerConnection){.base = {.send = send_input, .refresh = refresh},
                                 .channel = channel_open(socket, MAX_GAME_MESSAGE),
                                 .assets = assets};
}

void server_connection_leave_match(ServerConnection *server)
{
    remote_state_free(&server->remote);
    server->wants_snapshots = false;
    server->chat.count_here = 0;
    server->base.state.map = NULL;
}

void server_connection_close(ServerConnection *server)
{
    server_connection_leave_match(server);
    channel_close(&server->channel);
    buffer_free(&server->players);
    chat_log_free(&server->chat);
}

static bool take_snapshot(ServerConnection *server, Message message)
{
    SnapshotHeader header;
    if (!message_read(&message, &header, sizeof header))
        return false;
    if (!server->remote.map || !map_ref_equals(header.map, server->header.map)) {
        Map *map = assets_open(server->assets, header.map);
        if (!map || !remote_state_set_map(&server->remote, map))
            return false;
    }
    server->header = header;
    server->snapshot_count++;
    return remote_state_decode(&server->remote, message.bytes, &server->base.state);
}

static void take_player_list(ServerConnection *server, Message message)
{
    buffer_clear(&server->players);
    server->has_player_list = message_read(&message, &server->list, sizeof server->list);
    buffer_append(&server->players, message.bytes.start, message.bytes.length);
}

static void take_chat(ChatLog *log, Message message)
{
    ChatLine line;
    ShortString unsent;
    if (message.type == MSG_CHAT && message_read(&message, &line, sizeof line)) {
        chat_log_add(log, &line);
    } else if (message_read(&message, &unsent, sizeof unsent)) {
        log->was_too_fast = true;
        log->draft = unsent.text[0] ? unsent : log->draft;
    }
}

/* Of the snapshots that have piled up, only the last matters. */
void server_connection_service(ServerConnection *server)
{
    Message snapshot = {.type = MSG_LOBBY};
    channel_flush(&server->channel);
    channel_fill(&server->channel);
    for (Message message; channel_take(&server->channel, &message);) {
        if (message.type == MSG_SNAPSHOT)
            snapshot = message;
        else if (message.type == MSG_PLAYER_LIST)
            take_player_list(server, message);
        else if (message.type == MSG_CHAT || message.type == MSG_TOO_FAST)
            take_chat(&server->chat, message);
        else if (message.type == MSG_WATCHERS)
            message_read(&message, &server->watchers, sizeof server->watchers);
        else if (message.type == MSG_REJECT && server->wants_snapshots)
            message_read(&message, &server->rejection, sizeof server->rejection);
    }
    if (snapshot.type == MSG_SNAPSHOT && server->wants_snapshots &&
        !take_snapshot(server, snapshot))
        server->rejection = shortf("That game cannot be shown");
}

void server_connection_publish(ServerConnection *server, const Match *match)
{
    if (channel_is_backed_up(&server->channel))
        return;
    const SnapshotHeader header = {.map = assets_ref(server->assets, match->map->id)};
    ClientState state;
    Buffer bytes = {0};
    client_state_capture(&state, match, SOLO_PLAYER, FIXED_ONE);
    remote_state_encode(&state, &bytes);
    if (!bytes.failed)
        channel_send(&server->channel, MSG_SNAPSHOT, &header, sizeof header, buffer_span(&bytes));
    buffer_free(&bytes);
}

ListedPlayer server_player(const ServerConnection *server, int index)
{
    ListedPlayer player;
    memcpy(&player, server->players.data + (size_t)index * sizeof player, sizeof player);
    return player;
}
