/* The editor's files on this machine. */
#include "config.h"

#include "app/edit_files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/campaign/campaign_file.h"
#include "cub3d/client/folder.h"
#include "cub3d/edit/document.h"
#include "cub3d/edit/recovery.h"
#include "cub3d/store/replace.h"

enum {
    RECOVERY_MAX_BYTES = 2 * SCENE_MAX_BYTES
};

static bool fail(EditorFiles *base, const char *why)
{
    buffer_set_text(&base->error, why);
    return false;
}

/* With its last slash. */
static FilePath folder_of(const char *path)
{
    FilePath folder = paths_concat(path, "");
    folder.text[file_base_name(folder.text) - folder.text] = '\0';
    return folder;
}

/* For recovery files, the start of their paths. Empty if there is no such place. */
static FilePath path_of(const LocalEditorFiles *files, EditedFile file)
{
    if (file == EDITED_CAMPAIGN)
        return paths_concat(folder_of(files->path.text).text, CAMPAIGN_FILE_NAME);
    if (file == EDITED_MAP)
        return files->path;
    return paths_state_file(
        shortf("/unsaved/%016" PRIx64, recovery_hash(span_of(files->path.text))).text);
}

/* A new map's name gets its ending. Links are resolved, so any name finds its unsaved work. */
static bool choose(EditorFiles *base, const char *name)
{
    LocalEditorFiles *files = (LocalEditorFiles *)base;
    if (!file_base_name(name)[0])
        return fail(base, name[0] ? "that is a folder" : "it needs a name");
    const bool is_whole = scene_is_map_name(name) || access(name, F_OK) == 0;
    const FilePath whole = paths_concat(name, is_whole ? "" : ".cub");
    FilePath real;
    if (!realpath(whole.text, real.text)) {
        if (errno != ENOENT || !whole.text[0] ||
            !realpath(paths_concat(folder_of(whole.text).text, ".").text, real.text))
            return fail(base, errno == ENOENT ? "its folder does not exist" : strerror(errno));
        real = paths_concat(paths_concat(real.text, real.text[1] ? "/" : "").text,
                            file_base_name(whole.text));
    }
    if (!real.text[0])
        return fail(base, strerror(ENAMETOOLONG));
    files->path = real;
    return true;
}

static FileStatus read_file(EditorFiles *base, EditedFile file, Buffer *contents)
{
    LocalEditorFiles *files = (LocalEditorFiles *)base;
    FilePath path = path_of(files, file);
    const size_t limit = file == EDITED_MAP        ? SCENE_MAX_BYTES
                         : file == EDITED_RECOVERY ? RECOVERY_MAX_BYTES
                                                   : CAMPAIGN_FILE_MAX_BYTES;
    if (file == EDITED_RECOVERY) {
        recovery_file_claim(&files->recovery, path.text);
        path = files->recovery.path;
    }
    const FileStatus status = path.text[0] ? file_read(path.text, limit, contents) : FILE_MISSING;
    if (status != FILE_OK)
        fail(base, file_status_text(status));
    return status;
}

static bool write_file(EditorFiles *base, EditedFile file, const Buffer *contents)
{
    LocalEditorFiles *files = (LocalEditorFiles *)base;
    const FilePath path = path_of(files, file);
    if (!path.text[0])
        return fail(base, "there is no home folder");
    if (file == EDITED_RECOVERY)
        return recovery_file_write(&files->recovery, path.text, contents) ||
               fail(base, strerror(errno));
    struct stat old;
    base->has_left_links = stat(path.text, &old) == 0 && old.st_nlink > 1;
    if (replace_file_by_rename(path.text, contents))
        return true;
    const int cause = errno;
    return fail(base, cause == EACCES && access(path.text, W_OK) == 0
                          ? "its folder is read-only; the menu has Save as"
                          : strerror(cause));
}

static void drop_recovery(EditorFiles *base, bool keeps_copy)
{
    LocalEditorFiles *files = (LocalEditorFiles *)base;
    if (keeps_copy)
        recovery_file_set_aside(&files->recovery);
    else
        recovery_file_delete(&files->recovery);
}

