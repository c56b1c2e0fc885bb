/* The copying of one map and its images, for --export. */
#include "config.h"

#include "app/export_copy.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/base/text.h"
#include "cub3d/image/decode.h"

enum {
    MAX_NAME_SUFFIX = 1000
};

/* Whether a path stays within the folder, hides nothing there, and is not taken for a map. */
static bool can_keep(const char *path)
{
    if (strncmp(path, "./", 2) == 0)
        path += 2;
    return !strchr("./", path[0]) && !strstr(path, "/.") && !strchr(path, '\\') &&
           !scene_is_map_name(path);
}

/* The path as the author wrote it, if that will do, and else the file's name among the textures. */
static FilePath name_for(Span written, const char *file)
{
    FilePath name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)written.length, written.start);
    if (can_keep(name.text) && strcmp(file_base_name(name.text), file_base_name(file)) == 0)
        return name;
    static const char folder[] = "./textures/";
    name = paths_concat(folder, file_base_name(file));
    char *const base = name.text + strlen(folder);
    for (char *byte = base; *byte; byte++) {
        if ((unsigned char)*byte <= ' ' || strchr("\\\"'#", *byte) || *base == '.')
            *byte = '_';
    }
    return name;
}

/* From wall.png, wall-2.png. */
static FilePath numbered(const char *name, int number)
{
    const char *const dot = strrchr(file_base_name(name), '.');
    const char *const ending = dot ? dot : name + strlen(name);
    FilePath result;
    snprintf(result.text, sizeof result.text, "%.*s-%d%s", (int)(ending - name), name, number,
             ending);
    return result;
}

static ExitStatus report_unwritten(const Exporter *exporter, const char *name, ExportResult status)
{
    const char *const cause = strerror(errno);
    const FilePath path = export_transaction_path(&exporter->transaction, name);
    if (status == EXPORT_TAKEN)
        return print_error("will not overwrite %s, which differs; remove it, or export to another "
                           "folder",
                           path.text);
    return print_error("cannot write %s: %s", path.text, cause);
}

static ExitStatus report_map_taken(const Exporter *exporter, const ExportJob *job)
{
    const FilePath path = export_transaction_path(&exporter->transaction, job->name);
    if (path_set_has(&exporter->transaction.claimed, path.text))
        return print_error("will not overwrite %s: two of the maps have that name; rename one",
                           path.text);
    if (exporter->is_update || path_set_has(&exporter->inputs, path.text))
        return report_unwritten(exporter, job->name, EXPORT_TAKEN);
    if (job->repainted.text[0])
        return print_error("will not overwrite %s: its image %s has changed since it was exported; "
                           "add --update to replace the copy",
                           path.text, job->repainted.text);
    return print_error("will not overwrite %s, which differs; add --update to replace it, or "
                       "rename one map",
                       path.text);
}

/* A map may name any file where it does not show, and only images should be passed on. */
static bool is_image(const char *path)
{
    Buffer why = {0};
    Texture *const texture = decode_file(path, TEXTURE_SOLID, &why);
    const bool is_decoded = texture != NULL;
    texture_destroy(texture);
    buffer_free(&why);
    return is_decoded;
}

static ExitStatus read_whole(const char *path, size_t limit, Buffer *contents)
{
    const FileStatus status = file_read(path, limit, contents);
    return status == FILE_OK ? STATUS_SUCCESS
                             : print_error("cannot read %s: %s", path, file_status_text(status));
}

static bool is_in_folder(ExportResult status)
{
    return status != EXPORT_TAKEN && status != EXPORT_FAILED;
}

/* Puts `bytes`, which were read from `file`, under `name`, and lists the copy if one is made. */
static ExportResult add_image(Exporter *exporter, const char *file, const Buffer *bytes,
                              const char *name)
{
    const FilePath path = export_transaction_path(&exporter->transaction,
                                                  name + (strncmp(name, "./", 2) == 0 ? 2 : 0));
    const ExportResult status = export_transaction_add(
        &exporter->transaction, name, bytes,
        exporter->is_update && previous_export_owns(&exporter->previous, path.text));
    FilePath real;
    if (status == EXPORT_CREATED || status == EXPORT_REPLACED)
        buffer_printf(&exporter->copies, "copied %s %s %s%c",
                      realpath(file, real.text) ? real.text : file,
                      status == EXPORT_CREATED ? "to" : "over", path.text, '\0');
    return status;
}

/* `name` is the preferred name, and gets a number if another image has it. */
static ExitStatus copy_image(Exporter *exporter, ExportJob *job, const char *file, FilePath *name)
{
    Buffer bytes = {0};
    ExitStatus result = read_whole(file, DECODE_MAX_BYTES, &bytes);
    const FilePath preferred = *name;
    bool was_exported = false;
    ExportResult status = EXPORT_TAKEN;
    for (int number = 1;
         result == STATUS_SUCCESS && status == EXPORT_TAKEN && number <= MAX_NAME_SUFFIX;
         number++) {
        *name = number > 1 ? numbered(preferred.text, number) : preferred;
        was_exported |=
            path_set_has(&exporter->previous.images,
                         export_transaction_path(&exporter->transaction, name->text).text);
        status = add_image(exporter, file, &bytes, name->text);
    }
    if (result == STATUS_SUCCESS && !is_in_folder(status))
        result = report_unwritten(exporter, name->text, status);
    if (was_exported && status == EXPORT_CREATED)
        job->repainted = preferred;
    buffer_free(&bytes);
    return result;
}

