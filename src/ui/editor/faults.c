/* The faults of the map that is being edited. */
#include "config.h"

#include "ui/editor/faults.h"

#include <stdio.h>

#include "cub3d/base/numbers.h"
#include "cub3d/scene/locate.h"

/* A check holds up the keys while it runs, so a large map waits for a longer pause. */
#define SMALL_MAP_DELAY (150 * MILLISECOND)
#define LARGE_MAP_DELAY SECOND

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

void faults_check(Editor *editor)
{
    static const Severity order[] = {SEVERITY_ERROR, SEVERITY_WARNING};
    MapFaults *faults = &editor->faults;
    if (faults->revision == editor->document.revision && faults->due == NEVER)
        return;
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
    for (int turn = 0; turn < COUNT_OF(order); turn++)
        for (int i = 0; i < found.count; i++)
            if (found.items[i].severity == order[turn])
                list_fault(editor, &found.items[i], tiles[i]);
    editor->serial++;
    diagnostics_free(&found);
    buffer_free(&text);
}

Time faults_update(Editor *editor, Time now)
{
    MapFaults *faults = &editor->faults;
    const Document *document = &editor->document;
    const bool is_small = (int64_t)document->width * document->height <= SMALL_MAP_TILES;
    if (faults->revision != document->revision) {
        faults->revision = document->revision;
        faults->due = now + (is_small ? SMALL_MAP_DELAY : LARGE_MAP_DELAY);
    }
    if (!is_small && faults->due != NEVER)
        faults->due = max_int64(faults->due, editor->screen.ui->last_input + LARGE_MAP_DELAY);
    if (now >= faults->due)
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
    return count > 0 ? shortf("%d %s%s", count, noun, count == 1 ? "" : "s") : (ShortString){""};
}

ShortString faults_summary(const MapFaults *faults)
{
    return shortf("%s%s%s", count_of(faults->errors, "error").text,
                  faults->errors > 0 && faults->warnings > 0 ? ", " : "",
                  count_of(faults->warnings, "warning").text);
}
