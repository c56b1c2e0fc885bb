/* Storage that lasts as long as the process. */
#include "config.h"

#include "cub3d/store/memory_storage.h"

#include <string.h>

#include "cub3d/game/recording_text.h"

static MemoryItem *find(MemoryList *list, MapName name)
{
    for (MemoryItem *item = list->items; item < list->items + list->count; item++)
        if (map_name_equals(item->info.name, name))
            return item;
    return NULL;
}

/* Returns the item's text, which the caller then owns. */
static Buffer take_out(MemoryList *list, MemoryItem *item)
{
    const Buffer text = item->text;
    list->count--;
    memmove(item, item + 1, (size_t)(list->items + list->count - item) * sizeof *item);
    return text;
}

static void drop(MemoryList *list, MemoryItem *item)
{
    if (item) {
        Buffer text = take_out(list, item);
        buffer_free(&text);
    }
}

static WriteStatus status_of(Storage *storage, const Buffer *written)
{
    if (!written->failed)
        return WRITE_DONE;
    buffer_set_text(&storage->error, "out of memory");
    return WRITE_FAILED;
}

static WriteStatus put(Storage *storage, MemoryList *list, const Write *write, Span text)
{
    MemoryItem *old = find(list, write->key.name);
    Buffer contents = old ? take_out(list, old) : (Buffer){0};
    if (write->kind != WRITE_SAVE_APPEND)
        buffer_clear(&contents);
    buffer_append(&contents, text.start, text.length);
    if (list->count == MEMORY_STORAGE_ITEMS)
        drop(list, &list->items[list->count - 1]);
    memmove(list->items + 1, list->items, (size_t)list->count++ * sizeof *list->items);
    list->items[0] = (MemoryItem){
        {write->key.name, write->ticks, write->checksum, false, write->depth}, contents};
    return status_of(storage, &contents);
}

static MemoryList *list_for(MemoryStorage *storage, StoredKind kind)
{
    return kind == STORED_SAVE ? &storage->saves : &storage->ghosts;
}

/* NULL if there is none, or it is not kept as text. */
static const Buffer *stored_text(MemoryStorage *storage, StorageKey key)
{
    if (key.kind == STORED_SAVE || key.kind == STORED_GHOST) {
        const MemoryItem *item = find(list_for(storage, key.kind), key.name);
        return item ? &item->text : NULL;
    }
    if (key.kind == STORED_RUN)
        return map_name_equals(key.name, STORED_BEST_RUN.name) ? &storage->best_run
                                                               : &storage->last_run;
    return key.kind == STORED_SETTINGS ? &storage->settings : NULL;
}

static bool read_item(Storage *base, StorageKey key, Buffer *text)
{
    MemoryStorage *storage = (MemoryStorage *)base;
    if (key.kind == STORED_PROGRESS) {
        progress_format(&storage->progress, text);
        return true;
    }
    if (key.kind == STORED_HISTORY) {
        history_format(&storage->history, text);
        return true;
    }
    const Buffer *found = stored_text(storage, key);
    if (found)
        buffer_append(text, found->data, found->length);
    return found && found->length > 0;
}

static bool list_saves(Storage *base, int most, SaveVisitor *visit, void *context)
{
    const MemoryList *saves = &((MemoryStorage *)base)->saves;
    for (int i = 0; i < saves->count && i < most; i++)
        visit(context, &saves->items[i].info, recording_header(buffer_span(&saves->items[i].text)));
    return true;
}

static WriteStatus write_record(MemoryStorage *storage, const Write *write, Span recording)
{
    const MemoryItem *ghost = find(&storage->ghosts, write->key.name);
    progress_add(&storage->progress, &(Finish){write->key.name, write->is_level, write->ticks});
    if (write->has_ghost && (!ghost || write->ticks < ghost->info.ticks))
        return put(&storage->base, &storage->ghosts, write, recording);
    return status_of(&storage->base, &storage->progress.entries);
}

static void replace_text(Buffer *buffer, Span text)
{
    buffer_clear(buffer);
    buffer_append(buffer, text.start, text.length);
}

/* With no memory for its recording, a run is still listed. */
static WriteStatus write_run(MemoryStorage *storage, const Write *write, Span recording)
{
    const RunPlace place = history_add(&storage->history, &write->run);
    if (place.is_last)
        replace_text(&storage->last_run, recording);
    if (place.is_best)
        replace_text(&storage->best_run, recording);
    return WRITE_DONE;
}

static WriteStatus write_item(Storage *base, const Write *write, Span text)
{
    MemoryStorage *storage = (MemoryStorage *)base;
    if (write->key.kind == STORED_SETTINGS) {
        buffer_clear(&storage->settings);
        if (write->kind == WRITE_SETTINGS)
            buffer_append(&storage->settings, text.start, text.length);
        return status_of(base, &storage->settings);
    }
    if (write->kind == WRITE_RECORD)
        return write_record(storage, write, text);
    if (write->kind == WRITE_RUN)
        return write_run(storage, write, text);
    MemoryList *list = list_for(storage, write->key.kind);
    MemoryItem *old = find(list, write->key.name);
    if (write->kind != WRITE_SET_ASIDE && write->expected != (old ? old->info.checksum : 0))
        return WRITE_CONFLICT;
    if (write->kind == WRITE_SAVE || write->kind == WRITE_SAVE_APPEND)
        return put(base, list, write, text);
    drop(list, old);
    return WRITE_DONE;
}

void memory_storage_init(MemoryStorage *storage)
{
    *storage =
        (MemoryStorage){.base = {.read = read_item, .list_saves = list_saves, .write = write_item}};
}

static void empty(MemoryList *list)
{
    while (list->count > 0)
        drop(list, &list->items[list->count - 1]);
}

void memory_storage_free(MemoryStorage *storage)
{
    empty(&storage->saves);
    empty(&storage->ghosts);
    progress_free(&storage->progress);
    buffer_free(&storage->settings);
    buffer_free(&storage->best_run);
    buffer_free(&storage->last_run);
    buffer_free(&storage->base.error);
    buffer_free(&storage->base.news);
}
