/* Helpers for reading a directive: an optional header line, such as SKY or CREATURE. */
#include "config.h"

#include "scene/header/directive.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/text.h"
#include "scene/header/value.h"

Diagnostic *directive_report(const Directive *directive, Span part, const char *cause)
{
    const char *const outcome =
        directive->reporter->strictness == STRICTNESS_STRICT ? "" : "; the line is skipped";
    Diagnostic *entry = report(directive->reporter, FAULT_SKIPPED,
                               place_narrow(directive->line, part), "%s%s", cause, outcome);
    diagnostic_hint(entry, "%s takes %s", directive->identifier->name, directive->identifier->form);
    return entry;
}

bool directive_skip(const Directive *directive, Span part, const char *cause)
{
    directive_report(directive, part, cause);
    return false;
}

bool directive_is_first(const Directive *directive, SourceLoc earlier)
{
    if (earlier.line > 0)
        diagnostic_hint(report(directive->reporter, FAULT_SKIPPED, directive->line,
                               "this %s was given already", directive->identifier->name),
                        "the one on line %d is used", earlier.line);
    return earlier.line == 0;
}

bool directive_take_symbol(Directive *directive, unsigned char *symbol)
{
    Span word = span_next_word(&directive->rest);
    /* A sentence that was pasted in may have a no-break space before it. */
    if (word.length > 1 && value_starts_with(span_skip(word, 1), NO_BREAK_SPACE)) {
        const size_t skipped = 1 + strlen(NO_BREAK_SPACE);
        directive->rest =
            (Span){word.start + skipped, word.length - skipped + directive->rest.length};
        word.length = 1;
    }
    directive->rest = span_trim(directive->rest);
    *symbol = word.length == 1 ? (unsigned char)word.start[0] : '\0';
    if (*symbol <= ' ' || *symbol > '~')
        return directive_skip(directive, word, "this is not one ASCII character");
    return !strchr(COMPASS_LETTERS "#", *symbol) ||
           directive_skip(directive, word, "this character has another meaning");
}

bool directive_read_image(const Directive *directive, Element *element)
{
    if (!value_has_letter(directive->rest))
        return directive_skip(directive, directive->rest, "this is not the path of an image");
    *element = (Element){.place = place_narrow(directive->line, directive->rest), .has_path = true};
    return true;
}

bool directive_declare(const Directive *directive, unsigned char symbol, TileKind kind,
                       bool needs_image)
{
    Header *header = directive->header;
    Element declared = {.place = directive->line};
    if (!header_may_declare(symbol))
        return directive_skip(directive, directive->line.part, "this character cannot be declared");
    if (header->declared[symbol].place.line > 0)
        return directive_skip(directive, directive->line.part,
                              "this character is declared already");
    if ((needs_image || directive->rest.length > 0) && !directive_read_image(directive, &declared))
        return false;
    header->declared[symbol] = declared;
    header->declared_kinds[symbol] = kind;
    return true;
}

void directive_default_to_floor(const Directive *directive, unsigned char symbol)
{
    if (header_may_declare(symbol) && directive->header->declared_kinds[symbol] == TILE_VOID)
        directive->header->declared_kinds[symbol] = TILE_FLOOR;
}

bool directive_ends(const Directive *directive)
{
    return directive->rest.length == 0 ||
           directive_skip(directive, directive->rest, "there is too much on this line");
}

bool directive_ends_in_path_or_nothing(Directive *directive)
{
    if (value_is_comment(directive->rest))
        directive->rest.length = 0;
    return directive->rest.length == 0 || value_is_path(directive->rest) ||
           directive_skip(directive, directive->rest, "this is not the path of an image");
}

bool directive_read_optional_image(Directive *directive, Element *element)
{
    return directive_ends_in_path_or_nothing(directive) &&
           (directive->rest.length == 0 || directive_read_image(directive, element));
}

bool directive_read_number(const Directive *directive, Span word, float low, float high,
                           float *number)
{
    char digits[16] = "";
    char *end = NULL;
    if (word.length < sizeof digits)
        memcpy(digits, word.start, word.length);
    *number = strtof(digits, &end);
    if (end == digits || *end != '\0')
        return directive_skip(directive, word,
                              word.length > 0 ? "this is not a number" : "a number is missing");
    return (*number >= low && *number <= high) ||
           directive_skip(directive, word, "this number is out of range");
}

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

bool directive_read_text(const Directive *directive, char *text, size_t size)
{
    if (directive->rest.length == 0)
        return directive_skip(directive, directive->line.part, "the text is missing");
    append_words(directive, text, size);
    return true;
}

int directive_find_word(Span word, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (names[i] && word.length == strlen(names[i]) && value_starts_with(word, names[i]))
            return i;
    return -1;
}

void directive_suggest(Diagnostic *entry, Span word, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (names[i] && value_is_misspelling(word, names[i])) {
            diagnostic_hint(entry, "did you mean %s?", names[i]);
            return;
        }
    }
}

bool directive_take_choice(Directive *directive, const char *const *names, int count,
                           const char *cause, int *choice)
{
    const Span word = span_next_word(&directive->rest);
    directive->rest = span_trim(directive->rest);
    *choice = directive_find_word(word, names, count);
    if (*choice < 0)
        directive_suggest(
            directive_report(directive, word, word.length > 0 ? cause : "a word is missing"), word,
            names, count);
    return *choice >= 0;
}
