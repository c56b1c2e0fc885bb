/* What the game server sends. */
#include "config.h"

#include "server/game/updates.h"

#include "cub3d/match/remote_state.h"

/* A client that has yet to take the last snapshot misses this one, and so holds nobody up. */
static void send_snapshot(Client *client, const SnapshotHeader *header, Span snapshot)
{
    if (!channel_is_backed_up(&client->channel))
        channel_send(&client->channel, MSG_SNAPSHOT, header, sizeof *header, snapshot);
}

/* A private room's name is all that it takes to get in, so a watcher's header has none. */
void updates_relay(Clients *clients, const Client *player, MapRef map, Span snapshot, Time now)
{
    const SnapshotHeader header = {.map = map, .sent = now, .player = name_of(player->player.name)};
    for (int i = 0; i < clients->count && player->watchers > 0; i++) {
        Client *watcher = &clients->items[i];
        if (watcher->location == LOCATION_WATCHING && watcher->watched_id == player->id &&
            client_can_be_watched(player, watcher->watched_room_name.text))
            send_snapshot(watcher, &header, snapshot);
    }
}

/* `bytes` is scratch space. */
static void send_room_snapshot(Clients *clients, Client *client, Buffer *bytes, Time now)
{
    const Room *room = client->room;
    const int chooser = room_chooser(room);
    const SnapshotHeader header = {
        .map = room->map,
        .sent = now,
        .player = name_of(client->player.name),
        .room = room->name,
        .chooser = name_of(chooser == NO_SLOT ? "" : room->match->slots[chooser].id.name),
        .may_choose = chooser == client->slot,
        .is_alone = slots_count(room->match, SLOT_HUMAN) == 1};
    ClientState state;
    client_state_capture(&state, room->match, client->slot, FIXED_ONE);
    buffer_clear(bytes);
    remote_state_encode(&state, bytes);
    if (bytes->failed)
        return;
    send_snapshot(client, &header, buffer_span(bytes));
    updates_relay(clients, client, room->map, buffer_span(bytes), now);
}

static ListedPlayer listing_of(const Client *client)
{
    const Room *room = client->room;
    const char *activity = room                                    ? room_activity(room)
                           : client->location == LOCATION_SOLO     ? client->activity.text
                           : client->location == LOCATION_WATCHING ? "watching"
                                                                   : "in the lobby";
    ListedPlayer listed = {.name = name_of(client->player.name),
                           .can_be_watched = client_can_be_watched(client, ""),
                           .is_in_public_room = room && room->is_public,
                           .mode = room ? room->match->config.mode : MODE_COUNT,
                           .try_depth = client->location == LOCATION_SOLO ? client->try_depth : 0};
    SET_TEXT(listed.activity.text, activity);
    return listed;
}

static void send_player_list(const Clients *clients, Client *reader)
{
    PlayerList list = {0};
    Buffer entries = {0};
    for (const Client *client = clients->items; client < clients->items + clients->count;
         client++) {
        if (client != reader && client->location != LOCATION_CONNECTING &&
            list.count++ < PLAYER_LIST_MAX) {
            const ListedPlayer listed = listing_of(client);
            buffer_append(&entries, &listed, sizeof listed);
        }
    }
    /* Anyone can log in under a guest's name, so a guest is not told the name of a private room. */
    for (int i = 0; i < clients->rooms.count; i++) {
        const Room *room = clients->rooms.items[i];
        if ((reader->player.account != 0 || room->is_public) &&
            slots_find_held(room->match, &reader->player) != NO_SLOT)
            list.held_room = room->name;
    }
    channel_send(&reader->channel, MSG_PLAYER_LIST, &list, sizeof list, buffer_span(&entries));
    buffer_free(&entries);
}

