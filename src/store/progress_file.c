/* The progress file, which several games may share. */
#include "config.h"

#include "cub3d/store/progress_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/store/replace.h"

enum {
    MAX_BYTES = 16 << 20
};

static bool is_in_use(const ProgressFile *file)
{
    return file->path.text[0] != '\0' && file->faults.warnings == 0;
}

static void give_up(Diagnostic *fault)
{
    diagnostic_hint(fault, "the file was left as it is, and new times were not saved");
}

static Diagnostic *warn(ProgressFile *file, const char *failure, const char *cause)
{
    return diagnostics_add(&file->faults, SEVERITY_WARNING, (SourceLoc){0}, "%s: %s", failure,
                           cause);
}

static void adopt(ProgressFile *file, Span text)
{
    Progress stored = {0};
    give_up(progress_parse(text, &stored, &file->faults));
    if (!is_in_use(file)) {
        progress_free(&stored);
        return;
    }
    for (size_t at = 0; at < file->unsaved.length; at += sizeof(Finish)) {
        Finish finish;
        memcpy(&finish, file->unsaved.data + at, sizeof finish);
        progress_add(&stored, &finish);
    }
    progress_free(&file->progress);
    file->progress = stored;
}

void progress_file_refresh(ProgressFile *file)
{
    if (!is_in_use(file))
        return;
    Buffer text = {0};
    const FileStatus status = file_read(file->path.text, MAX_BYTES, &text);
    if (status == FILE_OK)
        adopt(file, (Span){text.data, text.length});
    else if (status != FILE_MISSING)
        give_up(warn(file, "cannot read the progress file", file_status_text(status)));
    buffer_free(&text);
}

void progress_file_open(ProgressFile *file, FilePath path)
{
    *file = (ProgressFile){.path = path};
    progress_file_refresh(file);
}

void progress_file_close(ProgressFile *file)
{
    progress_free(&file->progress);
    buffer_free(&file->unsaved);
    diagnostics_free(&file->faults);
}

void progress_file_add(ProgressFile *file, const Finish *finish)
{
    progress_add(&file->progress, finish);
    if (is_in_use(file))
        buffer_append(&file->unsaved, finish, sizeof *finish);
}

static void merge_and_write(ProgressFile *file)
{
    progress_file_refresh(file);
    if (!is_in_use(file))
        return;
    Buffer text = {0};
    progress_format(&file->progress, &text);
    if (!replace_file(file->path.text, &text))
        give_up(warn(file, "cannot save progress", strerror(errno)));
    buffer_free(&text);
    buffer_clear(&file->unsaved);
}

bool progress_file_save(ProgressFile *file, bool insist)
{
    if (!is_in_use(file) || file->unsaved.length == 0)
        return true;
    /* The lock is a file of its own, since the progress file is replaced. It dies with its holder.
     */
    const FilePath path = paths_concat(file->path.text, ".lock");
    const int lock =
        file_make_parents(path.text) ? open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (lock < 0) {
        give_up(warn(file, "cannot save progress", strerror(errno)));
        return true;
    }
    const bool is_held = flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (!is_held || insist)
        merge_and_write(file);
    close(lock);
    return !is_held || insist;
}
