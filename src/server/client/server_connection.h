/* A client process's link to the game server, and the Connection to a match that runs elsewhere. */
#ifndef CUB3D_SERVER_CLIENT_SERVER_CONNECTION_H
#define CUB3D_SERVER_CLIENT_SERVER_CONNECTION_H

#include "cub3d/match/connection.h"
#include "cub3d/match/remote_state.h"
#include "server/channel.h"
#include "server/client/chat_log.h"
#include "server/protocol.h"
#include "server/public_address.h"

typedef struct {
    Connection base; /* its state has no map until a snapshot has come */
    Channel channel;
    Assets *assets;
    PublicAddress address; /* of the arcade, which the caller sets */
    Time round_trip;       /* of the visitor's own link, which the caller keeps up to date */

    bool wants_snapshots;
    RemoteState remote;
    SnapshotHeader header; /* of the latest snapshot */
    int64_t snapshot_count;

    bool has_player_list;
    PlayerList list;
    Buffer players; /* an array of ListedPlayer */
    int watchers;
    ChatLog chat;
    ShortString rejection; /* why the visitor is back in the lobby; the reader clears it */
} ServerConnection;

void server_connection_init(ServerConnection *server, int socket, Assets *assets);
void server_connection_close(ServerConnection *server);

/* Sends and reads what it can without waiting. */
void server_connection_service(ServerConnection *server);

void server_connection_send(ServerConnection *server, MsgType type, const void *head, size_t size);

/* Stops taking snapshots, and frees their map. */
void server_connection_leave_match(ServerConnection *server);

/* Sends a snapshot of a solo game, for those who watch it. */
void server_connection_publish(ServerConnection *server, const Match *match);

static inline int server_player_count(const ServerConnection *server)
{
    return (int)(server->players.length / sizeof(ListedPlayer));
}

ListedPlayer server_player(const ServerConnection *server, int index);

#endif
