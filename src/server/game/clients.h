/* Who is connected, and where each is: in the lobby, playing alone, in a room, or watching. */
#ifndef CUB3D_SERVER_GAME_CLIENTS_H
#define CUB3D_SERVER_GAME_CLIENTS_H

#include "server/channel.h"
#include "server/game/room_list.h"

typedef enum {
    LOCATION_CONNECTING, /* until the client's first request */
    LOCATION_LOBBY,
    LOCATION_SOLO,
    LOCATION_ROOM,
    LOCATION_WATCHING,
} Location;

/* The game server's record of one client process. */
typedef struct {
    Channel channel;
    int64_t id;
    PlayerId player;   /* its account is the database's, or else a hash of the key */
    pid_t ssh_process; /* these two are for the host's commands */
    Fingerprint login_key;
    Location location;
    ShortString activity; /* when playing alone */
    int try_depth;        /* as in a ListedPlayer; it is only shown */
    Room *room;           /* or NULL */
    int slot;

    int64_t watched_id;         /* of the client whom this one watches */
    Name watched_room_name;     /* as the watcher gave it; it admits them to a private room */
    const Room *watched_room;   /* of the watched client, or NULL; never dereferenced */
    int watchers;               /* the count that this client was last sent */
    int64_t sent_revision;      /* Clients.revision, when this client was last brought up to date */
    Time start_bucket_empty_at; /* a leaky bucket that limits how often it starts matches */
    Time chat_bucket_empty_at;  /* and one for how often it talks */
} Client;

typedef struct {
    Client *items;
    int count, capacity;
    int64_t last_id;
    RoomList rooms;
    int64_t revision; /* counts every change in who is where */
    bool forbids_talk;
    Buffer tag_results; /* an array of TagResult, for the database server */
} Clients;

/* False if out of memory; free it either way. */
bool clients_init(Clients *clients, Assets *assets, int capacity, int max_rooms, uint64_t seed);
void clients_free(Clients *clients);

/* `count` must be under `capacity`. The client takes the socket over. */
Client *clients_add(Clients *clients, int socket, const Fingerprint *key);

/*
 * Removes a client whose channel has closed, and holds its slot if it has one. The last client in
 * `items` moves to its address.
 */
void clients_remove(Clients *clients, Client *client, Time now);

/* NULL if there is none. */
Client *clients_find(const Clients *clients, int64_t id);

/* Gives a nickname to a client, and to any other of the same account. */
void clients_set_name(Clients *clients, Client *client, Name name, Time now);

/* Takes the account and the nickname from the database server. */
void clients_welcome(Clients *clients, Client *client, const Welcome *welcome, Time now);

/* Sets the client's location, and gives up any slot that it has. */
void clients_move(Clients *clients, Client *client, Location location, Time now);

/* Sends the client back to the lobby, and tells them why. */
void clients_reject(Clients *clients, Client *client, ShortString why, Time now);

void clients_join(Clients *clients, Client *client, JoinRequest request, Time now);

/* `name` is a player's or a room's, or empty for anyone. */
void clients_watch(Clients *clients, Client *client, Name name, Time now);

/* Whether someone who has given `room_name`, which may be empty, may see this client's game. */
bool client_can_be_watched(const Client *client, const char *room_name);

/* Whom a watcher sees. If that player has stopped, another in the named room; or else NULL. */
const Client *clients_find_watched(const Clients *clients, const Client *watcher);

#endif
