/* Tests of what one line of a map file looks like: a row, an element or other text. */
#include "config.h"

#include "scene/line_shape.h"

#include <string.h>

#include "scene/header/identifier.h"
#include "scene/header/parse.h"
#include "scene/header/value.h"

static bool is_wall_or_floor(const Header *header, unsigned char byte)
{
    return byte == '0' || byte == '1' ||
           (byte < SCENE_LEGEND_SIZE && (header->declared_kinds[byte] == TILE_WALL ||
                                         header->declared_kinds[byte] == TILE_FENCE));
}

bool line_has_wall_or_floor(const Header *header, Span text)
{
    for (size_t i = 0; i < text.length; i++)
        if (is_wall_or_floor(header, (unsigned char)text.start[i]))
            return true;
    return false;
}

RowCounts line_count_characters(const Header *header, Span text)
{
    RowCounts counts = {0};
    for (size_t i = 0; i < text.length; i++) {
        const unsigned char byte = (unsigned char)text.start[i];
        const TileKind declared =
            byte < SCENE_LEGEND_SIZE ? header->declared_kinds[byte] : TILE_VOID;
        const bool is_structural = is_wall_or_floor(header, byte);
        counts.visible += byte != ' ' && byte != '\t';
        counts.known +=
            is_structural || declared != TILE_VOID || strchr(HEADER_MAP_CHARACTERS, byte);
        counts.structural += is_structural;
    }
    return counts;
}

bool line_is_pure_row(RowCounts counts)
{
    return counts.structural > 0 && counts.known == counts.visible;
}

bool line_is_foreign_element(Span text)
{
    const Span word = span_next_word(&text);
    if (word.length == 1 && span_has_any(word, "23456789"))
        return value_is_path(span_next_word(&text));
    return value_has_letter((Span){word.start, 1}) &&
           (value_is_path(span_trim(text)) || span_has_any(text, ","));
}

bool line_is_like_row(Span text, RowCounts counts)
{
    Span rest = text;
    const Span first = span_next_word(&rest);
    const Span second = span_next_word(&rest);
    if (second.length == 0 && first.start[0] == '1' && first.start[first.length - 1] == '1')
        return true;
    const bool is_labelled = value_has_letter((Span){first.start, 1}) && second.length > 0 &&
                             (first.length > 1 || second.length > 1);
    return !is_labelled && !span_has_any(text, ",/") && 2 * counts.structural > counts.visible;
}

/*
 * Whether `text` is as long as the row below. A top wall of unknown characters has no other sign.
 */
static bool fits_row_below(const Header *header, Span text, Span following)
{
    Span below = {0};
    if (span_has_any(text, " \t") || !span_next_line(&following, &below))
        return false;
    below = span_trim(below);
    const RowCounts counts = line_count_characters(header, below);
    return below.length == text.length && line_is_like_row(below, counts) &&
           (span_has_any(below, "0" COMPASS_LETTERS) || text.start[0] == below.start[0]);
}

/* Empty at the end of the file. */
static Span next_filled_line(Span following)
{
    Span line = {0};
    while (span_next_line(&following, &line) && span_trim(line).length == 0)
        continue;
    return span_trim(line);
}

/* Whether an element comes next. If so, a line such as "10x10" is a title and not the first row. */
static bool precedes_element(const Header *header, Span following)
{
    const Span next = next_filled_line(following);
    return next.length > 0 && !line_is_pure_row(line_count_characters(header, next)) &&
           identifier_parse(next).identifier;
}

/* Whether this line and the next are floor between walls of one letter, such as "x0x0x". */
static bool is_between_letter_walls(Span text, Span following)
{
    Span below = {0};
    span_next_line(&following, &below);
    below = span_trim(below);
    return !span_has_any(text, " \t") && span_has_any(text, "0") && below.length > 0 &&
           text.start[0] == text.start[text.length - 1] && text.start[0] == below.start[0] &&
           !span_has_any(below, " \t") && span_has_any(below, "0");
}

bool line_is_first_row(const Header *header, const Reporter *reporter, Span text, RowCounts counts,
                       Span following)
{
    if (line_is_pure_row(counts))
        return true;
    return (line_is_like_row(text, counts) || fits_row_below(header, text, following) ||
            (is_between_letter_walls(text, following) &&
             reading_is_after(reporter, READING_1_0_0))) &&
           !precedes_element(header, following);
}

bool line_is_lone_start(Span text)
{
    return text.length == 1 && span_has_any(text, COMPASS_LETTERS);
}

bool line_is_whole_map(Span text, Span following)
{
    return line_is_lone_start(text) && next_filled_line(following).length == 0;
}

bool line_is_row_not_element(const Header *header, const Reporter *reporter, Span text,
                             Span following)
{
    Span value = text;
    const Identifier *const named = identifier_named(span_next_word(&value));
    if (byte_is_in(text.start[0], HEADER_MAP_CHARACTERS))
        return !named || named->topic == TOPIC_BASIC || value.length == 0;
    return reading_is_after(reporter, READING_1_0_0) && !parse_is_usable_element(header, text) &&
           !precedes_element(header, following);
}
