/* Changes to a document's lines, recorded so that they can be undone. */
#include "config.h"

#include "edit/undo.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"

void line_free(Line *line)
{
    buffer_free(&line->text);
    buffer_free(&line->symbols);
}

/* The array with space for one more item, or NULL, when it is left as it was. */
static void *with_space(void *items, int count, int *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    const int larger = *capacity <= INT_MAX / 2 ? max_int(2 * *capacity, 64) : 0;
    void *grown = larger > 0 && (size_t)larger <= SIZE_MAX / size
                      ? realloc(items, (size_t)larger * size)
                      : NULL;
    if (grown)
        *capacity = larger;
    return grown;
}

static bool reserve_line(Document *document)
{
    int capacity = document->line_capacity;
    int *rows = with_space(document->rows, document->line_count, &capacity, sizeof *rows);
    if (!rows)
        return false;
    document->rows = rows;
    Line *lines =
        with_space(document->lines, document->line_count, &document->line_capacity, sizeof *lines);
    document->lines = lines ? lines : document->lines;
    return lines != NULL;
}

static bool reserve_change(Document *document)
{
    Change *changes = with_space(document->changes, document->change_count,
                                 &document->change_capacity, sizeof *changes);
    document->changes = changes ? changes : document->changes;
    return changes != NULL;
}

static void count_uses(Document *document, const Line *line, int sign)
{
    for (size_t i = 0; i < line->symbols.length; i++)
        document->uses[(unsigned char)line->symbols.data[i]] += sign;
    document->uses[SYMBOL_VOID] = 0;
}

/* The array of lines never shrinks, so undoing and redoing need no memory. */
static void apply(Document *document, Change *change)
{
    Line *const slot = &document->lines[change->index];
    const Change before = *change;
    const int following = document->line_count - change->index - before.has_line;
    *change = (Change){before.index, before.has_other, before.has_line,
                       before.has_line ? *slot : (Line){.ending = ""}};
    count_uses(document, &change->other, -1);
    count_uses(document, &before.other, 1);
    if (before.has_line != before.has_other)
        memmove(slot + before.has_other, slot + before.has_line, (size_t)following * sizeof *slot);
    if (before.has_other)
        *slot = before.other;
    document->line_count += before.has_other - before.has_line;
    document->revision++;
}

static void drop_steps_from(Document *document, int step)
{
    const int first =
        step < document->step_count ? document->steps[step].first_change : document->change_count;
    while (document->change_count > first)
        line_free(&document->changes[--document->change_count].other);
    document->step_count = document->steps_done = step;
}

void undo_clear(Document *document)
{
    drop_steps_from(document, 0);
    document->is_step_open = false;
}

bool undo_open_step(Document *document)
{
    if (document->is_step_open)
        return true;
    drop_steps_from(document, document->steps_done);
    UndoStep *steps =
        with_space(document->steps, document->step_count, &document->step_capacity, sizeof *steps);
    document->failed |= !steps;
    if (!steps)
        return false;
    document->steps = steps;
    steps[document->step_count++] =
        (UndoStep){.first_change = document->change_count, .other_form = document->form};
    document->steps_done++;
    document->step_serial++;
    document->is_step_open = true;
    return true;
}

static void record(Document *document, Change change)
{
    document->failed |= change.other.text.failed || change.other.symbols.failed;
    if (document->failed || !undo_open_step(document) || !reserve_line(document) ||
        !reserve_change(document)) {
        document->failed = true;
        line_free(&change.other);
        return;
    }
    change.other.step = document->step_serial;
    apply(document, &change);
    /* A stroke changes one row many times, and only the version from before it is needed. */
    if (change.has_line && change.has_other && change.other.step == document->step_serial) {
        line_free(&change.other);
        return;
    }
    document->changes[document->change_count++] = change;
    document->steps[document->step_count - 1].change_count++;
}

void undo_insert_line(Document *document, int index, Line line)
{
    record(document, (Change){index, .has_other = true, .other = line});
}

void undo_replace_line(Document *document, int index, Line line)
{
    record(document, (Change){index, .has_line = true, .has_other = true, .other = line});
}

void undo_remove_line(Document *document, int index)
{
    record(document, (Change){index, .has_line = true});
}

void document_index_rows(Document *document)
{
    document->width = document->height = 0;
    for (int i = 0; i < document->line_count; i++) {
        if (document->lines[i].is_row) {
            document->rows[document->height++] = i;
            document->width = max_int(document->width, (int)document->lines[i].symbols.length);
        }
    }
}

void document_end_step(Document *document, Point place)
{
    if (document->is_step_open)
        document->steps[document->step_count - 1].place = place;
    document->is_step_open = false;
}

static void apply_step(Document *document, UndoStep *step, bool is_backward)
{
    for (int i = 0; i < step->change_count; i++)
        apply(document,
              &document
                   ->changes[step->first_change + (is_backward ? step->change_count - 1 - i : i)]);
    const DocumentForm form = document->form;
    document->form = step->other_form;
    step->other_form = form;
    document_index_rows(document);
}

bool document_undo(Document *document, Point *place)
{
    document_end_step(document, *place);
    if (document->steps_done == 0)
        return false;
    UndoStep *step = &document->steps[--document->steps_done];
    apply_step(document, step, true);
    *place = step->place;
    return true;
}

void undo_abandon_step(Document *document)
{
    document_undo(document, &(Point){0, 0});
    drop_steps_from(document, document->steps_done);
}

bool document_redo(Document *document, Point *place)
{
    if (document->steps_done == document->step_count)
        return false;
    UndoStep *step = &document->steps[document->steps_done++];
    apply_step(document, step, false);
    *place = step->place;
    return true;
}