/* From wall.xpm, wall.png. */
static FilePath png_twin_of(const char *xpm)
{
    FilePath twin;
    snprintf(twin.text, sizeof twin.text, "%.*s.png", (int)(strrchr(xpm, '.') - xpm), xpm);
    return twin;
}

static ExitStatus copy_png_twin(Exporter *exporter, const char *xpm_file, const char *xpm_name)
{
    const FilePath file = png_twin_of(xpm_file);
    const FilePath name = png_twin_of(xpm_name);
    Buffer bytes = {0};
    ExitStatus result = read_whole(file.text, DECODE_MAX_BYTES, &bytes);
    if (result == STATUS_SUCCESS) {
        const ExportResult status = add_image(exporter, file.text, &bytes, name.text);
        if (!is_in_folder(status))
            result = report_unwritten(exporter, name.text, status);
    }
    buffer_free(&bytes);
    return result;
}

static Span path_in_text(const ExportJob *job, NamedImage image)
{
    return (Span){job->text.start + image.offset, image.length};
}

/* Fills `job->copy` with the text, in which nothing is changed but the paths. */
static ExitStatus copy_images(Exporter *exporter, ExportJob *job, const NamedImages *images)
{
    size_t done = 0;
    for (int i = 0; i < images->count; i++) {
        const NamedImage image = images->items[i];
        if (!image.file || image.offset < done || !is_image(image.file))
            continue;
        FilePath name = name_for(path_in_text(job, image), image.file);
        if (copy_image(exporter, job, image.file, &name) != STATUS_SUCCESS ||
            (job->has_png_twins &&
             copy_png_twin(exporter, image.file, name.text) != STATUS_SUCCESS))
            return STATUS_FAILURE;
        buffer_append(&job->copy, job->text.start + done, image.offset - done);
        buffer_append_text(&job->copy, name.text);
        done = image.offset + image.length;
    }
    buffer_append(&job->copy, job->text.start + done, job->text.length - done);
    return job->copy.failed ? print_out_of_memory() : STATUS_SUCCESS;
}

/* Names each image that the map may not take along, once. */
static ExitStatus check_sources(Exporter *exporter, const ExportJob *job, const NamedImages *images)
{
    ExitStatus status = STATUS_SUCCESS;
    for (int i = 0; i < images->count && !job->is_bundled; i++) {
        const NamedImage image = images->items[i];
        if (!image.file || export_sources_allow(&exporter->sources, job->path, image.file) ||
            !is_image(image.file))
            continue;
        status = STATUS_FAILURE;
        if (!path_set_has(&exporter->refused, image.file))
            export_sources_explain(job->path, path_in_text(job, image), image.file);
        path_set_add(&exporter->refused, image.file);
    }
    return status;
}

static ExitStatus add_map(Exporter *exporter, const ExportJob *job)
{
    const FilePath path = export_transaction_path(&exporter->transaction, job->name);
    const ExportResult status =
        export_transaction_add(&exporter->transaction, job->name, &job->copy,
                               exporter->is_update && !path_set_has(&exporter->inputs, path.text));
    if (status == EXPORT_TAKEN)
        return report_map_taken(exporter, job);
    if (status == EXPORT_FAILED)
        return report_unwritten(exporter, job->name, status);
    text_escape(&exporter->map_paths, span_of(path.text));
    buffer_append_text(&exporter->map_paths, "\n");
    return STATUS_SUCCESS;
}

/* The images go first, so that not even a kill leaves a map without its art. */
ExitStatus export_copy(Exporter *exporter, ExportJob *job)
{
    Diagnostics faults = {0};
    NamedImages images = {0};
    ExitStatus status =
        scene_list_images(job->text, job->path, &exporter->loading, &faults, &images)
            ? check_sources(exporter, job, &images)
            : print_diagnostics(&faults, job->name);
    if (status == STATUS_SUCCESS)
        status =
            export_has_refused(exporter) ? STATUS_FAILURE : copy_images(exporter, job, &images);
    if (status == STATUS_SUCCESS)
        status = add_map(exporter, job);
    diagnostics_free(&faults);
    named_images_free(&images);
    buffer_free(&job->copy);
    return status;
}

ExitStatus export_copy_file(Exporter *exporter, const char *path, bool is_bundled)
{
    Buffer text = {0};
    ExitStatus status = read_whole(path, SCENE_MAX_BYTES, &text);
    ExportJob job = {.text = {buffer_text(&text), text.length},
                     .path = path,
                     .name = file_base_name(path),
                     .is_bundled = is_bundled};
    if (status == STATUS_SUCCESS)
        status = export_copy(exporter, &job);
    buffer_free(&text);
    return status;
}
