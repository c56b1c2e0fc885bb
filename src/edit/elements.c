/* A document's elements that hold for the whole map, such as TITLE or NO. */
#include "config.h"

#include "cub3d/edit/elements.h"

#include <string.h>

#include "cub3d/scene/locate.h"

static bool read_value(const Document *document, int index, const char *name, Span *value)
{
    const char *found = document->lines[index].is_row
                            ? NULL
                            : locate_element(document_line(document, index), value);
    return found && strcmp(found, name) == 0;
}

/* The first such line from `index` on, or the number of lines. */
static int find(const Document *document, int index, const char *name, Span *value)
{
    while (index < document->line_count && !read_value(document, index, name, value))
        index++;
    return index;
}

Span elements_get(const Document *document, const char *name)
{
    Span value;
    return find(document, 0, name, &value) < document->line_count ? value : span_of("");
}

void elements_join(const Document *document, const char *name, Buffer *out)
{
    const char *gap = "";
    Span value;
    for (int i = 0; (i = find(document, i, name, &value)) < document->line_count; i++, gap = " ")
        buffer_printf(out, "%s%.*s", gap, (int)value.length, value.start);
}

int elements_end(const Document *document)
{
    int end = document_header_end(document);
    for (Span value; end > 0; end--)
        if (locate_element(document_line(document, end - 1), &value))
            return end;
    return 0;
}

/* Above the lines that the editor has written for symbols, so that those stay together. */
static int place_for_new(const Document *document)
{
    int index = elements_end(document);
    while (index > 0 && document->lines[index - 1].is_generated)
        index--;
    return index;
}

void elements_set(Document *document, const char *name, const char *value)
{
    Span old = {0};
    Buffer line = {0};
    int index = find(document, 0, name, &old);
    const bool is_new = index == document->line_count;
    /* The author's own spacing stays. */
    const char *start = is_new ? NULL : document_line(document, index).start;
    if (start && old.length > 0)
        buffer_printf(&line, "%.*s%s", (int)(old.start - start), start, value);
    else
        buffer_printf(&line, "%s %s", name, value);
    document->failed |= line.failed;
    if (value[0] && is_new)
        document_insert_line(document, place_for_new(document), buffer_span(&line), false);
    else if (value[0])
        document_set_line(document, index++, buffer_span(&line));
    buffer_free(&line);
    while (!is_new && !document->failed &&
           (index = find(document, index, name, &old)) < document->line_count)
        document_remove_line(document, index);
}
