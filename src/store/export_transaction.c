/* Files that are put into a folder all together, or not at all. */
#include "config.h"

#include "cub3d/store/export_transaction.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/file.h"

void export_transaction_init(ExportTransaction *transaction, const char *folder)
{
    *transaction = (ExportTransaction){.folder = folder};
}

FilePath export_transaction_path(const ExportTransaction *transaction, const char *name)
{
    const bool has_slash = *file_base_name(transaction->folder) == '\0';
    const FilePath start = paths_concat(transaction->folder, has_slash ? "" : "/");
    return start.text[0] ? paths_concat(start.text, name) : start;
}

/* Lists a new file or folder for a rollback. If memory is short, it is removed at once. */
static bool note_made(ExportTransaction *transaction, const char *path)
{
    buffer_append(&transaction->made, path, strlen(path) + 1);
    if (!transaction->made.failed)
        return true;
    remove(path);
    errno = ENOMEM;
    return false;
}

static bool make_folder(ExportTransaction *transaction, const char *path)
{
    const bool is_within = strlen(path) > strlen(transaction->folder);
    struct stat status;
    if ((is_within ? lstat(path, &status) : stat(path, &status)) != 0)
        return mkdir(path, 0777) == 0 && note_made(transaction, path);
    errno = ENOTDIR;
    return S_ISDIR(status.st_mode);
}

static bool make_folders_above(ExportTransaction *transaction, FilePath path)
{
    errno = ENAMETOOLONG;
    bool made = path.text[0] != '\0';
    for (char *slash = path.text; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = make_folder(transaction, path.text);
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
static bool create_file(ExportTransaction *transaction, const char *path, const Buffer *contents,
                        bool is_draft)
{
    FILE *const file = fopen(path, "wbx");
    if (!file)
        return false;
    const bool is_written =
        note_made(transaction, path) &&
        fwrite(buffer_text(contents), 1, contents->length, file) == contents->length &&
        (!is_draft || (fflush(file) == 0 && fsync(fileno(file)) == 0));
    const int cause = errno;
    const bool is_closed = fclose(file) == 0;
    if (!is_written)
        errno = cause;
    return is_written && is_closed;
}

/* Where the bytes are that the file at `real` will end up with. */
static const char *final_version(const ExportTransaction *transaction, const char *real)
{
    const Buffer *const list = &transaction->replacements;
    for (const char *file = NULL, *draft = NULL; (file = buffer_next_string(list, draft));) {
        draft = buffer_next_string(list, file);
        if (strcmp(file, real) == 0)
            return draft;
    }
    return real;
}

static bool write_draft(ExportTransaction *transaction, const char *real, mode_t mode,
                        const Buffer *contents)
{
    Buffer pair = {0};
    buffer_printf(&pair, "%s%c%.*s." PACKAGE "-%ld-%zu%c", real, '\0',
                  (int)(file_base_name(real) - real), real, (long)getpid(),
                  transaction->made.length, '\0');
    const char *const draft = pair.failed ? NULL : pair.data + strlen(real) + 1;
    buffer_append(&transaction->replacements, pair.data, draft ? pair.length : 0);
    errno = ENOMEM;
    const bool is_written = draft && !transaction->replacements.failed &&
                            create_file(transaction, draft, contents, true) &&
                            chmod(draft, mode & 0777) == 0;
    const int cause = errno;
    buffer_free(&pair);
    errno = cause;
    return is_written;
}

static ExportResult place_file(ExportTransaction *transaction, const char *path,
                               const Buffer *contents, bool may_replace)
{
    struct stat status;
    FilePath real;
    if (lstat(path, &status) != 0)
        return create_file(transaction, path, contents, false) ? EXPORT_CREATED : EXPORT_FAILED;
    if (!S_ISREG(status.st_mode))
        return EXPORT_TAKEN;
    if (!realpath(path, real.text))
        return EXPORT_FAILED;
    if (holds_already(final_version(transaction, real.text), contents))
        return EXPORT_PRESENT;
    if (!may_replace || path_set_has(&transaction->claimed, path))
        return EXPORT_TAKEN;
    return access(path, W_OK) == 0 && write_draft(transaction, real.text, status.st_mode, contents)
               ? EXPORT_REPLACED
               : EXPORT_FAILED;
}

ExportResult export_transaction_add(ExportTransaction *transaction, const char *name,
                                    const Buffer *contents, bool may_replace)
{
    const FilePath path = export_transaction_path(transaction, name);
    if (!make_folders_above(transaction, path))
        return EXPORT_FAILED;
    const ExportResult status = place_file(transaction, path.text, contents, may_replace);
    if (status == EXPORT_TAKEN || status == EXPORT_FAILED)
        return status;
    path_set_add(&transaction->claimed, path.text);
    errno = ENOMEM;
    return transaction->claimed.paths.failed ? EXPORT_FAILED : status;
}

static void free_lists(ExportTransaction *transaction)
{
    buffer_free(&transaction->made);
    buffer_free(&transaction->replacements);
    path_set_free(&transaction->claimed);
}

bool export_transaction_commit(ExportTransaction *transaction)
{
    const Buffer *const list = &transaction->replacements;
    int cause = 0;
    for (const char *file = NULL, *draft = NULL; (file = buffer_next_string(list, draft));) {
        draft = buffer_next_string(list, file);
        if (cause == 0 && rename(draft, file) != 0)
            cause = errno;
        if (cause != 0)
            remove(draft);
    }
    free_lists(transaction);
    errno = cause;
    return cause == 0;
}

void export_transaction_rollback(ExportTransaction *transaction)
{
    /* Newest first, so that each folder is empty by its turn. */
    const char *const made = transaction->made.data;
    for (size_t at = transaction->made.length; at-- > 0;) {
        if (at == 0 || made[at - 1] == '\0')
            remove(made + at);
    }
    free_lists(transaction);
}
