/* Writing a file over any earlier one: whole, or not at all. */
#include "config.h"

#include "cub3d/store/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/span.h"

enum {
    MAX_LINKS = 40,
    MAX_DRAFTS = 100,
    MAX_NAMESAKES = 1000,
};

/* `name` in the folder that `path` is in. */
static FilePath beside(const char *path, const char *name)
{
    return paths_concat(paths_folder_of(path).text, name);
}

/* Such a name stands for a descriptor, whose owner would not see a file put in its place. */
static bool names_descriptor(const char *path)
{
    return strncmp(path, "/dev/fd/", 8) == 0 || strncmp(path, "/proc/", 6) == 0;
}

/* Unlike realpath, this also leads to a file that does not exist yet. */
static bool follow_links(const char *path, FilePath *target)
{
    *target = paths_concat(path, "");
    for (int i = 0; i < MAX_LINKS && target->text[0]; i++) {
        FilePath link = {""};
        if (names_descriptor(target->text) ||
            readlink(target->text, link.text, sizeof link.text - 1) < 0)
            return true;
        *target = link.text[0] == '/' ? link : beside(target->text, link.text);
    }
    errno = target->text[0] ? ELOOP : path[0] ? ENAMETOOLONG : ENOENT;
    return false;
}

/* Keeps the errno of whatever failed first. */
static bool close_after(int descriptor, bool succeeded)
{
    const int cause = errno;
    const bool closed = close(descriptor) == 0;
    if (!succeeded)
        errno = cause;
    return succeeded && closed;
}

static bool write_to_stream(const char *path, Span bytes)
{
    const int descriptor = open(path, O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC);
    return descriptor >= 0 && close_after(descriptor, file_write_all(descriptor, bytes));
}

static int create_draft(const char *path, FilePath *draft)
{
    int descriptor = -1;
    errno = EEXIST;
    for (int i = 0; i < MAX_DRAFTS && descriptor < 0 && errno == EEXIST; i++) {
        char name[64];
        snprintf(name, sizeof name, "." PACKAGE "-%ld-%d", (long)getpid(), i);
        *draft = beside(path, name);
        descriptor = open(draft->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    return descriptor;
}

typedef enum {
    OWNER_MUST_STAY,
    OWNER_MAY_CHANGE,
} OwnerRule;

/* A group that takes the old one's place may do only what everyone could. */
static bool copy_permissions(int descriptor, const struct stat *old, OwnerRule rule)
{
    const bool keeps_owner = fchown(descriptor, old->st_uid, old->st_gid) == 0;
    if (rule == OWNER_MUST_STAY)
        return keeps_owner && fchmod(descriptor, old->st_mode & 0777) == 0;
    const bool keeps_group = keeps_owner || fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    const mode_t group = (mode_t)(keeps_group ? old->st_mode & 070 : (old->st_mode & 07) << 3);
    /* A file system that has no permissions, such as FAT, refuses. */
    return fchmod(descriptor, (old->st_mode & 0707) | group) == 0 || errno == EPERM ||
           errno == ENOTSUP;
}

/* The new file is whole and on the disk before it takes the old one's name. */
static bool write_and_rename(const char *path, const struct stat *old, OwnerRule rule, Span bytes)
{
    FilePath draft;
    const int descriptor = create_draft(path, &draft);
    if (descriptor < 0)
        return false;
    const bool written = (!old || copy_permissions(descriptor, old, rule)) &&
                         file_write_all(descriptor, bytes) && fsync(descriptor) == 0;
    if (close_after(descriptor, written) && rename(draft.text, path) == 0)
        return true;
    const int cause = errno;
    unlink(draft.text);
    errno = cause;
    return false;
}

static bool write_from(int descriptor, Span bytes, size_t offset)
{
    return lseek(descriptor, (off_t)offset, SEEK_SET) >= 0 &&
           file_write_all(descriptor, span_skip(bytes, offset));
}

/*
 * For a file that may be written but not replaced: someone else's, one with other names, or one in
 * a read-only folder. The end goes first, so that a full disk or a size limit is met before an old
 * byte is lost.
 */
static bool overwrite(const char *path, off_t old_size, Span bytes)
{
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const size_t last = bytes.length > 0 ? bytes.length - 1 : 0;
    const bool written =
        write_from(descriptor, bytes, old_size < (off_t)last ? (size_t)old_size : last) &&
        write_from(descriptor, bytes, 0);
    const bool cut = ftruncate(descriptor, written ? (off_t)bytes.length : old_size) == 0;
    return close_after(descriptor, written && cut && fsync(descriptor) == 0);
}

bool replace_file(const char *path, const Buffer *contents)
{
    const Span bytes = {contents->data, contents->length};
    FilePath target;
    struct stat old;
    errno = ENOMEM;
    if (contents->failed || !replace_is_possible(path) || !follow_links(path, &target))
        return false;
    if (stat(path, &old) != 0)
        return write_and_rename(target.text, NULL, OWNER_MUST_STAY, bytes);
    if (!S_ISREG(old.st_mode) || names_descriptor(target.text))
        return write_to_stream(path, bytes);
    if (old.st_nlink > 1)
        return overwrite(target.text, old.st_size, bytes);
    return write_and_rename(target.text, &old, OWNER_MUST_STAY, bytes) ||
           ((errno == EACCES || errno == EPERM || errno == EROFS || errno == EBUSY) &&
            overwrite(target.text, old.st_size, bytes));
}

/* The caller may drop its other copy next, so the rename too is put on the disk if it can be. */
static void sync_folder_of(const char *path)
{
    const int folder = open(beside(path, ".").text, O_RDONLY | O_CLOEXEC);
    if (folder >= 0)
        close_after(folder, fsync(folder) == 0);
}

bool replace_file_by_rename(const char *path, const Buffer *contents)
{
    FilePath target;
    struct stat old;
    errno = ENOMEM;
    if (contents->failed || !replace_is_possible(path) || !follow_links(path, &target))
        return false;
    const bool exists = stat(path, &old) == 0;
    errno = ENOTSUP;
    if ((exists && !S_ISREG(old.st_mode)) ||
        !write_and_rename(target.text, exists ? &old : NULL, OWNER_MAY_CHANGE,
                          (Span){contents->data, contents->length}))
        return false;
    sync_folder_of(target.text);
    return true;
}

FilePath replace_free_name(const char *start, const char *end)
{
    for (int i = 1; i <= MAX_NAMESAKES; i++) {
        char number[16] = "";
        if (i > 1)
            snprintf(number, sizeof number, "-%d", i);
        const FilePath path = paths_concat(start, paths_concat(number, end).text);
        struct stat status;
        if (lstat(path.text, &status) != 0)
            return path;
    }
    return (FilePath){""};
}

bool replace_is_possible(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        errno = EISDIR;
        return !S_ISDIR(status.st_mode) && access(path, W_OK) == 0;
    }
    FilePath target;
    return errno == ENOENT && follow_links(path, &target) &&
           access(beside(target.text, ".").text, W_OK | X_OK) == 0;
}