static bool has_more_recovery(EditorFiles *base)
{
    return recovery_file_is_waiting(path_of((LocalEditorFiles *)base, EDITED_RECOVERY).text);
}

static uint64_t stamp(EditorFiles *base)
{
    return paths_stamp(base->path);
}

/* A cached image would hide its faults, and would not count toward the limit of textures. */
static Scene *load(EditorFiles *base, Span text, bool is_lenient, Diagnostics *faults)
{
    LocalEditorFiles *files = (LocalEditorFiles *)base;
    if (!files->texture_cache)
        files->texture_cache = calloc(1, sizeof *files->texture_cache);
    const LoadOptions options = {.strictness = is_lenient ? STRICTNESS_LENIENT
                                               : files->strictness == STRICTNESS_STRICT
                                                   ? STRICTNESS_STRICT
                                                   : STRICTNESS_DEFAULT,
                                 .data_dir = files->data_dir,
                                 .texture_cache = is_lenient ? files->texture_cache : NULL};
    return scene_load_as(text, base->path, &options, faults);
}

static void forget_images(EditorFiles *base)
{
    LocalEditorFiles *files = (LocalEditorFiles *)base;
    if (files->texture_cache)
        texture_cache_free(files->texture_cache);
    picture_cache_free(&files->pictures);
}

static void list_maps(EditorFiles *base, Buffer *names)
{
    (void)base;
    MapList maps = {0};
    Diagnostics ignored = {0};
    folder_list(".", &maps, &ignored);
    for (int i = 0; i < maps.count; i++)
        buffer_append(names, file_base_name(maps.paths[i]),
                      strlen(file_base_name(maps.paths[i])) + 1);
    diagnostics_free(&ignored);
    map_list_free(&maps);
}

static void list_pictures(EditorFiles *base, Buffer *own, Buffer *bundled)
{
    const LocalEditorFiles *files = (LocalEditorFiles *)base;
    pictures_list(folder_of(base->path).text, files->data_dir, own, bundled);
}

static const Texture *picture(EditorFiles *base, const char *path)
{
    LocalEditorFiles *files = (LocalEditorFiles *)base;
    return picture_cache_get(&files->pictures, folder_of(base->path).text, files->data_dir, path);
}

static void start_job(EditorFiles *base, JobWork *work, void *context)
{
    job_start(&((LocalEditorFiles *)base)->job, work, context);
}

static bool poll_job(EditorFiles *base, Span *result)
{
    return job_poll(&((LocalEditorFiles *)base)->job, result);
}

static void cancel_job(EditorFiles *base)
{
    job_cancel(&((LocalEditorFiles *)base)->job);
}

void edit_files_init(LocalEditorFiles *files, const char *data_dir, Strictness strictness)
{
    *files =
        (LocalEditorFiles){.base = {choose, read_file, write_file, drop_recovery, has_more_recovery,
                                    stamp, load, forget_images, list_maps, list_pictures, picture,
                                    start_job, poll_job, cancel_job, .path = files->path.text},
                           .data_dir = data_dir,
                           .strictness = strictness};
}

void edit_files_free(LocalEditorFiles *files)
{
    forget_images(&files->base);
    free(files->texture_cache);
    recovery_file_release(&files->recovery);
    job_free(&files->job);
    buffer_free(&files->base.error);
}

ExitStatus edit_files_check(const char *name)
{
    LocalEditorFiles files;
    Buffer text = {0};
    Document document = {0};
    edit_files_init(&files, "", STRICTNESS_DEFAULT);
    const FileStatus status =
        choose(&files.base, name) ? read_file(&files.base, EDITED_MAP, &text) : FILE_FAILED;
    const char *refusal = status == FILE_OK || status == FILE_MISSING
                              ? document_init(&document, buffer_span(&text))
                              : buffer_text(&files.base.error);
    const ExitStatus result =
        refusal ? print_error("cannot edit %s: %s", name, refusal) : STATUS_SUCCESS;
    document_free(&document);
    buffer_free(&text);
    edit_files_free(&files);
    return result;
}

void edit_files_print_farewell(const LocalEditorFiles *files)
{
    if (files->recovery.path.text[0])
        print_error("your changes are not saved, but kept; to get them back, edit %s again",
                    files->path.text);
}
