/* What follows an identifier in a map's header: a colour or a path. */
#include "config.h"

#include "scene/header/value.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cub3d/base/numbers.h"

#define DIGITS "0123456789"
#define SEPARATORS ",; \t"

enum {
    CHANNELS = 3
};

/* Takes the leading bytes that are in `set`, or that are not, off `rest`. */
static Span take_while(Span *rest, const char *set, bool wanted)
{
    Span taken = {rest->start, 0};
    while (taken.length < rest->length && byte_is_in(rest->start[taken.length], set) == wanted)
        taken.length++;
    *rest = span_skip(*rest, taken.length);
    return taken;
}

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

size_t value_count_letters(Span value)
{
    size_t count = 0;
    while (count < value.length && is_letter(value.start[count]))
        count++;
    return count;
}

bool value_has_letter(Span value)
{
    for (size_t i = 0; i < value.length; i++) {
        if (is_letter(value.start[i]))
            return true;
    }
    return false;
}

bool value_starts_with(Span value, const char *start)
{
    return value.length >= strlen(start) && strncasecmp(value.start, start, strlen(start)) == 0;
}

/* The edit distance, in which a typo adds, drops or changes a letter, or swaps two. */
bool value_is_misspelling(Span word, const char *name)
{
    enum {
        MAX_LETTERS = 16,
        LONG_WORD = 7,
    };
    const size_t length = strlen(name);
    if (word.length > MAX_LETTERS || length > MAX_LETTERS)
        return false;
    int distance[MAX_LETTERS + 1][MAX_LETTERS + 1];
    for (size_t i = 0; i <= word.length; i++) {
        for (size_t j = 0; j <= length; j++) {
            distance[i][j] = (int)(i + j);
            if (i == 0 || j == 0)
                continue;
            const bool differs = strncasecmp(&word.start[i - 1], &name[j - 1], 1) != 0;
            distance[i][j] = min_int(distance[i - 1][j - 1] + differs,
                                     min_int(distance[i - 1][j], distance[i][j - 1]) + 1);
            if (i > 1 && j > 1 && strncasecmp(&word.start[i - 1], &name[j - 2], 1) == 0 &&
                strncasecmp(&word.start[i - 2], &name[j - 1], 1) == 0)
                distance[i][j] = min_int(distance[i][j], distance[i - 2][j - 2] + 1);
        }
    }
    return distance[word.length][length] <= (length < LONG_WORD ? 1 : 2);
}

bool value_is_comment(Span value)
{
    return value_starts_with(value, "#") || value_starts_with(value, "//");
}

Span value_before_comment(Span value)
{
    Span rest = value;
    while (span_next_word(&rest).length > 0 && !value_is_comment(span_trim(rest)))
        continue;
    return (Span){value.start, value.length - rest.length};
}

bool value_is_path(Span value)
{
    /* A colour with a comment after it. */
    if (value_is_color(value) && span_has_any(value, ",") &&
        (span_has_any(value, "#") || value_before_comment(value).length < value.length))
        return false;
    for (size_t i = 1; i < value.length; i++) {
        if (value.start[i - 1] == '.' && is_letter(value.start[i]))
            return true;
    }
    /* "1,2,3 and/or 4" is a colour with text after it. */
    const Span first_word = span_next_word(&value);
    return span_has_any(first_word, "/") && value_has_letter(first_word);
}

bool value_is_color(Span value)
{
    return value.length > 0 && byte_is_in(value.start[0], DIGITS) &&
           span_has_any(value, SEPARATORS);
}

static Diagnostic *refuse(Reporter *reporter, SourceLoc place, Span part, const char *cause)
{
    Diagnostic *entry =
        report(reporter, FAULT_BROKEN, place_narrow(place, part), "bad colour: %s", cause);
    diagnostic_hint(entry, "a colour is three numbers from 0 to 255, as in 220,100,0");
    report_repair(reporter, entry, "using grey");
    return entry;
}

static void suggest_decimal(Diagnostic *entry, Span text)
{
    const Span prefix = take_while(&text, "#", true);
    const bool has_0x = text.length > 2 && memcmp(text.start, "0x", 2) == 0;
    text = span_skip(text, has_0x ? 2 : 0);
    char digits[sizeof "RRGGBB"] = "";
    if ((prefix.length == 0 && !has_0x) || text.length != sizeof digits - 1)
        return;
    memcpy(digits, text.start, text.length);
    char *end = NULL;
    const Rgb color = (Rgb)strtoul(digits, &end, 16);
    if (*end == '\0')
        diagnostic_hint(entry, "did you mean %d,%d,%d?", rgb_red(color), rgb_green(color),
                        rgb_blue(color));
}

static bool read_channel(Reporter *reporter, SourceLoc place, Span part, int *channel)
{
    Span rest = part;
    const Span sign = take_while(&rest, "+-", true);
    const Span digits = take_while(&rest, DIGITS, true);
    int64_t number = 0;
    if (part.length == 0) {
        refuse(reporter, place, part, "a number is missing");
    } else if (digits.length == 0 || rest.length > 0 || sign.length > 1) {
        suggest_decimal(refuse(reporter, place, part, "this is not a whole number"), part);
    } else if (span_equals(sign, "-") || !span_to_integer(digits, 0, 255, &number)) {
        refuse(reporter, place, part, "this number is out of range");
    } else {
        if (sign.length > 0)
            report(reporter, FAULT_DOUBTFUL, place_narrow(place, sign), "a plus sign in a colour");
        *channel = (int)number;
        return true;
    }
    return false;
}

/* Takes blanks, with at most one comma or semicolon among them, and tells if it was a comma. */
static bool take_separator(Span *rest)
{
    take_while(rest, " \t", true);
    const bool is_comma = rest->length > 0 && rest->start[0] == ',';
    if (is_comma || (rest->length > 0 && rest->start[0] == ';'))
        *rest = span_skip(*rest, 1);
    take_while(rest, " \t", true);
    return is_comma;
}

bool value_read_color(Reporter *reporter, SourceLoc place, Rgb *color)
{
    Span rest = place.part;
    int channels[CHANNELS];
    bool by_commas = true;
    for (int i = 0; i < CHANNELS; i++) {
        if (rest.length == 0) {
            refuse(reporter, place, rest, "too few parts");
            return false;
        }
        if (i > 0)
            by_commas &= take_separator(&rest);
        if (!read_channel(reporter, place, take_while(&rest, SEPARATORS, false), &channels[i]))
            return false;
    }
    if (rest.length > 0) {
        rest = span_trim(rest);
        const bool is_part = byte_is_in(rest.start[0], ",;" DIGITS);
        refuse(reporter, place, rest, is_part ? "too many parts" : "there is text after it");
        return false;
    }
    if (!by_commas)
        diagnostic_hint(report(reporter, FAULT_DOUBTFUL, place, "a colour not split by commas"),
                        "read as %d,%d,%d", channels[0], channels[1], channels[2]);
    *color = rgb_make(channels[0], channels[1], channels[2]);
    return true;
}

bool value_parse_color(Span value, Rgb *color)
{
    Diagnostics ignored = {0};
    const bool is_valid = value_read_color(&(Reporter){.diagnostics = &ignored},
                                           (SourceLoc){.text = value, .part = value}, color);
    diagnostics_free(&ignored);
    return is_valid;
}
