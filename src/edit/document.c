/* A map's file while it is edited: from bytes to lines, and back. */
#include "config.h"

#include "cub3d/edit/document.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/scene/load.h"
#include "cub3d/scene/locate.h"
#include "edit/line.h"
#include "edit/undo.h"

#define BOM "\xef\xbb\xbf"

static const char *why_refused(Span text)
{
    if (text.length > SCENE_MAX_BYTES)
        return "it is past the limit of 32 MiB";
    if (text.length > 0 && memchr(text.start, '\0', text.length))
        return "it is binary or UTF-16; save it as UTF-8 text";
    int count = 0;
    for (Span line; count <= DOCUMENT_MAX_LINES && span_next_line(&text, &line);)
        count++;
    return count > DOCUMENT_MAX_LINES ? "it is past the editor's limit of 65,536 lines" : NULL;
}

/* `next` is where the line after `line` starts. */
static const char *ending_of(Span line, const char *next)
{
    const char *const end = line.start + line.length;
    if (next == end)
        return "";
    return next - end == 2 ? "\r\n" : *end == '\r' ? "\r" : "\n";
}

/* A blank line between two rows is a row too. */
static void append_lines(Document *document, Span text, const RowList *rows)
{
    int next_row = 0;
    int number = 0;
    for (Span span; span_next_line(&text, &span);) {
        Line line = {.ending = ending_of(span, text.start)};
        buffer_append(&line.text, span.start, span.length);
        number++;
        if (next_row < rows->count && rows->items[next_row].line == number) {
            line.is_row = true;
            line.tail = span.length - rows->items[next_row++].length;
        }
        line.is_row |= next_row > 0 && next_row < rows->count && span_trim(span).length == 0;
        if (line.is_row && !line.text.failed)
            line_read_symbols(&line, rows->is_spaced);
        undo_insert_line(document, document->line_count, line);
    }
}

const char *document_replace(Document *document, Span text)
{
    const char *refusal = why_refused(text);
    if (refusal)
        return refusal;
    const Span body = span_skip_bom(text);
    RowList rows;
    document->failed |= !locate_rows(body, &rows);
    if (!document->failed && undo_open_step(document)) {
        while (document->line_count > 0 && !document->failed)
            undo_remove_line(document, document->line_count - 1);
        document->form.has_bom = body.length < text.length;
        document->form.is_spaced = rows.is_spaced;
        document->revision++;
        append_lines(document, body, &rows);
        document_index_rows(document);
    }
    free(rows.items);
    if (document->failed)
        return "out of memory";
    /* Only the rows as they have been read tell their width. */
    if ((int64_t)document->width * document->height <= SCENE_MAX_TILES)
        return NULL;
    undo_abandon_step(document);
    return "it is past the limit of 4096 x 4096 cells in all";
}

const char *document_init(Document *document, Span text)
{
    *document = (Document){0};
    const char *refusal = document_replace(document, text);
    undo_clear(document);
    return refusal;
}

void document_free(Document *document)
{
    undo_clear(document);
    for (int i = 0; i < document->line_count; i++)
        line_free(&document->lines[i]);
    free(document->lines);
    free(document->rows);
    free(document->changes);
    free(document->steps);
    *document = (Document){0};
}

void document_format(const Document *document, Buffer *out)
{
    buffer_append_text(out, document->form.has_bom ? BOM : "");
    for (int i = 0; i < document->line_count; i++) {
        const Span text = document_line(document, i);
        buffer_append(out, text.start, text.length);
        buffer_append_text(out, document->lines[i].ending);
    }
}

static bool take(Span *rest, Span start)
{
    if (rest->length < start.length ||
        (start.length > 0 && memcmp(rest->start, start.start, start.length) != 0))
        return false;
    *rest = span_skip(*rest, start.length);
    return true;
}

bool document_equals(const Document *document, Span text)
{
    bool is_equal = !document->form.has_bom || take(&text, span_of(BOM));
    for (int i = 0; is_equal && i < document->line_count; i++)
        is_equal = take(&text, document_line(document, i)) &&
                   take(&text, span_of(document->lines[i].ending));
    return is_equal && text.length == 0;
}

void document_insert_line(Document *document, int index, Span text, bool is_generated)
{
    Line line = {.is_generated = is_generated};
    buffer_append(&line.text, text.start, text.length);
    line_insert(document, index, line);
    document_index_rows(document);
}

void document_set_line(Document *document, int index, Span text)
{
    const Line *old = &document->lines[index];
    Span rest = buffer_span(&old->text);
    if (take(&rest, text) && rest.length == 0)
        return;
    Line line = {.ending = old->ending, .is_generated = old->is_generated};
    buffer_append(&line.text, text.start, text.length);
    undo_replace_line(document, index, line);
}

void document_remove_line(Document *document, int index)
{
    undo_remove_line(document, index);
    document_index_rows(document);
}
