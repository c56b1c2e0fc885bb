/* Making the lines of a document. */
#include "config.h"

#include "edit/line.h"

#include <string.h>

#include "cub3d/scene/locate.h"
#include "edit/undo.h"

static Span tiles_text(const Line *row)
{
    return (Span){buffer_text(&row->text), row->text.length - row->tail};
}

static bool is_odd(Span character)
{
    const unsigned char first = (unsigned char)character.start[0];
    return first < ' ' || first > '~';
}

static void pad(Buffer *buffer, size_t length)
{
    const size_t count = length > buffer->length ? length - buffer->length : 0;
    char *space = count > 0 ? buffer_reserve(buffer, count) : NULL;
    if (space) {
        memset(space, ' ', count);
        buffer_commit(buffer, count);
    }
}

/* Whether each byte is one tile, as in nearly every map. */
static bool is_plain(Span text, bool is_spaced)
{
    for (size_t i = 0; i < text.length; i++)
        if (is_odd(span_skip(text, i)))
            return false;
    return !is_spaced;
}

static Span without_trailing_void(Span symbols)
{
    while (symbols.length > 0 && symbols.start[symbols.length - 1] == SYMBOL_VOID)
        symbols.length--;
    return symbols;
}

static void add_symbol(void *symbols, int x, Span character)
{
    pad(symbols, (size_t)x);
    buffer_append(symbols, is_odd(character) ? &(const char){SYMBOL_ODD} : character.start, 1);
}

void line_read_symbols(Line *row, bool is_spaced)
{
    const Span text = tiles_text(row);
    if (is_plain(text, is_spaced))
        buffer_append(&row->symbols, text.start, without_trailing_void(text).length);
    else
        locate_tiles(text, is_spaced, add_symbol, &row->symbols);
}

typedef struct {
    Buffer *text;
    Span symbols;
    int shift;
    bool is_spaced;
    size_t next; /* the first symbol that has not been written */
} RowWriter;

static void write_tile(RowWriter *writer, Span character)
{
    if (writer->is_spaced && writer->next > 0)
        buffer_append(writer->text, " ", 1);
    buffer_append(writer->text, character.start, character.length);
    writer->next++;
}

/* An odd character that has been copied here has lost its bytes. */
static void write_until(RowWriter *writer, size_t end)
{
    while (writer->next < end) {
        const char *symbol = &writer->symbols.start[writer->next];
        write_tile(writer, (Span){*symbol == SYMBOL_ODD ? "?" : symbol, 1});
    }
}

static void keep_if_odd(void *context, int x, Span character)
{
    RowWriter *writer = context;
    const size_t at = (size_t)x + (size_t)writer->shift;
    if (is_odd(character) && at < writer->symbols.length &&
        writer->symbols.start[at] == SYMBOL_ODD) {
        write_until(writer, at);
        write_tile(writer, character);
    }
}

Line line_with_symbols(const Line *row, Span symbols, int shift, bool is_spaced)
{
    const Span old = tiles_text(row);
    Line line = {.ending = row->ending, .is_row = true, .tail = row->tail};
    RowWriter writer = {&line.text, without_trailing_void(symbols), shift, is_spaced, 0};
    if (is_plain(writer.symbols, is_spaced)) {
        buffer_append(&line.text, symbols.start, writer.symbols.length);
    } else {
        locate_tiles(old, is_spaced, keep_if_odd, &writer);
        write_until(&writer, writer.symbols.length);
    }
    if (without_trailing_void(old).length < old.length)
        pad(&line.text, old.length + (size_t)shift * (is_spaced ? 2 : 1));
    if (row->tail > 0 && line.text.length > 0 && line.text.data[line.text.length - 1] != ' ')
        buffer_append(&line.text, " ", 1);
    buffer_append(&line.text, old.start + old.length, row->tail);
    line_read_symbols(&line, is_spaced);
    return line;
}

static const char *ending_near(const Document *document, int index)
{
    for (int i = index > 0 ? index - 1 : 0; i >= 0 && i < document->line_count; i--)
        if (document->lines[i].ending[0])
            return document->lines[i].ending;
    return "\n";
}

void line_insert(Document *document, int index, Line line)
{
    line.ending = ending_near(document, index);
    /* A file that had no ending on its last line still has none. */
    if (index > 0 && !document->lines[index - 1].ending[0]) {
        const Line *last = &document->lines[index - 1];
        Line ended = {.ending = line.ending,
                      .is_row = last->is_row,
                      .is_generated = last->is_generated,
                      .tail = last->tail};
        buffer_append(&ended.text, buffer_text(&last->text), last->text.length);
        buffer_append(&ended.symbols, buffer_text(&last->symbols), last->symbols.length);
        undo_replace_line(document, index - 1, ended);
        line.ending = "";
    }
    undo_insert_line(document, index, line);
}
