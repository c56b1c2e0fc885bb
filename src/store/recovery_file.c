/* Where an editor keeps a map's unsaved text. */
#include "config.h"

#include "cub3d/store/recovery_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/store/replace.h"
#include "store/stored_file.h"

#define SUFFIX_TEMPLATE "-XXXXXX"

static bool has_prefix(const char *name, const char *prefix)
{
    return strncmp(name, prefix, strlen(prefix)) == 0 &&
           strlen(name) == strlen(prefix) + strlen(SUFFIX_TEMPLATE);
}

/* An editor that replaces its file unlocks the old one, so the path is looked up again. */
static bool hold_if_left(RecoveryFile *file, const FilePath *path, time_t *written)
{
    const int lock = open(path->text, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    struct stat opened;
    struct stat named;
    if (lock < 0)
        return false;
    if (!stored_file_lock(lock) || fstat(lock, &opened) != 0 || stat(path->text, &named) != 0 ||
        opened.st_ino != named.st_ino) {
        close(lock);
        return false;
    }
    *file = (RecoveryFile){*path, lock};
    *written = opened.st_mtime;
    return true;
}

bool recovery_file_claim(RecoveryFile *file, const char *prefix)
{
    recovery_file_release(file);
    const FilePath folder = paths_folder_of(prefix);
    DIR *entries = opendir(folder.text);
    if (!entries)
        return false;
    time_t newest = 0;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        const FilePath path = paths_concat(folder.text, entry->d_name);
        RecoveryFile found;
        time_t written;
        if (!has_prefix(path.text, prefix) || !hold_if_left(&found, &path, &written))
            continue;
        if (file->path.text[0] && written <= newest) {
            recovery_file_release(&found);
        } else {
            recovery_file_release(file);
            *file = found;
            newest = written;
        }
    }
    closedir(entries);
    return file->path.text[0] != '\0';
}

bool recovery_file_is_waiting(const char *prefix)
{
    RecoveryFile other = {0};
    const bool is_waiting = recovery_file_claim(&other, prefix);
    recovery_file_release(&other);
    return is_waiting;
}

/* The random end of the draft's name makes a name that no other editor has. */
static bool choose_path(const RecoveryFile *file, const char *prefix, const FilePath *draft,
                        FilePath *path)
{
    if (has_prefix(file->path.text, prefix)) {
        *path = file->path;
        return true;
    }
    *path = paths_concat(prefix, strrchr(draft->text, '-'));
    errno = EEXIST;
    return access(path->text, F_OK) != 0;
}

/* Unlike replace_file, this locks the new file before it has a name that others look for. */
bool recovery_file_write(RecoveryFile *file, const char *prefix, const Buffer *contents)
{
    FilePath draft = paths_concat(paths_folder_of(prefix).text, ".draft" SUFFIX_TEMPLATE);
    FilePath path;
    errno = ENOMEM;
    const int lock = !contents->failed && file_make_parents(prefix) ? mkstemp(draft.text) : -1;
    if (lock < 0)
        return false;
    if (!stored_file_lock(lock) || !file_write_all(lock, buffer_span(contents)) ||
        fsync(lock) != 0 || !choose_path(file, prefix, &draft, &path) ||
        rename(draft.text, path.text) != 0) {
        const int cause = errno;
        unlink(draft.text);
        close(lock);
        errno = cause;
        return false;
    }
    /* After "Save as", the old file is for another map. */
    if (strcmp(file->path.text, path.text) != 0)
        recovery_file_delete(file);
    recovery_file_release(file);
    *file = (RecoveryFile){path, lock};
    return true;
}

void recovery_file_release(RecoveryFile *file)
{
    if (file->path.text[0])
        close(file->lock);
    file->path.text[0] = '\0';
}

void recovery_file_delete(RecoveryFile *file)
{
    if (file->path.text[0])
        unlink(file->path.text);
    recovery_file_release(file);
}

void recovery_file_set_aside(RecoveryFile *file)
{
    if (file->path.text[0])
        rename(file->path.text, replace_free_name(file->path.text, ".old").text);
    recovery_file_release(file);
}
