/* The header's TITLE, GOAL, TIP, STORY and PAR lines. */
#include "config.h"

#include "scene/header/caption.h"

#include <string.h>

bool caption_parse_par(Span time, int *par)
{
    const char *const colon = memchr(time.start, ':', time.length);
    const Span before = {time.start, colon ? (size_t)(colon - time.start) : 0};
    const Span after = colon ? span_skip(time, before.length + 1) : time;
    int64_t minutes = 0;
    int64_t seconds = 0;
    if ((colon &&
         (after.length != 2 || !span_to_integer(before, 0, CAPTION_MAX_PAR / 60, &minutes))) ||
        !span_to_integer(after, 0, colon ? 59 : CAPTION_MAX_PAR, &seconds) ||
        minutes + seconds == 0)
        return false;
    *par = (int)(60 * minutes + seconds);
    return true;
}

static bool read_par(const Directive *directive, int *par)
{
    return caption_parse_par(directive->rest, par) ||
           directive_skip(directive, directive->rest, "this is not a time from 0:01 to 99:59");
}

void caption_read(const Directive *directive)
{
    CaptionLines *const lines = &directive->header->caption_lines;
    Caption *const caption = &lines->caption;
    const Syntax syntax = directive->identifier->syntax;
    if (syntax == SYNTAX_STORY)
        directive_read_text(directive, caption->story, sizeof caption->story);
    else if (syntax == SYNTAX_TITLE && directive_is_first(directive, lines->title_place) &&
             directive_read_text(directive, caption->title, sizeof caption->title))
        lines->title_place = directive->line;
    else if (syntax == SYNTAX_GOAL && directive_is_first(directive, lines->goal_place) &&
             directive_read_text(directive, caption->goal, sizeof caption->goal))
        lines->goal_place = directive->line;
    else if (syntax == SYNTAX_TIP && directive_is_first(directive, lines->tip_place) &&
             directive_read_text(directive, caption->tip, sizeof caption->tip))
        lines->tip_place = directive->line;
    else if (syntax == SYNTAX_PAR && directive_is_first(directive, lines->par_place) &&
             read_par(directive, &caption->par))
        lines->par_place = directive->line;
}
