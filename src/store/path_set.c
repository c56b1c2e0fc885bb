/* A set of files and folders, each known by its real path, so that two spellings count once. */
#include "config.h"

#include "cub3d/store/path_set.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/store/paths.h"

static bool has_real_path(const PathSet *set, const char *real)
{
    for (const char *member = NULL; (member = buffer_next_string(&set->paths, member));)
        if (strcmp(member, real) == 0)
            return true;
    return false;
}

bool path_set_add(PathSet *set, const char *path)
{
    FilePath real;
    if (!realpath(path, real.text) || has_real_path(set, real.text))
        return false;
    buffer_append(&set->paths, real.text, strlen(real.text) + 1);
    return !set->paths.failed;
}

bool path_set_has(const PathSet *set, const char *path)
{
    FilePath real;
    return realpath(path, real.text) && has_real_path(set, real.text);
}

void path_set_free(PathSet *set)
{
    buffer_free(&set->paths);
}
