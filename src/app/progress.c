/* Best times and the last level finished, kept in a text file. */
#include "config.h"

#include "cub3d/app/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "cub3d/base/file.h"

#define MAGIC "cub3d-tui progress"

enum {
    MAX_BYTES = 16 << 20
};

/* "best MAP TICKS", or "last MAP", which has no ticks. */
typedef struct {
    Span map;
    int64_t ticks;
} Entry;

static bool parse_entry(Span line, Entry *entry)
{
    const Span kind = span_next_word(&line);
    *entry = (Entry){.map = span_next_word(&line)};
    if (entry->map.length == 0 || memchr(entry->map.start, '\0', entry->map.length))
        return false;
    if (span_equals(kind, "best"))
        return span_to_integer(span_trim(line), 1, INT64_MAX, &entry->ticks);
    return span_equals(kind, "last") && span_trim(line).length == 0;
}

static void append_entry(Buffer *entries, Entry entry)
{
    buffer_append_text(entries, entry.ticks ? "best " : "last ");
    buffer_append(entries, entry.map.start, entry.map.length);
    if (entry.ticks)
        buffer_printf(entries, " %" PRId64, entry.ticks);
    buffer_append_text(entries, "\n");
}

static bool next_entry(Span *rest, Entry *entry)
{
    Span line;
    return span_next_line(rest, &line) && parse_entry(line, entry);
}

static Span entries_of(const Progress *progress)
{
    return (Span){progress->entries.data, progress->entries.length};
}

int64_t progress_best(const Progress *progress, const char *map)
{
    Span rest = entries_of(progress);
    for (Entry entry; next_entry(&rest, &entry);)
        if (entry.ticks && span_equals(entry.map, map))
            return entry.ticks;
    return 0;
}

Span progress_last_level(const Progress *progress)
{
    Span rest = entries_of(progress);
    for (Entry entry; next_entry(&rest, &entry);)
        if (!entry.ticks)
            return entry.map;
    return (Span){0};
}

static void give_up(Progress *progress, Place place, const char *cause, const char *detail)
{
    diagnostic_hint(
        diagnostics_add(&progress->faults, SEVERITY_WARNING, place, "%s%s", cause, detail),
        "the file was left as it is, and new times were not saved");
}

static bool parse_file(Progress *progress, Span rest, Buffer *entries)
{
    Place place = {.line = 1};
    span_next_line(&rest, &place.text);
    Span words = place.part = place.text;
    int64_t version = 0;
    bool valid = span_equals(span_next_word(&words), "cub3d-tui") &&
                 span_equals(span_next_word(&words), "progress") &&
                 span_to_integer(span_trim(words), 1, INT64_MAX, &version);
    if (valid && version > PROGRESS_VERSION) {
        give_up(progress, place, "the progress file is from a newer cub3d-tui", "");
        return false;
    }
    while (valid && span_next_line(&rest, &place.text)) {
        place.line++;
        place.part = span_trim(place.text);
        Entry entry;
        if (parse_entry(place.text, &entry))
            append_entry(entries, entry);
        else
            valid = place.part.length == 0;
    }
    if (!valid)
        give_up(progress, place, "the progress file is damaged", "");
    return valid;
}

static void reload(Progress *progress)
{
    Buffer text = {0};
    Buffer entries = {0};
    const FileStatus status = file_read(progress->path.text, MAX_BYTES, &text);
    if (status != FILE_OK && status != FILE_MISSING)
        give_up(progress, (Place){0}, "cannot read the progress file: ", file_status_text(status));
    if (status == FILE_OK &&
        parse_file(progress, span_skip_bom((Span){text.data, text.length}), &entries)) {
        const Buffer old = progress->entries;
        progress->entries = entries;
        entries = old;
    }
    buffer_free(&entries);
    buffer_free(&text);
}

static bool uses_file(const Progress *progress)
{
    return progress->path.text[0] != '\0' && progress->faults.warnings == 0;
}

void progress_open(Progress *progress, FilePath path)
{
    *progress = (Progress){.path = path};
    if (uses_file(progress))
        reload(progress);
}

void progress_close(Progress *progress)
{
    buffer_free(&progress->entries);
    diagnostics_free(&progress->faults);
}

static void merge(Progress *progress, const char *map, bool is_level, int64_t ticks)
{
    const int64_t best = progress_best(progress, map);
    Buffer merged = {.failed = progress->entries.failed};
    Span rest = entries_of(progress);
    for (Entry entry; next_entry(&rest, &entry);)
        if (entry.ticks ? !span_equals(entry.map, map) : !is_level)
            append_entry(&merged, entry);
    append_entry(&merged, (Entry){span_of(map), best && best < ticks ? best : ticks});
    if (is_level)
        append_entry(&merged, (Entry){span_of(map), 0});
    buffer_free(&progress->entries);
    progress->entries = merged;
}

/* The new file is whole and on the disk before it takes the old one's name. */
static bool replace_file(const Progress *progress)
{
    const FilePath draft = paths_concat(progress->path.text, ".new");
    FILE *file = progress->entries.failed ? NULL : fopen(draft.text, "w");
    if (!file)
        return false;
    const bool written =
        fprintf(file, MAGIC " %d\n%s", PROGRESS_VERSION, buffer_text(&progress->entries)) > 0 &&
        fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written && rename(draft.text, progress->path.text) == 0;
}

/* The lock is a file of its own, since the progress file is replaced. It dies with its holder. */
static int take_lock(const Progress *progress)
{
    const FilePath path = paths_concat(progress->path.text, ".lock");
    const int lock = file_make_parents(path.text) ? open(path.text, O_RDWR | O_CREAT, 0600) : -1;
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return lock;
}

void progress_finish(Progress *progress, const char *map, bool is_level, int64_t ticks)
{
    const int lock = uses_file(progress) ? take_lock(progress) : -1;
    if (lock >= 0)
        reload(progress);
    else if (uses_file(progress))
        give_up(progress, (Place){0}, "cannot save progress: ", strerror(errno));
    merge(progress, map, is_level, ticks);
    if (uses_file(progress) && !replace_file(progress))
        give_up(progress, (Place){0}, "cannot save progress: ", strerror(errno));
    if (lock >= 0)
        close(lock);
}
