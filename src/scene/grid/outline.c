/* Finds a map that has no walls of 1 by its shape: a start inside an outline of few characters. */
#include "config.h"

#include "scene/grid/outline.h"

#include <string.h>

#include "scene/header/header.h"
#include "scene/header/value.h"

enum {
    MAX_OUTLINE_CHARACTERS = 4, /* as in +---+ with sides of | */
    MAX_WALL_LINE_CHARACTERS = 3,
    MIN_WALL_RUN = 3,
    NOT_ASCII = 0x7f, /* stands for every byte outside ASCII, so that box drawing counts once */
};

/* Starts as {0}. */
typedef struct {
    char members[MAX_OUTLINE_CHARACTERS + 1];
} CharacterSet;

static char fold(char byte)
{
    return (char)((unsigned char)byte > NOT_ASCII ? NOT_ASCII : byte);
}

/* False if the set would have more than `limit` members. */
static bool set_add(CharacterSet *set, char byte, size_t limit)
{
    if (byte_is_in(fold(byte), set->members))
        return true;
    const size_t count = strlen(set->members);
    if (count < limit)
        set->members[count] = fold(byte);
    return count < limit;
}

/* Whether `text` could be the top or the bottom wall. If so, `set` gets its characters. */
static bool is_wall_line(Span text, CharacterSet *set)
{
    if (text.length < MIN_WALL_RUN)
        return false;
    *set = (CharacterSet){0};
    bool has_run = false;
    for (Span word = span_next_word(&text); word.length > 0; word = span_next_word(&text)) {
        has_run |= word.length >= MIN_WALL_RUN;
        for (size_t i = 0; i < word.length; i++)
            if (!set_add(set, word.start[i], MAX_WALL_LINE_CHARACTERS))
                return false;
    }
    return has_run;
}

static bool is_word_letter(char byte, const CharacterSet *outline)
{
    return value_has_letter((Span){&byte, 1}) && !byte_is_in(byte, outline->members);
}

/* The capital of a word, as in a boxed title, is no start. */
static bool has_start(Span text, const CharacterSet *outline)
{
    for (size_t i = 1; i + 1 < text.length; i++)
        if (byte_is_in(text.start[i], COMPASS_LETTERS) && is_word_letter(text.start[i], outline) &&
            !is_word_letter(text.start[i - 1], outline) &&
            !is_word_letter(text.start[i + 1], outline))
            return true;
    return false;
}

static bool is_ordinary_row(Span text)
{
    for (size_t i = 0; i < text.length; i++)
        if (!byte_is_in(text.start[i], HEADER_MAP_CHARACTERS " \t"))
            return false;
    return text.length > 1 && text.start[0] == '1';
}

/* Adds the two ends of `text` to the outline. False if they do not fit in it. */
static bool continues_outline(Span text, CharacterSet *outline)
{
    return text.length > 0 && set_add(outline, text.start[0], MAX_OUTLINE_CHARACTERS) &&
           set_add(outline, text.start[text.length - 1], MAX_OUTLINE_CHARACTERS);
}

LineRange outline_find(Span file)
{
    LineRange found = {0};
    CharacterSet outline = {0};
    int top = 0; /* the first line of the drawing that is being followed, or 0 */
    bool is_start_seen = false;
    Span text;
    for (int line = 1; span_next_line(&file, &text); line++) {
        text = span_trim(text);
        if (is_ordinary_row(text))
            return (LineRange){0};
        CharacterSet bottom;
        if (top == 0 || !continues_outline(text, &outline)) {
            top = is_wall_line(text, &outline) ? line : 0;
            is_start_seen = false;
        } else if (!is_start_seen) {
            is_start_seen = has_start(text, &outline);
        } else if (is_wall_line(text, &bottom)) {
            found = (LineRange){top, line};
        }
    }
    return found;
}
