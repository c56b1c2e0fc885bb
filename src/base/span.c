/* A view into text that someone else owns, and the ways to take it apart. */
#include "config.h"

#include "cub3d/base/span.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
}

bool span_equals(Span span, const char *text)
{
    return span.length == strlen(text) &&
           (span.length == 0 || memcmp(span.start, text, span.length) == 0);
}

bool byte_is_in(char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte);
}

bool span_has_any(Span span, const char *set)
{
    for (size_t i = 0; i < span.length; i++) {
        if (byte_is_in(span.start[i], set))
            return true;
    }
    return false;
}

Span span_skip(Span span, size_t count)
{
    assert(count <= span.length);
    return count == 0 ? span : (Span){span.start + count, span.length - count};
}

static Span skip_blanks(Span span)
{
    size_t count = 0;
    while (count < span.length && is_blank(span.start[count]))
        count++;
    return span_skip(span, count);
}

Span span_trim(Span span)
{
    Span trimmed = skip_blanks(span);
    while (trimmed.length > 0 && is_blank(trimmed.start[trimmed.length - 1]))
        trimmed.length--;
    return trimmed;
}

Span span_skip_bom(Span span)
{
    const bool marked = span.length >= 3 && memcmp(span.start, "\xef\xbb\xbf", 3) == 0;
    return span_skip(span, marked ? 3 : 0);
}

bool span_next_line(Span *rest, Span *line)
{
    if (rest->length == 0)
        return false;
    const char *const bytes = rest->start;
    size_t end = 0;
    while (end < rest->length && bytes[end] != '\n' && bytes[end] != '\r')
        end++;
    *line = (Span){bytes, end};

    if (end < rest->length && bytes[end] == '\r')
        end++;
    if (end < rest->length && bytes[end] == '\n')
        end++;
    *rest = span_skip(*rest, end);
    return true;
}

Span span_next_word(Span *rest)
{
    const Span from = skip_blanks(*rest);
    size_t length = 0;
    while (length < from.length && !is_blank(from.start[length]))
        length++;
    *rest = span_skip(from, length);
    return (Span){from.start, length};
}

Span span_next_field(Span *rest, char separator)
{
    const char *const end = rest->length > 0 ? memchr(rest->start, separator, rest->length) : NULL;
    const Span field = {rest->start, end ? (size_t)(end - rest->start) : rest->length};
    if (rest->length > 0)
        *rest = span_skip(*rest, field.length + (end != NULL));
    return field;
}

bool span_to_integer(Span span, int64_t low, int64_t high, int64_t *value)
{
    char digits[32] = "";
    if (span.length == 0 || span.length >= sizeof digits)
        return false;
    memcpy(digits, span.start, span.length);

    char *end = NULL;
    errno = 0;
    const intmax_t number = strtoimax(digits, &end, 10);
    if (errno != 0 || end != digits + span.length || number < low || number > high)
        return false;
    *value = number;
    return true;
}

bool span_to_unsigned(Span span, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < span.length; i++) {
        const unsigned digit = (unsigned)(span.start[i] - '0');
        if (digit > 9 || *value > (UINT64_MAX - digit) / 10)
            return false;
        *value = *value * 10 + digit;
    }
    return span.length > 0;
}
