/* Reading, writing and setting aside the file of one stored item. */
#include "config.h"

#include "store/stored_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>

#include "cub3d/base/file.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/store/replace.h"

static const struct {
    const char *noun;
    const char *prefix, *suffix; /* of the path, around the key's name */
    size_t max_bytes;
} KINDS[STORED_KIND_COUNT] = {
    [STORED_SETTINGS] = {"a settings file", "", "", 1 << 20},
    [STORED_PROGRESS] = {"progress", "/progress", "", 16 << 20},
    [STORED_SAVE] = {"a saved run", "/paused/", ".rec", RECORDING_MAX_BYTES},
    [STORED_GHOST] = {"a ghost", "/ghosts/", ".rec", RECORDING_MAX_BYTES},
    [STORED_HISTORY] = {"history", "/history", "", 1 << 20},
    [STORED_RUN] = {"a descent's recording", "/runs/", ".rec", RECORDING_MAX_BYTES},
};

FilePath file_storage_path(const FileStorage *storage, StorageKey key)
{
    if (key.kind == STORED_SETTINGS)
        return storage->settings_path;
    return paths_concat(
        storage->folder.text,
        shortf("%s%s%s", KINDS[key.kind].prefix, key.name.text, KINDS[key.kind].suffix).text);
}

void stored_file_warn(FileStorage *storage, const char *format, ...)
{
    Buffer warning = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&warning, format, arguments);
    va_end(arguments);
    bool is_new = !warning.failed;
    for (const char *given = NULL; (given = buffer_next_string(&storage->warnings, given));)
        is_new &= strcmp(given, buffer_text(&warning)) != 0;
    if (is_new) {
        buffer_append(&storage->warnings, warning.data, warning.length + 1);
        buffer_set_text(&storage->base.news, warning.data);
    }
    buffer_free(&warning);
}

void stored_file_set_aside(FileStorage *storage, StorageKey key, Span reason)
{
    const FilePath path = file_storage_path(storage, key);
    const FilePath aside = replace_free_name(path.text, ".damaged");
    const ShortString what =
        shortf("%s %.*s", KINDS[key.kind].noun, (int)reason.length, reason.start);
    if (rename(path.text, aside.text) == 0)
        stored_file_warn(storage, "%s, and was set aside as %s", what.text, aside.text);
    else if (errno != ENOENT)
        stored_file_warn(storage, "%s, and cannot be set aside: %s: %s", what.text, path.text,
                         strerror(errno));
}

bool stored_file_read(FileStorage *storage, StorageKey key, Buffer *text)
{
    const FilePath path = file_storage_path(storage, key);
    const FileStatus status = file_read(path.text, KINDS[key.kind].max_bytes, text);
    if (status == FILE_OK || status == FILE_MISSING || (status == FILE_FAILED && errno == ENOTDIR))
        return status == FILE_OK;
    if (key.kind == STORED_PROGRESS || key.kind == STORED_HISTORY)
        diagnostics_add(key.kind == STORED_PROGRESS ? &storage->progress_faults
                                                    : &storage->history_faults,
                        SEVERITY_WARNING, (SourceLoc){0}, "cannot read the %s file: %s",
                        KINDS[key.kind].noun, file_status_text(status));
    else if (status == FILE_FAILED)
        stored_file_warn(storage, "cannot read %s: %s: %s", KINDS[key.kind].noun,
                         file_status_text(status), path.text);
    else
        stored_file_set_aside(storage, key, span_of("is damaged"));
    return false;
}

WriteStatus stored_file_failure(FileStorage *storage, StorageKey key)
{
    const char *cause = strerror(errno);
    buffer_clear(&storage->base.error);
    buffer_printf(&storage->base.error, "cannot store %s: %s: %s", KINDS[key.kind].noun, cause,
                  file_storage_path(storage, key).text);
    return WRITE_FAILED;
}

WriteStatus stored_file_write(FileStorage *storage, StorageKey key, Span text)
{
    const FilePath path = file_storage_path(storage, key);
    const Buffer borrowed = {.data = (char *)text.start, .length = text.length};
    return file_make_parents(path.text) && replace_file(path.text, &borrowed)
               ? WRITE_DONE
               : stored_file_failure(storage, key);
}

/* A file system that has no locks must not stop a game from saving. */
bool stored_file_lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}
