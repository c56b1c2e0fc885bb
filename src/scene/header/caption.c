/* The lines in which a map tells of itself: its title, goal, tip, story and par time. */
#include "config.h"

#include "scene/header/caption.h"

#include <string.h>

#include "cub3d/base/text.h"

/* Adds the clause's words to those in `text`, with one space between any two. */
static void append_words(const Clause *clause, char *text, size_t size)
{
    size_t length = strlen(text);
    bool needs_space = length > 0;
    bool has_warned = false;
    for (Span rest = clause->rest; rest.length > 0;) {
        const Character character = text_next(&rest);
        if (span_has_any(character.bytes, " \t") || span_equals(character.bytes, NO_BREAK_SPACE)) {
            needs_space = true;
            continue;
        }
        const SourceLoc place = place_narrow(clause->line, character.bytes);
        const Span shown = character.width < 0 ? span_of("?") : character.bytes;
        if (length + needs_space + shown.length >= size) {
            report(clause->reporter, FAULT_DOUBTFUL, place, "%s is cut short at %zu bytes",
                   clause->identifier->name, size - 1);
            break;
        }
        if (character.width < 0 && !has_warned)
            diagnostic_hint(report(clause->reporter, FAULT_DOUBTFUL, place,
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

static bool read_text(const Clause *clause, char *text, size_t size)
{
    if (clause->rest.length == 0)
        return clause_skip(clause, clause->line.part, "the text is missing");
    append_words(clause, text, size);
    return true;
}

/* 95, or 1:35. */
static bool read_par(const Clause *clause, int *par)
{
    const Span time = clause->rest;
    const char *const colon = memchr(time.start, ':', time.length);
    const Span before = {time.start, colon ? (size_t)(colon - time.start) : 0};
    const Span after = colon ? span_skip(time, before.length + 1) : time;
    int64_t minutes = 0;
    int64_t seconds = 0;
    if ((colon &&
         (after.length != 2 || !span_to_integer(before, 0, CAPTION_MAX_PAR / 60, &minutes))) ||
        !span_to_integer(after, 0, colon ? 59 : CAPTION_MAX_PAR, &seconds) ||
        minutes + seconds == 0)
        return clause_skip(clause, time, "this is not a time from 0:01 to 99:59");
    *par = (int)(60 * minutes + seconds);
    return true;
}

void caption_read(const Clause *clause)
{
    CaptionLines *const lines = &clause->header->caption_lines;
    Caption *const caption = &lines->caption;
    const Syntax syntax = clause->identifier->syntax;
    if (syntax == SYNTAX_STORY)
        read_text(clause, caption->story, sizeof caption->story);
    else if (syntax == SYNTAX_TITLE && clause_is_first(clause, lines->title_place) &&
             read_text(clause, caption->title, sizeof caption->title))
        lines->title_place = clause->line;
    else if (syntax == SYNTAX_GOAL && clause_is_first(clause, lines->goal_place) &&
             read_text(clause, caption->goal, sizeof caption->goal))
        lines->goal_place = clause->line;
    else if (syntax == SYNTAX_TIP && clause_is_first(clause, lines->tip_place) &&
             read_text(clause, caption->tip, sizeof caption->tip))
        lines->tip_place = clause->line;
    else if (syntax == SYNTAX_PAR && clause_is_first(clause, lines->par_place) &&
             read_par(clause, &caption->par))
        lines->par_place = clause->line;
}
