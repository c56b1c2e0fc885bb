/* What the game server does with each message from a client process. */
#include "config.h"

#include "server/game/requests.h"

#include <string.h>

#include "server/game/chat_relay.h"
#include "server/game/updates.h"

#define START_COST (SECOND / 2)
#define START_BURST (10 * START_COST)

/* Starting a match holds up every room, so its rate is limited. */
static bool may_start_match(Client *client, Time now)
{
    if (client->start_bucket_empty_at + START_COST > now + START_BURST)
        return false;
    client->start_bucket_empty_at = max_int64(client->start_bucket_empty_at, now) + START_COST;
    return true;
}

static void handle_solo(Clients *clients, Client *client, Message message, Time now)
{
    if (!message_read(&message, &client->activity, sizeof client->activity))
        return;
    client->activity.text[sizeof client->activity.text - 1] = '\0';
    int depth = 0;
    message_read(&message, &depth, sizeof depth);
    client->try_depth = max_int(depth, 0);
    clients_move(clients, client, LOCATION_SOLO, now);
}

static void handle_join(Clients *clients, Client *client, Message message, Time now)
{
    JoinRequest request;
    if (!message_read(&message, &request, sizeof request) ||
        !mode_choice_is_valid((ModeChoice){request.mode, 0}))
        return;
    request.room = name_terminated(request.room);
    const char *fault = room_name_fault(request.room.text);
    if (fault)
        clients_reject(clients, client, shortf("%s", fault), now);
    else if (may_start_match(client, now))
        clients_join(clients, client, request, now);
    else
        clients_reject(clients, client, shortf("That is too many games at once; wait a moment"),
                       now);
}

static bool may_choose(Client *client, Time now)
{
    return client->room && !client->room->is_broken && room_chooser(client->room) == client->slot &&
           may_start_match(client, now);
}

static void handle_choose(Clients *clients, Client *client, Message message, Time now)
{
    ModeChoice choice;
    if (message_read(&message, &choice, sizeof choice) && mode_choice_is_valid(choice) &&
        may_choose(client, now)) {
        room_choose(client->room, choice, now);
        clients->revision++;
    }
}

static void handle_choose_map(Clients *clients, Client *client, Message message, Time now)
{
    HostMapChoice choice;
    if (message_read(&message, &choice, sizeof choice) &&
        host_map_choice_is_valid(clients->rooms.assets, choice) && may_choose(client, now)) {
        room_choose_host_map(client->room, choice, now);
        clients->revision++;
    }
}

static void handle_say(Clients *clients, Client *client, Message message, Time now)
{
    ShortString line;
    if (message_read(&message, &line, sizeof line))
        chat_relay_say(clients, client, (Span){line.text, strnlen(line.text, sizeof line.text)},
                       now);
}

static void handle_call(Clients *clients, Client *client, Message message, Time now)
{
    Call call;
    if (message_read(&message, &call, sizeof call))
        chat_relay_call(clients, client, call, now);
}

static void handle_watch(Clients *clients, Client *client, Message message, Time now)
{
    Name name;
    if (message_read(&message, &name, sizeof name) && !room_name_fault(name_terminated(name).text))
        clients_watch(clients, client, name_terminated(name), now);
}

static void handle_input(Client *client, Message message, Time now)
{
    PlayerInput input;
    if (client->room && message_read(&message, &input, sizeof input))
        room_input(client->room, client->slot, input, now);
}

static void handle_snapshot(Clients *clients, const Client *client, Message message, Time now)
{
    SnapshotHeader header;
    if (client->location == LOCATION_SOLO && message_read(&message, &header, sizeof header))
        updates_relay(clients, client, header.map, message.bytes, now);
}

void requests_handle(Clients *clients, Client *client, Message message, Time now)
{
    switch (message.type) {
    case MSG_LOBBY:
        /* Each move sends the list of players to everyone in the lobby. */
        if (client->location != LOCATION_LOBBY)
            clients_move(clients, client, LOCATION_LOBBY, now);
        break;
    case MSG_SOLO:
        handle_solo(clients, client, message, now);
        break;
    case MSG_JOIN:
        handle_join(clients, client, message, now);
        break;
    case MSG_CHOOSE:
        handle_choose(clients, client, message, now);
        break;
    case MSG_CHOOSE_MAP:
        handle_choose_map(clients, client, message, now);
        break;
    case MSG_SAY:
        handle_say(clients, client, message, now);
        break;
    case MSG_CALL:
        handle_call(clients, client, message, now);
        break;
    case MSG_WATCH:
        handle_watch(clients, client, message, now);
        break;
    case MSG_INPUT:
        handle_input(client, message, now);
        break;
    case MSG_SNAPSHOT:
        handle_snapshot(clients, client, message, now);
        break;
    default:
        break;
    }
}

/* What was sent before the channel closed still counts: a MSG_LOBBY there gives up the slot. */
void requests_handle_all(Clients *clients, Client *client, Time now)
{
    for (Message message; channel_take(&client->channel, &message);)
        requests_handle(clients, client, message, now);
    if (client->channel.is_closed)
        clients_remove(clients, client, now);
}
