/* Reading files that someone else named, without hanging on them. */
#include "config.h"

#include "cub3d/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FileStatus file_open(const char *path, size_t limit, FILE **file)
{
    /* Look before opening: merely opening some devices sets them going. */
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT || errno == ENOTDIR ? FILE_MISSING : FILE_FAILED;
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? FILE_IS_FOLDER : FILE_IS_SPECIAL;
    if ((uintmax_t)status.st_size > limit)
        return FILE_TOO_LARGE;

    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return FILE_FAILED;
    *file = fdopen(descriptor, "rb");
    if (!*file)
        close(descriptor);
    return *file ? FILE_OK : FILE_FAILED;
}

/* The size is checked again here, because a file may grow, or lie about it as those in /proc do. */
static FileStatus read_to_end(FILE *file, size_t limit, Buffer *contents)
{
    enum {
        CHUNK = 64 * 1024
    };
    for (size_t total = 0; total <= limit;) {
        char *room = buffer_reserve(contents, CHUNK);
        if (!room) {
            errno = ENOMEM;
            return FILE_FAILED;
        }
        const size_t count = fread(room, 1, CHUNK, file);
        buffer_commit(contents, count);
        if (count == 0)
            return ferror(file) ? FILE_FAILED : FILE_OK;
        total += count;
    }
    return FILE_TOO_LARGE;
}

FileStatus file_read(const char *path, size_t limit, Buffer *contents)
{
    FILE *file = NULL;
    FileStatus status = file_open(path, limit, &file);
    if (status == FILE_OK) {
        status = read_to_end(file, limit, contents);
        const int cause = errno;
        fclose(file);
        errno = cause;
    }
    return status;
}

const char *file_status_text(FileStatus status)
{
    switch (status) {
    case FILE_OK:
        return "no fault";
    case FILE_MISSING:
        return "no such file";
    case FILE_IS_FOLDER:
        return "it is a folder";
    case FILE_IS_SPECIAL:
        return "it is a pipe or a device, not a regular file";
    case FILE_TOO_LARGE:
        return "it is too large";
    case FILE_FAILED:
        break;
    }
    return strerror(errno);
}

bool file_make_parents(const char *path)
{
    char *folder = strdup(path);
    bool made = folder != NULL;
    for (size_t i = 1; made && path[0] && path[i]; i++) {
        if (path[i] != '/')
            continue;
        folder[i] = '\0';
        made = mkdir(folder, S_IRWXU) == 0 || errno == EEXIST;
        folder[i] = '/';
    }
    free(folder);
    return made;
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool file_write_all(int descriptor, Span bytes)
{
    while (bytes.length > 0) {
        const ssize_t written = write(descriptor, bytes.start, bytes.length);
        if (written < 0)
            return false;
        bytes = span_skip(bytes, (size_t)written);
    }
    return true;
}
