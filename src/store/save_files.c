/* The saves of a FileStorage: one file each, in paused/. */
#include "config.h"

#include "store/save_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/time.h"
#include "cub3d/game/recording_text.h"
#include "store/stored_file.h"

typedef struct {
    StorageKey key;
    Time modified;
} SaveFile;

static FilePath saves_folder(const FileStorage *storage)
{
    return paths_concat(storage->folder.text, "/paused/");
}

static Time modified_time(const FileStorage *storage, StorageKey key)
{
    struct stat status;
    if (stat(file_storage_path(storage, key).text, &status) != 0)
        return 0;
#ifdef __APPLE__
    const struct timespec modified = status.st_mtimespec;
#else
    const struct timespec modified = status.st_mtim;
#endif
    return modified.tv_sec * SECOND + modified.tv_nsec / 1000;
}

static int compare_newest_first(const void *a, const void *b)
{
    const SaveFile *first = a;
    const SaveFile *second = b;
    return first->modified != second->modified
               ? (first->modified < second->modified) * 2 - 1
               : strcmp(first->key.name.text, second->key.name.text);
}

/* Appends a SaveFile for each save in the folder. */
static void find_files(const FileStorage *storage, Buffer *files)
{
    DIR *folder = opendir(saves_folder(storage).text);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *ending = strrchr(entry->d_name, '.');
        SaveFile file = {.key.kind = STORED_SAVE};
        if (!ending || strcmp(ending, ".rec") != 0 ||
            ending - entry->d_name >= (int)sizeof file.key.name.text)
            continue;
        memcpy(file.key.name.text, entry->d_name, (size_t)(ending - entry->d_name));
        file.modified = modified_time(storage, file.key);
        buffer_append(files, &file, sizeof file);
    }
    closedir(folder);
}

/* False for a save that is damaged, which is set aside, or from a newer version, which is not. */
static bool read_outline(FileStorage *storage, StorageKey key, Buffer *text,
                         RecordingOutline *outline)
{
    if (!stored_file_read(storage, key, text) || recording_is_newer(buffer_span(text)))
        return false;
    if (recording_outline(buffer_span(text), outline))
        return true;
    stored_file_set_aside(storage, key, span_of("is damaged"));
    return false;
}

bool save_files_list(Storage *base, int most, SaveVisitor *visit, void *context)
{
    FileStorage *storage = (FileStorage *)base;
    const Time last_finish = modified_time(storage, (StorageKey){.kind = STORED_PROGRESS});
    Buffer files = {0};
    Buffer text = {0};
    find_files(storage, &files);
    const size_t count = files.length / sizeof(SaveFile);
    if (count > 0)
        qsort(files.data, count, sizeof(SaveFile), compare_newest_first);
    for (size_t i = 0; i < count && most > 0; i++) {
        SaveFile file;
        RecordingOutline outline;
        memcpy(&file, files.data + i * sizeof file, sizeof file);
        buffer_clear(&text);
        if (!read_outline(storage, file.key, &text, &outline))
            continue;
        visit(context,
              &(SaveInfo){file.key.name, outline.ticks, outline.checksum,
                          file.modified < last_finish, outline.depth},
              recording_header(buffer_span(&text)));
        most--;
    }
    const bool ok = !files.failed;
    buffer_free(&files);
    buffer_free(&text);
    return ok;
}

static bool is_as_expected(FileStorage *storage, const Write *write)
{
    Buffer text = {0};
    RecordingOutline outline;
    const bool matches = write->expected == 0
                             ? access(file_storage_path(storage, write->key).text, F_OK) != 0
                             : read_outline(storage, write->key, &text, &outline) &&
                                   outline.checksum == write->expected;
    buffer_free(&text);
    return matches;
}

/* Only the last line is read, so that an autosave costs the same however long the run is. */
static bool ends_with_checksum(int descriptor, off_t size, int64_t checksum)
{
    const ShortString expected = recording_end_line(checksum);
    const ssize_t length = (ssize_t)strlen(expected.text);
    ShortString found;
    return size >= length &&
           pread(descriptor, found.text, (size_t)length, size - length) == length &&
           memcmp(found.text, expected.text, (size_t)length) == 0;
}

/* There is no fsync, which would stall a frame. A reader ignores a tail that a crash has torn. */
static WriteStatus append(FileStorage *storage, const Write *write, Span text)
{
    const int descriptor = open(file_storage_path(storage, write->key).text, O_RDWR | O_CLOEXEC);
    if (descriptor < 0)
        return errno == ENOENT ? WRITE_CONFLICT : stored_file_failure(storage, write->key);
    const off_t size = lseek(descriptor, 0, SEEK_END);
    WriteStatus status = WRITE_DONE;
    if (!ends_with_checksum(descriptor, size, write->expected)) {
        status = WRITE_CONFLICT;
    } else if (!file_write_all(descriptor, text)) {
        status = stored_file_failure(storage, write->key);
        if (ftruncate(descriptor, size) != 0)
            status = WRITE_CONFLICT;
    }
    close(descriptor);
    return status;
}

static WriteStatus write_locked(FileStorage *storage, const Write *write, Span text)
{
    if (write->kind == WRITE_SAVE_APPEND)
        return append(storage, write, text);
    if (!is_as_expected(storage, write))
        return WRITE_CONFLICT;
    if (write->kind == WRITE_SAVE)
        return stored_file_write(storage, write->key, text);
    return unlink(file_storage_path(storage, write->key).text) == 0
               ? WRITE_DONE
               : stored_file_failure(storage, write->key);
}

/* The lock on the folder keeps another process from writing between the check and the change. */
WriteStatus save_files_write(FileStorage *storage, const Write *write, Span text)
{
    const FilePath folder = saves_folder(storage);
    const int lock =
        file_make_parents(folder.text) ? open(folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (lock < 0)
        return stored_file_failure(storage, write->key);
    const WriteStatus status = stored_file_lock(lock) || write->is_urgent
                                   ? write_locked(storage, write, text)
                                   : WRITE_LOCKED;
    close(lock);
    return status;
}
