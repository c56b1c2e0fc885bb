/* Who is connected, and where each is. */
#include "config.h"

#include "server/game/clients.h"

#include <stdlib.h>
#include <string.h>

bool clients_init(Clients *clients, Assets *assets, int capacity, int max_rooms, uint64_t seed)
{
    *clients = (Clients){.items = calloc((size_t)capacity, sizeof(Client)), .capacity = capacity};
    return room_list_init(&clients->rooms, assets, max_rooms, seed) && clients->items;
}

void clients_free(Clients *clients)
{
    for (int i = 0; i < clients->count; i++)
        channel_close(&clients->items[i].channel);
    room_list_free(&clients->rooms);
    buffer_free(&clients->tag_results);
    free(clients->items);
}

static Client *end_of(const Clients *clients)
{
    return clients->items + clients->count;
}

/* Stands for a key that has no account. */
static uint64_t hash_key(const Fingerprint *key)
{
    uint64_t hash = HASH_START;
    for (const char *byte = key->text; *byte; byte++)
        hash = hash_add(hash, *byte);
    return key->text[0] ? hash | UINT64_C(1) << 63 : 0;
}

Client *clients_add(Clients *clients, int socket, const Fingerprint *key)
{
    Client *client = &clients->items[clients->count++];
    *client = (Client){.channel = channel_open(socket, MAX_GAME_MESSAGE),
                       .id = ++clients->last_id,
                       .player.account = hash_key(key)};
    return client;
}

Client *clients_find(const Clients *clients, int64_t id)
{
    for (Client *client = clients->items; client < end_of(clients); client++)
        if (client->id == id)
            return client;
    return NULL;
}

static void leave_room(Client *client, bool holds_slot, Time now)
{
    Room *room = client->room;
    client->room = NULL;
    if (!room || room->is_broken)
        return;
    if (holds_slot)
        slots_hold(room->match, client->slot, now);
    else
        slots_leave(room->match, client->slot);
}

void clients_move(Clients *clients, Client *client, Location location, Time now)
{
    leave_room(client, false, now);
    client->location = location;
    clients->revision++;
}

void clients_reject(Clients *clients, Client *client, ShortString why, Time now)
{
    clients_move(clients, client, LOCATION_LOBBY, now);
    channel_send(&client->channel, MSG_REJECT, &why, sizeof why, (Span){0});
}

void clients_remove(Clients *clients, Client *client, Time now)
{
    leave_room(client, true, now);
    channel_close(&client->channel);
    *client = clients->items[--clients->count];
    clients->revision++;
}

static bool has_same_account(const Client *a, const Client *b)
{
    return a->player.account != 0 && a->player.account == b->player.account;
}

static void rename_client(Client *client, const char *name)
{
    SET_TEXT(client->player.name, name);
    if (client->room)
        client->room->match->slots[client->slot].id = client->player;
}

/* The host may have removed an account whose owner is still here, which frees its nickname. */
void clients_set_name(Clients *clients, Client *client, Name name, Time now)
{
    const bool is_owned = name.text[0] && !strchr(name.text, '~');
    for (Client *other = clients->items; other < end_of(clients); other++) {
        if (other == client || (is_owned && has_same_account(other, client))) {
            rename_client(other, name.text);
        } else if (is_owned && name_equals(other->player.name, name.text)) {
            rename_client(other, shortf("~%s", name.text).text);
            if (other->room)
                clients_reject(clients, other,
                               shortf("Another key now holds the nickname %s", name.text), now);
        }
    }
    clients->revision++;
}

void clients_welcome(Clients *clients, Client *client, const Welcome *welcome, Time now)
{
    const uint64_t account =
        welcome->account ? (uint64_t)welcome->account : hash_key(&welcome->key);
    if (client->room && account != client->player.account)
        clients_reject(clients, client, shortf("This key's account has changed"), now);
    client->player.account = account;
    clients_set_name(clients, client, welcome->nickname, now);
}

/*
 * Takes the slot from any other connection of the same account, whose link may have died without
 * closing.
 */
