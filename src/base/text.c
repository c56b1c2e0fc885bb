/* Other people's text, made safe to show. The encoding is the locale's. */
#include "config.h"

#include "cub3d/base/text.h"

#include <wctype.h>

enum {
    ESCAPE_WIDTH = sizeof "\\xNN" - 1
};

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
