/* Finds a file as a system that ignores case in names would. */
#include "config.h"

#include "cub3d/scene/any_case.h"

#include <dirent.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* `name` points at the last part of `path`. */
static bool match_name(const char *path, char *name)
{
    const char initial = name[0];
    name[0] = '\0';
    DIR *const folder = opendir(name == path ? "." : path);
    name[0] = initial;
    if (!folder)
        return false;

    int matches = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const size_t length = strlen(name);
        if (strlen(entry->d_name) == length && strcasecmp(entry->d_name, name) == 0) {
            memcpy(name, entry->d_name, length + 1);
            matches++;
        }
    }
    closedir(folder);
    return matches == 1;
}

bool any_case_resolve(char *path)
{
    bool found = true;
    for (char *name = path + strspn(path, "/"); found && *name; name += strspn(name, "/")) {
        char *const end = name + strcspn(name, "/");
        const char separator = *end;
        *end = '\0';
        found = access(path, F_OK) == 0 || match_name(path, name);
        *end = separator;
        name = end;
    }
    return found;
}
