/* Where the game's own files and the player's are. */
#include "config.h"

#include "cub3d/store/paths.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "data_dir.h"

FilePath paths_concat(const char *start, const char *end)
{
    FilePath path;
    if (snprintf(path.text, sizeof path.text, "%s%s", start, end) >= (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

static FilePath beside_executable(const char *argv0, const char *relative)
{
    FilePath executable;
    if (!realpath("/proc/self/exe", executable.text) && !realpath(argv0, executable.text))
        return (FilePath){""};
    *strrchr(executable.text, '/') = '\0';
    return paths_concat(executable.text, relative);
}

static bool exists(const FilePath *path)
{
    return access(path->text, F_OK) == 0;
}

FilePath paths_data_dir(const char *argv0)
{
    /* make links the sources from here, so that no build path need be compiled in. */
    const FilePath built = beside_executable(argv0, "/uninstalled");
    if (exists(&built))
        return built;
    /* A copy that was staged or moved keeps to its own data, even where another is installed. */
    const FilePath moved = beside_executable(argv0, "/../share/" PACKAGE);
    return exists(&moved) ? moved : (FilePath){DATA_DIR};
}

/* The XDG rules: a variable that is not an absolute path counts as unset. */
static FilePath user_file(const char *variable, const char *under_home, const char *name)
{
    const char *base = getenv(variable);
    if (base && base[0] == '/')
        return paths_concat(base, name);
    const char *home = getenv("HOME");
    if (!home || home[0] != '/')
        return (FilePath){""};
    const FilePath usual = paths_concat(home, under_home);
    return usual.text[0] ? paths_concat(usual.text, name) : usual;
}

FilePath paths_config_file(void)
{
    return user_file("XDG_CONFIG_HOME", "/.config", "/" PACKAGE "/config");
}

FilePath paths_progress_file(void)
{
    return user_file("XDG_STATE_HOME", "/.local/state", "/" PACKAGE "/progress");
}
