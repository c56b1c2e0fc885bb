/* The folders from which --export may copy, so that a map cannot take private pictures along. */
#include "config.h"

#include "app/export_sources.h"

#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/store/paths.h"

/* Whether `path` is `folder` or lies below it, by their spelling alone. */
static bool is_within(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    return length > 0 && strncmp(path, folder, length) == 0 &&
           (path[length] == '/' || path[length] == '\0' || folder[length - 1] == '/');
}

/* Empty if `file` is not there. */
static FilePath real_folder_of(const char *file)
{
    FilePath folder;
    if (!realpath(file, folder.text))
        return (FilePath){""};
    char *const slash = strrchr(folder.text, '/');
    slash[slash == folder.text] = '\0';
    return folder;
}

static bool is_home_or_above(const ExportSources *sources, const char *real_folder)
{
    for (const char *home = NULL; (home = buffer_next_string(&sources->homes.paths, home));)
        if (is_within(home, real_folder))
            return true;
    return strcmp(real_folder, "/") == 0;
}

ExitStatus export_sources_init(ExportSources *sources, const Options *options, const char *data_dir)
{
    *sources = (ExportSources){.data_dir = data_dir};
    const char *const home = getenv("HOME");
    const struct passwd *const account = getpwuid(getuid());
    if (home)
        path_set_add(&sources->homes, home);
    if (account)
        path_set_add(&sources->homes, account->pw_dir);

    FilePath working;
    if (realpath(".", working.text) && !is_home_or_above(sources, working.text))
        path_set_add(&sources->folders, working.text);
    if (data_dir[0])
        path_set_add(&sources->folders, paths_concat(data_dir, "/textures").text);
    for (int i = 0; i < options->image_folder_count; i++) {
        const char *const folder = options->image_folders[i];
        if (access(folder, F_OK) != 0)
            return print_error("cannot copy images from %s: %s", folder, strerror(errno));
        path_set_add(&sources->folders, folder);
    }
    return sources->folders.paths.failed || sources->homes.paths.failed ? print_out_of_memory()
                                                                        : STATUS_SUCCESS;
}

void export_sources_free(ExportSources *sources)
{
    path_set_free(&sources->folders);
    path_set_free(&sources->homes);
}

bool export_sources_allow(const ExportSources *sources, const char *map_path, const char *file)
{
    /* Some package managers install each file as a link into a store of their own. */
    if (is_within(file, sources->data_dir) && !strstr(file + strlen(sources->data_dir), ".."))
        return true;
    FilePath real;
    if (!realpath(file, real.text))
        return false;
    for (const char *folder = NULL; (folder = buffer_next_string(&sources->folders.paths, folder));)
        if (is_within(real.text, folder))
            return true;
    /* A map that was saved straight into the home has no claim on the folders there. */
    const FilePath map_folder = real_folder_of(map_path);
    return is_home_or_above(sources, map_folder.text)
               ? strcmp(real_folder_of(file).text, map_folder.text) == 0
               : is_within(real.text, map_folder.text);
}

void export_sources_explain(const char *map_path, Span written, const char *file)
{
    FilePath real;
    print_error("will not copy %s, which %s names as '%.*s' but is not beside it",
                realpath(file, real.text) ? real.text : file, map_path, (int)written.length,
                written.start);
    print_error("if that picture is meant to be shared, add --images-from=%s",
                real_folder_of(file).text);
}