static void kick_duplicates(Clients *clients, const Client *client, Time now)
{
    for (Client *other = clients->items; other < end_of(clients); other++) {
        if (other->room && has_same_account(other, client)) {
            leave_room(other, true, now);
            clients_reject(clients, other, shortf("You are now playing from another connection"),
                           now);
        }
    }
}

/* An account has one slot, so any that is held for it elsewhere is given up. */
static void release_other_slots(const Clients *clients, const Client *client)
{
    for (int i = 0; i < clients->rooms.count && client->player.account != 0; i++) {
        const Room *room = clients->rooms.items[i];
        const int held = room->is_broken ? NO_SLOT : slots_find_held(room->match, &client->player);
        if (held != NO_SLOT)
            slots_leave(room->match, held);
    }
}

void clients_join(Clients *clients, Client *client, JoinRequest request, Time now)
{
    clients_move(clients, client, LOCATION_ROOM, now);
    kick_duplicates(clients, client, now);
    Room *room = room_list_find_or_open(&clients->rooms, request, &client->player, now);
    client->slot = room ? slots_join(room->match, &client->player, now) : NO_SLOT;
    if (client->slot == NO_SLOT) {
        clients_reject(clients, client,
                       room ? shortf("The room %s is full", room->name.text)
                            : shortf("The arcade has no more rooms; join one that is open"),
                       now);
        return;
    }
    client->room = room;
    release_other_slots(clients, client);
}

bool client_can_be_watched(const Client *client, const char *room_name)
{
    return client->room ? client->room->is_public || name_equals(client->room->name.text, room_name)
                        : client->location == LOCATION_SOLO;
}

/* A player who does not own their nickname has it with a tilde, as ~eve or eve~7. */
static Name without_tilde(const char *name)
{
    Name bare = name_of(name + (name[0] == '~'));
    bare.text[strcspn(bare.text, "~")] = '\0';
    return bare;
}

/* An empty `name` matches anyone. An exact match wins over a name with a tilde. */
static const Client *find_player(const Clients *clients, const char *name)
{
    const Client *found = NULL;
    for (const Client *other = clients->items; other < end_of(clients); other++) {
        if (!client_can_be_watched(other, ""))
            continue;
        if (!name[0] || name_equals(other->player.name, name))
            return other;
        if (!found && name_equals(without_tilde(other->player.name).text, name))
            found = other;
    }
    return found;
}

static const Client *find_in_room(const Clients *clients, const char *room_name)
{
    for (const Client *other = clients->items; other < end_of(clients); other++)
        if (other->room && name_equals(other->room->name.text, room_name))
            return other;
    return NULL;
}

static ShortString why_not_watchable(const Clients *clients, const char *name)
{
    for (const Client *other = clients->items; other < end_of(clients); other++)
        if (other->room &&
            name_equals(without_tilde(other->player.name).text, without_tilde(name).text))
            return shortf("%s is in a private room; watch it by the room's name", name);
    for (const Client *other = clients->items; other < end_of(clients) && !name[0]; other++)
        if (other->room)
            return shortf("The only games are in private rooms; watch one by its name");
    return name[0] ? shortf("%s is not playing", name) : shortf("Nobody is playing just now");
}

void clients_watch(Clients *clients, Client *client, Name name, Time now)
{
    clients_move(clients, client, LOCATION_WATCHING, now);
    const Client *player = find_player(clients, name.text);
    client->watched_room_name = player ? name_of("") : name;
    player = player ? player : find_in_room(clients, name.text);
    if (player)
        client->watched_id = player->id;
    else
        clients_reject(clients, client, why_not_watchable(clients, name.text), now);
}

const Client *clients_find_watched(const Clients *clients, const Client *watcher)
{
    const char *room_name = watcher->watched_room_name.text;
    const Client *player = clients_find(clients, watcher->watched_id);
    if (!room_name[0])
        return player && client_can_be_watched(player, "") ? player : NULL;
    return player && player->room && name_equals(player->room->name.text, room_name)
               ? player
               : find_in_room(clients, room_name);
}
