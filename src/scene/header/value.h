/* What follows an identifier in a map's header: a colour or a path. */
#ifndef CUB3D_SCENE_VALUE_H
#define CUB3D_SCENE_VALUE_H

#include "scene/report.h"

bool value_has_letter(Span value);
size_t value_count_letters(Span value); /* at its start */

/* Ignores case. */
bool value_starts_with(Span value, const char *start);

/* Whether one typo, or two in a long word, makes `word` of `name`. Ignores case. */
bool value_is_misspelling(Span word, const char *name);

/* Whether it starts with # or //. */
bool value_is_comment(Span value);

/* Without any comment that follows its first word, and the blanks before that. */
Span value_before_comment(Span value);

/* Whether `value` looks like a path: it has a letter, and a slash or a file's ending. */
bool value_is_path(Span value);

/* Whether `value` looks like a colour: it starts with a digit and has several parts. */
bool value_is_color(Span value);

/* Reads `place.part` as red, green and blue. False, after a report, if it is no colour. */
bool value_read_color(Reporter *reporter, SourceLoc place, Rgb *color);

/* The same without a report. */
bool value_parse_color(Span value, Rgb *color);

#endif
