/* The faults found in one file, and their presentation in the manner of a compiler. */
#include "config.h"

#include "cub3d/base/diagnostics.h"

#include <ctype.h>
#include <string.h>

#include "cub3d/base/text.h"

#define BOLD "\033[1m"
#define RED "\033[1;31m"
#define GREEN "\033[1;32m"
#define MAGENTA "\033[1;35m"
#define CYAN "\033[1;36m"
#define PLAIN "\033[m"

/* What a line of carets starts with. No quoted line does, since each starts with its number. */
#define CARET_MARGIN "         | "
#define HINT_MARGIN "         = "

enum {
    NUMBER_WIDTH = sizeof CARET_MARGIN - sizeof " | ",
    EXCERPT_WIDTH = 64, /* columns of a source line that are quoted; with the margin, under 80 */
    TAB_WIDTH = 4,
};

/* Whether it starts like ":12:", which an editor takes for a line number after a file's name. */
static bool starts_like_location(Span text)
{
    if (text.start[0] != ':')
        return false;
    size_t end = 1;
    while (end < text.length && isdigit((unsigned char)text.start[end]))
        end++;
    return end > 1 && end < text.length && text.start[end] == ':';
}

/* Moves one character from `rest` to a line of detail, and returns the column after it. */
static int quote_character(Buffer *out, Span *rest, int column)
{
    const bool misleading = starts_like_location(*rest);
    const Span bytes = text_next(rest).bytes;
    const size_t before = out->length;
    if (bytes.start[0] == '\t')
        buffer_printf(out, "%*s", TAB_WIDTH - column % TAB_WIDTH, "");
    else if (misleading)
        buffer_append_text(out, "\\x3a");
    else
        text_escape(out, bytes);
    return column + text_width((Span){buffer_text(out) + before, out->length - before});
}

/* The line from about `offset` on, never from the middle of a UTF-8 sequence. */
static Span skip_to_window(Span line, size_t offset)
{
    if (offset >= line.length)
        return span_skip(line, line.length);
    for (int i = 0; i < 3 && offset > 0 && (line.start[offset] & 0xc0) == 0x80; i++)
        offset--;
    return span_skip(line, offset);
}

typedef struct {
    int from, to;
} Columns;

/* Quotes what fits of a line after `offset` bytes, and returns where `part` was put. */
static Columns quote_line(Buffer *out, int number, Span line, size_t offset, Span part)
{
    Span rest = skip_to_window(line, offset);
    const char *const lead = offset > 0 ? "..." : "";
    buffer_printf(out, "%*d |%s%s", NUMBER_WIDTH, number, line.length > 0 ? " " : "", lead);

    Columns marked = {0};
    int column = 0;
    /* Characters of no width would never fill the line, so they are counted too. */
    for (int count = 0; rest.length > 0 && count < EXCERPT_WIDTH; count++) {
        if (column >= EXCERPT_WIDTH && rest.start > part.start)
            break;
        const char *const start = rest.start;
        column = quote_character(out, &rest, column);
        if (rest.start <= part.start)
            marked.from = column;
        if (start < part.start + part.length)
            marked.to = column;
    }
    buffer_append_text(out, rest.length > 0 ? "...\n" : "\n");
    return (Columns){marked.from + (int)strlen(lead), marked.to + (int)strlen(lead)};
}

static void quote_lines(Buffer *out, int first_number, Span lines, size_t offset)
{
    Span line;
    for (int number = first_number; span_next_line(&lines, &line); number++)
        quote_line(out, number, line, offset, (Span){line.start, 0});
}

static int count_lines(Span lines)
{
    int count = 0;
    for (Span line; span_next_line(&lines, &line);)
        count++;
    return count;
}

static void quote_place(Buffer *out, SourceLoc place, size_t part_offset)
{
    const bool is_far = place.text.length > EXCERPT_WIDTH && part_offset > EXCERPT_WIDTH * 3 / 4;
    const size_t offset = is_far ? part_offset - EXCERPT_WIDTH / 2 : 0;

    quote_lines(out, place.line - count_lines(place.above), place.above, offset);
    const Columns marked = quote_line(out, place.line, place.text, offset, place.part);
    buffer_printf(out, CARET_MARGIN "%*s^", marked.from, "");
    for (int column = marked.from + 1; column < marked.to; column++)
        buffer_append_text(out, "~");
    buffer_append_text(out, "\n");
    quote_lines(out, place.line + 1, place.below, offset);
}

