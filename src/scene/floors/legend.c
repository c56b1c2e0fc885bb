/* Hands out the symbols of a generated map, and collects the lines that declare them. */
#include "config.h"

#include "scene/floors/legend.h"

#include <string.h>

/* All that a map may declare, but for @. */
static const char SYMBOLS[] = "abcefghijklmnopqrstuvwxyzABCFGHIJKLMOPQRTUVXYZ3456789"
                              "!\"%&'()*+,-.:;<?[\\]^_`{|}~/";

static char declare(Legend *legend, Span pattern, size_t number)
{
    if (number >= strlen(SYMBOLS)) {
        legend->is_full = true;
        return '0';
    }
    buffer_append(&legend->patterns, pattern.start, pattern.length + 1);
    for (size_t i = 0; i < pattern.length; i++)
        buffer_append(&legend->lines,
                      pattern.start[i] == '@' ? &SYMBOLS[number] : &pattern.start[i], 1);
    buffer_append_text(&legend->lines, "\n");
    return SYMBOLS[number];
}

static char find_or_declare(Legend *legend, Span pattern)
{
    size_t number = 0;
    for (const char *known = NULL; (known = buffer_next_string(&legend->patterns, known)); number++)
        if (strcmp(known, pattern.start) == 0)
            return SYMBOLS[number];
    return declare(legend, pattern, number);
}

char legend_symbol(Legend *legend, const char *format, ...)
{
    Buffer pattern = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&pattern, format, arguments);
    va_end(arguments);
    const char symbol = find_or_declare(legend, buffer_span(&pattern));
    legend->lines.failed |= pattern.failed || legend->patterns.failed;
    buffer_free(&pattern);
    return symbol;
}

void legend_free(Legend *legend)
{
    buffer_free(&legend->patterns);
    buffer_free(&legend->lines);
    *legend = (Legend){0};
}
