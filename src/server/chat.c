/* What visitors can say to each other. */
#include "config.h"

#include "server/chat.h"

#include <string.h>
#include <wctype.h>

#include "cub3d/base/text.h"

const CallDef *call_def(Call call)
{
    static const CallDef calls[CALL_COUNT] = {
        [CALL_THERE] = {"There!", MARKER_AHEAD},   [CALL_HERE] = {"Here!", MARKER_ON_CALLER},
        [CALL_HELP] = {"Help!", MARKER_ON_CALLER}, [CALL_YES] = {"Yes", MARKER_NONE},
        [CALL_NO] = {"No", MARKER_NONE},           [CALL_GOOD_GAME] = {"Good game", MARKER_NONE},
    };
    return &calls[call];
}

/* The C library leaves out the no-break spaces, the empty Braille cell and the Hangul fillers. */
static bool is_blank(wchar_t code)
{
    static const wchar_t others[] = {0x00a0, 0x115f, 0x2007, 0x202f, 0x2800, 0x3164, 0xffa0, 0};
    return iswspace((wint_t)code) || (code != 0 && wcschr(others, code));
}

ShortString chat_clean(Span bytes)
{
    ShortString line = {""};
    size_t length = 0;
    int count = 0;
    for (bool needs_space = false; bytes.length > 0;) {
        const Character character = text_next(&bytes);
        const bool is_space = is_blank(character.code);
        needs_space |= is_space && length > 0;
        if (is_space || character.width <= 0)
            continue;
        count += needs_space + 1;
        if (count > CHAT_MAX_CHARACTERS ||
            length + needs_space + character.bytes.length >= sizeof line.text)
            break;
        if (needs_space)
            line.text[length++] = ' ';
        memcpy(line.text + length, character.bytes.start, character.bytes.length);
        length += character.bytes.length;
        needs_space = false;
    }
    return line;
}