static bool comes_after(const Diagnostic *diagnostic, const Diagnostic *other)
{
    if ((diagnostic->priority == PRIORITY_HIGH) != (other->priority == PRIORITY_HIGH))
        return other->priority == PRIORITY_HIGH;
    return diagnostic->line != other->line ? diagnostic->line > other->line
                                           : diagnostic->column > other->column;
}

/* Keeps the list in order, and entries for one spot in the order they came. */
static Diagnostic *insert(Diagnostics *list, Diagnostic diagnostic)
{
    int index = list->count++;
    for (; index > 0 && comes_after(&list->items[index - 1], &diagnostic); index--)
        list->items[index] = list->items[index - 1];
    list->items[index] = diagnostic;
    return &list->items[index];
}

static int *total_of(Diagnostics *list, Severity severity)
{
    if (severity == SEVERITY_NOTE)
        return &list->notes;
    return severity == SEVERITY_ERROR ? &list->errors : &list->warnings;
}

/* Errors have a cap of their own. Warnings and notes share the other. */
static bool is_at_cap(const Diagnostics *list, Severity severity)
{
    return (severity == SEVERITY_ERROR ? list->errors : list->warnings + list->notes) >=
           DIAGNOSTICS_CAP;
}

bool diagnostics_count_if_full(Diagnostics *list, DiagnosticKind kind, int line)
{
    const bool is_full = diagnostics_full(list, kind, line);
    *total_of(list, kind.severity) += is_full;
    return is_full;
}

/* Under each cap, that is the last of the entries with the lowest priority. */
static void find_next_to_drop(Diagnostics *list)
{
    Priority lowest[2] = {PRIORITY_HIGH, PRIORITY_HIGH};
    for (int i = 0; i < list->count; i++) {
        const bool is_error = list->items[i].severity == SEVERITY_ERROR;
        if (list->items[i].priority <= lowest[is_error]) {
            lowest[is_error] = list->items[i].priority;
            list->next_to_drop[is_error] = i;
        }
    }
}

static void drop(Diagnostics *list, int index)
{
    buffer_free(&list->items[index].message);
    buffer_free(&list->items[index].detail);
    list->count--;
    memmove(list->items + index, list->items + index + 1,
            (size_t)(list->count - index) * sizeof(Diagnostic));
}

Diagnostic *diagnostics_vadd(Diagnostics *list, DiagnosticKind kind, SourceLoc place,
                             const char *format, va_list arguments)
{
    if (diagnostics_count_if_full(list, kind, place.line))
        return NULL;
    if (is_at_cap(list, kind.severity))
        drop(list, list->next_to_drop[kind.severity == SEVERITY_ERROR]);
    ++*total_of(list, kind.severity);

    Diagnostic diagnostic = {
        .severity = kind.severity, .priority = kind.priority, .line = 1, .column = 1};
    if (place.line > 0) {
        if (!place.part.start)
            place.part.start = place.text.start;
        const size_t part_offset = (size_t)(place.part.start - place.text.start);
        diagnostic.line = place.line;
        diagnostic.column = (int)part_offset + 1;
        quote_place(&diagnostic.detail, place, part_offset);
    }

    Buffer raw = {0};
    buffer_vprintf(&raw, format, arguments);
    text_escape(&diagnostic.message, (Span){raw.data, raw.length});
    buffer_free(&raw);
    Diagnostic *entry = insert(list, diagnostic);
    find_next_to_drop(list);
    return entry;
}

Diagnostic *diagnostics_add(Diagnostics *list, Severity severity, SourceLoc place,
                            const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *diagnostic = diagnostics_vadd(list, (DiagnosticKind){severity, PRIORITY_NORMAL},
                                              place, format, arguments);
    va_end(arguments);
    return diagnostic;
}

