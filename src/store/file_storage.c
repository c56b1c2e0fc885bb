/* Storage in files, which several processes may share. */
#include "config.h"

#include "cub3d/store/file_storage.h"

#include <fcntl.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/file_magic.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/store/settings.h"
#include "store/history_file.h"
#include "store/save_files.h"
#include "store/stored_file.h"

static const StorageKey PROGRESS = {.kind = STORED_PROGRESS};

/* False if the file is damaged, unreadable or from a newer version. A missing one is empty. */
static bool read_progress(FileStorage *storage, Progress *progress)
{
    Diagnostics *faults = &storage->progress_faults;
    Buffer text = {0};
    diagnostics_free(faults);
    if (stored_file_read(storage, PROGRESS, &text))
        progress_parse(buffer_span(&text), progress, faults);
    buffer_free(&text);
    if (faults->count > 0)
        diagnostic_hint(&faults->items[0],
                        "the file was left as it is, and new times were not saved");
    return faults->count == 0;
}

static bool read_item(Storage *base, StorageKey key, Buffer *text)
{
    FileStorage *storage = (FileStorage *)base;
    if (key.kind == STORED_HISTORY)
        return history_file_read(storage, text);
    if (key.kind != STORED_PROGRESS)
        return key.kind != STORED_RIVAL && stored_file_read(storage, key, text);
    Progress progress = {0};
    const bool ok = read_progress(storage, &progress);
    if (ok)
        progress_format(&progress, text);
    else
        diagnostic_summarize(&storage->progress_faults.items[0], "progress", &base->news);
    progress_free(&progress);
    return ok;
}

static WriteStatus merge_record(FileStorage *storage, const Write *write)
{
    Progress progress = {0};
    Buffer text = {0};
    WriteStatus status = WRITE_REFUSED;
    if (read_progress(storage, &progress)) {
        progress_add(&progress, &(Finish){write->key.name, write->is_level, write->ticks});
        progress_format(&progress, &text);
        status = text.failed ? stored_file_failure(storage, PROGRESS)
                             : stored_file_write(storage, PROGRESS, buffer_span(&text));
    }
    progress_free(&progress);
    buffer_free(&text);
    return status;
}

/* Compares with the stored ghost, since a best time from release 1.0.0 has no recording. */
static WriteStatus keep_better_ghost(FileStorage *storage, const Write *write, Span recording)
{
    const StorageKey key = {STORED_GHOST, write->key.name, 0};
    Buffer text = {0};
    RecordingOutline old = {0};
    const bool has_old = stored_file_read(storage, key, &text);
    const bool is_newer = has_old && recording_is_newer(buffer_span(&text));
    const bool is_better =
        !has_old || !recording_outline(buffer_span(&text), &old) || write->ticks < old.ticks;
    buffer_free(&text);
    if (is_newer)
        stored_file_warn(storage, "a ghost from a newer cub3d-tui was left as it is: %s",
                         file_storage_path(storage, key).text);
    return is_better && !is_newer ? stored_file_write(storage, key, recording) : WRITE_DONE;
}

/* The lock is a file of its own, since the files are replaced. It ends with its process. */
static WriteStatus merge_under_lock(FileStorage *storage, const Write *write, Span recording)
{
    const StorageKey key = write->kind == WRITE_RUN ? write->key : PROGRESS;
    const FilePath path = paths_concat(file_storage_path(storage, key).text, ".lock");
    const int lock =
        file_make_parents(path.text) ? open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (lock < 0)
        return stored_file_failure(storage, key);
    WriteStatus status = WRITE_LOCKED;
    if (stored_file_lock(lock) || write->is_urgent)
        status = write->kind == WRITE_RUN ? history_file_add(storage, write, recording)
                                          : merge_record(storage, write);
    close(lock);
    return status;
}

static WriteStatus write_record(FileStorage *storage, const Write *write, Span recording)
{
    const WriteStatus ghost =
        write->has_ghost ? keep_better_ghost(storage, write, recording) : WRITE_DONE;
    const WriteStatus status = merge_under_lock(storage, write, recording);
    return status == WRITE_DONE ? ghost : status;
}

static WriteStatus write_settings(FileStorage *storage, StorageKey key, Span text)
{
    Buffer old = {0};
    stored_file_read(storage, key, &old);
    const bool is_newer =
        file_magic_version(&(Span){old.data, old.length}, "settings") > SETTINGS_VERSION;
    buffer_free(&old);
    if (!is_newer)
        return stored_file_write(storage, key, text);
    stored_file_warn(storage,
                     "settings are not kept, since their file is from a newer cub3d-tui: %s",
                     storage->settings_path.text);
    return WRITE_REFUSED;
}

static WriteStatus write_item(Storage *base, const Write *write, Span text)
{
    FileStorage *storage = (FileStorage *)base;
    switch (write->kind) {
    case WRITE_SETTINGS:
        return write_settings(storage, write->key, text);
    case WRITE_RECORD:
        return write_record(storage, write, text);
    case WRITE_RUN:
        return merge_under_lock(storage, write, text);
    case WRITE_SET_ASIDE:
        stored_file_set_aside(storage, write->key, text);
        return WRITE_DONE;
    default:
        return save_files_write(storage, write, text);
    }
}

void file_storage_init(FileStorage *storage, FilePath settings_path, FilePath folder)
{
    *storage = (FileStorage){
        .base = {.read = read_item, .list_saves = save_files_list, .write = write_item},
        .settings_path = settings_path,
        .folder = folder};
}

void file_storage_free(FileStorage *storage)
{
    diagnostics_free(&storage->progress_faults);
    diagnostics_free(&storage->history_faults);
    buffer_free(&storage->warnings);
    buffer_free(&storage->base.error);
    buffer_free(&storage->base.news);
}
