/* Where a folder of maps has its progress, saves and ghosts kept. */
#include "config.h"

#include "cub3d/store/folder_state.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/file_magic.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/base/short_string.h"
#include "cub3d/base/text.h"
#include "cub3d/store/replace.h"

enum {
    MANIFEST_VERSION = 1,
    MANIFEST_MAX_BYTES = 1 << 20,
};

static FilePath state_named(const char *name)
{
    return paths_state_file(paths_concat("/folders/", name).text);
}

static FilePath state_for_path(const char *path)
{
    uint64_t hash = HASH_START;
    for (const char *byte = path; *byte; byte++)
        hash = hash_add(hash, (unsigned char)*byte);
    return state_named(shortf("%016" PRIx64, hash).text);
}

/* Folders that have had one path in turn share a state folder, and each has a manifest in it. */
static FilePath manifest_path(const FilePath *state, int number)
{
    return paths_concat(state->text, number == 1 ? "/folder" : shortf("/folder-%d", number).text);
}

static bool is_gone(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

/* Takes the first two lines off a manifest, and gives the rest of the second. */
static bool take_path_line(Span *manifest, Span *line)
{
    return file_magic_version(manifest, "folder") == MANIFEST_VERSION &&
           span_next_line(manifest, line) && span_equals(span_next_word(line), "path");
}

int folder_state_match(Span manifest, const Campaign *campaign)
{
    Span line;
    if (!take_path_line(&manifest, &line))
        return 0;
    int listed = 0;
    int shared = 0;
    while (span_next_line(&manifest, &line)) {
        const bool is_level = span_equals(span_next_word(&line), "level");
        listed += is_level;
        shared += is_level && campaign_find(campaign, span_trim(line)) != LEVEL_NONE;
    }
    return 2 * shared >= max_int(listed, campaign->count) ? shared : 0;
}

static void append_listed_path(Span manifest, Buffer *path)
{
    Span line = {0};
    Buffer stored = {0};
    take_path_line(&manifest, &line);
    line = span_trim(line);
    buffer_append(&stored, line.start, line.length);
    text_restore(path, buffer_text(&stored));
    buffer_free(&stored);
}

/*
 * How likely a manifest is to be the folder's own, or 0. One with another path must have lost its
 * folder, since a copy starts afresh.
 */
static int score_manifest(const char *file, FolderQuery folder)
{
    Buffer manifest = {0};
    Buffer path = {0};
    int score = file_read(file, MANIFEST_MAX_BYTES, &manifest) == FILE_OK
                    ? folder_state_match(buffer_span(&manifest), folder.campaign)
                    : 0;
    if (score > 0)
        append_listed_path(buffer_span(&manifest), &path);
    if (score > 0 && strcmp(buffer_text(&path), folder.path) == 0)
        score += folder.campaign->count;
    else if (score > 0 && !is_gone(buffer_text(&path)) &&
             folder.still_matches(folder.context, buffer_text(&path), buffer_span(&manifest)))
        score = 0;
    buffer_free(&manifest);
    buffer_free(&path);
    return score;
}

typedef struct {
    int number; /* of the best manifest, or of a new one if the score is 0 */
    int score;
} ManifestMatch;

static ManifestMatch find_manifest(const FilePath *state, FolderQuery folder)
{
    ManifestMatch best = {0};
    int number = 1;
    for (; access(manifest_path(state, number).text, F_OK) == 0; number++) {
        const int score = score_manifest(manifest_path(state, number).text, folder);
        best = score > best.score ? (ManifestMatch){number, score} : best;
    }
    return best.score > 0 ? best : (ManifestMatch){number, 0};
}

/* The state folder with the best manifest, if that beats `score`. Otherwise empty. */
static FilePath find_elsewhere(FolderQuery folder, int score)
{
    FilePath best = {""};
    DIR *states = opendir(state_named("").text);
    if (!states)
        return best;
    for (const struct dirent *entry; (entry = readdir(states));) {
        const FilePath state = state_named(entry->d_name);
        struct stat status;
        const bool is_state =
            entry->d_name[0] != '.' && lstat(state.text, &status) == 0 && S_ISDIR(status.st_mode);
        const int found = is_state ? find_manifest(&state, folder).score : 0;
        if (found > score) {
            best = state;
            score = found;
        }
    }
    closedir(states);
    return best;
}

FilePath folder_state_find(FolderQuery folder)
{
    const FilePath own = state_for_path(folder.path);
    const int score = own.text[0] ? find_manifest(&own, folder).score : INT32_MAX;
    const FilePath other =
        score > folder.campaign->count ? (FilePath){""} : find_elsewhere(folder, score);
    /* The link outlasts the manifest, for a folder that comes back as an unplugged disk does. */
    return other.text[0] && symlink(file_base_name(other.text), own.text) != 0 ? other : own;
}

static void format_manifest(FolderQuery folder, Buffer *out)
{
    buffer_printf(out, "cub3d-tui folder %d\npath ", MANIFEST_VERSION);
    text_protect(out, span_of(folder.path));
    buffer_append_text(out, "\n");
    for (int i = 0; i < folder.campaign->count; i++)
        buffer_printf(out, "level %s\n", folder.campaign->levels[i].id);
}

void folder_state_note(const FilePath *state, FolderQuery folder)
{
    if (is_gone(state->text))
        return;
    const FilePath file = manifest_path(state, find_manifest(state, folder).number);
    Buffer old = {0};
    Buffer manifest = {0};
    file_read(file.text, MANIFEST_MAX_BYTES, &old);
    format_manifest(folder, &manifest);
    if (strcmp(buffer_text(&old), buffer_text(&manifest)) != 0)
        replace_file(file.text, &manifest);
    buffer_free(&old);
    buffer_free(&manifest);
}
