/* --check: the faults of many maps, and a list of which passed. */
#include "config.h"

#include "app/check.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/base/short_string.h"
#include "cub3d/base/text.h"
#include "cub3d/client/folder.h"
#include "cub3d/scene/floor_gen.h"
#include "cub3d/store/path_set.h"

typedef struct {
    LoadOptions loading;
    Buffer passed, failed; /* the lines of the closing list */
    int passed_count, failed_count;
    bool is_out_of_memory;
} Checker;

static void append_count(Buffer *out, int count, const char *noun)
{
    if (count > 0)
        buffer_printf(out, " (%s)", plural(count, noun).text);
}

/* Prints and frees the faults of a map or a folder, and adds its line to the closing list. */
static void record_result(Checker *checker, const char *path, Diagnostics *faults)
{
    const Diagnostic *const error = diagnostics_first_error(faults);
    Buffer *const list = error ? &checker->failed : &checker->passed;
    buffer_append_text(list, error ? "FAILED  " : "passed  ");
    text_escape(list, span_of(path));
    if (error) {
        checker->failed_count++;
        buffer_printf(list, ": %s", buffer_text(&error->message));
    } else {
        checker->passed_count++;
        append_count(list, faults->warnings, "warning");
        append_count(list, faults->notes, "note");
    }
    buffer_append_text(list, "\n");
    print_diagnostics(faults, path);
}

static void check_map(Checker *checker, const char *path)
{
    Diagnostics faults = {0};
    if (room_file_is_named(path) && checker->loading.strictness != STRICTNESS_STRICT)
        room_file_check(path, &faults);
    else
        scene_destroy(scene_load_file(path, &checker->loading, &faults));
    record_result(checker, path, &faults);
}

/* Checks the maps that lie directly in `folder`, in a campaign's order. It fails if it has none. */
static void check_maps_in(Checker *checker, const char *folder)
{
    MapList maps = {0};
    Diagnostics faults = {0};
    if (!folder_list(folder, &maps, &faults))
        record_result(checker, folder, &faults);
    for (int i = 0; i < maps.count; i++)
        check_map(checker, maps.paths[i]);
    map_list_free(&maps);
}

static void fail_folder(Checker *checker, const char *folder, const char *failure,
                        const char *cause)
{
    Diagnostics faults = {0};
    diagnostics_add(&faults, SEVERITY_ERROR, (SourceLoc){0}, "%s%s", failure, cause);
    record_result(checker, folder, &faults);
}

/* A file called just ".cub" is hidden, but is a favourite among students' bad maps. */
static int is_checked(const struct dirent *entry)
{
    return entry->d_name[0] != '.' || strcmp(entry->d_name, ".cub") == 0;
}

/* Checks the maps in `folder`, and appends each folder in it to `queue`, ending in a NUL. */
static void visit_folder(Checker *checker, const char *folder, Buffer *queue)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_checked, alphasort);
    if (count < 0)
        fail_folder(checker, folder, "cannot read the folder: ", strerror(errno));
    const FilePath prefix = paths_concat(folder, file_base_name(folder)[0] ? "/" : "");
    bool has_maps = false;
    for (int i = 0; i < count; i++) {
        const FilePath path = paths_concat(prefix.text, entries[i]->d_name);
        const bool is_hidden = entries[i]->d_name[0] == '.';
        has_maps |= !is_hidden && scene_is_map_name(entries[i]->d_name);
        if (is_hidden)
            check_map(checker, path.text);
        else if (folder_exists(path.text))
            buffer_append(queue, path.text, strlen(path.text) + 1);
        free(entries[i]);
    }
    free(entries);
    if (has_maps)
        check_maps_in(checker, folder);
}

/* Links to folders are followed, and each folder is visited once, so that a loop ends. */
static void check_tree(Checker *checker, const char *root)
{
    const int count_before = checker->passed_count + checker->failed_count;
    PathSet visited = {0};
    Buffer queue = {0};
    buffer_append(&queue, root, strlen(root) + 1);
    for (size_t next = 0; next < queue.length && !visited.paths.failed;
         next += strlen(queue.data + next) + 1) {
        const FilePath folder = paths_concat(queue.data + next, "");
        if (path_set_has(&visited, folder.text))
            continue;
        path_set_add(&visited, folder.text);
        visit_folder(checker, folder.text, &queue);
    }
    checker->is_out_of_memory |= queue.failed || visited.paths.failed;
    if (checker->passed_count + checker->failed_count == count_before)
        fail_folder(checker, root, "this folder has no .cub file", ", nor has any below it");
    path_set_free(&visited);
    buffer_free(&queue);
}

/* The failures come last, where they stay on the screen. */
static ExitStatus print_list(const Checker *checker)
{
    Buffer text = {.failed = checker->passed.failed || checker->failed.failed};
    buffer_printf(&text, "%s%s%d passed, %d failed\n", buffer_text(&checker->passed),
                  buffer_text(&checker->failed), checker->passed_count, checker->failed_count);
    return print_output(&text);
}

ExitStatus check_maps(const Options *options, const char *data_dir)
{
    Checker checker = {.loading = {.strictness = options->strictness, .data_dir = data_dir}};
    bool has_folder = false;
    for (int i = 0; i < options->map_count; i++) {
        const bool is_folder = folder_exists(options->maps[i]);
        has_folder |= is_folder;
        if (is_folder)
            check_tree(&checker, options->maps[i]);
        else
            check_map(&checker, options->maps[i]);
    }
    ExitStatus status = STATUS_SUCCESS;
    if (checker.is_out_of_memory)
        status = print_out_of_memory();
    else if (has_folder || (options->map_count > 1 && checker.failed_count > 0))
        status = print_list(&checker);
    buffer_free(&checker.passed);
    buffer_free(&checker.failed);
    return checker.failed_count > 0 ? STATUS_FAILURE : status;
}
