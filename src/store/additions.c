/* Files that are put into a folder all together, or not at all. */
#include "config.h"

#include "cub3d/store/additions.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/file.h"

FilePath additions_path(const Additions *additions, const char *name)
{
    const bool has_slash = *file_base_name(additions->folder) == '\0';
    const FilePath start = paths_concat(additions->folder, has_slash ? "" : "/");
    return start.text[0] ? paths_concat(start.text, name) : start;
}

/* What could not be taken back later is taken back now. */
static bool note_made(Additions *additions, const char *path)
{
    buffer_append(&additions->made, path, strlen(path) + 1);
    if (!additions->made.failed)
        return true;
    remove(path);
    errno = ENOMEM;
    return false;
}

static bool make_folder(Additions *additions, const char *path)
{
    const bool is_within = strlen(path) > strlen(additions->folder);
    struct stat status;
    if ((is_within ? lstat(path, &status) : stat(path, &status)) != 0)
        return mkdir(path, 0777) == 0 && note_made(additions, path);
    errno = ENOTDIR;
    return S_ISDIR(status.st_mode);
}

static bool make_folders_above(Additions *additions, FilePath path)
{
    errno = ENAMETOOLONG;
    bool made = path.text[0] != '\0';
    for (char *slash = path.text; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = make_folder(additions, path.text);
        *slash = '/';
    }
    return made;
}

static bool holds_already(const char *path, const Buffer *contents)
{
    Buffer old = {0};
    const bool holds = file_read(path, contents->length, &old) == FILE_OK &&
                       old.length == contents->length &&
                       memcmp(buffer_text(&old), buffer_text(contents), old.length) == 0;
    buffer_free(&old);
    return holds;
}

/* Fails if anything has that name. A draft is flushed, since it will take the place of a file. */
static bool create_file(Additions *additions, const char *path, const Buffer *contents,
                        bool is_draft)
{
    FILE *const file = fopen(path, "wbx");
    if (!file)
        return false;
    const bool is_written =
        note_made(additions, path) &&
        fwrite(buffer_text(contents), 1, contents->length, file) == contents->length &&
        (!is_draft || (fflush(file) == 0 && fsync(fileno(file)) == 0));
    const int cause = errno;
    const bool is_closed = fclose(file) == 0;
    if (!is_written)
        errno = cause;
    return is_written && is_closed;
}

/* Where the bytes are that the file at `real` will end up with. */
static const char *final_version(const Additions *additions, const char *real)
{
    const Buffer *const list = &additions->replacements;
    for (const char *file = NULL, *draft = NULL; (file = buffer_next_string(list, draft));) {
        draft = buffer_next_string(list, file);
        if (strcmp(file, real) == 0)
            return draft;
    }
    return real;
}

static bool write_draft(Additions *additions, const char *real, mode_t mode, const Buffer *contents)
{
    Buffer pair = {0};
    buffer_printf(&pair, "%s%c%.*s." PACKAGE "-%ld-%zu%c", real, '\0',
                  (int)(file_base_name(real) - real), real, (long)getpid(), additions->made.length,
                  '\0');
    const char *const draft = pair.failed ? NULL : pair.data + strlen(real) + 1;
    buffer_append(&additions->replacements, pair.data, draft ? pair.length : 0);
    errno = ENOMEM;
    const bool is_written = draft && !additions->replacements.failed &&
                            create_file(additions, draft, contents, true) &&
                            chmod(draft, mode & 0777) == 0;
    const int cause = errno;
    buffer_free(&pair);
    errno = cause;
    return is_written;
}

static AdditionStatus place_file(Additions *additions, const char *path, const Buffer *contents,
                                 bool may_replace)
{
    struct stat status;
    FilePath real;
    if (lstat(path, &status) != 0)
        return create_file(additions, path, contents, false) ? ADDITION_CREATED : ADDITION_FAILED;
    if (!S_ISREG(status.st_mode))
        return ADDITION_TAKEN;
    if (!realpath(path, real.text))
        return ADDITION_FAILED;
    if (holds_already(final_version(additions, real.text), contents))
        return ADDITION_PRESENT;
    if (!may_replace || path_set_has(&additions->settled, path))
        return ADDITION_TAKEN;
    return access(path, W_OK) == 0 && write_draft(additions, real.text, status.st_mode, contents)
               ? ADDITION_REPLACED
               : ADDITION_FAILED;
}

AdditionStatus additions_add(Additions *additions, const char *name, const Buffer *contents,
                             bool may_replace)
{
    const FilePath path = additions_path(additions, name);
    if (!make_folders_above(additions, path))
        return ADDITION_FAILED;
    const AdditionStatus status = place_file(additions, path.text, contents, may_replace);
    if (status == ADDITION_TAKEN || status == ADDITION_FAILED)
        return status;
    path_set_add(&additions->settled, path.text);
    errno = ENOMEM;
    return additions->settled.paths.failed ? ADDITION_FAILED : status;
}

static void free_lists(Additions *additions)
{
    buffer_free(&additions->made);
    buffer_free(&additions->replacements);
    path_set_free(&additions->settled);
}

bool additions_keep(Additions *additions)
{
    const Buffer *const list = &additions->replacements;
    int cause = 0;
    for (const char *file = NULL, *draft = NULL; (file = buffer_next_string(list, draft));) {
        draft = buffer_next_string(list, file);
        if (cause == 0 && rename(draft, file) != 0)
            cause = errno;
        if (cause != 0)
            remove(draft);
    }
    free_lists(additions);
    errno = cause;
    return cause == 0;
}

void additions_undo(Additions *additions)
{
    /* Newest first, so that each folder is empty by its turn. */
    const char *const made = additions->made.data;
    for (size_t at = additions->made.length; at-- > 0;) {
        if (at == 0 || made[at - 1] == '\0')
            remove(made + at);
    }
    free_lists(additions);
}
