/* Where a folder of maps has its progress, paused runs and ghosts kept. */
#include "config.h"

#include "cub3d/store/folder_state.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/file_magic.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/base/text.h"
#include "cub3d/store/replace.h"

#define PLACES "/folders/"
#define RECORD "/folder"

enum {
    RECORD_VERSION = 1,
    RECORD_MAX_BYTES = 1 << 20,
};

static FilePath place_named(const char *name)
{
    return paths_state_file(paths_concat(PLACES, name).text);
}

static FilePath place_of(const char *path)
{
    uint64_t hash = HASH_START;
    for (const char *byte = path; *byte; byte++)
        hash = hash_add(hash, (unsigned char)*byte);
    char name[sizeof "0123456789abcdef"];
    snprintf(name, sizeof name, "%016" PRIx64, hash);
    return place_named(name);
}

static bool is_gone(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

int folder_state_match(Span record, const Campaign *campaign, Buffer *path)
{
    Span line;
    if (file_magic_version(&record, "folder") != RECORD_VERSION ||
        !span_next_line(&record, &line) || !span_equals(span_next_word(&line), "path"))
        return 0;
    Buffer stored = {0};
    line = span_trim(line);
    buffer_append(&stored, line.start, line.length);
    text_restore(path, buffer_text(&stored));
    buffer_free(&stored);
    int listed = 0;
    int shared = 0;
    while (span_next_line(&record, &line)) {
        const bool is_level = span_equals(span_next_word(&line), "level");
        listed += is_level;
        shared += is_level && campaign_find(campaign, span_trim(line)) != LEVEL_NONE;
    }
    return 2 * shared >= max_int(listed, campaign->count) ? shared : 0;
}

/* The same for the record in a place, but 0 while its folder is still there. */
static int match_orphan(const FilePath *place, const Campaign *campaign)
{
    Buffer record = {0};
    Buffer path = {0};
    int shared = 0;
    if (file_read(paths_concat(place->text, RECORD).text, RECORD_MAX_BYTES, &record) == FILE_OK)
        shared = folder_state_match((Span){record.data, record.length}, campaign, &path);
    const bool is_orphan = path.length > 0 && is_gone(path.data);
    buffer_free(&record);
    buffer_free(&path);
    return is_orphan ? shared : 0;
}

/* Empty if none will do. */
static FilePath find_orphan(const Campaign *campaign)
{
    FilePath best = {""};
    int most = 0;
    DIR *places = opendir(place_named("").text);
    if (!places)
        return best;
    for (const struct dirent *entry; (entry = readdir(places));) {
        const FilePath place = place_named(entry->d_name);
        struct stat status;
        const bool is_place =
            entry->d_name[0] != '.' && lstat(place.text, &status) == 0 && S_ISDIR(status.st_mode);
        const int shared = is_place ? match_orphan(&place, campaign) : 0;
        if (shared > most) {
            best = place;
            most = shared;
        }
    }
    closedir(places);
    return best;
}

FilePath folder_state_find(const char *path, const Campaign *campaign)
{
    const FilePath place = place_of(path);
    const FilePath orphan = is_gone(place.text) ? find_orphan(campaign) : (FilePath){""};
    /* A link, since the other folder may come back, as an unplugged disk does. In a read-only home
     * the place can still be read where it is. */
    return orphan.text[0] && symlink(file_base_name(orphan.text), place.text) != 0 ? orphan : place;
}

static void format_record(const char *path, const Campaign *campaign, Buffer *out)
{
    buffer_printf(out, "cub3d-tui folder %d\npath ", RECORD_VERSION);
    text_protect(out, span_of(path));
    buffer_append_text(out, "\n");
    for (int i = 0; i < campaign->count; i++)
        buffer_printf(out, "level %s\n", campaign->levels[i].id);
}

void folder_state_note(const char *path, const Campaign *campaign)
{
    const FilePath place = place_of(path);
    if (is_gone(place.text))
        return;
    const FilePath file = paths_concat(place.text, RECORD);
    Buffer old = {0};
    Buffer record = {0};
    file_read(file.text, RECORD_MAX_BYTES, &old);
    format_record(path, campaign, &record);
    if (file_magic_version(&(Span){old.data, old.length}, "folder") <= RECORD_VERSION &&
        strcmp(buffer_text(&old), buffer_text(&record)) != 0)
        replace_file(file.text, &record);
    buffer_free(&old);
    buffer_free(&record);
}
