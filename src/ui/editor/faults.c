/* The faults of the map that is being edited. */
#include "config.h"

#include "ui/editor/faults.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/scene/locate.h"

/* After an edit. A job takes milliseconds to start, so steady painting should start none. */
#define SMALL_MAP_DELAY (150 * MILLISECOND)
#define LARGE_MAP_DELAY SECOND
#define JOB_POLL_INTERVAL (50 * MILLISECOND)

/* The check of a larger map would hold up the keys, so it runs as a job. */
enum {
    SMALL_MAP_TILES = 256 * 256
};

static void list_fault(Editor *editor, const Diagnostic *diagnostic, Point tile)
{
    MapFault *fault = &editor->faults.items[editor->faults.count++];
    const Point origin = editor->document.form.origin;
    const Span hint = diagnostic_first_hint(diagnostic);
    *fault = (MapFault){.is_error = diagnostic->severity == SEVERITY_ERROR,
                        .has_tile = tile.y >= 0,
                        .tile = {tile.x + origin.x, tile.y + origin.y},
                        .line = diagnostic_has_place(diagnostic) ? diagnostic->line - 1 : -1};
    SET_TEXT(fault->message, buffer_text(&diagnostic->message));
    snprintf(fault->hint, sizeof fault->hint, "%.*s", (int)hint.length,
             hint.length > 0 ? hint.start : "");
}

static void find_faults(Editor *editor)
{
    static const Severity order[] = {SEVERITY_ERROR, SEVERITY_WARNING};
    MapFaults *faults = &editor->faults;
    Buffer text = {0};
    Diagnostics found = {0};
    Point tiles[2 * DIAGNOSTICS_CAP];
    document_format(&editor->document, &text);
    scene_destroy(editor->files->load(editor->files, buffer_span(&text), false, &found));
    if (found.count > 0)
        locate_faults(buffer_span(&text), &found, tiles);
    faults->count = 0;
    faults->errors = found.errors;
    faults->warnings = found.warnings;
    faults->revision = editor->document.revision;
    faults->due = NEVER;
    faults->has_job = false;
    for (int turn = 0; turn < COUNT_OF(order); turn++)
        for (int i = 0; i < found.count; i++)
            if (found.items[i].severity == order[turn])
                list_fault(editor, &found.items[i], tiles[i]);
    editor->serial++;
    diagnostics_free(&found);
    buffer_free(&text);
}

static bool is_up_to_date(const Editor *editor)
{
    return editor->faults.revision == editor->document.revision && editor->faults.due == NEVER;
}

static bool is_small(const Document *document)
{
    return (int64_t)document->width * document->height <= SMALL_MAP_TILES;
}

void faults_check(Editor *editor)
{
    editor->files->cancel_job(editor->files);
    if (!is_up_to_date(editor))
        find_faults(editor);
}

bool faults_check_if_quick(Editor *editor)
{
    if (is_small(&editor->document))
        faults_check(editor);
    return is_up_to_date(editor);
}

void faults_invalidate(Editor *editor, Time now)
{
    MapFaults *faults = &editor->faults;
    editor->files->cancel_job(editor->files);
    faults->has_job = false;
    faults->revision = editor->document.revision;
    faults->due = now + (is_small(&editor->document) ? SMALL_MAP_DELAY : LARGE_MAP_DELAY);
}

static Span find_faults_in_job(void *context)
{
    Editor *editor = context;
    find_faults(editor);
    return (Span){(const char *)&editor->faults, sizeof editor->faults};
}

/* Starts the job if need be, and takes its result if it has ended. False if it has failed. */
static bool advance_job(Editor *editor, Time now)
{
    MapFaults *faults = &editor->faults;
    Span result;
    faults->due = now + JOB_POLL_INTERVAL;
    if (!faults->has_job)
        editor->files->start_job(editor->files, find_faults_in_job, editor);
    faults->has_job = true;
    if (!editor->files->poll_job(editor->files, &result))
        return true;
    if (result.length != sizeof *faults)
        return false;
    memcpy(faults, result.start, sizeof *faults);
    editor->serial++;
    return true;
}

Time faults_update(Editor *editor, Time now)
{
    MapFaults *faults = &editor->faults;
    if (faults->revision != editor->document.revision)
        faults_invalidate(editor, now);
    if (now >= faults->due && (is_small(&editor->document) || !advance_job(editor, now)))
        faults_check(editor);
    return faults->due;
}

const MapFault *faults_at(const MapFaults *faults, Point tile)
{
    for (int i = 0; i < faults->count; i++)
        if (faults->items[i].has_tile && point_equals(faults->items[i].tile, tile))
            return &faults->items[i];
    return NULL;
}

static ShortString count_of(int count, const char *noun)
{
    return count > 0 ? plural(count, noun) : (ShortString){""};
}

ShortString faults_summary(const MapFaults *faults)
{
    return shortf("%s%s%s", count_of(faults->errors, "error").text,
                  faults->errors > 0 && faults->warnings > 0 ? ", " : "",
                  count_of(faults->warnings, "warning").text);
}
