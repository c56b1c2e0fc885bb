/* Finds the file that a map means by a path. */
#include "config.h"

#include "scene/art/search.h"

#include <dirent.h>
#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/image/decode.h"

/* The most words to try as a path, when other words follow it. Each costs a search. */
enum {
    MAX_PATH_WORDS = 8
};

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

/*
 * Changes the case of letters in `path` to that of the names on disk. False if some part of it has
 * no match, or has several and none exact.
 */
static bool any_case_resolve(char *path)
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

typedef struct {
    const Search *search;
    Span path;
    Found *found;
    FileStatus status;
    int cause; /* the errno that goes with the status */
} SearchState;

/* An empty folder stands for the working directory, or for none before an absolute path. */
static void try_folder(SearchState *state, Span folder)
{
    if (state->status == FILE_OK)
        return;
    const bool needs_slash = folder.length > 0 && folder.start[folder.length - 1] != '/';
    char *const path = state->found->path;
    FileStatus status = FILE_FAILED;
    errno = ENAMETOOLONG;
    if (folder.length + 1 + state->path.length < PATH_MAX) {
        snprintf(path, PATH_MAX, "%.*s%s%.*s", (int)folder.length, folder.start,
                 needs_slash ? "/" : "", (int)state->path.length, state->path.start);
        if (state->search->any_case && !any_case_resolve(path))
            return;
        if (state->search->paths_tried)
            buffer_append(state->search->paths_tried, path, strlen(path) + 1);
        state->found->folder_length = folder.length;
        status = file_open(path, DECODE_MAX_BYTES, &state->found->file);
    }
    if (status == FILE_OK || state->status == FILE_MISSING) {
        state->status = status;
        state->cause = errno;
    }
}

static bool is_absolute(Span path)
{
    return path.length > 0 && path.start[0] == '/';
}

FileStatus search_open(const Search *search, Span path, Found *found)
{
    SearchState state = {.search = search, .path = path, .found = found, .status = FILE_MISSING};
    if (search->is_strict)
        try_folder(&state, span_of(""));
    if (search->map_path && !is_absolute(path)) {
        for (size_t length = strlen(search->map_path); length > 0; length--) {
            if (search->map_path[length - 1] == '/')
                try_folder(&state, (Span){search->map_path, length});
        }
    }
    if (!search->is_strict && (search->map_path || is_absolute(path)))
        try_folder(&state, span_of(""));
    if (search->data_dir && !search->is_strict && !is_absolute(path))
        try_folder(&state, span_of(search->data_dir));
    errno = state.cause;
    return state.status;
}

static bool search_finds(const Search *search, Span path)
{
    Search quiet = *search;
    quiet.paths_tried = NULL;
    Found found;
    if (search_open(&quiet, path, &found) != FILE_OK)
        return false;
    fclose(found.file);
    return true;
}

Span search_path_in(const Search *search, Span text)
{
    Search loose = *search;
    loose.any_case = true;
    if (text.length == 0 || search_finds(&loose, text))
        return text;
    Span path = {text.start, 0};
    Span rest = text;
    for (int i = 0; i < MAX_PATH_WORDS && span_next_word(&rest).length > 0 && rest.length > 0;
         i++) {
        const Span words = {text.start, text.length - rest.length};
        if (search_finds(&loose, words))
            path = words;
    }
    return path;
}

/* The path without quotes around it, with slashes for backslashes, and without its ending. */
static void append_stem(Buffer *stem, Span path)
{
    if (path.length > 2 && strchr("\"'", path.start[0]) &&
        path.start[path.length - 1] == path.start[0])
        path = (Span){path.start + 1, path.length - 2};
    size_t length = path.length;
    for (size_t i = 1; i < path.length; i++) {
        if (path.start[i] == '.' || path.start[i] == '/' || path.start[i] == '\\')
            length = path.start[i] == '.' ? i : path.length;
    }
    for (size_t i = 0; i < length; i++)
        buffer_append(stem, path.start[i] == '\\' ? "/" : &path.start[i], 1);
}

bool search_near_miss(const Search *search, Span path, Buffer *near_miss)
{
    static const char *const endings[] = {".png", ".xpm", ".xpm42"};
    /* The second round is for a bundled image without its first folder, as in crypt/books.png. */
    for (int i = 0; i < 2 * COUNT_OF(endings); i++) {
        buffer_clear(near_miss);
        buffer_append_text(near_miss, i < COUNT_OF(endings) ? "" : "textures/");
        append_stem(near_miss, path);
        buffer_append_text(near_miss, endings[i % COUNT_OF(endings)]);
        if (search_finds(search, span_of(buffer_text(near_miss))))
            return true;
    }
    return false;
}

void search_explain(const Search *search, Span path, Diagnostic *diagnostic)
{
    if (!diagnostic)
        return;
    if (search->map_path && !is_absolute(path)) {
        const int folder_length = (int)(file_base_name(search->map_path) - search->map_path);
        diagnostic_hint(diagnostic, "looked in %.*s and each folder above it", folder_length,
                        search->map_path);
        diagnostic_hint(diagnostic, "looked in the working directory");
    }
    if (search->data_dir && !search->is_strict && !is_absolute(path))
        diagnostic_hint(diagnostic, "looked in %s", search->data_dir);
    if (search->is_strict && search_finds(&(Search){.data_dir = search->data_dir}, path))
        diagnostic_hint(diagnostic, "it is this game's own art, which another cub3D lacks; "
                                    "--export without --strict copies it");
    if (span_has_any(path, " \t"))
        diagnostic_hint(diagnostic, "the path is the whole rest of the line, spaces included");
}
