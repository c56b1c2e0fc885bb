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
    RECORD_VERSION = 1,
    RECORD_MAX_BYTES = 1 << 20,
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

/* Folders that have had one path in turn share a state folder, and each has a record in it. */
static FilePath record_path(const FilePath *state, int number)
{
    return paths_concat(state->text, number == 1 ? "/folder" : shortf("/folder-%d", number).text);
}

static bool is_gone(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

/* Takes the first two lines off a record, and gives the rest of the second. */
static bool take_path_line(Span *record, Span *line)
{
    return file_magic_version(record, "folder") == RECORD_VERSION && span_next_line(record, line) &&
           span_equals(span_next_word(line), "path");
}

int folder_state_match(Span record, const Campaign *campaign)
{
    Span line;
    if (!take_path_line(&record, &line))
        return 0;
    int listed = 0;
    int shared = 0;
    while (span_next_line(&record, &line)) {
        const bool is_level = span_equals(span_next_word(&line), "level");
        listed += is_level;
        shared += is_level && campaign_find(campaign, span_trim(line)) != LEVEL_NONE;
    }
    return 2 * shared >= max_int(listed, campaign->count) ? shared : 0;
}

static void append_recorded_path(Span record, Buffer *path)
{
    Span line = {0};
    Buffer stored = {0};
    take_path_line(&record, &line);
    line = span_trim(line);
    buffer_append(&stored, line.start, line.length);
    text_restore(path, buffer_text(&stored));
    buffer_free(&stored);
}

/*
 * How likely a record is to be the folder's own, or 0. One with another path must have lost its
 * folder, since a copy starts afresh.
 */
static int score_record(const char *file, FolderQuery folder)
{
    Buffer record = {0};
    Buffer path = {0};
    int score = file_read(file, RECORD_MAX_BYTES, &record) == FILE_OK
                    ? folder_state_match(buffer_span(&record), folder.campaign)
                    : 0;
    if (score > 0)
        append_recorded_path(buffer_span(&record), &path);
    if (score > 0 && strcmp(buffer_text(&path), folder.path) == 0)
        score += folder.campaign->count;
    else if (score > 0 && !is_gone(buffer_text(&path)) &&
             folder.still_matches(folder.context, buffer_text(&path), buffer_span(&record)))
        score = 0;
    buffer_free(&record);
    buffer_free(&path);
    return score;
}

typedef struct {
    int number; /* of the best record, or of a new one if the score is 0 */
    int score;
} RecordMatch;

static RecordMatch find_record(const FilePath *state, FolderQuery folder)
{
    RecordMatch best = {0};
    int number = 1;
    for (; access(record_path(state, number).text, F_OK) == 0; number++) {
        const int score = score_record(record_path(state, number).text, folder);
        best = score > best.score ? (RecordMatch){number, score} : best;
    }
    return best.score > 0 ? best : (RecordMatch){number, 0};
}

/* The state folder with the best record, if that beats `score`. Otherwise empty. */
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
        const int found = is_state ? find_record(&state, folder).score : 0;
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
    const int score = own.text[0] ? find_record(&own, folder).score : INT32_MAX;
    const FilePath other =
        score > folder.campaign->count ? (FilePath){""} : find_elsewhere(folder, score);
    /* The link outlasts the record, for a folder that comes back as an unplugged disk does. */
    return other.text[0] && symlink(file_base_name(other.text), own.text) != 0 ? other : own;
}

static void format_record(FolderQuery folder, Buffer *out)
{
    buffer_printf(out, "cub3d-tui folder %d\npath ", RECORD_VERSION);
    text_protect(out, span_of(folder.path));
    buffer_append_text(out, "\n");
    for (int i = 0; i < folder.campaign->count; i++)
        buffer_printf(out, "level %s\n", folder.campaign->levels[i].id);
}

void folder_state_note(const FilePath *state, FolderQuery folder)
{
    if (is_gone(state->text))
        return;
    const FilePath file = record_path(state, find_record(state, folder).number);
    Buffer old = {0};
    Buffer record = {0};
    file_read(file.text, RECORD_MAX_BYTES, &old);
    format_record(folder, &record);
    if (strcmp(buffer_text(&old), buffer_text(&record)) != 0)
        replace_file(file.text, &record);
    buffer_free(&old);
    buffer_free(&record);
}
