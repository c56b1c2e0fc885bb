/* Where the game's own files and the player's are. */
#include "config.h"

#include "cub3d/store/paths.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/random.h"
#include "data_dir.h"

FilePath paths_concat(const char *start, const char *end)
{
    FilePath path;
    if (snprintf(path.text, sizeof path.text, "%s%s", start, end) >= (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

FilePath paths_folder_of(const char *path)
{
    FilePath folder = paths_concat(path, "");
    folder.text[file_base_name(folder.text) - folder.text] = '\0';
    return folder;
}

uint64_t paths_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
#ifdef __APPLE__
    const struct timespec changed = status.st_ctimespec;
#else
    const struct timespec changed = status.st_ctim;
#endif
    const uint64_t stamp = hash_add(hash_add(HASH_START, (int64_t)status.st_ino), status.st_size);
    return hash_add(hash_add(stamp, changed.tv_sec), changed.tv_nsec);
}

/* As the shell found it. */
static bool find_on_path(const char *name, FilePath *executable)
{
    for (const char *folders = getenv("PATH"); folders;) {
        const int length = (int)strcspn(folders, ":");
        FilePath guess;
        snprintf(guess.text, sizeof guess.text, "%.*s%s%s", length, folders, length ? "/" : "",
                 name);
        if (access(guess.text, X_OK) == 0 && realpath(guess.text, executable->text))
            return true;
        folders = folders[length] ? folders + length + 1 : NULL;
    }
    return false;
}

/* Only Linux has /proc/self/exe, and not in every container. */
static FilePath executable_folder(const char *self, const char *argv0)
{
    FilePath executable;
    if (!realpath(self, executable.text) &&
        !(strchr(argv0, '/') ? realpath(argv0, executable.text) != NULL
                             : find_on_path(argv0, &executable)))
        return (FilePath){""};
    *strrchr(executable.text, '/') = '\0';
    return executable;
}

/* The way from the program's folder to its data as they are installed, taken from `folder`. */
static FilePath data_beside(FilePath folder)
{
    static const char bin[] = BIN_DIR "/";
    static const char data[] = DATA_DIR;
    size_t common = 0;
    for (size_t i = 0; bin[i] && bin[i] == data[i]; i++)
        common = bin[i] == '/' ? i : common;
    for (size_t i = common + 1; bin[i]; i++)
        if (bin[i] == '/' && bin[i - 1] != '/')
            folder = paths_concat(folder.text, "/..");
    return paths_concat(folder.text, data + common);
}

static bool exists(const FilePath *path)
{
    return access(path->text, F_OK) == 0;
}

FilePath paths_data_dir(const char *self, const char *argv0)
{
    const FilePath folder = executable_folder(self, argv0);
    if (!folder.text[0])
        return (FilePath){DATA_DIR};
    /* make links the sources from here, so that no build path need be compiled in. */
    const FilePath built = paths_concat(folder.text, "/uninstalled");
    if (exists(&built))
        return built;
    /* A copy that was staged or moved keeps to its own data, even where another is installed. */
    const FilePath moved = data_beside(folder);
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

FilePath paths_state_file(const char *name)
{
    return user_file("XDG_STATE_HOME", "/.local/state", paths_concat("/" PACKAGE, name).text);
}

FilePath paths_progress_file(void)
{
    return paths_state_file("/progress");
}
