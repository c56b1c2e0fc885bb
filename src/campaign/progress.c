/* Best times and the last level finished, and the text that stores them. */
#include "config.h"

#include "cub3d/campaign/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "campaign/stored_lines.h"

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

/* The name under which release 1.1.0 stored that a descent's floor was cleared. */
static MapName map_name_of_floor(int depth, Difficulty difficulty, int edition)
{
    MapName name;
    snprintf(name.text, sizeof name.text, "floor-%d", depth);
    return map_name_in_edition(map_name_at(name, difficulty), edition);
}

int progress_best_depth(const Progress *progress, Difficulty difficulty)
{
    int cleared = 0;
    while (progress_best(progress, map_name_of_floor(cleared + 1, difficulty, RULES_EDITION).text) >
           0)
        cleared++;
    return cleared + (cleared > 0);
}

/* A time stored with no start, as by release 1.0.0, holds for the first start that gets one. */
int64_t progress_best(const Progress *progress, const char *map)
{
    const size_t layout = strcspn(map, "@");
    int64_t without_start = 0;
    bool has_other_start = false;
    Span rest = entries_of(progress);
    for (Entry entry; next_entry(&rest, &entry);) {
        if (!entry.ticks || entry.map.length < layout || memcmp(entry.map.start, map, layout) != 0)
            continue;
        if (span_equals(entry.map, map))
            return entry.ticks;
        if (entry.map.length == layout)
            without_start = entry.ticks;
        else
            has_other_start |= entry.map.start[layout] == '@';
    }
    return has_other_start ? 0 : without_start;
}

Span progress_last_level(const Progress *progress)
{
    Span rest = entries_of(progress);
    for (Entry entry; next_entry(&rest, &entry);)
        if (!entry.ticks)
            return entry.map;
    return (Span){0};
}

void progress_add(Progress *progress, const Finish *finish)
{
    const char *map = finish->map.text;
    const int64_t ticks = finish->ticks;
    const int64_t best = progress_best(progress, map);
    Buffer merged = {.failed = progress->entries.failed};
    Span rest = entries_of(progress);
    for (Entry entry; next_entry(&rest, &entry);)
        if (entry.ticks ? !span_equals(entry.map, map) : !finish->is_level)
            append_entry(&merged, entry);
    append_entry(&merged, (Entry){span_of(map), best && best < ticks ? best : ticks});
    if (finish->is_level)
        append_entry(&merged, (Entry){span_of(map), 0});
    buffer_free(&progress->entries);
    progress->entries = merged;
}

void progress_free(Progress *progress)
{
    buffer_free(&progress->entries);
}

void progress_format(const Progress *progress, Buffer *out)
{
    buffer_printf(out, "cub3d-tui progress %d\n%s", PROGRESS_VERSION,
                  buffer_text(&progress->entries));
    out->failed |= progress->entries.failed;
}

static bool parse_line(Span line, void *entries)
{
    Entry entry;
    const bool is_valid = parse_entry(line, &entry);
    if (is_valid)
        append_entry(entries, entry);
    return is_valid;
}

Diagnostic *progress_parse(Span text, Progress *progress, Diagnostics *diagnostics)
{
    return stored_lines_parse(text, (StoredFormat){"progress", PROGRESS_VERSION, parse_line},
                              &progress->entries, diagnostics);
}