/* In a room, whoever watches one player sees them all. */
static int count_watchers(const Clients *clients, const Client *player)
{
    int count = 0;
    for (const Client *other = clients->items; other < clients->items + clients->count; other++)
        count +=
            other->location == LOCATION_WATCHING &&
            (player->room ? other->watched_room == player->room : other->watched_id == player->id);
    return count;
}

static void check_watchers(Clients *clients, Time now)
{
    for (Client *watcher = clients->items; watcher < clients->items + clients->count; watcher++) {
        if (watcher->location != LOCATION_WATCHING || watcher->sent_revision == clients->revision)
            continue;
        const Client *player = clients_find_watched(clients, watcher);
        watcher->watched_room = player ? player->room : NULL;
        if (player)
            watcher->watched_id = player->id;
        else
            clients_reject(clients, watcher, shortf("They have stopped playing"), now);
    }
}

static void send_changes(Clients *clients, Client *client)
{
    const int watchers = count_watchers(clients, client);
    if (watchers != client->watchers)
        channel_send(&client->channel, MSG_WATCHERS, &watchers, sizeof watchers, (Span){0});
    client->watchers = watchers;
    if (client->location == LOCATION_LOBBY)
        send_player_list(clients, client);
    client->sent_revision = clients->revision;
}

static void empty_broken_room(Clients *clients, const Room *room, Time now)
{
    for (Client *client = clients->items; client < clients->items + clients->count; client++)
        if (client->room == room)
            clients_reject(clients, client,
                           shortf("The room has closed: its next map cannot be loaded"), now);
}

/* A guest's account is 0, and the hash of a key that has none is negative. */
static void note_tag_results(const Match *match, Buffer *results)
{
    for (int i = 0; i < match->game.player_count; i++) {
        const int tags = match->game.players[i].stats.tags;
        const TagResult result = {(int64_t)match->slots[i].id.account, tags,
                                  slots_count(match, SLOT_HUMAN),
                                  tags >= match->game.rules.tags_to_win};
        if (match->slots[i].kind == SLOT_HUMAN && result.account > 0)
            buffer_append(results, &result, sizeof result);
    }
}

static Time advance_rooms(Clients *clients, Time now)
{
    Time next = NEVER;
    for (int i = clients->rooms.count - 1; i >= 0; i--) {
        Room *room = clients->rooms.items[i];
        const int held_before = slots_count(room->match, SLOT_HELD);
        const bool was_over = room->match->phase == MATCH_OVER;
        const Time slot_expires = room_advance(room, now);
        if (room->is_public && !room->is_broken && room->match->config.mode == MODE_TAG &&
            !was_over && room->match->phase == MATCH_OVER)
            note_tag_results(room->match, &clients->tag_results);
        const int held = slots_count(room->match, SLOT_HELD);
        const int humans = slots_count(room->match, SLOT_HUMAN);
        next = min_int64(next, humans > 0 ? now : slot_expires);
        if (held != held_before)
            clients->revision++;
        if (room->is_broken)
            empty_broken_room(clients, room, now);
        if (room->is_broken || humans + held == 0) {
            room_list_close(&clients->rooms, i);
            clients->revision++;
        }
    }
    return next;
}

Time updates_advance_and_send(Clients *clients, Time now)
{
    const Time next = advance_rooms(clients, now);
    Buffer bytes = {0};
    check_watchers(clients, now);
    for (Client *client = clients->items; client < clients->items + clients->count; client++) {
        if (client->sent_revision != clients->revision && !channel_is_backed_up(&client->channel))
            send_changes(clients, client);
        if (client->room)
            send_room_snapshot(clients, client, &bytes, now);
    }
    buffer_free(&bytes);
    return next;
}

void updates_send_results(Clients *clients, Channel *database)
{
    Message rest = {.bytes = buffer_span(&clients->tag_results)};
    for (TagResult result; message_read(&rest, &result, sizeof result);)
        channel_send(database, MSG_TAG_RESULT, &result, sizeof result, (Span){0});
    buffer_free(&clients->tag_results);
    channel_flush(database);
}
