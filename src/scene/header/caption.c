/* The header's TITLE, GOAL, TIP, STORY and PAR lines. */
#include "config.h"

#include "scene/header/caption.h"

#include <string.h>

#include "cub3d/base/text.h"

/* Appends the directive's words to `text`, with one space between any two. */
static void append_words(const Directive *directive, char *text, size_t size)
{
    size_t length = strlen(text);
    bool needs_space = length > 0;
    bool has_warned = false;
    for (Span rest = directive->rest; rest.length > 0;) {
        const Character character = text_next(&rest);
        if (span_has_any(character.bytes, " \t") || span_equals(character.bytes, NO_BREAK_SPACE)) {
            needs_space = true;
            continue;
        }
        const SourceLoc place = place_narrow(directive->line, character.bytes);
        const Span shown = character.width < 0 ? span_of("?") : character.bytes;
        if (length + needs_space + shown.length >= size) {
            report(directive->reporter, FAULT_DOUBTFUL, place, "%s is cut short at %zu bytes",
                   directive->identifier->name, size - 1);
            break;
        }
        if (character.width < 0 && !has_warned)
            diagnostic_hint(report(directive->reporter, FAULT_DOUBTFUL, place,
                                   "this cannot be shown, and becomes '?'"),
                            "save the file as UTF-8 text");
        has_warned |= character.width < 0;
        if (needs_space)
            text[length++] = ' ';
        needs_space = false;
        memcpy(text + length, shown.start, shown.length);
        length += shown.length;
    }
    text[length] = '\0';
}

static bool read_text(const Directive *directive, char *text, size_t size)
{
    if (directive->rest.length == 0)
        return directive_skip(directive, directive->line.part, "the text is missing");
    append_words(directive, text, size);
    return true;
}

/* 95, or 1:35. */
static bool read_par(const Directive *directive, int *par)
{
    const Span time = directive->rest;
    const char *const colon = memchr(time.start, ':', time.length);
    const Span before = {time.start, colon ? (size_t)(colon - time.start) : 0};
    const Span after = colon ? span_skip(time, before.length + 1) : time;
    int64_t minutes = 0;
    int64_t seconds = 0;
    if ((colon &&
         (after.length != 2 || !span_to_integer(before, 0, CAPTION_MAX_PAR / 60, &minutes))) ||
        !span_to_integer(after, 0, colon ? 59 : CAPTION_MAX_PAR, &seconds) ||
        minutes + seconds == 0)
        return directive_skip(directive, time, "this is not a time from 0:01 to 99:59");
    *par = (int)(60 * minutes + seconds);
    return true;
}

void caption_read(const Directive *directive)
{
    CaptionLines *const lines = &directive->header->caption_lines;
    Caption *const caption = &lines->caption;
    const Syntax syntax = directive->identifier->syntax;
    if (syntax == SYNTAX_STORY)
        read_text(directive, caption->story, sizeof caption->story);
    else if (syntax == SYNTAX_TITLE && directive_is_first(directive, lines->title_place) &&
             read_text(directive, caption->title, sizeof caption->title))
        lines->title_place = directive->line;
    else if (syntax == SYNTAX_GOAL && directive_is_first(directive, lines->goal_place) &&
             read_text(directive, caption->goal, sizeof caption->goal))
        lines->goal_place = directive->line;
    else if (syntax == SYNTAX_TIP && directive_is_first(directive, lines->tip_place) &&
             read_text(directive, caption->tip, sizeof caption->tip))
        lines->tip_place = directive->line;
    else if (syntax == SYNTAX_PAR && directive_is_first(directive, lines->par_place) &&
             read_par(directive, &caption->par))
        lines->par_place = directive->line;
}
