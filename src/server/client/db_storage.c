/* Storage in the server's database, as a client process reaches it. */
#include "config.h"

#include "server/client/db_storage.h"

#include <string.h>

#include "cub3d/game/recording_text.h"
#include "cub3d/term/clock.h"

#define REPLY_TIMEOUT (15 * SECOND)

/* Handles the messages that no request waits for. */
static void take_unrequested(DbStorage *storage, Message message)
{
    WriteResult result;
    if (message.type == MSG_WELCOME)
        message_read(&message, &storage->welcome, sizeof storage->welcome);
    storage->board_changes += message.type == MSG_BOARDS_CHANGED;
    if (message.type != MSG_WRITTEN || !message_read(&message, &result, sizeof result))
        return;
    storage->result = result.status;
    if (result.text.text[0])
        buffer_set_text(result.status == WRITE_FAILED ? &storage->base.error : &storage->base.news,
                        result.text.text);
}

void db_storage_service(DbStorage *storage)
{
    channel_flush(&storage->channel);
    channel_fill(&storage->channel);
    for (Message message; channel_take(&storage->channel, &message);)
        take_unrequested(storage, message);
}

/* A server that does not answer is taken to be gone, since a late answer would be misread. */
static bool wait_for(DbStorage *storage, MsgType type, Message *message)
{
    Channel *channel = &storage->channel;
    const Time deadline = clock_now() + REPLY_TIMEOUT;
    for (;;) {
        while (channel_take(channel, message)) {
            if (message->type == type)
                return true;
            take_unrequested(storage, *message);
        }
        channel->is_closed |= clock_now() >= deadline;
        if (channel->is_closed)
            return false;
        Awaited awaited[] = {{.descriptor = channel->socket},
                             {.descriptor = channel->socket, .for_writing = true}};
        clock_wait(awaited, 1 + channel_is_backed_up(channel), deadline);
        channel_flush(channel);
        channel_fill(channel);
    }
}

Reply db_storage_request(DbStorage *storage, MsgType type, const void *head, size_t size,
                         Buffer *body)
{
    Reply reply = {false, {"The arcade is closing."}};
    Message message;
    channel_send(&storage->channel, type, head, size, (Span){0});
    if (wait_for(storage, MSG_REPLY, &message) && message_read(&message, &reply, sizeof reply) &&
        body)
        buffer_append(body, message.bytes.start, message.bytes.length);
    /* A result that came with the reply would not wake the loop. */
    while (channel_take(&storage->channel, &message))
        take_unrequested(storage, message);
    return reply;
}

static bool read_item(Storage *base, StorageKey key, Buffer *text)
{
    DbStorage *storage = (DbStorage *)base;
    Storage *memory = &storage->memory.base;
    if (key.kind != STORED_RIVAL && db_storage_is_guest(storage))
        return memory->read(memory, key, text);
    if (key.kind == STORED_GHOST && memory->read(memory, key, text))
        return true;
    const bool ok = db_storage_request(storage, MSG_READ, &key, sizeof key, text).ok;
    if (key.kind == STORED_PROGRESS)
        buffer_append_text(text, buffer_text(&storage->memory.progress.entries));
    return ok && !text->failed;
}

static bool list_saves(Storage *base, int most, SaveVisitor *visit, void *context)
{
    DbStorage *storage = (DbStorage *)base;
    if (db_storage_is_guest(storage))
        return storage->memory.base.list_saves(&storage->memory.base, most, visit, context);
    Buffer list = {0};
    const bool ok = db_storage_request(storage, MSG_LIST_SAVES, NULL, 0, &list).ok && !list.failed;
    Message rest = {.bytes = buffer_span(&list)};
    for (ListedSave listed; ok && most > 0 && message_read(&rest, &listed, sizeof listed); most--) {
        visit(context, &listed.info, (Span){rest.bytes.start, listed.header_length});
        rest.bytes = span_skip(rest.bytes, listed.header_length);
    }
    buffer_free(&list);
    return ok;
}

static MapKind kind_of_map(Span recording)
{
    Recording header = {0};
    MapId map = {0};
    if (recording_parse_header(recording, &header))
        map_id_parse(buffer_text(&header.map), &map);
    recording_free(&header);
    return map.kind;
}

static WriteStatus write_item(Storage *base, const Write *write, Span text)
{
    DbStorage *storage = (DbStorage *)base;
    const bool is_record = write->kind == WRITE_RECORD;
    const MapKind map = is_record ? kind_of_map(text) : MAP_LEVEL;
    /* Not for a descent's floor, where this would replace the news of the next floor. */
    if (is_record && db_storage_is_guest(storage) && map != MAP_MAZE && map != MAP_FLOOR)
        buffer_set_text(&base->news, "A guest's times are not kept: come with an ssh key");
    if (write->kind == WRITE_RUN && write->run.is_over && db_storage_is_guest(storage))
        buffer_set_text(&base->news, "A guest's runs are on no board: come with an ssh key");
    if (write->kind == WRITE_SET_ASIDE && write->key.kind == STORED_SAVE)
        buffer_set_text(
            &base->news,
            shortf("A saved run %.*s, and was set aside", (int)text.length, text.start).text);
    if (db_storage_is_guest(storage) || map == MAP_MAZE)
        return storage->memory.base.write(&storage->memory.base, write, text);
    if (text.length > MAX_RECORDING_BYTES) {
        buffer_set_text(&base->news, "This run is too long for the arcade to save");
        return WRITE_REFUSED;
    }
    channel_send(&storage->channel, MSG_WRITE, write, sizeof *write, text);
    storage->result = WRITE_PENDING;
    return WRITE_PENDING;
}

static WriteStatus poll_write(Storage *base)
{
    DbStorage *storage = (DbStorage *)base;
    if (storage->result == WRITE_PENDING)
        db_storage_service(storage);
    if (storage->result != WRITE_PENDING || !storage->channel.is_closed)
        return storage->result;
    buffer_set_text(&base->error,
                    "the arcade's database has stopped, so the last moments are not saved");
    return WRITE_FAILED;
}

bool db_storage_open(DbStorage *storage, int socket)
{
    *storage = (DbStorage){.base = {read_item, list_saves, write_item, poll_write, {0}, {0}},
                           .channel = channel_open(socket, MAX_DB_MESSAGE)};
    memory_storage_init(&storage->memory);
    Message message;
    return wait_for(storage, MSG_WELCOME, &message) &&
           message_read(&message, &storage->welcome, sizeof storage->welcome);
}

void db_storage_close(DbStorage *storage)
{
    channel_close(&storage->channel);
    memory_storage_free(&storage->memory);
    buffer_free(&storage->base.error);
    buffer_free(&storage->base.news);
}

void db_storage_read_leaderboards(DbStorage *storage, BoardGroup group, Buffer *boards)
{
    buffer_clear(boards);
    db_storage_request(storage, MSG_LEADERBOARDS, &group, sizeof group, boards);
}

bool db_storage_read_feed(DbStorage *storage, int most, Buffer *items)
{
    buffer_clear(items);
    return db_storage_request(storage, MSG_FEED, &most, sizeof most, items).ok;
}

Reply db_storage_set_nickname(DbStorage *storage, Name nickname)
{
    return db_storage_request(storage, MSG_SET_NICKNAME, &nickname, sizeof nickname, NULL);
}
