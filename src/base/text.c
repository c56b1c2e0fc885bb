/* Other people's text, made safe to show. The encoding is the locale's. */
#include "config.h"

#include "cub3d/base/text.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "cub3d/base/numbers.h"

enum {
    ESCAPE_WIDTH = sizeof "\\xNN" - 1
};

/* Older macOS has no C.UTF-8. */
void text_use_utf8(void)
{
    static const char *const locales[] = {"C.UTF-8", "en_US.UTF-8", ""};
    for (int i = 0; i < COUNT_OF(locales) && !setlocale(LC_CTYPE, locales[i]); i++)
        continue;
}

/* The C library calls both kinds printable. These reorder the text around them. */
static bool is_direction_mark(wchar_t code)
{
    return code == 0x061c || code == 0x200e || code == 0x200f ||
           (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

/* These come with text pasted from the web, and a message that quoted one would seem empty. */
static bool is_invisible(wchar_t code)
{
    return code == 0x00ad || code == 0x200b || code == 0x2060 || code == 0xfeff;
}

Character text_next(Span *rest)
{
    Character character = {.width = -1, .bytes = {rest->start, 1}};
    /* Most of what every frame measures and draws is plain ASCII. */
    if (rest->length > 0 && rest->start[0] >= ' ' && rest->start[0] <= '~') {
        character.code = (unsigned char)rest->start[0];
        character.width = 1;
        *rest = span_skip(*rest, 1);
        return character;
    }
    mbstate_t state = {0};
    const size_t length = mbrtowc(&character.code, rest->start, rest->length, &state);
    if (length >= 1 && length <= rest->length) {
        character.bytes.length = length;
        if (iswprint((wint_t)character.code) && !is_direction_mark(character.code) &&
            !is_invisible(character.code))
            character.width = wcwidth(character.code);
    }
    *rest = span_skip(*rest, character.bytes.length);
    return character;
}

void text_escape(Buffer *out, Span text)
{
    while (text.length > 0) {
        const Character character = text_next(&text);
        if (character.width >= 0) {
            buffer_append(out, character.bytes.start, character.bytes.length);
            continue;
        }
        for (size_t i = 0; i < character.bytes.length; i++)
            buffer_printf(out, "\\x%02x", (unsigned char)character.bytes.start[i]);
    }
}

void text_protect(Buffer *out, Span text)
{
    while (text.length > 0) {
        const Span bytes = text_next(&text).bytes;
        if (bytes.start[0] == '\\' || (bytes.start[0] == ' ' && text.length == 0))
            buffer_printf(out, "\\x%02x", bytes.start[0]);
        else
            text_escape(out, bytes);
    }
}

void text_restore(Buffer *out, const char *text)
{
    while (*text) {
        const bool is_escape =
            strncmp(text, "\\x", 2) == 0 && strspn(text + 2, "0123456789abcdef") >= 2;
        const char byte =
            (char)(is_escape ? strtol((char[]){text[2], text[3], '\0'}, NULL, 16) : *text);
        buffer_append(out, &byte, 1);
        text += is_escape ? ESCAPE_WIDTH : 1;
    }
}

int text_width(Span text)
{
    int width = 0;
    while (text.length > 0) {
        const Character character = text_next(&text);
        width +=
            character.width >= 0 ? character.width : ESCAPE_WIDTH * (int)character.bytes.length;
    }
    return width;
}

int text_length(Span text)
{
    int length = 0;
    for (; text.length > 0; length++)
        text_next(&text);
    return length;
}