void diagnostic_hint(Diagnostic *diagnostic, const char *format, ...)
{
    if (!diagnostic)
        return;
    Buffer raw = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&raw, format, arguments);
    va_end(arguments);

    buffer_append_text(&diagnostic->detail, HINT_MARGIN);
    Span rest = {raw.data, raw.length};
    for (int column = 0; rest.length > 0;)
        column = quote_character(&diagnostic->detail, &rest, column);
    buffer_append_text(&diagnostic->detail, "\n");
    buffer_free(&raw);
}

bool diagnostic_has_place(const Diagnostic *diagnostic)
{
    return diagnostic->detail.length > 0 &&
           strncmp(diagnostic->detail.data, HINT_MARGIN, strlen(HINT_MARGIN)) != 0;
}

Span diagnostic_first_hint(const Diagnostic *diagnostic)
{
    const size_t margin = strlen(HINT_MARGIN);
    Span detail = span_of(buffer_text(&diagnostic->detail));
    for (Span line; span_next_line(&detail, &line);)
        if (strncmp(line.start, HINT_MARGIN, margin) == 0)
            return span_skip(line, margin);
    return span_of("");
}

bool diagnostics_full(const Diagnostics *list, DiagnosticKind kind, int line)
{
    if (!is_at_cap(list, kind.severity))
        return false;
    const Diagnostic *const next =
        &list->items[list->next_to_drop[kind.severity == SEVERITY_ERROR]];
    return kind.priority != next->priority ? kind.priority < next->priority
                                           : (line > 0 ? line : 1) >= next->line;
}

const Diagnostic *diagnostics_first_error(const Diagnostics *list)
{
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].severity == SEVERITY_ERROR)
            return &list->items[i];
    }
    return NULL;
}

static void format_detail(Span detail, bool color, Buffer *out)
{
    const size_t margin = strlen(CARET_MARGIN);
    for (Span line; span_next_line(&detail, &line);) {
        if (color && line.length > margin && memcmp(line.start, CARET_MARGIN, margin) == 0)
            buffer_printf(out, CARET_MARGIN GREEN "%.*s" PLAIN "\n", (int)(line.length - margin),
                          line.start + margin);
        else
            buffer_printf(out, "%.*s\n", (int)line.length, line.start);
    }
}

static void format_one(const Diagnostic *diagnostic, const char *file_name, bool color, Buffer *out)
{
    static const struct {
        const char *name, *accent;
    } labels[] = {[SEVERITY_WARNING] = {"warning", MAGENTA},
                  [SEVERITY_ERROR] = {"error", RED},
                  [SEVERITY_NOTE] = {"note", CYAN}};
    buffer_append_text(out, color ? BOLD : "");
    text_escape(out, span_of(file_name));
    buffer_printf(out, ":%d:%d: %s%s:%s %s\n", diagnostic->line, diagnostic->column,
                  color ? labels[diagnostic->severity].accent : "",
                  labels[diagnostic->severity].name, color ? PLAIN : "",
                  buffer_text(&diagnostic->message));
    format_detail((Span){diagnostic->detail.data, diagnostic->detail.length}, color, out);
}

static void format_remainder(int total, const char *noun, Buffer *out)
{
    const int hidden = total - DIAGNOSTICS_CAP;
    if (hidden > 0)
        buffer_printf(out, "... and %d more %s%s\n", hidden, noun, hidden > 1 ? "s" : "");
}

void diagnostics_format(const Diagnostics *list, const char *file_name, bool color, Buffer *out)
{
    for (int i = 0; i < list->count; i++)
        format_one(&list->items[i], file_name, color, out);
    format_remainder(list->errors, "error", out);
    format_remainder(list->warnings + list->notes, "warning", out);
}

void diagnostics_free(Diagnostics *list)
{
    for (int i = 0; i < list->count; i++) {
        buffer_free(&list->items[i].message);
        buffer_free(&list->items[i].detail);
    }
    *list = (Diagnostics){0};
}

void diagnostic_summarize(const Diagnostic *diagnostic, const char *file_name, Buffer *out)
{
    buffer_clear(out);
    buffer_printf(out, "%s:%d:%d: %s: %s", file_name, diagnostic->line, diagnostic->column,
                  diagnostic->severity == SEVERITY_ERROR ? "error" : "warning",
                  buffer_text(&diagnostic->message));
}
