/* The config file: one long option a line. */
#include "config.h"

#include "cub3d/cli/config_file.h"

#include <errno.h>
#include <string.h>

#include "cli/typography.h"
#include "cub3d/base/file.h"

enum {
    MAX_BYTES = 1 << 20
};

/* A comment starts a line or follows a blank; "bind #=help" and "bind=#=help" name a key. */
static Span without_comment(Span line)
{
    for (size_t i = 0; i < line.length; i++) {
        const bool is_key = i > 0 && i + 1 < line.length && line.start[i + 1] == '=';
        if (line.start[i] == '#' && (i == 0 || byte_is_in(line.start[i - 1], " \t")) && !is_key)
            return span_trim((Span){line.start, i});
    }
    return line;
}

static Span without_quotes(Span value)
{
    const bool quoted = value.length >= 2 && byte_is_in(value.start[0], "\"'") &&
                        value.start[value.length - 1] == value.start[0];
    return quoted ? (Span){value.start + 1, value.length - 2} : value;
}

/* "fov=70", "--fov=70", "fov 70" and "fov = 70" are all the same. */
static void split(Span line, Span *name, Span *value)
{
    /* A word processor makes one dash of the two. */
    for (int i = 0; i < 2 && line.length > 0 && line.start[0] == '-'; i++)
        line = span_skip(line, 1);
    size_t length = 0;
    while (length < line.length && !byte_is_in(line.start[length], "= \t"))
        length++;
    *name = (Span){line.start, length};
    Span rest = span_trim(span_skip(line, length));
    if (rest.length > 0 && rest.start[0] == '=')
        rest = span_trim(span_skip(rest, 1));
    *value = without_quotes(rest);
}

static void apply(OptionId id, SourceLoc place, Options *options, Diagnostics *diagnostics)
{
    const OptionSpec *spec = options_spec(id);
    if ((spec->value != NULL) != (place.part.length > 0)) {
        diagnostics_add(diagnostics, SEVERITY_ERROR, place, "%s %s", spec->name,
                        spec->value ? "needs a value" : "takes no value");
        return;
    }
    Buffer value = {0};
    Buffer expected = {0};
    buffer_append(&value, place.part.start, place.part.length);
    if (!options_apply(options, id, buffer_text(&value), &expected))
        diagnostics_add(diagnostics, SEVERITY_ERROR, place, "bad value for %s: expected %s",
                        spec->name, buffer_text(&expected));
    buffer_free(&value);
    buffer_free(&expected);
}

static void report_unknown(SourceLoc place, Diagnostics *diagnostics)
{
    Buffer names = {0};
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (options_spec(id)->in_config)
            buffer_printf(&names, "%s%s", names.length > 0 ? ", " : "", options_spec(id)->name);
    diagnostic_hint(diagnostics_add(diagnostics, SEVERITY_ERROR, place, "unknown option"),
                    "this file takes %s", buffer_text(&names));
    buffer_free(&names);
}

static void read_line(SourceLoc place, Options *options, Diagnostics *diagnostics)
{
    const Span line = without_comment(span_trim(place.text));
    if (line.length == 0)
        return;
    Span value;
    split(line, &place.part, &value);
    OptionId id = 0;
    while (id < OPTION_COUNT && !span_equals(place.part, options_spec(id)->name))
        id++;

    if (id < OPTION_COUNT && options_spec(id)->in_config) {
        place.part = value;
        apply(id, place, options, diagnostics);
    } else if (id < OPTION_COUNT) {
        diagnostics_add(diagnostics, SEVERITY_ERROR, place, "%s belongs on the command line",
                        options_spec(id)->name);
    } else {
        report_unknown(place, diagnostics);
    }
}

/* Whether a key is to follow `start`, which is the beginning of a line. */
static bool awaits_key(Span start)
{
    Span name;
    Span value;
    split(span_trim(start), &name, &value);
    return span_equals(name, "bind") && name.start + name.length < start.start + start.length &&
           (value.length == 0 || span_equals(value, "\"") || span_equals(value, "'"));
}

/* Appends `line` with ASCII for its typographic characters, except one that names a key to bind. */
static void append_in_ascii(Buffer *out, Span line)
{
    bool is_key_possible = true;
    while (line.length > 0) {
        const char *const start = line.start;
        Span text = typography_next(&line);
        const bool is_substitute = text.start != start;
        if (is_key_possible && is_substitute && line.length > 0 && line.start[0] == '=') {
            if (awaits_key((Span){buffer_text(out), out->length}))
                text = (Span){start, (size_t)(line.start - start)};
            /* Only the first two equals signs can follow a key. */
            is_key_possible = !span_has_any((Span){buffer_text(out), out->length}, "=");
        }
        buffer_append(out, text.start, text.length);
    }
}

static void read_lines(Span text, Options *options, Diagnostics *diagnostics)
{
    Buffer plain = {0};
    Span line;
    for (int number = 1; span_next_line(&text, &line) && !plain.failed; number++) {
        buffer_clear(&plain);
        append_in_ascii(&plain, line);
        read_line((SourceLoc){.line = number, .text = {buffer_text(&plain), plain.length}}, options,
                  diagnostics);
    }
    if (plain.failed)
        diagnostics_add(diagnostics, SEVERITY_ERROR, (SourceLoc){0}, "out of memory");
    buffer_free(&plain);
}

void config_file_read(const char *path, Options *options, Diagnostics *diagnostics)
{
    options->source = SOURCE_CONFIG;
    Buffer text = {0};
    const FileStatus status = file_read(path, MAX_BYTES, &text);
    if (status == FILE_OK && memchr(text.data, '\0', text.length)) {
        diagnostics_add(diagnostics, SEVERITY_ERROR, (SourceLoc){0},
                        "this is UTF-16 or binary; save it as UTF-8 text");
    } else if (status == FILE_OK) {
        read_lines((Span){text.data, text.length}, options, diagnostics);
    } else if (status != FILE_MISSING) {
        /* After su, HOME may be someone else's; that should not keep anyone from playing. */
        const Severity severity =
            status == FILE_FAILED && errno == EACCES ? SEVERITY_WARNING : SEVERITY_ERROR;
        diagnostics_add(diagnostics, severity, (SourceLoc){0}, "cannot read the config file: %s",
                        file_status_text(status));
    }
    buffer_free(&text);
}
