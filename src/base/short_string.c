/* A line of text that is passed and returned by value. */
#include "config.h"

#include "cub3d/base/short_string.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

ShortString shortf(const char *format, ...)
{
    ShortString result = {""};           /* all of it, since it may be sent to another process */
    char longer[sizeof result.text + 1]; /* shows whether the cut falls inside a character */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(longer, sizeof longer, format, arguments);
    va_end(arguments);
    SET_TEXT(result.text, longer);
    return result;
}

ShortString plural(int64_t count, const char *noun)
{
    return shortf("%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

void copy_text(char *destination, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    while (length > 0 && is_continuation(text[length]))
        length--;
    memmove(destination, text, length);
    destination[length] = '\0';
}
