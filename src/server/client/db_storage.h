/*
 * Storage in the server's database, as a client process reaches it. A read waits for its answer,
 * which takes no disk write; a write is answered later, so that play never waits for the disk.
 */
#ifndef CUB3D_SERVER_CLIENT_DB_STORAGE_H
#define CUB3D_SERVER_CLIENT_DB_STORAGE_H

#include "cub3d/store/memory_storage.h"
#include "server/channel.h"
#include "server/protocol.h"

typedef struct {
    Storage base;
    Channel channel;
    Welcome welcome;
    MemoryStorage memory; /* for all that a guest has, and for times on mazes, which are not kept */
    int board_changes;    /* how often the server has said that the boards have changed */
    WriteStatus result;   /* of the last write */
} DbStorage;

/* Waits for the Welcome. False if none came. Close it either way. */
bool db_storage_open(DbStorage *storage, int socket);
void db_storage_close(DbStorage *storage);

static inline bool db_storage_is_guest(const DbStorage *storage)
{
    return !storage->welcome.key.text[0];
}

/* Sends and reads what it can without waiting. */
void db_storage_service(DbStorage *storage);

/* Sends a request, waits for the reply, and appends its body to `body` unless that is NULL. */
Reply db_storage_request(DbStorage *storage, MsgType type, const void *head, size_t size,
                         Buffer *body);

/* Replaces `boards` with an array of Leaderboard. */
void db_storage_read_leaderboards(DbStorage *storage, BoardGroup group, Buffer *boards);

/* Replaces `items` with an array of up to `most` FeedItem. False if there was no answer. */
bool db_storage_read_feed(DbStorage *storage, int most, Buffer *items);

/* On success, `storage->welcome` has the new nickname. */
Reply db_storage_set_nickname(DbStorage *storage, Name nickname);

#endif
