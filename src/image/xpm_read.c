/* An XPM file, or one in MLX42's plainer XPM42, to pixels. */
#include "config.h"

#include "image/xpm_read.h"

#include <assert.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "image/xpm_palette.h"

enum {
    MAX_COLORS = 4 * 1024 * 1024,
    TEXT_SIZE = 256, /* what is kept of a record that is not a row of pixels */
};

/*
 * Both formats are a series of records: the sizes, one for each colour, one for each row. In XPM a
 * record is a C string, and in XPM42 a line.
 */
typedef struct {
    FILE *file;
    Buffer *why;
    bool is_42;
    int line;
    bool in_record;
    bool is_monochrome;
    XpmPalette palette;
} XpmReader;

PRINTF_LIKE(2, 3) static bool fail(const XpmReader *reader, const char *format, ...)
{
    buffer_printf(reader->why, "it is a damaged XPM (line %d: ", reader->line);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(reader->why, format, arguments);
    va_end(arguments);
    buffer_append_text(reader->why, ")");
    return false;
}

static int next_byte(XpmReader *reader)
{
    const int byte = getc_unlocked(reader->file);
    reader->line += byte == '\n';
    return byte;
}

/* The record's next byte, or EOF at its end. */
static int next_in_record(XpmReader *reader)
{
    const int byte = reader->in_record ? getc_unlocked(reader->file) : EOF;
    if (byte != EOF && byte != '\n' && (byte != '"' || reader->is_42))
        return byte;
    if (byte == '\n')
        ungetc(byte, reader->file);
    reader->in_record = false;
    return EOF;
}

static void skip_line(XpmReader *reader)
{
    for (int byte = 0; byte != EOF && byte != '\n';)
        byte = next_byte(reader);
}

static void skip_comment(XpmReader *reader)
{
    for (int before = 0, byte = 0; byte != EOF && !(before == '*' && byte == '/');) {
        before = byte;
        byte = next_byte(reader);
    }
}

static void skip_to_string(XpmReader *reader)
{
    for (int before = 0, byte = 0; byte != EOF && byte != '"'; before = byte) {
        byte = next_byte(reader);
        if (before != '/' || (byte != '*' && byte != '/'))
            continue;
        if (byte == '*')
            skip_comment(reader);
        else
            skip_line(reader);
        byte = 0;
    }
}

/* Leaves what remains of this record, and enters the next. */
static bool next_record(XpmReader *reader)
{
    while (next_in_record(reader) != EOF)
        continue;
    if (reader->is_42)
        skip_line(reader);
    else
        skip_to_string(reader);
    reader->in_record = ungetc(getc_unlocked(reader->file), reader->file) != EOF;
    return reader->in_record || fail(reader, "it is cut short");
}

static Span read_text(XpmReader *reader, char text[TEXT_SIZE])
{
    size_t length = 0;
    for (int byte = next_in_record(reader); byte != EOF && byte != '\r' && length < TEXT_SIZE;
         byte = next_in_record(reader))
        text[length++] = (char)byte;
    return (Span){text, length};
}

/* Reads up to `count` keys at once, and returns how many the record had. */
static int read_keys(XpmReader *reader, char *keys, int count)
{
    assert(reader->palette.key_length > 0);
    size_t length = fread(keys, 1, (size_t)count * reader->palette.key_length, reader->file);
    for (const char *ending = reader->is_42 ? "\n\r" : "\n\""; *ending; ending++) {
        const char *const end = memchr(keys, *ending, length);
        length = end ? (size_t)(end - keys) : length;
    }
    return (int)(length / reader->palette.key_length);
}

static bool read_sizes(XpmReader *reader, Downscaler *downscaler, int64_t *color_count)
{
    char text[TEXT_SIZE];
    Span rest = read_text(reader, text);
    int64_t width = 0;
    int64_t height = 0;
    int64_t key_length = 0;
    int64_t *const fields[] = {&width, &height, color_count, &key_length};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (!span_to_integer(span_next_word(&rest), 1, INT64_MAX, fields[i]))
            return fail(reader, "expected width, height, colours and characters per pixel");
    }
    reader->is_monochrome = reader->is_42 && span_equals(span_next_word(&rest), "m");
    if (!downscaler_start(downscaler, width, height, reader->why))
        return false;
    if (*color_count > MAX_COLORS || key_length > XPM_MAX_KEY_LENGTH) {
        buffer_printf(reader->why, "it is past the limit of %d colours, of %d characters each",
                      MAX_COLORS, XPM_MAX_KEY_LENGTH);
        return false;
    }
    xpm_palette_init(&reader->palette, (size_t)key_length);
    return true;
}

static bool read_color(XpmReader *reader)
{
    char key[XPM_MAX_KEY_LENGTH];
    if (read_keys(reader, key, 1) < 1)
        return fail(reader, "expected a colour");
    char text[TEXT_SIZE];
    const Span definition = span_trim(read_text(reader, text));
    Rgba color = 0;
    if (!(reader->is_42 ? xpm_palette_parse_42 : xpm_palette_parse)(definition, &color))
        return fail(reader, "unknown colour '%.*s'", min_int((int)definition.length, 40),
                    definition.start);
    if (reader->is_monochrome)
        color = rgba_make((Rgb)rgb_luma(color) * 0x010101, rgba_alpha(color));
    if (xpm_palette_add(&reader->palette, key, color))
        return true;
    buffer_append_text(reader->why, "out of memory");
    return false;
}

static bool read_row(XpmReader *reader, Downscaler *downscaler, int y)
{
    char keys[XPM_MAX_BATCH * XPM_MAX_KEY_LENGTH];
    for (int x = 0; x < downscaler->width; x += XPM_MAX_BATCH) {
        const int wanted = min_int(XPM_MAX_BATCH, downscaler->width - x);
        const int count = read_keys(reader, keys, wanted);
        if (count < wanted)
            return fail(reader, "the row has %d of its %d pixels", x + count, downscaler->width);
        const int known =
            xpm_palette_translate(&reader->palette, keys, count, &downscaler->line[x]);
        if (known < count)
            return fail(reader, "pixel %d is none of the colours", x + known + 1);
    }
    downscaler_add(downscaler, 0, y, 1, downscaler->line);
    return true;
}

static bool decode(XpmReader reader, Downscaler *downscaler)
{
    int64_t color_count = 0;
    bool good = next_record(&reader) && read_sizes(&reader, downscaler, &color_count);
    for (int64_t i = 0; good && i < color_count; i++)
        good = next_record(&reader) && read_color(&reader);
    for (int y = 0; good && y < downscaler->height; y++)
        good = next_record(&reader) && read_row(&reader, downscaler, y);
    xpm_palette_free(&reader.palette);
    return good;
}

bool xpm_decode(FILE *file, Downscaler *downscaler, Buffer *why)
{
    return decode((XpmReader){.file = file, .why = why, .line = 1}, downscaler);
}

bool xpm_decode_42(FILE *file, Downscaler *downscaler, Buffer *why)
{
    return decode((XpmReader){.file = file, .why = why, .line = 1, .is_42 = true}, downscaler);
}
